"""Reading a sheet once. A turn consults the same few sheets hundreds of times."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST = 256


def once_each(read: Callable[[K], V]) -> Callable[[K], V]:
    """Like `functools.cache`, for one frozen argument that holds a dict and so has no hash."""
    known: dict[int, tuple[K, V]] = {}  # holding the argument keeps its id from being reused

    @wraps(read)
    def cached(given: K) -> V:
        if (found := known.get(id(given))) is None:
            if len(known) >= _MOST:
                known.clear()
            found = known[id(given)] = given, read(given)
        return found[1]

    return cached
