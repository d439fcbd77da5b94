"""Exact chances, for one roll and for a whole scene."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from math import comb

from rules import limits
from rules.errors import within

MOST_CHI = 20


@dataclass(frozen=True)
class Odds:
    bonus: int
    dice: int
    successes: tuple[float, ...]  # the chance of exactly none, one, two...
    mean_successes: float
    any_success: float
    threat: float  # of at least one six
    hit: float  # of losing any Chi
    cleared: float  # of winning the scene
    standing: float  # of winning it with Chi to spare


def chart(skill: int, chi_stat: int, chi: int, danger: int, bonuses: Iterable[int]) -> list[Odds]:
    """For one hero who rolls the same pool every turn, and goes for any boss first."""
    within("Skill", skill, 1, 5)
    within("The Chi stat", chi_stat, 1, 5)
    within("Chi", chi, 1, MOST_CHI)
    within("Danger", danger, 1, limits.DANGER)
    rows = []
    for bonus in bonuses:
        dice = skill + within("The bonus", bonus, 0, limits.DICE - skill)
        successes = tuple(_binomial(dice, n, skill / 6) for n in range(dice + 1))
        roll = (
            dice * skill / 6,
            1 - successes[0],
            1 - (5 / 6) ** dice,
            1 - (1 - _hit(chi_stat)) ** dice,
        )
        scene = (
            clearing(skill, dice, chi_stat, chi, danger, standing=each) for each in (False, True)
        )
        rows.append(Odds(bonus, dice, successes, *roll, *scene))
    return rows


def clearing(
    skill: int,
    dice: int,
    chi_stat: int,
    chi: int,
    danger: int,
    *,
    boss: int = 0,
    standing: bool = False,
) -> float:
    """The chance of bringing Danger to nothing, worked upwards from Danger 1.

    `danger` includes a `boss`'s rating. His last point outlasts any roll made against the crowd.
    """
    hit_if_no_success = _hit(chi_stat) / (1 - skill / 6)
    rolls = [_binomial(dice, successes, skill / 6) for successes in range(dice + 1)]
    hits = [
        [_binomial(dice - n, h, hit_if_no_success) for h in range(chi)] for n in range(dice + 1)
    ]
    idle = rolls[0] * hits[0][0]  # a roll that changes nothing is simply made again
    win = [[0.0] * (chi + 1) for _ in range(danger + 1)]
    for left, pool in product(range(1, danger + 1), range(1, chi + 1)):
        total = 0.0
        for n, chance in enumerate(rolls):
            after = max(left - n, 1 if 0 < boss < left else 0)
            if not after:
                total += chance * (sum(hits[n][:pool]) if standing else 1)
            else:
                total += chance * sum(hits[n][h] * win[after][pool - h] for h in range(pool))
        win[left][pool] = total / (1 - idle)
    return win[danger][chi]


def _hit(chi_stat: int) -> float:
    """The chance that one die shows a six and Chi then fails to block it."""
    return (6 - chi_stat) / 36


def _binomial(tries: int, wins: int, chance: float) -> float:
    return comb(tries, wins) * chance**wins * (1 - chance) ** (tries - wins) if wins <= tries else 0
