"""A model behind an OpenAI-compatible address: retried, adapted to, and rested."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from tenacity import Retrying, retry_if_exception

from narrator.model.backend import Declined, Mark, ModelFailure, Request, Usage
from narrator.model.dialect import Dialect
from narrator.model.faults import OnlyReasoning, Overflow, Passing, Rejected
from narrator.model.patience import GLANCE, LONGEST_REST, Patience, Rest, Wait
from narrator.model.reply import Reply
from narrator.user.providers import Address
from prompts import Prompt

if TYPE_CHECKING:
    from narrator.model.wire import Wire

_RETRIES = 2
FIRST_PAUSE = 0.4


@dataclass
class _Call:
    """One request, through all its attempts."""

    request: Request
    prompt: Prompt
    wait: Wait
    body: dict[str, Any] = field(default_factory=dict)  # the latest attempt's, like the reply
    reply: Reply | None = None
    retries: int = 0


class Endpoint:
    def __init__(self, at: Address, model: str, patience: Patience, usage: Usage) -> None:
        self._at, self._model, self._patience, self._usage = at, model, patience, usage
        # OpenAI's newer models refuse max_tokens, and Ollama ignores its successor.
        self._dialect = Dialect("max_tokens") if at.host == "api.openai.com" else Dialect()
        # A model that cannot score may still narrate; one that cannot narrate rests from both.
        self._telling, self._scoring = Rest(), Rest()
        self._not_before = 0.0
        self._loading = Lock()
        self._loaded: Wire | None = None

    def warm(self) -> None:
        with suppress(ModelFailure):  # the first request will report it
            self._wire().rehearse()

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        rest = self._scoring if request.scoring else self._telling
        self._telling.check()
        rest.check()
        wire = self._wire()
        call = _Call(request, request.prompt, self._patience.begin(scoring=request.scoring))
        failure = None
        try:
            yield from self._attempts(wire, call)
        except ModelFailure as error:
            failure = None if isinstance(error, Declined) else error
            raise
        finally:
            rest.record(failure)
            self._patience.end(call.wait, scoring=request.scoring, failed=bool(failure))

    def _wire(self) -> "Wire":
        at = self._at
        if at.needs_key and not at.key:
            raise ModelFailure(
                f"{at.host} needs an API key: set {at.key_variable}. "
                "For a model on this machine, add --provider ollama."
            )
        if not (at.key.isascii() and at.key.isprintable()):
            raise ModelFailure(f"{at.key_variable} holds characters that no key has. Set it again.")
        with self._loading:
            if not self._loaded:
                from narrator.model.wire import Wire

                self._loaded = Wire(at)
            return self._loaded

    def _attempts(self, wire: "Wire", call: _Call) -> Iterator[str | Mark]:
        if call.wait.requests <= 0:
            raise ModelFailure(f"{self._at.host} refused every request while scoring this turn.")

        remedied = retry_if_exception(lambda error: self._remedy(call, error))
        for attempt in Retrying(retry=remedied):
            if call.reply:
                yield Mark.TAKE_BACK
            yield from self._pause(call.wait)
            with attempt:
                yield from self._attempt(wire, call)

    def _pause(self, wait: Wait) -> Iterator[str]:
        """Retry-After binds the next request too, so the endpoint keeps the time, not the call."""
        while (pause := self._not_before - monotonic()) > 0:
            if pause >= wait.left:
                raise ModelFailure(
                    f"{self._at.host} is busy or has a rate limit, and asks for {pause:.0f} s more."
                )
            sleep(min(pause, GLANCE))
            yield ""

    def _remedy(self, call: _Call, error: BaseException) -> bool:
        """Change whatever might make the next attempt work. False if nothing would."""
        match error:
            case Passing(retry_after=asked):
                call.retries += 1
                again = call.retries <= _RETRIES
                pause = asked or FIRST_PAUSE * call.retries * again
                self._not_before = monotonic() + min(pause, LONGEST_REST)
                if not again or pause >= call.wait.left:
                    return False
            case Rejected() if self._dialect.adapt(error.complaint, call.body):
                pass
            case OnlyReasoning() if not self._dialect.thinks:
                self._dialect.thinks = True
            case Overflow() if call.request.shorter and call.prompt is call.request.prompt:
                call.prompt = call.request.shorter()
            case _:
                return False
        # A sentence may be on the screen by now. Scoring shows none, so it can start again.
        shown = call.reply and call.reply.wrote_sentence and not call.request.scoring
        return not shown and call.wait.requests > 0 and call.wait.left > 0

    def _attempt(self, wire: "Wire", call: _Call) -> Iterator[str | Mark]:
        call.body = self._dialect.body(self._model, call.request, call.prompt)
        call.wait.requests -= 1
        call.reply = reply = Reply(self._at, self._model)
        try:
            with closing(wire.exchange(call.body, call.wait)) as objects:
                yield from reply.read(objects)
        finally:
            reply.count(self._usage, call.prompt)
        if failure := reply.shortfall():
            raise failure
        if reply.finish == "length":
            self._dialect.thinks |= reply.thought  # the next reply will have room for both
            yield Mark.CUT_SHORT
