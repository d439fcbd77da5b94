"""A request to a model, its failures and its cost, whichever model it is."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from prompts import Prompt
from rules.errors import WuxiaError


class ModelFailure(WuxiaError):
    """No usable reply. The message is whole sentences: the cause and, if there is one, the fix."""


class Declined(ModelFailure):
    """The model works, but will not write this."""

    def __init__(self) -> None:
        super().__init__("The model refused to write this. A milder --gore may help.")


class Mark(Enum):
    """What a stream may say besides text."""

    TAKE_BACK = auto()  # all the text so far was reasoning, or a false start
    CUT_SHORT = auto()  # the text ends here only because it reached the length limit


@dataclass(frozen=True)
class Request:
    """A prompt, and how it is to be answered."""

    prompt: Prompt
    # A good reply made without a model. Only the mock calls it.
    canned: Callable[[], str]
    max_tokens: int = 500
    temperature: float = 0.9
    # A JSON Schema. Every object in it must require all its properties and allow no others.
    # Some endpoints ignore it, so the prompt must describe the shape too.
    schema: Mapping[str, object] | None = None
    # The prompt to send instead if this one overflows the model's context.
    shorter: Callable[[], Prompt] | None = None
    # Scoring opens a turn: its wait counts against the narration that follows.
    scoring: bool = False
    # It mends or checks the reply before it, and has only what is left of that one's wait.
    follows: bool = False


@dataclass
class Usage:
    """The requests and tokens spent so far."""

    requests: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    estimated: bool = False

    def estimate(self, prompt: Prompt, characters_out: int) -> None:
        """Count a reply that came with no figures, at four characters a token."""
        self.tokens_in += (len(prompt.system) + len(prompt.user)) // 4
        self.tokens_out += characters_out // 4
        self.estimated = True

    def describe(self, price_in: float | None = None, price_out: float | None = None) -> str:
        """One line for the user. Prices are per million tokens, in any currency."""
        text = (
            f"{'about ' if self.estimated else ''}{self.tokens_in:,} tokens in, "
            f"{self.tokens_out:,} out, {self.requests:,} request{'' if self.requests == 1 else 's'}"
        )
        if price_in is None and price_out is None:
            return text
        cost = (self.tokens_in * (price_in or 0) + self.tokens_out * (price_out or 0)) / 1e6
        return f"{text}, cost {cost:,.4f}"


class Backend(Protocol):
    """A model: an endpoint, or a mock."""

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        """The reply as it arrives, without reasoning. Raises only `ModelFailure`.

        While nothing comes it yields empty strings, so that the caller can show a sign of life.
        """

    def warm(self) -> None:
        """Load whatever the first request would wait for. Sends nothing."""
