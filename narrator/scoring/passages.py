"""Clauses joined into passages: each is one movement or one line, and may be a beat."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from narrator.scoring import features, guards
from narrator.scoring.clauses import Clause, Word

_JOINED = 0.5
# The most words in a tag such as "he said", between two halves of one line.
_TAG = 3
# The words in a beat that has no room for another deed.
_FULL = 14


class Passage(NamedTuple):
    words: tuple[Word, ...]
    spoken: bool


def joints(clauses: Sequence[Clause]) -> Iterator[features.Features]:
    """The features of the joint before each clause but the first."""
    if clauses:
        pace = sum(len(clause.words) for clause in clauses) / (clauses[-1].sentence + 1)
        for before, clause in pairwise(clauses):
            yield features.of_joint(before, clause, pace)


def join(clauses: Sequence[Clause], chances: Iterable[float]) -> list[Passage]:
    """The passages that tell what really happens, in order.

    `chances` has, for each clause but the first, the chance that it goes on from the one before.
    """
    passages: list[Passage] = []
    odds = [0.0, *chances]
    is_open = False
    for clause, happens, likely in zip(clauses, guards.happening(clauses), odds, strict=False):
        said = clause.said
        if happens and said:
            passages.append(Passage(said, True))
            _mend_line(passages)
        elif happens and is_open and _goes_on(passages[-1], clause, likely):
            passages[-1] = passages[-1]._replace(words=passages[-1].words + clause.words)
        elif happens:
            passages.append(Passage(clause.words, False))
        is_open = happens and not said
    return passages


def _goes_on(passage: Passage, clause: Clause, likely: float) -> bool:
    """Where the writer has said whether this is the same movement, the model is not asked."""
    opening = [word.text for word in clause.words[:3]]
    if clause.after == ".":
        return "also" in opening[1:] and clause.words[0].role != "join"
    if opening[0].endswith("ing") and "like" in opening:  # "twisting like a cat" only says how
        return True
    if "finally" in opening or "lastly" in opening:
        return False
    if opening[:2] == ["and", "i"] and any(word.trait("stunt") > 0.5 for word in clause.words[2:3]):
        return False
    if len(passage.words) >= _FULL and _is_another_deed(clause):
        return False  # the model sees only two clauses at a time, and could run on for ever
    return opening[:2] == ["so", "that"] or likely > _JOINED


def _is_another_deed(clause: Clause) -> bool:
    """As in ", fling my prayer beads" or "and float down the gorge"."""
    lead = ("join", "filler", "subject")
    verb = next((word for word in clause.words if word.role not in lead), clause.words[0])
    listed = clause.after == "," or clause.words[0].role == "join"
    return listed and len(clause.words) > 3 and "v" in verb.role and not verb.text.endswith("ing")


def _mend_line(passages: list[Passage]) -> None:
    """One speech is one line, whether it comes in several quotations or round a "he said"."""
    match passages[-3:]:
        case [*_, Passage(first, True), Passage(last, True)]:
            passages[-2:] = [Passage(first + last, True)]
        case [Passage(first, True), Passage(tag, False), Passage(last, True)] if len(
            tag
        ) <= _TAG and not any(map(guards.is_deed, tag)):
            passages[-3:] = [Passage(first + tag + last, True)]
