"""The word lists in `data/`, read on first use.

A file is a run of `[name]` headings, each followed by entries parted by white space. An
underscore in an entry stands for a space, and `a/b` pairs two forms. A `#` comment goes
above a heading.
"""

from functools import cache
from pathlib import Path


@cache
def _lists() -> dict[str, str]:
    lists = {}
    for file in (Path(__file__).parent / "data").glob("*.txt"):
        for section in file.read_text(encoding="utf-8").split("\n[")[1:]:
            name, _, body = section.partition("]")
            lists[name] = body.partition("#")[0]
    return lists


def entries(name: str) -> list[str]:
    body = _lists()[name]
    return [entry.replace("_", " ") for entry in body.split()] if "_" in body else body.split()


@cache
def listing(name: str) -> frozenset[str]:
    return frozenset(entries(name))


@cache
def pairs(name: str) -> dict[str, str]:
    return dict(entry.split("/") for entry in entries(name))
