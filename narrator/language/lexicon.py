"""What words mean to the narrator: that a katana cuts, a tea house has a roof, a drone no blood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from narrator.language.wordlists import WordLists

_LISTS = WordLists(Path(__file__).parent / "data" / "lexicon.txt")
_LONGEST_ENTRY = 3  # words


@dataclass(frozen=True)
class Found:
    """An entry of the lexicon, at `words[start:end]`."""

    kind: str
    start: int
    end: int


def words_of(text: str) -> list[str]:
    """Lower-case words, with each stop or comma as a word of its own."""
    return re.findall(r"\w+(?:'\w+)?|[.,;:!?]", text.casefold().replace("’", "'"))


@cache
def kinds(group: str) -> list[str]:
    return _LISTS.kinds(group)


@cache
def entries(group: str, kind: str = "") -> tuple[str, ...]:
    return _LISTS.entries(f"{group} {kind}".strip()) if kind in kinds(group) else ()


@cache
def _index(group: str) -> dict[str, str]:
    return {entry: kind for kind in reversed(kinds(group)) for entry in entries(group, kind)}


@cache
def _openers(group: str) -> frozenset[str]:
    """The words that start an entry of several."""
    return frozenset(entry.partition(" ")[0] for entry in _index(group) if " " in entry)


@lru_cache(maxsize=8192)
def stems(word: str) -> tuple[str, ...]:
    """The word, then whatever it might be an inflection of."""
    word = word.removesuffix("'s")
    found = [word]
    for ending, restored in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "fe"), ("ves", "f")):
        if word.endswith(ending) and not word.endswith("ss"):
            found.append(word.removesuffix(ending) + restored)
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            found += [stem + "e", stem, *([stem[:-1]] if stem[-1] == stem[-2] else [])]
    return tuple(found)


@lru_cache(maxsize=32768)
def _may_start(group: str, word: str) -> bool:
    """Most words start no entry, and are asked about again and again."""
    return any(stem in _index(group) or stem in _openers(group) for stem in stems(word))


def find(group: str, words: Sequence[str]) -> Iterator[Found]:
    """Each entry of a group among the words, the longest where several start together."""
    index, openers, taken = _index(group), _openers(group), 0
    for at, word in enumerate(words):
        if at < taken or not _may_start(group, word):
            continue
        opener = next((stem for stem in stems(word) if stem in openers), "")  # "snapping his"
        longest = min(at + _LONGEST_ENTRY, len(words)) if opener else at + 1
        for end in range(longest, at, -1):
            before = " ".join([opener, *words[at + 1 : end - 1], ""]) if end > at + 1 else ""
            if known := [before + stem for stem in stems(words[end - 1]) if before + stem in index]:
                yield Found(index[known[0]], at, end)
                taken = end
                break


@lru_cache(maxsize=512)
def kind_of(group: str, phrase: str) -> str:
    """What a noun phrase names, going by its head: a "sword cane" is a cane. "" if unknown."""
    found = list(find(group, words_of(head_of(phrase))))
    return found[-1].kind if found else ""


def head_of(phrase: str) -> str:
    """A noun phrase without what follows its noun."""
    return re.split(r" (?:with|in|on|at|from|who|that|by|under|beneath|near) ", phrase)[0]
