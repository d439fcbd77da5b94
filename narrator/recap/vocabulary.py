"""The recap's word lists, in `data/words.toml`, read on first use."""

import re
import tomllib
from functools import cache
from pathlib import Path


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads((Path(__file__).parent / "data" / "words.toml").read_text("utf-8"))


@cache
def listing(name: str) -> frozenset[str]:
    return frozenset(entry.replace("_", " ") for entry in _lists()[name].split())


@cache
def pairs(name: str) -> dict[str, str]:
    return {key: value for key, _, value in (entry.partition("/") for entry in listing(name))}


@cache
def lines(name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _lists()[name].splitlines())))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """A list of regular expressions, one a line, as one that matches any of them."""
    return re.compile("|".join(f"(?:{line})" for line in lines(name)), re.IGNORECASE)
