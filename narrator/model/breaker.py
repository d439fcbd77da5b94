"""A circuit breaker, so that a model that is down does not slow every turn."""

import math
from time import monotonic

from narrator.model.backend import ModelFailure

LONGEST_REST = 600
_FIRST_REST = 60
_STRIKES = 2


class Breaker:
    """After two failures in a row a model is left alone, for twice as long each time."""

    def __init__(self) -> None:
        self._failures = 0
        self._until = -math.inf
        self._cause = ""

    def check(self) -> None:
        """Raise `ModelFailure` if the model is resting."""
        if (left := self._until - monotonic()) > 0:
            raise ModelFailure(
                f"The model keeps failing, so it is resting for {math.ceil(left)} s. {self._cause}"
            )

    def record(self, failure: ModelFailure | None) -> None:
        """Count how a request ended: None is a success."""
        self._failures = self._failures + 1 if failure else 0
        if self._failures >= _STRIKES:
            rest = min(_FIRST_REST * 2 ** (self._failures - _STRIKES), LONGEST_REST)
            self._until, self._cause = monotonic() + rest, str(failure)
