"""Finds the beats: the reader's network says where they open, and they run for whole clauses."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from narrator.language.reader import guess
from narrator.scoring import guards
from narrator.scoring.clauses import Clause, Word

_TAG = 3  # the most words in a tag such as "he said", between two halves of one line


class Passage(NamedTuple):
    """Words that tell of something that really happens."""

    words: tuple[Word, ...]
    spoken: bool
    sentence: int


def passages(clauses: Sequence[Clause]) -> list[Passage]:
    """A passage for each clause that happens, but one for a whole speech."""
    found: list[Passage] = []
    for clause, happens in zip(clauses, guards.happening(clauses), strict=True):
        if happens:
            found.append(Passage(clause.said or clause.words, bool(clause.said), clause.sentence))
            _mend_line(found)
    return found


def chances(text: str, words: Sequence[Word], tag: str) -> list[float]:
    """For each of these words of the text, the chance that it has one of the network's tags."""
    by_start = _by_start(text, tag)
    return [by_start.get(word.start, 0.0) for word in words]


def extended(text: str, opening: Passage, following: Sequence[Passage]) -> tuple[Word, ...]:
    """The words of a beat that opens with one passage, and may run on into the next few."""
    words = opening.words
    for passage in () if opening.spoken else following:
        between = text[words[-1].end : passage.words[0].start]
        apart = passage.spoken or passage.sentence != opening.sentence or between.strip(" ,.…—–-")
        if apart or sum(chances(text, passage.words, "beat")) < len(passage.words) / 2:
            break
        words += passage.words
    return words


@lru_cache(maxsize=8)
def _by_start(text: str, tag: str) -> dict[int, float]:
    guessed = guess(text, any_person=True)
    return {each.start: p for each, p in zip(guessed.tokens, guessed.tags[tag], strict=True)}


def _mend_line(found: list[Passage]) -> None:
    """One speech is one line, whether it comes in several quotations or round a "he said"."""
    match found[-3:]:
        case [*_, Passage(first, True), Passage(last, True, sentence)]:
            found[-2:] = [Passage(first + last, True, sentence)]
        case [Passage(first, True), Passage(tag, False), Passage(last, True, sentence)]:
            if len(tag) <= _TAG and not any(map(guards.is_deed, tag)):
                found[-3:] = [Passage(first + tag + last, True, sentence)]
