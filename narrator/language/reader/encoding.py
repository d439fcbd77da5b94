"""A text as the network sees it: a row of numbers for each word and mark.

Tense and gender are not shown, nor which name is used, so they cannot change a reading.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from narrator.language import lexicon
from narrator.language.reader.vectors import GAIN, Array, vector
from narrator.language.word_table import TRAITS, look_up, small_words
from rules.text import Token, is_negation, quotations, tokens

_MARKS = {"!": ".", "…": ".", ";": ",", "—": ",", "–": ",", "“": '"', "”": '"', "_": "*"}
_MARKS |= {mark: mark for mark in '.,?:"*()'}
_BBCODE = r"\[/?(?:[ibu]|colou?r[^\]]{,12})\]"
_SAME = {"she": "he", "shes": "hes", "him": "her", "his": "her", "herself": "himself"}
_SAME |= {"was": "is", "am": "is", "were": "is", "are": "is", "has": "have", "had": "have"}
_SAME |= {"does": "do", "did": "do", "an": "a"}
_ANYONE = {
    "i": "he",
    "im": "he",
    "hes": "he",
    "you": "he",
    "we": "he",
    "they": "he",
    "<name>": "he",
}
_ANYONE |= {"my": "her", "your": "her", "our": "her", "their": "her", "myself": "himself"}


class Encoded(NamedTuple):
    """Each field has one item for each token."""

    tokens: list[Token]
    terms: list[str]  # a word's root or a mark; or else "<name>", "<number>" or "<unknown>"
    features: Array

    def grams(self) -> list[str]:
        """Each term and each pair of neighbours, once."""
        pairs = map(" ".join, pairwise(["<start>", *self.terms]))
        return list(dict.fromkeys([*self.terms, *pairs]))

    def gist(self) -> Array:
        """The sum of the words' features, at unit length."""
        total: Array = self.features.sum(axis=0)
        total /= np.linalg.norm(total) or 1
        return total


def encode(text: str, *, any_person: bool = False, names: frozenset[str] = frozenset()) -> Encoded:
    """With `any_person`, "I", "she" and a name all look alike. `names` are known to be names."""
    bare = re.sub(_BBCODE, lambda tag: " " * len(tag[0]), text.replace("-", " "))
    kept = [each for each in tokens(bare) if each.is_word or each.text in _MARKS]
    quoted = {at for start, end in quotations(text) for at in range(start, end)}
    shouted = text.isupper()
    terms, rows = [], []
    for at, token in enumerate(kept):
        capital = token.text[0].isupper() and not shouted
        term = _term(token, capital, names)
        term = _ANYONE.get(term, term) if any_person else term
        known = term.isalpha() and term not in small_words()
        mid_sentence = at > 0 and (kept[at - 1].is_word or kept[at - 1].text == ",")
        flags = (
            token.start in quoted,
            known and capital and mid_sentence,
            known and token.folded.endswith("ing"),
            token.folded.endswith("'s"),
            text[token.end : token.end + 1] == "-",
        )
        terms.append(term)
        rows.append(np.concatenate([described(term if known else "the"), flags], dtype=np.float32))
    return Encoded(kept, terms, np.array(rows, np.float32))


def _term(token: Token, capital: bool, names: frozenset[str]) -> str:
    if not token.is_word:
        return _MARKS[token.text]
    if is_negation(token.folded):
        return "not"
    word = token.folded.removesuffix("'s").replace("'", "")
    entry = look_up("with" if word == "w" else word)
    if entry.root in small_words():
        return _SAME.get(entry.root, entry.root)
    if word[0].isdigit():
        return "<number>"
    if capital and (word in names or not entry.is_listed):
        return "<name>"
    return entry.root if entry.traits else "<unknown>"


@lru_cache(maxsize=16384)
def described(root: str) -> Array:
    """A word's vector, traits, parts of speech and kinds in the lexicon; zeros for a small word."""
    entry = look_up(root)
    roles = [bool(entry.traits) and role in entry.role for role in "nvar"]
    traits = [entry.traits.get(name, 0) for name in TRAITS]
    weapon = lexicon.kind_of("weapon", root)
    listed = [weapon == kind for kind in lexicon.kinds("weapon")]
    listed += [bool(lexicon.kind_of(group, root)) for group in ("person", "part", "fixture")]
    return np.concatenate([vector(entry) * GAIN, traits, roles, listed], dtype=np.float32)
