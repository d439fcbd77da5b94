"""What the reader and the scorer know about single words.

`data/words.tsv` is sorted, so a word is found by bisection and the file is never parsed whole.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from narrator.language.wordlists import WordLists
from rules.text import stem

DATA = Path(__file__).parent / "data"

# Each is one digit in a word's row: how rare it is, then how far it belongs to each field.
TRAITS = (
    *("rare", "stunt", "blow", "attack", "errand", "thought", "prop", "place", "body", "weapon"),
    *("person", "camera", "sparkle", "vast", "table", "praise"),
)
UNLISTED = "x"  # the role of a word that no dictionary has, which is often a name
VECTOR_LENGTH = 250  # of each row of data/vectors.npy
_TYPO_LENGTHS = range(4, 14)


class Entry(NamedTuple):
    """A word. Small words and unknown ones have no traits and no vector."""

    root: str
    # A class from data/roles.txt, or letters: noun, verb, adjective, adverb (r). "?" is unknown.
    role: str
    # Shared by words of nearly the same meaning.
    sense: str
    traits: Mapping[str, float]
    vector: int | None = None  # its row in data/vectors.npy

    @property
    def is_listed(self) -> bool:
        """Whether a dictionary has it, as none has most names."""
        return self.role not in (UNLISTED, "?")


@cache
def small_words() -> dict[str, str]:
    """The role of each word in data/roles.txt."""
    grammar = WordLists(DATA / "roles.txt")
    return {word: role for role in grammar.names() for word in grammar.entries(role)}


@lru_cache(maxsize=16384)
def look_up(word: str) -> Entry:
    """The entry for a word in lower case, however it is inflected or slightly misspelt."""
    if role := small_words().get(word):
        return Entry(word, role, word, {})
    bare = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    for form in (bare, *bases(bare)):
        if entry := _row(form):
            return entry
    for form in _corrections(word):
        if role := small_words().get(form):
            return Entry(form, role, form, {})
        if entry := _row(form):
            return entry
    return _compound(word) or Entry(word, "?", word, {})


def meant_by(word: str) -> dict[str, float]:
    """Each word that a slip or a dropped letter would turn into this one, with its rarity.

    There are none if it is a word itself.
    """
    if any(map(_row, (word, *bases(word)))):
        return {}
    near = (*_corrections(word), *_shortened(word[0]).get(word, ()))
    return {form: entry.traits["rare"] for form in near if (entry := _row(form))}


def as_name(entry: Entry) -> Entry:
    """The word as someone's name, which says nothing either way."""
    traits = dict.fromkeys(TRAITS, 0.0) | {"person": 1.0}
    return entry._replace(role="n", traits=traits)


def bases(word: str) -> list[str]:
    """How the table might spell a word that has a regular ending."""
    base = stem(word)
    spellings = [base + "e", base, base + base[-1:], base[:-1] + "y"]
    if word.endswith("s"):
        spellings = [word[:-1], *spellings]
    elif not word.endswith(("ed", "ing")):
        spellings = [word.removesuffix("ly")]
    return [spelling for spelling in spellings if spelling != word]


def _corrections(word: str) -> Iterator[str]:
    """The commonest slips: two letters swapped, a letter doubled, a double letter left single."""
    if len(word) in _TYPO_LENGTHS or word in ("teh", "adn", "hte"):
        for at in range(len(word) - 1):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            doubled = word[at] == word[at + 1]
            yield word[:at] + word[at + 1 :] if doubled else word[: at + 1] + word[at:]


@cache
def _shortened(initial: str) -> dict[str, list[str]]:
    """The common words that start with a letter, by how they look with an inner letter dropped."""
    row = rf"\n({re.escape(initial)}[a-z]+)\t[^\t]*\t[^\t]*\t[^\t]*\t[0-6]"
    found = defaultdict(list)
    for word in map(bytes.decode, re.findall(row.encode(), _table())):
        for at in range(1, len(word) - 1):
            found[word[:at] + word[at + 1 :]].append(word)
    return found


def _compound(word: str) -> Entry | None:
    """A coinage such as "midswing" means much what its last part does."""
    for at in range(3, min(len(word) - 3, 9)):
        if _row(word[:at]):
            for form in (word[at:], *bases(word[at:])):
                if entry := _row(form):
                    return entry._replace(root=word, traits={**entry.traits, "rare": 1.0})
    return None


@cache
def _table() -> bytes:
    return (DATA / "words.tsv").read_bytes()


def _row(word: str) -> Entry | None:
    if not word.isascii():
        return None
    table, wanted = _table(), word.encode()
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        found = table[start : table.index(b"\t", start)]
        if found == wanted:
            _, root, role, sense, digits, vector = table[start:end].decode().split("\t")
            traits = {name: int(digit) / 9 for name, digit in zip(TRAITS, digits, strict=True)}
            return Entry(root or word, role, sense, traits, int(vector))
        low, high = (end + 1, high) if found < wanted else (low, start)
    return None
