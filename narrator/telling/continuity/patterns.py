"""The patterns of `data/claims/`, whose notation `data/claims/README.txt` explains."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from narrator.telling.continuity.vocabulary import sections
from narrator.telling.continuity.words import NOTHING, Word, at

# How many words each kind of gap may skip, and what else than a "not" or a hedge ends it.
_GAPS = {"..": (4, ("WHO", "NEAR")), "...": (10, ())}


@dataclass(frozen=True)
class _Step:
    """One item of a pattern."""

    tags: frozenset[str]
    mode: str

    @classmethod
    def parse(cls, item: str) -> "_Step":
        mode = next((mark for mark in ("...", "..", "?", "!", "^") if mark in item), "")
        return cls(frozenset(item.strip(".?!^").split("|")), mode)


@cache
def _patterns(kind: str) -> dict[str, list[tuple[_Step, ...]]]:
    """By the tags that can start them."""
    patterns = defaultdict(list)
    for line in sections("claims/*.txt")[kind]:
        steps = tuple(map(_Step.parse, line.split()))
        for tag in steps[0].tags:
            patterns[tag].append(steps)
    return patterns


def matches(clause: list[Word], start: int, kind: str) -> Iterator[list[Word]]:
    """The words of each pattern that fits from here."""
    patterns = _patterns(kind)
    for tag in clause[start].tags:
        for steps in patterns.get(tag, ()):
            if fit := _fit(steps, clause, start):
                yield fit


def _fit(steps: tuple[_Step, ...], clause: list[Word], index: int) -> list[Word] | None:
    """The words that the steps name, if they all fit from here on."""
    if not steps:
        return []
    step, rest, word = steps[0], steps[1:], at(clause, index)
    fits = not word.tags.isdisjoint(step.tags)
    if step.mode == "!":
        return None if fits else _fit(rest, clause, index)
    if step.mode in _GAPS:
        return _fit_after_gap(rest, clause, index, *_GAPS[step.mode])
    if fits and (step.mode != "^" or index == 0):
        fit = _fit(rest, clause, index + 1)
        if fit is not None:
            return fit if word is NOTHING else [word, *fit]
    return _fit(rest, clause, index) if step.mode == "?" else None


def _fit_after_gap(
    steps: tuple[_Step, ...], clause: list[Word], start: int, most: int, stops: tuple[str, ...]
) -> list[Word] | None:
    for index in range(start, start + most + 1):
        if (fit := _fit(steps, clause, index)) is not None:
            return fit
        if at(clause, index).is_("$", "NOT", "HEDGE", *stops):
            break
    return None
