"""The odds of each kind of deed for a line, from the weights that training/moves/ fits.

A few small networks read each word with its neighbours, and a linear model weighs the line as a
whole. They make different mistakes, so their votes are added.
"""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

import numpy as np

from narrator.language.reader import guess, meaning
from narrator.language.reader.encoding import encode
from narrator.language.reader.lstm import OTHER_TERM
from narrator.language.reader.vectors import Array
from narrator.language.word_table import DATA, look_up
from rules.text import affirmed, without_dialogue, without_reports, words

WEIGHTS = DATA / "deeds.npz"
NETWORKS_SAY, LINEAR_SAY = 0.75, 0.5  # these make the chances true on lines not trained on
_MISSPELT = 0.82  # how alike a word that nobody knows must be to a term, to be taken for it
_JOINS = ("and", "then", ",", ".")


def odds(text: str) -> dict[str, float]:
    """The log odds of each deed, against the likeliest. A line with no English word is vague."""
    weights, deeds, terms = _bundled()
    text = respelt(text, terms)
    seen, features = described(text)
    if not any(term.isalpha() for term in seen):
        return {deed: 0.0 if deed == "vague" else -np.inf for deed in deeds}
    rows = [terms.get(term, OTHER_TERM) for term in seen]
    each = np.pad(features @ weights["word"] + weights["term"][:, rows], ((0, 0), (1, 1), (0, 0)))
    threes = np.concatenate([each[:, :-2], each[:, 1:-1], each[:, 2:]], axis=2)
    states = np.maximum(threes @ weights["three"] + weights["three_bias"], 0)
    heed = np.exp(states @ weights["heed"])
    whole = np.concatenate([(heed * states).sum(1) / heed.sum(1), states.max(1)], axis=1)
    networks = (whole[:, None] @ weights["deed"] + weights["deed_bias"]).mean((0, 1))
    linear = gist(text) @ weights["gist"] + weights["bag"][rows].sum(0)
    both = NETWORKS_SAY * networks + LINEAR_SAY * linear
    return dict(zip(deeds, (both - both.max()).tolist(), strict=True))


def respelt(text: str, terms: Mapping[str, int]) -> str:
    """The text with each unknown word in lower case taken for the term that it is nearly."""

    def nearest(found: re.Match[str]) -> str:
        word = found[0]
        if word in terms or look_up(word).role != "?":
            return word
        alike = [term for term in terms if term[0] == word[0]]
        return next(iter(get_close_matches(word, alike, 1, _MISSPELT)), word)

    return re.sub(r"\b[a-z]{4,20}\b(?!['’])", nearest, text)


def described(text: str) -> tuple[list[str], Array]:
    """Each token's term, and its features: the reader's, and a few that tell deeds apart."""
    names = frozenset(words(" ".join(re.findall(r"(?<=[a-z] )[A-Z][a-z]+", text))))
    line, meant = encode(text, names=names), set(words(affirmed(text)))
    report = len(without_reports(text))
    last = max((at for at, term in enumerate(line.terms[:-1]) if term in _JOINS), default=0)
    terms, rows = [], []
    for at, (token, term) in enumerate(zip(line.tokens, line.terms, strict=True)):
        terms.append(token.folded if term == "<unknown>" else term)
        flags = (
            token.is_word and token.folded not in meant,
            token.start >= report,
            term in line.terms[:at] and bool(look_up(term).traits),
            token.folded == f"{term}s",
            at >= last,
            at == 0,
        )
        rows.append(np.concatenate([line.features[at], flags], dtype=np.float32))
    return terms, np.array(rows)


def gist(text: str) -> Array:
    """The meaning of the words and of the first of them, and the reader's chance for each label."""
    labels = guess(text).labels or dict.fromkeys(guess("I wait").labels, 0.0)
    chances = [labels[label] for label in sorted(labels)]
    known = (each for each in words(affirmed(without_dialogue(text))) if meaning(each).any())
    verb = meaning(next(known, ""))  # as a rule
    parts = [3 * meaning(affirmed(text)), 1.5 * verb, np.sqrt(chances)]
    return np.concatenate(parts, dtype=np.float32)


@cache
def _bundled() -> tuple[dict[str, Array], list[str], dict[str, int]]:
    """The weights, which are stored as bytes with a scale; the deeds; and each term's row."""
    with np.load(WEIGHTS) as file:
        stored = dict(file)
    deeds, terms = (stored.pop(name).item().decode().split("\n") for name in ("deeds", "terms"))
    scales = {name: stored.pop(f"{name} scale") for name in list(stored) if " " not in name}
    weights = {name: stored[name] * scale for name, scale in scales.items()}
    return weights, deeds, {term: row for row, term in enumerate(terms)}
