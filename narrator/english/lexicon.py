"""The word lists in `data/`, read on first use.

A file is a run of `[name]` headings, each followed by entries parted by white space. An
underscore in an entry stands for a space, and `a/b` pairs two forms.
"""

from functools import cache
from pathlib import Path


@cache
def _lists() -> dict[str, str]:
    lists = {}
    for file in (Path(__file__).parent / "data").glob("*.txt"):
        lines = file.read_text(encoding="utf-8").splitlines()
        text = " ".join(line for line in lines if not line.startswith("#"))
        for section in text.split("[")[1:]:
            name, _, body = section.partition("]")
            lists[name] = body
    return lists


def entries(name: str) -> list[str]:
    return _lists()[name].split()


@cache
def listing(name: str) -> frozenset[str]:
    return frozenset(entry.replace("_", " ") for entry in entries(name))


@cache
def pairs(name: str) -> dict[str, str]:
    return dict(entry.replace("_", " ").split("/") for entry in entries(name))
