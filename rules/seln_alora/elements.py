"""The four concrete elements, their dice, and the four grades of a Challenge."""

from enum import IntEnum
from functools import cache
from itertools import product

from rules.errors import Malformed, unknown
from rules.text import tokens

ELEMENTS = AIR, WATER, EARTH, FIRE = ("Air", "Water", "Earth", "Fire")
ATTRIBUTE = 1  # everyone's, in every element
KI_DICE = 2
# Words in a task, or in a hero's concept, that suggest each: mind, society, body and invention.
TEMPERS = {
    AIR: "think study read search decipher notice scholar sage clever wind sky strategist doctor",
    WATER: "talk charm persuade bluff bargain flatter courtier diplomat river sea dancer drunken",
    EARTH: "climb lift force haul run swim push strong soldier monk wrestler mountain stone farmer",
    FIRE: "invent improvise build craft paint rig artist poet smith flame fireball sorceress cook",
}
# For each element, the words that always mean it, and those that may be only scenery or a verb.
_IMAGES = {
    AIR: ("whirlwind gale gust hurricane", "air wind breeze storm"),
    WATER: ("tidal torrent flood", "water tide river rain wave ice"),
    EARTH: ("earthquake landslide avalanche", "earth mountain boulder stone rock"),
    FIRE: ("fireball firestorm fiery flaming", "fire flame flames furnace forge"),
}
_BEFORE_KI = ("of", "with", "my", "use", "using", "channel", "channelling", "summon", "like")
_AFTER_KI = ("ki", "chakra", "fist", "palm", "strike", "kick", "style", "blade")


class Grade(IntEnum):
    DISASTER = 0
    FAILURE = 1
    SUCCESS = 2
    FLOURISH = 3

    @property
    def succeeds(self) -> bool:
        return self >= Grade.SUCCESS


def grade(result: int, difficulty: int | None, margin: int) -> Grade:
    """A difficulty of None is an immunity: always a Failure, and never a Disaster."""
    if difficulty is None:
        return Grade.FAILURE
    if result >= difficulty:
        return Grade.FLOURISH if result >= difficulty + margin else Grade.SUCCESS
    return Grade.DISASTER if result <= difficulty - margin else Grade.FAILURE


@cache
def chance(sides: int, modifier: int, difficulty: int | None) -> float:
    """Of a Success or better."""
    if difficulty is None or not sides:
        return 0.0
    totals = [sum(faces) for faces in product(range(1, sides + 1), repeat=KI_DICE)]
    return sum(1 for total in totals if total + modifier >= difficulty) / len(totals)


def broken(sides: int, times: int) -> int:
    """Each Break steps a die down. Below a d4 there is nothing left to roll."""
    left = sides - 2 * times
    return left if left >= 4 else 0


def element_named(name: str, *path: str | int) -> str:
    if (element := name.strip().capitalize()) not in ELEMENTS:
        raise Malformed(unknown("element", name, ELEMENTS), *path)
    return element


def channelled(text: str) -> str:
    """The element whose Ki a text calls on, as in "a fist of flame" but not "into the air"."""
    said = [each for each in tokens(text) if each.folded not in ("a", "an", "the")]
    around = ["", *(each.folded for each in said), ""]
    for before, word, after in zip(around, said, around[2:], strict=False):
        if word.text in ELEMENTS and before.isalpha():  # the capital makes it the game's term
            return word.text
        as_ki = before in _BEFORE_KI or after in _AFTER_KI
        for element, (always, sometimes) in _IMAGES.items():
            if word.folded in always.split() or (as_ki and word.folded in sometimes.split()):
                return element
    return ""
