"""Turns are told one at a time, and each in full. This cuts them into one run of prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    is_chiefly_verb,
    is_person,
    opens_object,
)
from narrator.recap.shots import Sentence, Shot
from narrator.recap.vocabulary import listing, pairs

_BUSY = 4  # sentences that matter, beyond which a turn has no room for one that does not


class Flow:
    """Remembers what one film has said, so that it does not say it again."""

    def __init__(self) -> None:
        self._heard: set[str] = set()

    def through(self, shots: Sequence[Shot]) -> list[Shot]:
        return [replace(shot, sentences=list(self._thinned(shot.sentences))) for shot in shots]

    def _thinned(self, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
        """With one fresh line at most of those that change nothing, such as a blow that misses."""
        sentences = list(dict.fromkeys(sentences))
        room = sum(not each.stock for each in sentences) <= _BUSY
        for at, sentence in enumerate(sentences):
            if sentence.stock and not is_leant_on(sentences, at):
                if not room or sentence.stock in self._heard:
                    continue
                room = False
            self._heard.add(sentence.stock)
            yield sentence


def is_leant_on(sentences: Sequence[Sentence], at: int) -> bool:
    """Whether a sentence leans back before the next one that brings on someone of its own."""
    for sentence in sentences[at + 1 :]:
        if leans(sentence.text):
            return True
        if any(map(is_person, re.findall(r"\w+", sentence.text))):
            break
    return False


def leans(sentence: str) -> bool:
    """Whether it makes no sense without what came before, as "A blow from him lands" does not."""
    first, *words = re.findall(r"[\w-]+", sentence) or [""]
    nobody_yet = takewhile(lambda word: word.islower() and not is_person(word), words)
    opens = sentence[0] in '"“' or first in listing("leaning words")
    return opens or not {"he", "him"}.isdisjoint(nobody_yet)


def led_in(sentence: str, name: str) -> str:
    """With its first deed as a run-up: "Landing on the roof, Mei draws her sword"."""
    shape = rf"{re.escape(name)} (\w+)( [^,\"“]{{3,60}}?)(?:,| and) (\w+)( (\w+).*)"
    found = re.fullmatch(shape, sentence)
    if not found or found[1] not in pairs("run-ups") or " and " in found[2]:
        return sentence
    verb = as_verb(found[3])
    aimed = opens_object(found[5]) or among(found[5], "prepositions", "particles")
    if not (verb and verb[1] is Form.THIRD and is_chiefly_verb(verb[0]) and aimed):
        return sentence
    return f"{pairs('run-ups')[found[1]]}{found[2]}, {name} {found[3]}{found[4]}"
