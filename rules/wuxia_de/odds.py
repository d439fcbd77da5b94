"""Exact chances, for one roll and for a whole scene."""

from dataclasses import dataclass
from math import comb


@dataclass(frozen=True)
class RollOdds:
    dice: int
    successes: tuple[float, ...]  # the chance of exactly none, one, two...
    mean_successes: float
    threat: float  # of at least one six
    hit: float  # of losing any Chi


@dataclass(frozen=True)
class SceneOdds:
    cleared: float
    standing: float  # cleared, with Chi to spare


def roll_odds(skill: int, bonus: int, chi_stat: int) -> RollOdds:
    dice = skill + bonus
    return RollOdds(
        dice,
        tuple(_binomial(dice, n, skill / 6) for n in range(dice + 1)),
        dice * skill / 6,
        1 - (5 / 6) ** dice,
        1 - (1 - _hit(chi_stat)) ** dice,
    )


def scene_odds(skill: int, bonus: int, chi_stat: int, chi: int, danger: int) -> SceneOdds:
    """For one hero who rolls the same pool every turn. Add a boss's rating to `danger`."""
    dice = skill + bonus
    hit_if_no_success = _hit(chi_stat) / (1 - skill / 6)
    rolls = [_binomial(dice, successes, skill / 6) for successes in range(dice + 1)]
    hits = [
        [_binomial(dice - n, h, hit_if_no_success) for h in range(chi)] for n in range(dice + 1)
    ]
    idle = rolls[0] * hits[0][0]  # a roll that changes nothing is simply made again

    def solve(must_stand: bool) -> float:
        win = [[0.0] * (chi + 1) for _ in range(danger + 1)]
        for left in range(1, danger + 1):
            for pool in range(1, chi + 1):
                total = 0.0
                for n, chance in enumerate(rolls):
                    if n >= left:
                        total += chance * (sum(hits[n][:pool]) if must_stand else 1)
                    else:
                        total += chance * sum(
                            hits[n][h] * win[left - n][pool - h] for h in range(pool)
                        )
                win[left][pool] = total / (1 - idle)
        return win[danger][chi]

    return SceneOdds(solve(must_stand=False), solve(must_stand=True))


def _hit(chi_stat: int) -> float:
    """The chance that one die shows a six and Chi then fails to block it."""
    return (6 - chi_stat) / 36


def _binomial(tries: int, wins: int, chance: float) -> float:
    return comb(tries, wins) * chance**wins * (1 - chance) ** (tries - wins) if wins <= tries else 0
