"""A Cultivator's sheet: a Path, a Grace, and one weapon synced to a Chakra."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import concepts
from rules.caching import once_each
from rules.content import Hero, Sheet
from rules.dice import Pool, SeededDice
from rules.errors import Malformed
from rules.matching import overlap, spells_out
from rules.seln_alora.elements import (
    AIR,
    EARTH,
    ELEMENTS,
    FIRE,
    KI_DICE,
    TEMPERS,
    WATER,
    element_named,
)
from rules.sheets import as_sheet, read_sheet

CIRCLE = 2
AURA = 5
HEALTH = 2
SYNCED_DAMAGE = 2  # 1, and the Circle of a starting weapon

_PATHS = {
    AIR: "Path of the Paper Kite",
    WATER: "Path of the Winding Ford",
    EARTH: "Path of the Sleeping Ox",
    FIRE: "Path of the Borrowed Ember",
}
_WEAPONS = {"sword": "straight sword", "staff": "iron staff", "fan": "war fan", "bow": "horn bow"}
_USUAL_WEAPONS = {
    AIR: "a war fan",
    WATER: "a straight sword",
    EARTH: "an iron staff",
    FIRE: "a sabre",
}
_RANGED = "bow longbow crossbow sling darts needles chakram shuriken pistol rifle gun"


@dataclass(frozen=True, kw_only=True)
class Cultivator:
    path_name: str = ""  # in JSON, a hero's "path" is their file
    primary: str
    secondary: str
    bane: str
    grace: str = ""
    strongest: str = ""  # where the d10s go
    weapon: str = ""
    chakra: str = ""  # the element that the weapon is synced to
    ranged: bool | None = None  # going by the weapon's name, unless given

    def ki(self, element: str) -> int:
        return 10 if element == self.strongest else 6 if element == self.bane else 8


@once_each
def cultivator(hero: Hero) -> Cultivator:
    """Of a hero who has been checked."""
    return Cultivator(**hero.sheet)


def check(hero: Hero, rules: Mapping[str, int]) -> Hero:
    given = read_sheet(Cultivator, hero.sheet)
    sheet = _armed(_with_elements(given), hero.gear)
    gear = tuple(dict.fromkeys((sheet.weapon, *hero.gear)))
    return replace(hero, gear=gear, sheet=as_sheet(sheet))


def describe(hero: Hero) -> list[str]:
    sheet = cultivator(hero)
    return [
        f"{sheet.path_name or 'Cultivator'}, Circle {CIRCLE}: Aura {AURA}, Health {HEALTH}",
        f"Primary {sheet.primary}, Secondary {sheet.secondary}, "
        f"Bane {sheet.bane}, Grace {sheet.grace}",
        "Ki: " + ", ".join(f"{element} {KI_DICE}d{sheet.ki(element)}" for element in ELEMENTS),
        f"{sheet.chakra} Chakra: {sheet.weapon}{' (Ranged)' if sheet.ranged else ''}",
    ]


def invent(concept: str, seed: int) -> Sheet:
    """The elements that the concept suggests come first, and the rest fall by lot."""
    lots = dict(zip(ELEMENTS, SeededDice(seed, concept).throw(Pool(4, 1000), 0).faces, strict=True))
    primary, secondary, grace, bane = sorted(
        ELEMENTS, key=lambda each: (-overlap(concept, f"{each} {TEMPERS[each]}"), lots[each])
    )
    weapon = _USUAL_WEAPONS[primary]
    if named := concepts.weapon(concept):
        named = _WEAPONS.get(named, named)
        weapon = f"an {named}" if named[0] in "aeiou" else f"a {named}"
    path = {"primary": primary, "secondary": secondary, "bane": bane}
    return {"path_name": _PATHS[primary], **path, "grace": grace, "weapon": weapon}


def _with_elements(given: Cultivator) -> Cultivator:
    primary = element_named(given.primary, "primary")
    secondary = element_named(given.secondary, "secondary")
    bane = element_named(given.bane, "bane")
    grace = element_named(given.grace or primary, "grace")
    strongest = element_named(given.strongest or primary, "strongest")
    if len({primary, secondary, bane}) < 3:
        message = "A Path's Primary, Secondary and Bane must be three different elements."
        raise Malformed(message, "secondary" if primary == secondary else "bane")
    if grace == bane:
        raise Malformed(f"Grace may not be in the Bane, {bane}. Choose another element.", "grace")
    if strongest not in (primary, secondary, grace):
        message = (
            f"The d10s go to the Primary, Secondary or Grace, and {strongest} is none of them."
        )
        raise Malformed(message, "strongest")
    return replace(
        given, primary=primary, secondary=secondary, bane=bane, grace=grace, strongest=strongest
    )


def _armed(sheet: Cultivator, gear: tuple[str, ...]) -> Cultivator:
    usual = _USUAL_WEAPONS[element_named(sheet.chakra or sheet.strongest, "chakra")]
    weapon = sheet.weapon or next(iter(gear), usual)
    straight = spells_out(weapon, "straight sword") or overlap(weapon, "jian")
    allowed = (AIR, WATER) if straight else ELEMENTS
    chakra = element_named(sheet.chakra or max(allowed, key=sheet.ki), "chakra")
    if chakra not in allowed:
        raise Malformed(f"A straight sword syncs to Air or Water, not {chakra}.", "chakra")
    ranged = bool(overlap(weapon, _RANGED)) if sheet.ranged is None else sheet.ranged
    return replace(sheet, weapon=weapon, chakra=chakra, ranged=ranged)
