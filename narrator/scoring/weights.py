"""The trained models: logistic regressions, kept as named weights in data/weights.json."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from narrator.scoring.features import Features

FILE = Path(__file__).parent / "data" / "weights.json"
Weights = Mapping[str, Mapping[str, float]]


@cache
def bundled() -> Weights:
    weights: Weights = json.loads(FILE.read_bytes())
    return weights


def chance(model: Mapping[str, float], features: Features) -> float:
    odds = model["bias"] + sum(model.get(name, 0) * value for name, value in features.items())
    return (1 + math.tanh(odds / 2)) / 2
