"""A description cut into words and clauses, with or without the help of punctuation."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from narrator.scoring.lexicon import DATA, Entry, lists, look_up

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SPEECH = re.compile(
    r"""["“„«][^"“”„«»]{1,400}["”“»]|(?<![^\s,:*])['‘](?:[^'‘’]|\b['’]\b){1,200}['’](?!\w)"""
)
_FULL_STOPS = frozenset(".!?*\n…。！？")
_PAUSES = frozenset(",;:—–()[]<>/|+&，")
_OPENERS = ("join", "clause", "subject")
_TITLES = ("mr", "mrs", "ms", "dr", "sgt", "lt", "capt", "col", "st")


class Word(NamedTuple):
    text: str  # in lower case, without apostrophes
    start: int
    end: int
    entry: Entry

    @property
    def role(self) -> str:
        return self.entry.role

    def trait(self, name: str) -> float:
        return self.entry.traits.get(name, 0.0)


class Clause(NamedTuple):
    words: tuple[Word, ...]
    # The punctuation before it: ".", ",", ":" or nothing.
    after: str
    sentence: int
    spoken: bool
    # Whether a question mark follows.
    asks: bool


def read_words(text: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(text):
        plain = found.group().casefold().replace("’", "'")
        if plain not in ("it's", "he's", "she's", "that's", "there's"):
            plain = plain.removesuffix("'s")
        plain = "is" if plain == "it's" else plain.replace("'", "")
        words.append(Word(plain, found.start(), found.end(), look_up(plain)))
    return words


def read_clauses(text: str) -> list[Clause]:
    """Cut wherever a new beat could begin. Most beats are several of these, joined again later."""
    words = read_words(text)
    speech = {
        at: number
        for number, found in enumerate(_SPEECH.finditer(text), 1)
        for at in range(*found.span())
    }
    clauses, sentence, after, first = [], 0, ".", 0
    for at, (word, following) in enumerate(pairwise([*words, None]), 1):
        assert word is not None
        gap = text[word.end : following.start if following else None]
        mark = "" if word.text in _TITLES else _mark(gap)
        if following and speech.get(word.start) == speech.get(following.start):
            if word.start in speech or not (mark or _opens(following, word, gap)):
                continue
            if at - first <= 3 and all(w.role in ("join", "filler") for w in words[first:at]):
                continue  # "and then" belongs to what follows
        clauses.append(
            Clause(tuple(words[first:at]), after, sentence, word.start in speech, "?" in gap)
        )
        sentence, after, first = sentence + (mark == "."), mark, at
    return clauses


def cues(words: Sequence[Word]) -> set[str]:
    """The names of the lists in data/cues.txt that these words draw on."""
    return {name for at in range(len(words)) for name in _cues_at(words, at)}


def content(words: Sequence[Word]) -> list[Word]:
    """The known words that carry meaning, rather than grammar."""
    return [word for word in words if word.entry.traits]


def _cues_at(words: Sequence[Word], at: int) -> Iterator[str]:
    for phrase, name in _cues_by_first_word().get(words[at].text, ()):
        if [word.text for word in words[at : at + len(phrase)]] == phrase:
            yield name


@cache
def _cues_by_first_word() -> dict[str, list[tuple[list[str], str]]]:
    index: dict[str, list[tuple[list[str], str]]] = {}
    for name, phrases in lists(DATA / "cues.txt").items():
        for phrase in phrases:
            index.setdefault(phrase.partition("_")[0], []).append((phrase.split("_"), name))
    return index


def _mark(gap: str) -> str:
    if ".." not in gap and not _FULL_STOPS.isdisjoint(gap):
        return "."
    if ":" in gap:
        return ":"
    return "," if ".." in gap or "- " in gap or not _PAUSES.isdisjoint(gap) else ""


def _opens(word: Word, previous: Word, gap: str) -> bool:
    if gap == "-" or previous.role == "clause" or (previous.role, word.role) == ("join", "subject"):
        return False
    return word.role in _OPENERS
