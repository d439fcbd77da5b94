"""The job that each sentence of a telling does, known from the phrasebook line that made it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import cast

from narrator.language.sentences import sentences
from narrator.recap.shots import Job, Sentence
from narrator.recap.vocabulary import listing, pairs, pattern
from narrator.story.brief import Brief
from narrator.story.telling import Telling
from narrator.telling.builtin import phrasebook
from narrator.user.text import one_line

_ALIKE = 0.8  # agreement changes a verb or two, so a sentence has only most of its line's words


def sorted_out(telling: Telling, brief: Brief) -> Iterator[Sentence]:
    book = _book(brief.system)
    used = [book[id] for id in telling.lines if id in book]
    moves = len(sentences(telling.move))
    spare = listing("spare")
    if not any(blow.where for blow in brief.blows) and not brief.falls:
        spare |= listing("spare if bloodless")
    told = [
        (text, place == 0)
        for paragraph in telling.text.split("\n\n")
        for place, sentence in enumerate(sentences(paragraph))
        if (text := one_line(sentence))
    ]
    for at, (text, first) in enumerate(told):
        words = _words(text)
        line = next((line for line in used if at >= moves and _made(line.text, words)), None)
        job = cast(Job, pairs("jobs").get(line.beat if line else "", "result"))
        if brief.kind == "turn" and at == len(told) - 1:
            counts = not line and pattern("tallies").fullmatch(text[:200])
            job = "ending" if brief.outcome else "tally" if counts else job
        stock = line.id if line and line.beat in spare and len(_parts(line.text)) == 1 else ""
        yield Sentence(text, job, stock, breaks=first and at > 0)


def _made(line: str, words: set[str]) -> bool:
    return any(len(part & words) >= _ALIKE * len(part) > 1 for part in _parts(line))


@cache
def _parts(line: str) -> list[set[str]]:
    return [_words(phrasebook.SLOT.sub(" ", each)) for each in sentences(line)]


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())}


@cache
def _book(system: str) -> dict[str, phrasebook.Line]:
    return {line.id: line for line in (*phrasebook.bundled(), *phrasebook.of_game(system))}
