"""The meaning of words and short texts, as vectors. Word order plays no part."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from narrator.language.word_table import DATA, VECTOR_LENGTH, Entry, look_up
from rules.text import words

Array = NDArray[np.float32]
GAIN = 5.0  # brings a vector's numbers to about the size of a network's other inputs
_COMMONEST = 0.3  # the weight of the commonest words, where that of the rarest is 1.3


@cache
def _table() -> NDArray[np.int8]:
    return np.asarray(np.load(DATA / "vectors.npy", mmap_mode="r"))


def vector(entry: Entry) -> Array:
    """A word's vector, of about unit length; zeros for a small word or an unknown one."""
    if entry.vector is None:
        return np.zeros(_table().shape[1], np.float32)
    found: Array = _table()[entry.vector] / np.float32(VECTOR_LENGTH)
    return found


@lru_cache(maxsize=2048)
def mean_vector(text: str) -> Array:
    """A unit vector for a text, led by its rarer words; zeros if it has no known word."""
    total = vector(look_up("the"))
    for word in words(text):
        entry = look_up(word.removesuffix("'s").replace("'", ""))
        total += vector(entry) * (_COMMONEST + entry.traits.get("rare", 0))
    total /= np.linalg.norm(total) or 1
    total.flags.writeable = False
    return total
