"""The recap's word lists, patterns and own lines, from `data/`, read on first use."""

import re
import tomllib
from functools import cache
from pathlib import Path

from narrator.language.wordlists import WordLists

_DATA = Path(__file__).parent / "data"
WORDS = WordLists(_DATA / "words.txt")


def lines(name: str) -> list[str]:
    """The editor's own words for one purpose."""
    return _entries("lines.toml")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One expression that matches, in any case, whatever a line of that entry matches."""
    return re.compile("|".join(f"(?:{each})" for each in _entries("patterns.toml")[name]), re.I)


@cache
def _entries(file: str) -> dict[str, list[str]]:
    entries = tomllib.loads((_DATA / file).read_text("utf-8"))
    return {name: text.splitlines() for name, text in entries.items()}
