"""What an endpoint's error means, and what the user can do about it."""

import json
import math
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

from narrator.model.backend import Declined, ModelFailure
from narrator.user.providers import Address, without_keys
from narrator.user.safe_text import one_line

_QUOTED = 240
_OVERFLOW = (
    *("context length", "context_length", "context size", "context_size", "context window"),
    *("maximum context", "too many tokens", "n_ctx", "reduce the length", "token limit"),
    *("is too long", "prompt too long", "input too long", "tokens allowed"),
)
_FILTERED = (
    *("content_filter", "content_policy", "content management", "moderation", "flagged"),
    "prohibited_content",
)
_OUT_OF_ROOM = ("output limit was reached", "could not finish the message")
_NO_SUCH_PATH = ("unexpected endpoint",)
_BAD_KEY = re.compile(
    r"(?:invalid|incorrect|missing|no)\W+(?:api.?)?key|key (?:is )?(?:not |in)valid"
)
_RETRY_DELAY = re.compile(r"retrydelay\W+([\d.]+)s")


class Transient(ModelFailure):
    """The same request may work in a moment, or after `retry_after` seconds."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Rejected(ModelFailure):
    """The request's form was refused; `complaint` may say which part."""

    def __init__(self, message: str, complaint: str) -> None:
        super().__init__(message)
        self.complaint = complaint


class Overflow(ModelFailure):
    """The prompt does not fit the model's context."""


class OnlyReasoning(ModelFailure):
    """The length limit was reached before any of the reply was written."""

    def __init__(self) -> None:
        super().__init__(
            "The model spent its whole length limit on reasoning and wrote no reply. "
            "Choose a model that thinks less."
        )


def not_a_reply(at: Address) -> ModelFailure:
    """The failure for a web page, or for JSON of another shape."""
    return ModelFailure(
        f"{at.host} sent something that is not a chat reply in JSON. "
        "Check --base-url, which usually ends in /v1."
    )


def diagnose(
    at: Address, model: str, status: int, error: object, retry_after: str | None = None
) -> ModelFailure:
    """The failure that an error stands for. `status` is 200 for an error inside a reply."""
    if isinstance(error, list) and error:
        error = error[0]
    if status == 200 and isinstance(error, dict) and isinstance(error.get("code"), int):
        status = error["code"]
    complaint, quoted = str(error).casefold(), _quote(error)
    answered = f"{at.host} {'reported an error' if status == 200 else f'answered {status}'}"
    said = f"{answered}{quoted}."
    delay = _RETRY_DELAY.search(complaint)
    wait = _seconds(retry_after or (delay and delay[1]))

    def says(signs: tuple[str, ...]) -> bool:
        return any(sign in complaint for sign in signs)

    bad_key = status == 401 or (status == 403 and not quoted) or bool(_BAD_KEY.search(complaint))
    no_credit = (status == 402 and not retry_after) or "insufficient_quota" in complaint
    meanings = [  # the first that fits
        (says(_FILTERED), Declined()),
        (says(_OUT_OF_ROOM), OnlyReasoning()),
        # Never quoted, as such messages repeat parts of the key.
        (bad_key, ModelFailure(f"{answered}: {_key_advice(at)}")),
        (status == 403, ModelFailure(said)),  # a region, a model that is not allowed, a limit
        (says(_NO_SUCH_PATH), ModelFailure(f"{said} Check that {at.origin} ends in /v1.")),
        (status == 404, ModelFailure(f"{said} {_name_advice(at, model)}")),
        (no_credit, ModelFailure(f"{said} The account is out of credit or quota.")),
        (status == 429, Transient(f"{answered} (rate limit){quoted}.", wait)),
        (
            status == 413 or says(_OVERFLOW),
            Overflow(f"The prompt overflows the model's context. {said} Give it a larger one."),
        ),
        (status in (200, 402, 408) or status >= 500, Transient(said, wait)),
    ]
    return next((failure for fits, failure in meanings if fits), Rejected(said, complaint))


def _key_advice(at: Address) -> str:
    if not at.key_variable:
        return "it wants an API key. Give its address as --base-url and the key as WUXIA_API_KEY."
    if at.key:
        return f"it refused the API key. Check {at.key_variable}."
    return f"it wants an API key. Set {at.key_variable}."


def _name_advice(at: Address, model: str) -> str:
    fetch = f" '{at.provider.fetch} {model}' fetches it." if at.provider.fetch else ""
    name = f"Check the model's name (--model {model})"
    if at.origin.startswith("provider"):
        return f"{name}.{fetch}"
    return f"{name} and the address ({at.origin}, which usually ends in /v1).{fetch}"


def _quote(error: object) -> str:
    text = without_keys(one_line(_message(error)))[:_QUOTED].rstrip(".")
    return f": {text}" if text and not text.startswith("<") else ""


def _message(error: object) -> str:
    """The innermost message. A gateway passes on its provider's own as `metadata.raw`."""
    match error:
        case {"metadata": {"raw": str(raw)}} if raw:
            with suppress(ValueError, RecursionError):
                return _message(json.loads(raw))
            return raw
        case {"error": inner} | {"message": inner} | {"detail": inner} | [inner, *_] if inner:
            return _message(inner)
    return str(error or "")


def _seconds(retry_after: str | None) -> float:
    """Retry-After is a number of seconds or a date."""
    if not retry_after:
        return 0
    try:
        seconds = float(retry_after)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(retry_after).timestamp() - time.time()
        except (ValueError, OverflowError):
            return 0
    return 0 if math.isnan(seconds) else max(seconds, 0)
