"""Train the model that tells deeds apart, and write narrator/language/data/deeds.npz.

python -m training.moves.train
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from narrator.language.moves import GRAIN, WEIGHTS, deeds_for, features

HERE = Path(__file__).parent
STEPS, RATE, DECAY, DROPOUT = 200, 0.1, 4e-6, 0.3
LINE_WEIGHT = 0.4  # of one of the reader's lines, against an example that names its deed


class Example(NamedTuple):
    text: str
    deeds: tuple[str, ...]  # it is one of these
    weight: float


def examples() -> Iterator[Example]:
    for deed, lines in tomllib.loads((HERE / "examples.toml").read_text("utf-8")).items():
        yield from (Example(line, (deed,), 1.0) for line in lines.splitlines())
    for file in sorted((HERE.parent / "lines").glob("*.txt")):
        if file.name.startswith("held-out"):
            continue
        for found in re.finditer(r"(?m)^(\w+)/(\w+)( \+\w+)? \| (.+)", file.read_text("utf-8")):
            intent, kind, mercy, marked = found.groups()
            deeds = deeds_for(intent, "disarm" if mercy == " +disarm" else kind)
            yield Example(re.sub(r"<\w:|[>\[\]{}]", "", marked), deeds, LINE_WEIGHT)


def train(data: list[Example]) -> dict[str, np.ndarray]:
    """Softmax regression by Adam. An example with several deeds counts as right for any of them."""
    seen = [features(each.text) for each in data]
    counts = Counter(name for found in seen for name in found)
    names = sorted(name for name in counts if counts[name] > 1 or name.isalnum())
    column = {name: at for at, name in enumerate(names)}
    deeds = sorted({deed for each in data for deed in each.deeds})
    pairs = [(row, column[f]) for row, found in enumerate(seen) for f in found if f in column]
    inputs = csr_array((np.ones(len(pairs), np.float32), np.array(sorted(pairs)).T))
    allowed = np.array([[deed in each.deeds for deed in deeds] for each in data])
    weight = np.array([[each.weight] for each in data], np.float32) / len(data)

    random = np.random.default_rng(0)
    weights, mean, square = np.zeros((3, len(names), len(deeds)), np.float32)
    for step in range(1, STEPS + 1):
        kept = random.random(inputs.nnz) >= DROPOUT
        inputs.data = np.where(kept, 1 / (1 - DROPOUT), 0).astype(np.float32)
        scores = inputs @ weights
        error = (softmax(scores) - softmax(np.where(allowed, scores, -np.inf))) * weight
        slope = inputs.T @ error + DECAY * weights
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        size = np.sqrt(square / (1 - 0.99**step)) + 1e-6
        weights -= RATE * (1 - step / STEPS) * mean / (1 - 0.9**step) / size
    stored = np.round(weights / GRAIN).clip(-127, 127).astype(np.int8)
    return {"features": np.array(names), "deeds": np.array(deeds), "weights": stored}


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS, **train(list(examples())))
