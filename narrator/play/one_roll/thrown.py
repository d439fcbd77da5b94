"""The dice that a GM has thrown already, handed to whichever game asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from narrator.play.one_roll.known import Faces, Known
from narrator.play.throws import from_totals, read_faces
from rules import limits
from rules.dice import Dice, Pool, Throw
from rules.errors import Refused, within


class Totals(NamedTuple):
    """In place of faces: a count for each of a pool's tallies, in order."""

    counts: tuple[int, ...]


Typed = Faces | Totals | None  # None has that throw rolled


def typed_throws(known: Known) -> list[Typed]:
    """The hero's throws, in the order in which they were made."""
    first: Typed = known.dice
    second: Typed = known.chi_dice or None
    if (known.successes, known.threats) != (None, None):
        if first is not None:
            raise Refused("Give the faces with --dice or the totals with --successes, not both.")
        # A GM who gives hits and no threats means that each threat hit.
        sixes = chi_dice_given(known) if known.threats is None else known.threats
        counts = {"--successes": known.successes or 0, "--threats": sixes}
        first = Totals(tuple(within(flag, n, 0, limits.DICE) for flag, n in counts.items()))
    if known.hits is not None:
        if second is not None:
            raise Refused("Give the faces with --chi-dice or the total with --hits, not both.")
        second = Totals((within("--hits", known.hits, 0, limits.DICE),))
    return [first, *([] if second is None else [second]), *known.then]


def chi_dice_given(known: Known) -> int:
    """How many threats the GM's Chi dice, or hits, call for."""
    return known.hits or len(_faces(known.chi_dice or (), 6))


@dataclass
class TypedDice:
    """Each of the hero's pools takes the next typed throw. Everything else is rolled."""

    hero: str
    typed: Sequence[Typed]
    seeded: Dice
    asked: dict[int, Pool] = field(default_factory=dict)  # the hero's pools, by draw
    warnings: dict[int, str] = field(default_factory=dict)

    def throw(self, pool: Pool, draw: int) -> Throw:
        rolled = self.seeded.throw(pool, draw)
        if pool.who != self.hero or not pool.count:
            return rolled
        self.asked[draw] = pool
        place = list(self.asked).index(draw)
        if place >= len(self.typed) or (typed := self.typed[place]) is None:
            return rolled
        thrown = as_throw(typed, pool)
        # Where dice are counted, the GM knows how many the hero has better than a sheet does.
        if pool.tallies and not pool.singly:
            return thrown
        if not pool.singly and len(thrown.faces) < pool.count:
            self.warnings[draw] = f"{pool.label} takes {pool.count} dice, so the rest were rolled."
        faces = (*thrown.faces, *rolled.faces[len(thrown.faces) :])
        return replace(thrown, faces=faces[: pool.count] if pool.singly else faces)


def as_throw(typed: Faces | Totals, pool: Pool) -> Throw:
    """What was typed for a pool, however many dice that is."""
    if not isinstance(typed, Totals):
        return Throw(_faces(typed, pool.sides))
    if not pool.tallies:
        raise Refused(f"{pool.label or 'This roll'} has no totals. Give its faces with --dice.")
    totals = {tally.name: count for tally, count in zip(pool.tallies, typed.counts, strict=False)}
    least = pool.count if pool.singly else 0
    return from_totals(replace(pool, count=max(sum(totals.values()), least)), totals)


def _faces(typed: Faces, sides: int) -> tuple[int, ...]:
    if isinstance(typed, str):
        return read_faces(typed, sides)
    within("The number of dice", len(typed), 0, limits.DICE)
    return tuple(within("A die's face", face, 1, sides) for face in typed)
