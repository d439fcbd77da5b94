"""How long a turn waits for models, and how many requests it may send."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from threading import Event, Thread
from time import monotonic

from narrator.model.backend import Mark, Request

MOST_REQUESTS = 6
_LONGEST_SILENCE = 0.25  # seconds between signs of life, each also a chance for Ctrl-C

Emit = Callable[[str | Mark], None]


@dataclass
class Deadline:
    """The time and the requests that one reply may take, retries included."""

    seconds: float
    requests: int = MOST_REQUESTS
    started: float = field(default_factory=monotonic)

    @property
    def left(self) -> float:
        """Seconds to go; negative once it has passed."""
        return self.started + self.seconds - monotonic()


class TurnBudget:
    """Shares `seconds` between a turn's requests. The player's time after a score is free."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._spent_scoring = 0.0
        self._requests = MOST_REQUESTS
        self._latest: Deadline | None = None

    def begin(self, request: Request) -> Deadline:
        """The deadline for a request that is about to be sent."""
        if request.scoring:  # half at most, so that slow scoring cannot cost the player the story
            return Deadline(self.seconds / 2)
        if not (request.follows and self._latest):
            self._latest = Deadline(self.seconds - self._spent_scoring, self._requests)
        return self._latest

    def end(self, request: Request, deadline: Deadline, *, failed: bool) -> None:
        """Charge a score's time, and a failed score's requests, to the narration after it."""
        self._spent_scoring = monotonic() - deadline.started if request.scoring else 0.0
        self._requests = deadline.requests if request.scoring and failed else MOST_REQUESTS


def within(
    deadline: Deadline, produce: Callable[[Emit, Event], None]
) -> Generator[str | Mark, None, None]:
    """What `produce` emits or raises, with "" for each silence; then `TimeoutError` if it is late.

    It runs in a thread, because a socket's timeout bounds each read and not the whole reply. Its
    event is set once nobody is listening.
    """
    inbox: SimpleQueue[str | Mark | BaseException | None] = SimpleQueue()
    abandoned = Event()

    def run() -> None:
        try:
            produce(inbox.put, abandoned)
        except BaseException as error:  # raised again below, in the caller's thread
            inbox.put(error)
        inbox.put(None)

    Thread(target=run, daemon=True).start()
    try:
        while (left := deadline.left) > 0:
            try:
                item = inbox.get(timeout=min(left, _LONGEST_SILENCE))
            except Empty:
                item = ""
            if item is None:
                return
            if isinstance(item, BaseException):
                raise item
            yield item
        raise TimeoutError
    finally:
        abandoned.set()
