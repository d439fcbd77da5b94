"""A model behind an OpenAI-compatible address: retried, adapted to, and rested when it fails."""

from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from threading import Event, Lock
from time import monotonic
from typing import TYPE_CHECKING, Any

import tenacity

from narrator.model.backend import Declined, Mark, ModelFailure, Request, Usage
from narrator.model.breaker import LONGEST_REST, Breaker
from narrator.model.deadline import Deadline, Emit, TurnBudget, within
from narrator.model.dialect import Dialect
from narrator.model.faults import OnlyReasoning, Overflow, Rejected, Transient
from narrator.model.reply import Reply
from narrator.user.providers import Address
from prompts import Prompt

if TYPE_CHECKING:
    from narrator.model.transport import Transport

BACKOFF = tenacity.wait_exponential(multiplier=0.4)
_TRIES = 3  # of one request that meets transient faults


@dataclass
class _Call:
    """One request, through all its attempts."""

    request: Request
    prompt: Prompt
    deadline: Deadline
    emit: Emit
    abandoned: Event
    body: dict[str, Any] = field(default_factory=dict)  # the latest attempt's, like the reply
    reply: Reply | None = None

    def spent(self, _: tenacity.RetryCallState) -> bool:
        """Whether no more may be sent: the requests are used up, or a sentence is on screen."""
        shown = self.reply is not None and self.reply.wrote_sentence and not self.request.scoring
        return shown or self.deadline.requests <= 0 or self.abandoned.is_set()


class Endpoint:
    """The `Backend` for one model at one address."""

    def __init__(self, at: Address, model: str, budget: TurnBudget, usage: Usage) -> None:
        self._at, self._model, self._budget, self._usage = at, model, budget, usage
        self._dialect = Dialect.recall(at, model)
        # A model that cannot score may still narrate; one that cannot narrate rests from both.
        self._telling, self._scoring = Breaker(), Breaker()
        self._not_before = 0.0  # a Retry-After binds the next request too
        self._loading = Lock()
        self._loaded: Transport | None = None

    def warm(self) -> None:
        with suppress(ModelFailure):  # the first request will report it
            self._transport().rehearse()

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        breaker = self._scoring if request.scoring else self._telling
        self._telling.check()
        breaker.check()
        self._transport()  # loading the SDK is no part of the wait
        deadline, failure = self._budget.begin(request), None
        try:
            yield from within(deadline, partial(self._converse, request, deadline))
        except TimeoutError:
            failure = ModelFailure(
                f"{self._at.host} timed out: no whole reply in {max(deadline.seconds, 0):.1f} s. "
                f"Raise --timeout (now {self._budget.seconds:g} s for a whole turn), "
                "or choose a faster model."
            )
            raise failure from None
        except ModelFailure as error:
            failure = None if isinstance(error, Declined) else error
            raise
        finally:
            if not (failure and request.follows):  # one bad turn is one strike
                breaker.record(failure)
            self._budget.end(request, deadline, failed=failure is not None)

    def _transport(self) -> "Transport":
        with self._loading:
            if not self._loaded:
                from narrator.model.transport import Transport  # the SDK is slow to load

                self._loaded = Transport(self._at)
            return self._loaded

    def _converse(self, request: Request, deadline: Deadline, emit: Emit, abandoned: Event) -> None:
        """Emit the reply. A transient fault is waited out, and a refused request is reshaped."""
        host, pause = self._at.host, self._not_before - monotonic()
        if deadline.left <= 0:
            raise TimeoutError
        if deadline.requests <= 0:
            raise ModelFailure(f"{host} refused every request of this turn.")
        if pause >= deadline.left:
            raise ModelFailure(
                f"{host} is busy or has a rate limit, and asks for {pause:.0f} s more."
            )
        abandoned.wait(pause)
        call = _Call(request, request.prompt, deadline, emit, abandoned)
        reshaping = tenacity.Retrying(
            retry=tenacity.retry_if_exception(partial(self._reshape, call)),
            stop=call.spent,
            reraise=True,
        )
        reshaping(self._persist, call)

    def _persist(self, call: _Call) -> None:
        tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(Transient) & (lambda at: not call.spent(at)),
            stop=tenacity.stop_after_attempt(_TRIES)
            | tenacity.stop_before_delay(call.deadline.left),
            wait=lambda state: max(self._not_before - monotonic(), BACKOFF(state)),
            sleep=tenacity.sleep_using_event(call.abandoned),
            reraise=True,
        )(self._attempt, call)

    def _reshape(self, call: _Call, error: BaseException) -> bool:
        """Change whatever might make the next attempt work. False if nothing would."""
        match error:
            case Rejected():
                return self._dialect.adapt(error.complaint, call.body)
            case OnlyReasoning():
                return self._dialect.make_room()
            case Overflow() if call.request.shorter and call.prompt is call.request.prompt:
                call.prompt = call.request.shorter()
                return True
        return False

    def _attempt(self, call: _Call) -> None:
        if call.abandoned.is_set():
            return
        if call.reply:
            call.emit(Mark.TAKE_BACK)
        call.body = self._dialect.body(self._model, call.request, call.prompt)
        call.deadline.requests -= 1
        call.reply = reply = Reply(self._at, self._model)
        self._usage.requests += 1
        chunks = self._transport().exchange(call.body, call.deadline.left, call.abandoned)
        try:
            with closing(chunks):
                for piece in reply.read(chunks):
                    call.emit(piece)
        except Transient as fault:
            self._not_before = monotonic() + min(fault.retry_after, LONGEST_REST)
            raise
        finally:
            reply.count(self._usage, call.prompt)
            if reply.finish == "length" and reply.written and reply.thought:
                self._dialect.make_room()  # the next reply will have room for both
            if reply.written:
                self._dialect.keep(self._at, self._model)
        if reply.finish == "length":
            call.emit(Mark.CUT_SHORT)
