"""Cuts a sentence into clauses, and finds in them the patterns of `data/claims.txt`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from narrator.continuity.vocabulary import sections
from narrator.continuity.words import NOTHING, Mention, Word, at

# How many words each kind of gap may skip, and what else than a "not" or a hedge ends it.
_GAPS = {"..": (4, ("WHO", "NEAR")), "...": (10, ())}
_LONGEST_CLAUSE = 40
_NO_ONE = ("=nobody", "=nothing", "=none", "ELEMENT")


@dataclass(frozen=True)
class Claim:
    """A place where a pattern fits."""

    who: Mention | None  # the first person whom the pattern names
    clause: list[Word]
    place: int  # which clause of the sentence


class Sentence:
    """What a sentence asserts: its similes and its suppositions are left out."""

    def __init__(self, words: list[Word]) -> None:
        self.tags = frozenset(
            tag for word in words for tag in word.tags | (word.who.tags if word.who else set())
        )
        self._clauses = list(_with_subjects(_cut(words)))
        self._starts = list(_starts(self._clauses))
        self._claims: dict[str, list[Claim]] = {}
        self.people = list(dict.fromkeys(word.who for word in words if word.who))
        self.named = [word.who for word in words if word.who and word.is_("NEW")]
        self.foes = [who for who in self.named if who.side == "FOE"]

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def says(self, kind: str, about: str = "") -> bool:
        """Whether it makes that kind of claim; if a side is given, about someone on it."""
        return any(not about or (c.who and c.who.side == about) for c in self.claims(kind))

    def last_named(self, claim: Claim, *tags: str) -> Mention | None:
        """The last person with one of these tags, up to the end of the claim's clause."""
        words = (word for clause in self._clauses[: claim.place + 1] for word in clause)
        return next((word.who for word in reversed([*words]) if word.is_(*tags)), None)

    def claims(self, *kinds: str) -> list[Claim]:
        for kind in kinds:
            if kind not in self._claims:
                self._claims[kind] = [
                    Claim(who, self._clauses[place], place)
                    for place, start in self._starts
                    for who in _matches(self._clauses[place], start, kind)
                ]
        return [claim for kind in kinds for claim in self._claims[kind]]


def _starts(clauses: list[list[Word]]) -> Iterator[tuple[int, int]]:
    """Where a claim can start: not after "not" or "nearly", in a purpose, or in the long past."""
    for place, clause in enumerate(clauses):
        if any(word.is_("EARLIER") for word in clause):
            continue
        for start, word in enumerate(clause):
            if word.who or not at(clause, start - 1).is_("=to"):
                yield place, start
            if word.is_("NOT", "HEDGE"):
                break


@dataclass(frozen=True)
class _Step:
    """One item of a pattern. The head of `claims.txt` explains the notation."""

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
    for line in sections("claims.txt")[kind]:
        steps = tuple(map(_Step.parse, line.split()))
        for tag in steps[0].tags:
            patterns[tag].append(steps)
    return patterns


def _matches(clause: list[Word], start: int, kind: str) -> Iterator[Mention | None]:
    """For each pattern that fits from here, the first person in it."""
    patterns = _patterns(kind)
    for tag in clause[start].tags:
        for steps in patterns.get(tag, ()):
            if fit := _fit(steps, clause, start):
                yield next((word.who for word in fit if word.who), None)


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
            return [word, *fit]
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


def _cut(words: list[Word]) -> Iterator[list[Word]]:
    clause: list[Word] = []
    simile = supposing = aside = False
    for index, word in enumerate(words):
        if word.is_("BREAK") or len(clause) > _LONGEST_CLAUSE:
            yield clause
            if aside and word.is_("=,"):
                yield [NOTHING]  # what follows is not about the subject of "where she stood"
            aside = index > 0 and word.is_("ASIDE")
            clause = []
            simile = word.is_("=as") and at(words, index + 1).is_("=if", "=though")
            supposing = supposing and not word.is_("=but", "=then", "=.")
        elif word.is_("=like"):
            simile = True
        elif word.is_("SUPPOSE") and not simile:
            supposing = True
        elif not (simile or supposing or word.is_("FILLER")):
            clause.append(word)
    yield clause


def _with_subjects(clauses: Iterator[list[Word]]) -> Iterator[list[Word]]:
    """In "the guard reels and falls", the second clause gets its guard back."""
    subject: list[Word] = []
    before: list[Word] = []
    for clause in filter(None, clauses):
        first, second = clause[0], at(clause, 1)
        own_noun = second.text.endswith("s") and not (first.is_("SMALL") or second.is_("SMALL"))
        if first is NOTHING:
            subject, clause = [], []
        elif first.is_("WHO"):
            subject = [first]
        elif first.is_("=who"):
            subject = [word for word in before if word.is_("WHO")][-1:]
            clause = subject + clause[1:]
        elif first.is_("DEAD", "OUT", "=out", "=never", "=stone"):
            clause = _described(before) + clause
        elif own_noun or first.is_("DET", "WHO'S", "=it", "=its", "=there", *_NO_ONE):
            subject = []
        elif not (first.text.endswith("ing") and first.is_("FALL")):
            clause = subject + clause
        before = clause
        if clause:
            yield clause


def _described(clause: list[Word]) -> list[Word]:
    """Who is meant by a ", dead" that follows: in "she drops him, dead", not she."""
    last = [word for word in clause if word.is_("WHO")][-1:]
    if last and last[0].is_("HERO"):
        falls = at(clause, 1).is_("FALL", "SLIP") and not at(clause, 2).is_("DET", "WHO'S")
        return last if falls and clause[0] is last[0] else []
    return last
