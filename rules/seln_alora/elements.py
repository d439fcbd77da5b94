"""The four concrete elements, their dice, and the four grades of a Challenge."""

from enum import IntEnum
from functools import cache
from itertools import product

from rules.errors import Malformed, unknown

ELEMENTS = AIR, WATER, EARTH, FIRE = ("Air", "Water", "Earth", "Fire")
ATTRIBUTE = 1  # everyone's, in every element
KI_DICE = 2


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
    return sum(total + modifier >= difficulty for total in totals) / len(totals)


def broken(sides: int, times: int) -> int:
    """Each Break steps a die down. Below a d4 there is nothing left to roll."""
    left = sides - 2 * times
    return left if left >= 4 else 0


def element_named(name: str, *path: str | int) -> str:
    if (element := name.strip().capitalize()) not in ELEMENTS:
        raise Malformed(unknown("element", name, ELEMENTS), *path)
    return element
