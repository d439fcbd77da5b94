"""Seeded dice and dice thrown by hand, behind one protocol."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Protocol


@dataclass(frozen=True)
class Tally:
    """A total that a table may report in place of faces, and a face that stands for it."""

    name: str
    face: int


@dataclass(frozen=True)
class Pool:
    """A handful of dice that a rule asks for."""

    count: int
    sides: int
    who: str = ""
    label: str = ""
    tallies: tuple[Tally, ...] = ()
    rest: int | None = None  # a face that counts towards no tally, if there is one
    singly: bool = False  # each die is a roll of its own, so a table may give them one by one


@dataclass(frozen=True)
class Throw:
    """The faces that a pool showed."""

    faces: tuple[int, ...]
    tallied: bool = False  # the faces stand in for totals, so nobody saw them

    @property
    def seen(self) -> tuple[int, ...]:
        """The faces to show the players; none if only totals were reported."""
        return () if self.tallied else self.faces


class Dice(Protocol):
    """Where faces come from."""

    def throw(self, pool: Pool, draw: int) -> Throw:
        """The `draw`th throw of a turn, from 0. Asked again, it gives the same answer."""


@dataclass(frozen=True)
class SeededDice:
    """Faces from a hash, as `random` may change between Python versions."""

    seed: int
    stream: str

    def throw(self, pool: Pool, draw: int) -> Throw:
        return Throw(tuple(self._face(f"{draw}/{die}", pool.sides) for die in range(pool.count)))

    def _face(self, key: str, sides: int) -> int:
        digest = blake2b(f"{self.seed}/{self.stream}/{key}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1
