"""Runs the trained models, which label a line and tag its words. training/ fits them.

Small bidirectional LSTMs read the words in order, and a linear model weighs words and pairs of
words. They make different mistakes, so a label is chosen by all of them together.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from narrator.language.reader.encoding import Encoded, encode
from narrator.language.reader.vectors import Array
from narrator.language.word_table import DATA
from rules.text import Token

MERCIES = ("", "stun", "bind", "disarm")
TAGS = ("means", "target", "addressed", "thing", "beat", "opens", "effect")
OTHER_TERM = 1  # the row for a term that was not learnt; row 0 is for padding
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
    weights, labels, terms, grams = _bundled()
    states = _states(line, [terms.get(term, OTHER_TERM) for term in line.terms], weights)
    attention = _softmax(_layer(states, weights, "attention").swapaxes(1, 2))
    whole = np.concatenate([attention @ states, states.max(axis=1, keepdims=True)], axis=2)
    label, mercy = (_layer(whole, weights, head).mean(axis=0)[0] for head in ("label", "mercy"))
    margins = _margins(line, [grams[gram] for gram in line.grams() if gram in grams], weights)
    label = _softmax(LSTM_SAY * label + LINEAR_SAY * margins)
    roles = np.maximum(_layer(states, weights, "token") + _layer(whole, weights, "context"), 0)
    tags = _sigmoid(_layer(roles, weights, "tags")).mean(axis=0)
    return Guess(
        dict(zip(labels, label.tolist(), strict=True)),
        dict(zip(MERCIES, _softmax(mercy).tolist(), strict=True)),
        line.tokens,
        dict(zip(TAGS, tags.T.tolist(), strict=True)),
    )


@cache
def _bundled() -> tuple[dict[str, Array], dict[str, int], dict[str, int], dict[str, int]]:
    """The weights; and the labels, terms and grams, each with its place in them."""
    with np.load(WEIGHTS) as file:
        weights = dict(file)
    lists = (weights.pop(name).item().decode().split("\n") for name in ("labels", "terms", "grams"))
    labels, terms, grams = ({each: at for at, each in enumerate(names)} for names in lists)
    for name in weights.keys() - {"term", "gram"}:  # of these two, a line needs only a few rows
        weights[name] = weights[name].astype(np.float32)
    return weights, labels, terms, grams


def _margins(line: Encoded, grams: list[int], weights: dict[str, Array]) -> Array:
    """The linear model's vote for each label."""
    rarity = weights["rarity"][grams]
    by_grams = rarity @ weights["gram"][grams] / (np.linalg.norm(rarity) or 1) / GRAM_SCALE
    margins: Array = by_grams + line.gist() @ weights["gist"] + weights["gram bias"]
    return margins


def _states(line: Encoded, terms: list[int], weights: dict[str, Array]) -> Array:
    """What each LSTM, on the first axis, makes of each token: alone, and read from either end."""
    words = np.maximum(_layer(line.features, weights, "word") + weights["term"][:, terms], 0)
    # Both directions take their steps together, on a new first axis.
    inputs = np.stack([_layer(words, weights, "ahead"), _layer(words[:, ::-1], weights, "back")])
    recurrent = weights["recurrent"].swapaxes(0, 1)
    state = cell = np.zeros((*recurrent.shape[:2], 1, recurrent.shape[2]), np.float32)
    steps = []
    for at in range(len(line.tokens)):
        admit, keep, new, show = np.split(inputs[:, :, at : at + 1] + state @ recurrent, 4, axis=3)
        cell = _sigmoid(keep) * cell + _sigmoid(admit) * np.tanh(new)
        state = _sigmoid(show) * np.tanh(cell)
        steps.append(state)
    ahead, back = np.concatenate(steps, axis=2)
    return np.concatenate([words, ahead, back[:, ::-1]], axis=2)


def _layer(inputs: Array, weights: dict[str, Array], name: str) -> Array:
    return inputs @ weights[name] + weights[f"{name} bias"][:, None]


def _sigmoid(odds: Array) -> Array:
    chances: Array = (1 + np.tanh(odds / 2)) / 2
    return chances


def _softmax(odds: Array) -> Array:
    raised: Array = np.exp(odds - odds.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
