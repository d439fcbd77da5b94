"""A foe's sheet, from the movie or from their rating, and what the heroes know of it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, Literal
from zlib import crc32

from rules.caching import once_each
from rules.content import Scene, Sheet, characters
from rules.errors import Malformed, within
from rules.seln_alora.elements import ELEMENTS, element_named
from rules.sheets import read_sheet
from rules.world import World

Defences = Mapping[str, int | None]  # None is an immunity
Tactic = Literal["attack", "area", "shove", "trip", "throw", "grapple"]

PRONE = "Prone"
PRONE_PENALTY = 2
REBORN = "_reborn"
BLOWS_TAKEN = "_blows"
_DEFENCE = re.compile(r"([a-z]+)\W{0,3}?(\d{1,3}|[-–—](?!\d))")


@dataclass(frozen=True)
class Trigger:
    """What a blow in that element sets off."""

    element: str
    effect: Literal["rage", "backlash"]


@dataclass(frozen=True, kw_only=True)
class Foe:
    aura: int = 2
    armour: int = 0
    defence: Any = 10  # a number, or "Air 20, Water -, Earth 30, Fire 25"
    hidden: bool = False
    mindless: bool = False  # beyond Reason
    elements: tuple[str, ...] = ()  # that they attack in, by turns
    result: int = 10  # that a defence must meet
    damage: int = 1
    ranged: bool = False
    tactics: tuple[Tactic, ...] = ("attack",)  # by turns
    zone: str = ""
    order: tuple[str, ...] = ()  # only the next of these elements does harm
    shifting: bool = False  # each blow moves every Defence on by one element
    trigger: Trigger | None = None
    punishes: bool = False  # an Attack that is a Disaster
    form: str = ""  # what a second form is called
    second_form: dict[str, Any] = field(default_factory=dict)  # the keys that change


def read_defences(written: object, *path: str | int) -> Defences:
    if isinstance(written, int) and not isinstance(written, bool):
        return dict.fromkeys(ELEMENTS, within("Defence", written, 1, 99, *path))
    found = _DEFENCE.findall(written.casefold()[:200]) if isinstance(written, str) else []
    values = {element_named(name, *path): value for name, value in found}
    if len(found) != len(ELEMENTS) or len(values) != len(ELEMENTS):
        example = '"Air 10, Water -, Earth 12, Fire 12"'
        raise Malformed(f"A defence is one number, or all four elements: {example}.", *path)
    numbers = {each: int(value) for each, value in values.items() if value.isdecimal()}
    return dict.fromkeys(ELEMENTS) | {
        each: within("Defence", number, 1, 99, *path) for each, number in numbers.items()
    }


def check(sheet: Sheet, *path: str | int) -> list[Foe]:
    """Each of a foe's forms."""
    first = _checked(read_sheet(Foe, sheet, *path), *path)
    if not first.second_form:
        return [first]
    path = (*path, "second_form")
    if "second_form" in first.second_form:
        raise Malformed("A second form is the last. Remove the third.", *path)
    return [first, _checked(read_sheet(Foe, {**sheet, **first.second_form}, *path), *path)]


def foe(world: World, who: str) -> Foe:
    """As they are now."""
    return _forms(world.scene)(who, world[who].number(REBORN))


def defences(world: World, who: str) -> Defences:
    written: Defences = foe(world, who).defence
    penalty = PRONE_PENALTY * world[who].number(PRONE)
    now = {element: written[home] for element, home in _homes(world, who).items()}
    return {element: value and max(value - penalty, 1) for element, value in now.items()}


def immune(world: World, who: str, element: str) -> bool:
    return world[who].hostile and defences(world, who)[element] is None


def known(world: World, who: str) -> Defences:
    """Only the Defences that the heroes can see."""
    hidden = foe(world, who).hidden
    return {
        element: value
        for element, value in defences(world, who).items()
        if not hidden or world[who].number(seen_mark(world, who, element))
    }


def seen_mark(world: World, who: str, element: str) -> str:
    """What is known of a Defence follows it as it shifts, but not into a second form."""
    return f"_seen {world[who].number(REBORN)} {_homes(world, who)[element]}"


def open_to(world: World, who: str) -> tuple[str, ...]:
    """The elements that can harm them just now, immunities aside."""
    order = foe(world, who).order
    return (order[world[who].number(BLOWS_TAKEN) % len(order)],) if order else ELEMENTS


@once_each
def _forms(scene: Scene) -> Callable[[str, int], Foe]:
    """Each fighter's form, read once. Weighing one turn's choices asks for it a hundred times."""
    return cache(partial(_form, scene))


def _form(scene: Scene, who: str, reborn: int) -> Foe:
    person = next((each for each in characters(scene).values() if each.name == who), None)
    written = person.sheet if person else scene.sheet.get("extras", {})
    rating, boss = person.rating if person else 0, person is scene.boss
    if rating:
        written = {
            **_rated(who, rating, boss),
            "hidden": boss and "defence" not in written,
            **written,
        }
    if reborn:
        written = {**written, **written["second_form"], "second_form": {}}
    form = read_sheet(Foe, written)
    return replace(
        form,
        defence=read_defences(form.defence),
        elements=tuple(map(element_named, form.elements)) or _own(who)[:1],
        order=tuple(map(element_named, form.order)),
    )


def _homes(world: World, who: str) -> dict[str, str]:
    """For each element, the one whose written Defence it has now."""
    shifts = world[who].number(BLOWS_TAKEN) if foe(world, who).shifting else 0
    return {each: ELEMENTS[(at - shifts) % len(ELEMENTS)] for at, each in enumerate(ELEMENTS)}


def _own(who: str) -> tuple[str, ...]:
    """The elements in an order that is theirs alone, and always the same."""
    return tuple(sorted(ELEMENTS, key=lambda each: crc32(f"{each}{who}{each}".encode())))


def _rated(who: str, rating: int, boss: bool) -> Sheet:
    """What a rating gives to whatever the movie leaves out."""
    rating, own = min(rating, 6), _own(who)
    base = 9 + rating // 2
    spread = ", ".join(f"{each} {base + up}" for each, up in zip(own, (2, 1, 0, -1), strict=True))
    return {
        "aura": 2 * rating + 1 if boss else rating + 1,
        "defence": spread,
        "elements": own[:2] if boss else own[:1],
        "result": base + 1 if boss else base,
        "damage": 2 if boss and rating > 2 else 1,
        "tactics": ("attack", "attack", "throw") if boss else ("attack",),
    }


def _checked(sheet: Foe, *path: str | int) -> Foe:
    within("Aura", sheet.aura, 1, 99, *path, "aura")
    within("Armour", sheet.armour, 0, 9, *path, "armour")
    within("An attack's Result", sheet.result, 1, 99, *path, "result")
    within("Damage", sheet.damage, 1, 9, *path, "damage")
    within("The number of tactics", len(sheet.tactics), 1, 99, *path, "tactics")
    triggers = (sheet.trigger.element,) if sheet.trigger else ()
    for key, names in (("elements", sheet.elements), ("order", sheet.order), ("trigger", triggers)):
        for name in names:
            element_named(name, *path, key)
    immune = [e for e, n in read_defences(sheet.defence, *path, "defence").items() if n is None]
    needed = ELEMENTS if sheet.shifting and sheet.order else map(element_named, sheet.order)
    if len(immune) == len(ELEMENTS) or not set(immune).isdisjoint(needed):
        message = "Nothing could beat this foe: it is immune to an element that it must be hit in."
        raise Malformed(message, *path, "defence")
    return sheet
