"""The GM's crib sheet, crib.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def notes() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("crib.toml").read_text("utf-8"))


def cues(section: str, key: str) -> dict[str, str]:
    """Each entry of a section, with the words that bring it up."""
    return {name: entry[key] for name, entry in notes()[section].items()}
