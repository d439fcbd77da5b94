"""Clauses joined into passages: each is one movement or one line, and may be a beat."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from narrator.scoring import features, guards
from narrator.scoring.clauses import Clause, Word, cues
from narrator.scoring.weights import chance

_JOINED = 0.5
# However a sentence runs on, a beat stays short enough to highlight.
_LONGEST = 60


class Passage(NamedTuple):
    words: tuple[Word, ...]
    spoken: bool


def joints(clauses: Sequence[Clause]) -> Iterator[features.Features]:
    """The features of the joint before each clause but the first."""
    if clauses:
        pace = sum(len(clause.words) for clause in clauses) / (clauses[-1].sentence + 1)
        for before, clause in pairwise(clauses):
            yield features.of_joint(before, clause, pace)


def join(clauses: Sequence[Clause], model: Mapping[str, float]) -> list[Passage]:
    """The passages that tell what really happens, in order."""
    passages: list[Passage] = []
    joined = [False, *(chance(model, joint) > _JOINED for joint in joints(clauses))]
    is_open = False
    for clause, happens, goes_on in zip(clauses, guards.happening(clauses), joined, strict=False):
        spoken = clause.spoken or _is_unquoted_speech(clause)
        if happens and is_open and goes_on and not spoken:
            passages[-1] = Passage(passages[-1].words + clause.words, False)
        elif happens:
            passages.append(Passage(clause.words, spoken))
        is_open = happens and not spoken and len(passages[-1].words) < _LONGEST
    return passages


def _is_unquoted_speech(clause: Clause) -> bool:
    """As in: and i say time to check out."""
    return "speech" in cues(clause.words[:-3][:3])
