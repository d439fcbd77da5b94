"""Runs an ensemble of small bidirectional LSTMs, as training/lstm.py fits them.

Each array of weights has one member of the ensemble on its first axis, and so has each result.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from narrator.language.reader.vectors import Array

OTHER_TERM = 1  # the row for a term that was not learnt; row 0 is for padding
_BY_ROW = ("term", "gram")  # a text needs only a few rows of these, so they stay as they are stored


class Ensemble(NamedTuple):
    """The arrays of a weights file, and its lists of names, each name with its place."""

    weights: dict[str, Array]
    names: dict[str, dict[str, int]]

    @classmethod
    def load(cls, path: Path) -> "Ensemble":
        weights, names = {}, {}
        with np.load(path) as file:
            for key, array in file.items():
                if array.dtype.kind == "S":
                    listed = array.item().decode().split("\n")
                    names[key.removesuffix(" names")] = {name: at for at, name in enumerate(listed)}
                else:
                    weights[key] = array if key in _BY_ROW else array.astype(np.float32)
        return cls(weights, names)

    def read(self, terms: Sequence[str], features: Array) -> tuple[Array, Array]:
        """What is made of the whole text, and of each token in the light of the whole."""
        states = self._states([self.names["terms"].get(t, OTHER_TERM) for t in terms], features)
        attention = softmax(self.layer(states, "attention").swapaxes(1, 2))
        whole = np.concatenate([attention @ states, states.max(axis=1, keepdims=True)], axis=2)
        return whole, np.maximum(self.layer(states, "token") + self.layer(whole, "context"), 0)

    def layer(self, inputs: Array, name: str) -> Array:
        """The outputs of the linear layer of that name."""
        return inputs @ self.weights[name] + self.weights[f"{name} bias"][:, None]

    def _states(self, terms: list[int], features: Array) -> Array:
        """Each token alone, and as read from either end."""
        words = np.maximum(self.layer(features, "word") + self.weights["term"][:, terms], 0)
        # Both directions take their steps together, on a new first axis.
        inputs = np.stack([self.layer(words, "ahead"), self.layer(words[:, ::-1], "back")])
        recurrent = self.weights["recurrent"].swapaxes(0, 1)
        state = cell = np.zeros((*recurrent.shape[:2], 1, recurrent.shape[2]), np.float32)
        steps = []
        for at in range(len(terms)):
            gates = inputs[:, :, at : at + 1] + state @ recurrent
            admit, keep, new, show = np.split(gates, 4, axis=3)
            cell = sigmoid(keep) * cell + sigmoid(admit) * np.tanh(new)
            state = sigmoid(show) * np.tanh(cell)
            steps.append(state)
        ahead, back = np.concatenate(steps, axis=2)
        return np.concatenate([words, ahead, back[:, ::-1]], axis=2)


def sigmoid(odds: Array) -> Array:
    """Log odds as chances, each by itself."""
    chances: Array = (1 + np.tanh(odds / 2)) / 2
    return chances


def softmax(odds: Array) -> Array:
    """Log odds as chances that add up to one along the last axis."""
    raised: Array = np.exp(odds - odds.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
