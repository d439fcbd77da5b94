"""Word a prompt, and wait for a whole reply."""

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from typing import Any

import prompts
from narrator.model.backend import Backend, Mark, ModelFailure, Request
from narrator.story.telling import Listener
from narrator.user.files import read_text
from narrator.user.home import home
from prompts import Prompt
from rules.errors import WuxiaError

_STARTS_TRIED = 20
_PULSE = 0.2


@dataclass(frozen=True)
class Watched:
    """A backend that gives a listener signs of life."""

    backend: Backend
    listener: Listener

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


def own_templates() -> dict[str, str]:
    paths = sorted((home() / "templates").glob("[!.]*.j2"))
    return {path.name: read_text(path, "template") for path in paths}


def word(job: str, **data: object) -> Prompt:
    """Fill JOB.system.j2 and JOB.user.j2, the user's own where they have them."""
    try:
        return prompts.render(job, data, own_templates())
    except WuxiaError as error:
        raise ModelFailure(
            f"{str(error).rstrip('.')}. Fix or remove your own in {home() / 'templates'}."
        ) from error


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
