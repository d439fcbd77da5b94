"""A chat reply, whole or in chunks: validated, and read as text without its reasoning."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from narrator.model.backend import Declined, Mark, ModelFailure, Usage
from narrator.model.faults import OnlyReasoning, Transient, diagnose, not_a_reply
from narrator.model.reasoning import without_reasoning
from narrator.user.providers import Address
from prompts import Prompt

_FILTERED = ("content_filter", "refusal", "safety", "prohibited")  # how a finish reason may start


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: Any = Field(
        default=None, validation_alias=AliasChoices("reasoning", "reasoning_content")
    )
    refusal: Any = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content)
        return self.content or ""


class _Choice(BaseModel):
    delta: _Message | None = None
    message: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Tokens(BaseModel):
    prompt_tokens: int = Field(gt=0, lt=10**9)
    completion_tokens: int = Field(ge=0, lt=10**9)


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    # Figures that make no sense are no reason to lose the story.
    usage: _Tokens | Any = Field(default=None, union_mode="left_to_right")
    error: Any = None


class Reply:
    """Reads one attempt's reply, and keeps how it ended and what it cost."""

    def __init__(self, at: Address, model: str) -> None:
        self._at, self._model = at, model
        self._characters = 0
        self.written = 0  # characters, reasoning aside
        self._tokens: _Tokens | None = None
        self.wrote_sentence = False
        self.finish = ""

    @property
    def thought(self) -> bool:
        """Whether reasoning took up much of the reply, whether it was sent or only billed."""
        billed = self._tokens.completion_tokens if self._tokens else 0
        return self.written < max(self._characters / 2, billed)

    def read(self, objects: Iterable[object]) -> Iterator[str | Mark]:
        """The text as it comes. Raises `ModelFailure` if it is unfinished, empty or an error."""
        for piece in without_reasoning(map(self._text, objects)):
            if isinstance(piece, Mark):
                self.written, self.wrote_sentence = 0, False
            else:
                self.written += len(piece.strip())
                self.wrote_sentence |= any(stop in piece for stop in ".!?。")
            yield piece
        if self.finish in ("", "error"):
            raise Transient(f"The stream from {self._at.host} dropped before the reply ended.")
        if not self.written and self.finish == "length":
            raise OnlyReasoning
        if not self.written:
            but = " but reasoning" if self._characters > 10 else ""
            raise ModelFailure(f"The model's reply was empty: it wrote nothing{but}.")

    def count(self, usage: Usage, prompt: Prompt) -> None:
        """Add this reply's tokens to `usage`: the server's figures, or else an estimate."""
        if self._tokens:
            usage.tokens_in += self._tokens.prompt_tokens
            usage.tokens_out += self._tokens.completion_tokens
        elif self._characters:
            usage.estimate(prompt, self._characters)

    def _text(self, item: object) -> str:
        if item is None:
            self.finish = self.finish or "stop"
            return ""
        if isinstance(item, list) and item:  # Gemini wraps an error so
            item = item[0]
        try:
            chunk = _Chunk.model_validate(item)
        except ValidationError:
            raise not_a_reply(self._at) from None
        choice = chunk.choices[0] if chunk.choices else _Choice()
        if error := chunk.error or choice.error:
            raise diagnose(self._at, self._model, 200, error)
        if isinstance(chunk.usage, _Tokens):
            self._tokens = chunk.usage
        self.finish = choice.finish_reason or self.finish
        message = choice.delta or choice.message or _Message()
        if self.finish.casefold().startswith(_FILTERED) or message.refusal:
            raise Declined
        self._characters += len(message.text) + len(str(message.reasoning or ""))
        return message.text
