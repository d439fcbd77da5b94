"""What words mean to the narrator: that a katana cuts, a tea house has a roof, a drone no blood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from narrator.language.inflection import singular
from narrator.language.wordlists import WordLists
from rules import text as english

_LISTS = WordLists(Path(__file__).parent / "data" / "lexicon.txt")


@dataclass(frozen=True)
class Found:
    """An entry of the lexicon, at `words[start:end]`."""

    kind: str
    start: int
    end: int


def words_of(text: str) -> list[str]:
    """Folded words, with each stop or comma as a word of its own, so that no entry spans one."""
    return english.words(text, ".,;:!?")


@cache
def kinds(group: str) -> list[str]:
    """The kinds in a group, in the file's order: "edge", "point" and so on for "weapon"."""
    return _LISTS.kinds(group)


@cache
def entries(group: str, kind: str = "") -> tuple[str, ...]:
    """The entries of one kind in a group; none if there is no such kind."""
    return _LISTS.entries(f"{group} {kind}".strip()) if kind in kinds(group) else ()


def find(group: str, words: Sequence[str]) -> Iterator[Found]:
    """Each entry of a group among the words, the longest where several start together."""
    taken = 0
    for at, word in enumerate(words):
        for entry, kind in _starting_with(group, word) if at >= taken else ():
            here = words[at : at + len(entry)]
            if len(here) == len(entry) and all(map(is_form_of, here, entry)):
                taken = at + len(entry)
                yield Found(kind, at, taken)
                break


@lru_cache(maxsize=512)
def kind_of(group: str, phrase: str) -> str:
    """What a noun phrase names, going by its head: a "sword cane" is a cane. "" if unknown."""
    found = list(find(group, words_of(head_of(phrase))))
    return found[-1].kind if found else ""


def head_of(phrase: str) -> str:
    """A noun phrase without what follows its noun."""
    return re.split(r" (?:with|in|on|at|from|who|that|by|under|beneath|near) ", phrase)[0]


def is_form_of(word: str, base: str) -> bool:
    """Whether a folded word is `base` or an inflection of it. "Can" is no form of "cane"."""
    if word.endswith(("ed", "ing")):
        return english.stem(word) == english.stem(base)
    return base in _bases(word)


@lru_cache(maxsize=8192)
def _bases(word: str) -> frozenset[str]:
    word = word.removesuffix("'s")
    if word.endswith("s") and not word.endswith("ss"):
        return frozenset((word, word[:-1], singular(word)))
    return frozenset((word,))


_Entries = list[tuple[list[str], str]]  # each entry's words, and its kind


@lru_cache(maxsize=32768)
def _starting_with(group: str, word: str) -> _Entries:
    """The longest entries come first, then those spelt as the word is."""
    keys = sorted({english.stem(base) for base in _bases(word)})
    found = [each for key in keys for each in _by_first_stem(group).get(key, ())]
    return sorted(found, key=lambda each: (-len(each[0]), each[0][0] != word))


@cache
def _by_first_stem(group: str) -> dict[str, _Entries]:
    index: dict[str, _Entries] = {}
    for kind in kinds(group):
        for words in map(str.split, entries(group, kind)):
            index.setdefault(english.stem(words[0]), []).append((words, kind))
    return index
