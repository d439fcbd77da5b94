"""Word a prompt, and wait for a whole reply."""

import json
from itertools import islice
from typing import Any

import prompts
from narrator.files import read_text
from narrator.home import home
from narrator.model.backend import Backend, Mark, ModelFailure, Request
from prompts import Prompt
from rules.errors import WuxiaError

_STARTS_TRIED = 20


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
