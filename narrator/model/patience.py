"""How long a turn waits for models, and when a failing one is no longer asked."""

import math
from dataclasses import dataclass, field
from time import monotonic

from narrator.model.backend import ModelFailure

MOST_REQUESTS = 6
GLANCE = 0.25  # the longest silence: each end is a sign of life, and a chance for Ctrl-C
_STRIKES = 2
_FIRST_REST = 60
LONGEST_REST = 600


@dataclass
class Wait:
    """What one request may spend, retries included."""

    seconds: float
    requests: int
    turn: float  # the whole allowance, of which `seconds` is a share
    started: float = field(default_factory=monotonic)

    @property
    def left(self) -> float:
        return self.started + self.seconds - monotonic()


class Patience:
    """One allowance for a turn's scoring and narration. The time between them is the player's."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._spent = 0.0
        self._requests = MOST_REQUESTS

    def begin(self, *, scoring: bool) -> Wait:
        if scoring:  # half at most, so that slow scoring cannot cost the player the story
            return Wait(self.seconds / 2, MOST_REQUESTS, self.seconds)
        return Wait(self.seconds - self._spent, self._requests, self.seconds)

    def end(self, wait: Wait, *, scoring: bool, failed: bool) -> None:
        self._spent = monotonic() - wait.started if scoring else 0.0
        self._requests = wait.requests if scoring and failed else MOST_REQUESTS


class Rest:
    """After two failures in a row a model is left alone, for twice as long each time."""

    def __init__(self) -> None:
        self._failures = 0
        self._until = -math.inf
        self._cause = ""

    def check(self) -> None:
        if (left := self._until - monotonic()) > 0:
            raise ModelFailure(
                f"The model keeps failing, so it is resting for {math.ceil(left)} s. {self._cause}"
            )

    def record(self, failure: ModelFailure | None) -> None:
        self._failures = self._failures + 1 if failure else 0
        if self._failures >= _STRIKES:
            rest = min(_FIRST_REST * 2 ** (self._failures - _STRIKES), LONGEST_REST)
            self._until, self._cause = monotonic() + rest, str(failure)
