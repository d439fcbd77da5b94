"""Train the model that tells deeds apart, and write narrator/language/data/deeds.npz.

python -m training.moves.train
"""

import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from narrator.language.moves import GRAIN, WEIGHTS, deeds_for, features, gist
from training import examples as labelled

HERE = Path(__file__).parent
STEPS, RATE, MOMENTUM, DECAY = 100, 0.35, 0.9, 0.6
LEAST = 2  # lines that must have a pair of words, for it to be learnt
PAIR_SIZE = 0.6  # of a pair of words as an input, where one word is 1
FIRST_DEED = 1.5  # the log odds for the first of the deeds that a label could be
PADDED_WEIGHT = 0.6
LINE_WEIGHT = 0.12  # of one of the reader's lines, against an example that names its deed


class Example(NamedTuple):
    text: str
    deeds: tuple[str, ...]  # it is one of these
    weight: float


def examples() -> Iterator[Example]:
    """Each terse example comes twice: as it is, and among words that say nothing of the deed."""
    lots, padding = Random(0), (HERE / "padding.txt").read_text("utf-8").splitlines()
    for deed, lines in tomllib.loads((HERE / "examples.toml").read_text("utf-8")).items():
        for line in lines.splitlines():
            yield Example(line, (deed,), 1.0)
            if line[0].islower() and deed not in ("chat", "vague"):
                yield Example(lots.choice(padding).format(line), (deed,), PADDED_WEIGHT)
    for line in labelled.lines():
        kind = "disarm" if line.mercy == "disarm" else line.label.partition("/")[2]
        yield Example(line.text, deeds_for(line.intent, kind), LINE_WEIGHT)


def train(data: list[Example]) -> dict[str, np.ndarray]:
    """Softmax regression. An example with several deeds counts as right for any of them."""
    seen = [features(each.text) for each in data]
    counts = Counter(name for found in seen for name in found)
    names = sorted(name for name in counts if counts[name] >= LEAST or name.isalnum())
    column = {name: at for at, name in enumerate(names)}
    sizes = np.array([1 if name.isalnum() else PAIR_SIZE for name in names], np.float32)
    pairs = [(row, column[f]) for row, found in enumerate(seen) for f in found if f in column]
    rows, columns = np.array(sorted(pairs)).T
    gists = np.array([gist(each.text) for each in data])
    usual = gists.mean(0)  # taken out, or the steps would have to be tiny
    inputs = hstack([csr_array((sizes[columns], (rows, columns))), gists - usual], format="csr")
    deeds = sorted({deed for each in data for deed in each.deeds})
    allowed = np.array([[odds(deed, each) for deed in deeds] for each in data], np.float32)
    weight = np.array([[each.weight] for each in data], np.float32)

    rate = RATE / (0.15 * inputs.power(2).T @ weight + DECAY + 1)
    weights, speed = np.zeros((2, inputs.shape[1], len(deeds)), np.float32)
    for _ in range(STEPS):
        ahead = weights + MOMENTUM * speed
        scores = inputs @ ahead
        error = (softmax(scores) - softmax(scores + allowed)) * weight
        speed = MOMENTUM * speed - rate * (inputs.T @ error + DECAY * ahead)
        weights += speed

    by_word, by_gist = weights[: len(names)] * sizes[:, None], weights[len(names) :]
    by_word[column["always"]] -= usual @ by_gist
    return {
        "features": np.array(names),
        "deeds": np.array(deeds),
        "weights": np.round(by_word / GRAIN).clip(-127, 127).astype(np.int8),
        "gist": by_gist,
    }


def odds(deed: str, example: Example) -> float:
    """The log odds that an example is of a deed, before its words are seen."""
    if deed not in example.deeds:
        return -np.inf
    return FIRST_DEED if deed == example.deeds[0] else 0


def softmax(scores: np.ndarray) -> np.ndarray:
    raised = np.exp(scores - scores.max(1, keepdims=True))
    return raised / raised.sum(1, keepdims=True)


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS, **train(list(examples())))
