"""A model that needs no server, for trying the whole model path and for tests."""

import sys
from collections.abc import Generator

from narrator.model.backend import Mark, ModelFailure, Request, Usage
from narrator.model.reasoning import without_reasoning
from narrator.user.safe_text import printable

_PIECE = 12


class Mock:
    """Streams the queued replies in turn (raising those that are failures), then canned ones."""

    def __init__(self, *replies: str | ModelFailure, usage: Usage | None = None) -> None:
        self.replies = list(replies)
        self.requests: list[Request] = []
        self.usage = usage or Usage()

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        self.requests.append(request)
        self.usage.requests += 1
        reply = self.replies.pop(0) if self.replies else request.canned()
        if isinstance(reply, ModelFailure):
            raise reply
        self.usage.estimate(request.prompt, len(reply))
        yield from without_reasoning(reply[at : at + _PIECE] for at in range(0, len(reply), _PIECE))

    def warm(self) -> None:
        pass


class Prompter(Mock):
    """Also prints what a real model would have been sent."""

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        print(printable(f"{request.prompt}\n"), file=sys.stderr)
        return super().stream(request)


MOCKS = {"mock": Mock, "show-prompt": Prompter}
