"""The studio's data files, and seeded draws from them."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from narrator.language.wordlists import WordLists
from narrator.user.safe_text import printable
from rules.dice import Pool, SeededDice

T = TypeVar("T")

_DATA = Path(__file__).parent / "data"
WORDS = WordLists(_DATA / "words.txt")


@cache
def stock(name: str) -> dict[str, Any]:
    """The contents of data/NAME.toml."""
    return tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))


class Lots:
    """Draws by the game's own dice, so that a seed means the same on every Python."""

    def __init__(self, seed: int, subject: str) -> None:
        self._dice = SeededDice(seed, printable(subject).casefold())
        self._draws = count()

    def shuffled(self, options: Iterable[T]) -> list[T]:
        items = list(options)
        faces = self._dice.throw(Pool(len(items), 10**9), next(self._draws)).faces
        return [items[index] for index in sorted(range(len(items)), key=faces.__getitem__)]

    def pick(self, options: Sequence[T]) -> T:
        return self.shuffled(options)[0]
