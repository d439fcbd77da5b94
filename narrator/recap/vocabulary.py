"""The recap's word lists and patterns, from `data/`, read on first use."""

import re
import tomllib
from functools import cache
from pathlib import Path

from narrator.language.wordlists import WordLists

_DATA = Path(__file__).parent / "data"
WORDS = WordLists(_DATA / "words.txt")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One expression that matches, in any case, whatever a line of that entry matches."""
    lines = filter(None, _patterns()[name].splitlines())
    return re.compile("|".join(f"(?:{line.strip()})" for line in lines), re.IGNORECASE)


@cache
def _patterns() -> dict[str, str]:
    return tomllib.loads((_DATA / "patterns.toml").read_text("utf-8"))
