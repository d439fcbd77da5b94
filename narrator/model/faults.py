"""What an endpoint's error means, and what the user can do about it."""

import math
import time
from email.utils import parsedate_to_datetime

from narrator.model.backend import Declined, ModelFailure
from narrator.user.providers import Address, without_keys
from narrator.user.text import one_line

_QUOTED = 160
_OVERFLOW = (
    *("context length", "context_length", "context size", "context_size", "context window"),
    *("maximum context", "too many tokens", "n_ctx", "reduce the length", "token limit"),
    *("is too long", "prompt too long", "input too long", "tokens allowed"),
)
_FILTERED = ("content_filter", "content_policy", "content management", "moderation", "flagged")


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
    if status == 200 and isinstance(error, dict) and isinstance(error.get("code"), int):
        status = error["code"]
    complaint = str(error).casefold()
    answered = f"{at.host} {'reported an error' if status == 200 else f'answered {status}'}"
    said = f"{answered}{_quote(error)}."
    if any(sign in complaint for sign in _FILTERED):
        return Declined()
    if status in (401, 403):  # never quoted: such messages repeat parts of the key
        return ModelFailure(f"{answered}: {_key_advice(at)}")
    if status == 404:
        return ModelFailure(f"{said} {_name_advice(at, model)}")
    if status == 402 or "insufficient_quota" in complaint:
        return ModelFailure(f"{answered}: the account is out of credit or quota.")
    if status == 429:
        return Transient(f"{answered} (rate limit){_quote(error)}.", _seconds(retry_after))
    if status == 413 or any(sign in complaint for sign in _OVERFLOW):
        return Overflow(f"The prompt overflows the model's context. {said} Give it a larger one.")
    if status in (200, 408) or status >= 500:
        return Transient(said, _seconds(retry_after))
    return Rejected(said, complaint)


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
    for field in ("error", "message", "detail"):
        if isinstance(error, dict) and error.get(field):
            return _quote(error[field])
    text = without_keys(one_line(str(error or "")))[:_QUOTED].rstrip(".")
    return f": {text}" if text and not text.startswith("<") else ""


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
