"""Wait for a model's whole reply, as text or as JSON."""

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from typing import Any, Protocol

from narrator.model.backend import Backend, Mark, ModelFailure, Request

_STARTS_TRIED = 20
_PULSE = 0.2


class Waiter(Protocol):
    """Whoever is waiting for a reply."""

    def wait(self, seconds: float) -> None:
        """A sign of life, so many seconds in."""


@dataclass(frozen=True)
class Watched:
    """A backend that gives a listener signs of life."""

    backend: Backend
    listener: Waiter

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        started = beat = monotonic()
        with closing(self.backend.stream(request)) as pieces:
            for piece in pieces:
                if (now := monotonic()) - beat >= _PULSE:
                    self.listener.wait(now - started)
                    beat = now
                yield piece

    def warm(self) -> None:
        self.backend.warm()


def ask(backend: Backend, request: Request) -> str:
    """The whole reply. It is the model's raw text: sanitise it before showing it."""
    pieces: list[str] = []
    for piece in backend.stream(request):
        if piece is Mark.TAKE_BACK:
            pieces.clear()
        elif isinstance(piece, str):
            pieces.append(piece)
    return "".join(pieces)


def ask_json(backend: Backend, request: Request) -> dict[str, Any]:
    """The first JSON object in the reply, whatever surrounds it. The caller validates it."""
    text = ask(backend, request)
    decoder = json.JSONDecoder(strict=False)
    for start in islice((at for at, letter in enumerate(text) if letter == "{"), _STARTS_TRIED):
        try:
            found: dict[str, Any] = decoder.raw_decode(text, start)[0]
        except (ValueError, RecursionError):
            continue
        return found
    raise ModelFailure("The model's reply was not the JSON that it was asked for.")
