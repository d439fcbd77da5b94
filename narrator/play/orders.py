"""A typed line as an action: `Arika: bonus=3 target="Cao Ming" I leap over the desk`."""

import re
from collections.abc import Collection
from dataclasses import replace

from narrator.user.safe_text import description, label
from rules import limits
from rules.action import Action
from rules.content import Character, Scene
from rules.errors import Refused, WuxiaError, nearest, within
from rules.matching import choose
from rules.text import stems, words
from rules.world import World

_SETTING = re.compile(r'(\w+)=("[^"]*"|\S+)\s*')
_CARDS = (
    r"(?i)([^;|].*?)[;,|] *(?:danger\W*?)?(-?\d+) *(?:[;,|](.*))?",
    r"(?i)([^;|].*?)[;,| ]+(?:danger\W*?)?(-?\d+)(?:[;,| ](.*))?",
)
_OWN = ("move", "skill", "target", "bonus")


def speakers(line: str, world: World) -> tuple[str, str, str]:
    """Who acts, who helps them, and the rest of the line: `Arika and Bo: we charge`.

    It is the active hero alone, unless the line says otherwise.
    """
    names, colon, rest = line.partition(":")
    heroes = [hero.name for hero in world.heroes]
    if colon and len(names) <= limits.NAME_CHARACTERS and len(names.strip()) > 1:
        typed = [names] if names in heroes else re.split(r" and |[+&]", names, maxsplit=1)
        try:
            hero, *helpers = dict.fromkeys(choose("hero", name, heroes) for name in typed)
            return hero, "".join(helpers), rest.strip()
        except WuxiaError:
            # "Close-up: her eyes narrow" names nobody, but "Arka:" must not move somebody else.
            if len(heroes) > 1 and any(nearest(name, heroes, cutoff=0.8) for name in typed):
                raise
    together = not {"we", "together"}.isdisjoint(words(line)) and world.in_play
    others = (
        hero for hero in world.heroes if hero.name != world.active and world[hero.name].standing
    )
    named = (hero.name for hero in others if stems(hero.short or hero.name) <= stems(line))
    return world.active, next(named, "") if together else "", line


def has_settings(line: str) -> bool:
    return _SETTING.match(line) is not None


def amended(action: Action, line: str, options: Collection[str]) -> tuple[Action, int | None]:
    """The action with the line's leading settings and its text, and any bonus that it awards."""
    given: dict[str, str] = {}
    start = 0
    while (found := _SETTING.match(line, start)) and found[1].casefold() in (*_OWN, *options):
        given[found[1].casefold()], start = found[2].strip('"'), found.end()
    bonus = whole_number("bonus", given["bonus"], limits.DICE) if "bonus" in given else None
    action = replace(
        action,
        text=description(line[start:]) if line[start:].strip() else action.text,
        move=given.get("move") or given.get("skill") or action.move,
        target=given.get("target", action.target),
        options={**action.options, **{k: v for k, v in given.items() if k not in _OWN}},
    )
    return action, bonus


def whole_number(what: str, typed: str, high: int, low: int = 0) -> int:
    if not re.fullmatch(r"[+-]?\d{1,9}", typed.strip()):
        raise Refused(f"{what} must be a whole number, not '{typed[:40]}'.")
    return within(what, int(typed), low, high)


def scene(card: str) -> Scene:
    """A scene made up on the spot: `A rooftop in the rain; 6; ninjas; Master Wu`."""
    card = label("A scene", card)
    # A number between separators is the Danger, rather than the one in "Pier 9; 6; ninjas".
    found = re.fullmatch(_CARDS[0], card) or re.fullmatch(_CARDS[1], card)
    if found is None:
        raise Refused("A scene needs a place and a Danger: /scene A rooftop; 6; ninjas")
    # The Danger may come after the foes, as well as before them.
    parts = [part.strip() for part in re.split("[;|]", f"{found[1]};{found[3] or ''}")]
    keyed = [each for part in parts[1:] if (each := re.fullmatch(r"(\w+) ?= ?(.+)", part))]
    plain = [part for part in parts if part and part not in (each[0] for each in keyed)]
    location, foes, boss, spare, *_ = *plain, "", "", "", ""
    if spare:
        raise Refused(f"'{spare[:40]}' is one part too many: /scene place; Danger; foes; boss")
    return Scene(
        location=location,
        danger=whole_number("Danger", found[2], limits.DANGER, low=1),
        foes=foes or Scene.foes,
        boss=Character(name=boss) if boss else None,
        sheet={each[1]: int(each[2]) if each[2].isdecimal() else each[2] for each in keyed},
    )
