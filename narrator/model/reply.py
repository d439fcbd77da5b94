"""Read a chat reply, trusting nothing about its shape."""

from collections.abc import Iterable, Iterator
from typing import Any

from narrator.model.backend import Declined, Mark, ModelFailure, Usage
from narrator.model.faults import OnlyReasoning, Passing, diagnose
from narrator.model.reasoning import without_reasoning
from narrator.user.providers import Address
from prompts import Prompt


class Reply:
    """The text in a reply's objects, and what they say about it on the way."""

    def __init__(self, at: Address, model: str) -> None:
        self._at, self._model = at, model
        self._characters = 0
        self._written = 0  # characters, reasoning aside
        self.wrote_sentence = False
        self._tokens: tuple[int, int] | None = None
        self.finish: object = None

    @property
    def thought(self) -> bool:
        """Whether reasoning took up much of the reply, whether it was sent or only billed."""
        tokens = self._tokens[1] if self._tokens else 0
        return self._written < max(self._characters / 2, tokens)

    def read(self, objects: Iterable[Any]) -> Iterator[str | Mark]:
        """The text without its reasoning."""
        for piece in without_reasoning(self._content(objects)):
            if isinstance(piece, Mark):
                self._written, self.wrote_sentence = 0, False
            else:
                self._written += len(piece.strip())
                self.wrote_sentence |= any(stop in piece for stop in ".!?。")
            yield piece

    def _content(self, objects: Iterable[Any]) -> Iterator[str]:
        for item in objects:
            if item is None:
                self.finish = self.finish or "stop"
                continue
            choice = _field(_field(item, "choices"), 0)
            if error := _field(item, "error") or _field(choice, "error"):
                raise diagnose(self._at, self._model, 200, error)
            usage = _field(item, "usage")
            match _field(usage, "prompt_tokens"), _field(usage, "completion_tokens"):
                case int(tokens_in), int(tokens_out) if 0 < tokens_in + tokens_out < 1e9:
                    self._tokens = tokens_in, tokens_out
            self.finish = _field(choice, "finish_reason") or self.finish
            message = _field(choice, "delta") or _field(choice, "message")
            if self.finish == "content_filter" or _field(message, "refusal"):
                raise Declined
            text = _text(_field(message, "content"))
            thought = _text(_field(message, "reasoning") or _field(message, "reasoning_content"))
            self._characters += len(text) + len(thought)
            yield text

    def shortfall(self) -> ModelFailure | None:
        if not self.finish or self.finish == "error":
            return Passing(f"The stream from {self._at.host} dropped before the reply ended.")
        if self._written:
            return None
        if self.finish == "length":
            return OnlyReasoning()
        but = " but reasoning" if self._characters > 10 else ""
        return ModelFailure(f"The model's reply was empty: it wrote nothing{but}.")

    def count(self, usage: Usage, prompt: Prompt) -> None:
        usage.requests += 1
        if self._tokens:
            usage.tokens_in += self._tokens[0]
            usage.tokens_out += self._tokens[1]
        elif self._characters:
            usage.estimate(prompt, self._characters)


def _field(value: Any, key: str | int) -> Any:
    """A part of something that may have any shape at all."""
    try:
        return value[key]
    except (LookupError, TypeError):
        return None


def _text(content: object) -> str:
    if isinstance(content, list):
        parts = (_field(part, "text") for part in content)
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""
