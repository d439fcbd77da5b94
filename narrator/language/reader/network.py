"""Runs the trained models, which label a line and tag its words. training/ fits them.

Small bidirectional LSTMs read the words in order, and a linear model weighs words and pairs of
words. They make different mistakes, so a label is chosen by all of them together.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from narrator.language.reader.encoding import Encoded, encode
from narrator.language.reader.lstm import Ensemble, sigmoid, softmax
from narrator.language.reader.vectors import Array
from narrator.language.word_table import DATA
from rules.text import Token

MERCIES = ("", "stun", "bind", "disarm")
TAGS = ("means", "target", "addressed", "thing", "beat", "opens", "effect")
GRAM_SCALE = 30  # makes each weight of a gram fit a byte
# How much each model's odds count. These make the chances true on lines that were not trained on.
LSTM_SAY, LINEAR_SAY = 0.5, 3.0
WEIGHTS = DATA / "network.npz"


class Guess(NamedTuple):
    """Chances, from 0 to 1."""

    labels: dict[str, float]  # of each "intent/kind"
    mercies: dict[str, float]
    tokens: list[Token]
    tags: dict[str, list[float]]  # that each token has the tag; "opens" is a beat's first word


@lru_cache(maxsize=32)
def run(text: str, any_person: bool, names: frozenset[str]) -> Guess:
    """What the models make of a text. One that has no English word gets no labels or tokens."""
    line = encode(text, any_person=any_person, names=names)
    if not any(term.isalpha() for term in line.terms):
        return Guess({}, {}, [], {tag: [] for tag in TAGS})
    models = _bundled()
    whole, roles = models.read(line.terms, line.features)
    label, mercy = (models.layer(whole, head).mean(axis=0)[0] for head in ("label", "mercy"))
    label = softmax(LSTM_SAY * label + LINEAR_SAY * _margins(line, models))
    tags = sigmoid(models.layer(roles, "tags")).mean(axis=0)
    return Guess(
        dict(zip(models.names["labels"], label.tolist(), strict=True)),
        dict(zip(MERCIES, softmax(mercy).tolist(), strict=True)),
        line.tokens,
        dict(zip(TAGS, tags.T.tolist(), strict=True)),
    )


@cache
def _bundled() -> Ensemble:
    return Ensemble.load(WEIGHTS)


def _margins(line: Encoded, models: Ensemble) -> Array:
    """The linear model's vote for each label."""
    weights, rows = models.weights, models.names["grams"]
    grams = [rows[gram] for gram in line.grams() if gram in rows]
    rarity = weights["rarity"][grams]
    by_grams = rarity @ weights["gram"][grams] / (np.linalg.norm(rarity) or 1) / GRAM_SCALE
    margins: Array = by_grams + line.gist() @ weights["gist"] + weights["gram bias"]
    return margins
