"""What words are most like, by their vectors: a second opinion beside the word lists."""

from functools import cache

import numpy as np

from narrator.language.reader.vectors import Array, mean_vector, vector
from narrator.language.word_table import look_up
from narrator.library.studio.stock import WORDS

_NEAREST = 3  # a word is compared with this many of a class's examples
_LEAST = 0.35  # the similarity below which nothing is claimed


@cache
def likeness(noun: str) -> str:
    """The kind of the `[like kind]` list that a noun is nearest to; "" if it is near none."""
    own = vector(look_up(noun))
    scores = {
        kind: float(np.sort(_examples(kind) @ own)[-_NEAREST:].mean())
        for kind in WORDS.kinds("like")
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _LEAST else ""


def flavours(said: frozenset[str]) -> dict[str, float]:
    """How far these words lean to each genre rather than the rest, from -1 to 1."""
    own = mean_vector(" ".join(sorted(said)))
    return {genre: float(axis @ own) for genre, axis in _genres().items()}


@cache
def _examples(kind: str) -> Array:
    return np.array([vector(look_up(word)) for word in WORDS.entries(f"like {kind}")])


@cache
def _genres() -> dict[str, Array]:
    centres = {
        key: mean_vector(" ".join(WORDS.entries(f"genre {key}") + WORDS.entries(f"hint {key}")))
        for key in WORDS.kinds("genre")
    }
    middle = np.mean([*centres.values()], axis=0)
    return {key: (each - middle) / np.linalg.norm(each - middle) for key, each in centres.items()}
