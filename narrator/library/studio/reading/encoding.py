"""A premise as the tagger sees it: a term and a row of numbers for each word and mark."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from narrator.language.reader.vectors import GAIN, Array, mean_vector, vector
from narrator.language.retelling.grammar import is_person, is_plural
from narrator.language.word_table import TRAITS, look_up, small_words
from narrator.library.studio.reading.words import pronouns_in
from rules.text import Token, tokens

_YEAR = re.compile(r"([12]\d{3})s?")
_AGES = (1800, 1900, 1914, 1919, 1939, 1946, 1960, 2040)  # years between two of these look alike


class Encoded(NamedTuple):
    """Each field has one item for each token."""

    tokens: list[Token]
    terms: list[str]
    features: Array

    def bag(self, start: int, end: int) -> tuple[set[str], Array]:
        """The roots of these tokens and the mean of their meanings, with no order."""
        roots = {look_up(term).root for term in self.terms[start:end]}
        return roots, mean_vector(" ".join(token.text for token in self.tokens[start:end]))


def encode(text: str) -> Encoded:
    """Unlike a player's line, a premise is shown with its tenses, genders and capitals."""
    found = list(tokens(text))
    rows = []
    for at, token in enumerate(found):
        word = token.folded.removesuffix("'s")
        flags = (
            token.text[0].isupper(),
            token.text.isupper(),
            not at or found[at - 1].text in ".!?:",
            word != token.folded,
            "-" in word,
        )
        rows.append(np.concatenate([_described(word), flags], dtype=np.float32))
    return Encoded(found, [_term(token.folded) for token in found], np.array(rows, np.float32))


def _term(word: str) -> str:
    if year := _YEAR.fullmatch(word):
        return f"<age {sum(int(year[1]) >= age for age in _AGES)}>"
    return word.removesuffix("'s").replace("'", "")


@lru_cache(maxsize=16384)
def _described(word: str) -> Array:
    """The mean vector of a word's parts, and what is known of the last of them."""
    parts = [look_up(part) for part in word.replace("'", "").split("-")]
    entry, last = parts[-1], word.rpartition("-")[2]
    meaning = np.mean([vector(part) for part in parts], axis=0) * GAIN
    roles = [word not in small_words() and role in entry.role for role in "nvarx?"]
    gender = pronouns_in([last])
    kinds = (is_person(last), is_plural(last), gender == "she", gender == "he")
    endings = [word.endswith(ending) for ending in ("ed", "ing", "s", "a")]
    traits = [entry.traits.get(name, 0) for name in TRAITS]
    return np.concatenate([meaning, traits, roles, kinds, endings], dtype=np.float32)
