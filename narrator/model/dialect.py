"""The form of request that one model accepts, learnt from what it refuses and kept between runs."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from narrator.model.backend import Request
from narrator.user.files import write_new
from narrator.user.home import home
from narrator.user.providers import Address
from prompts import Prompt
from rules.errors import WuxiaError

_ROOM_TO_THINK = 4_000
_KEPT_SECONDS = 7 * 24 * 3600  # servers change, so what was learnt is learnt afresh after a week
_FUSSY = 3  # refusals, after which no more requests are spent on finding out what else it refuses
# What can be left out, and the words by which a refusal points at it.
_OPTIONAL = {
    "max_tokens": "max_tokens",
    "max_completion_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "reasoning_effort": "reasoning|thinking",
    "response_format": "response.format|json.(?:schema|mode)|structured output",
    "stream_options": "stream.options|include_usage",
    "system": "system|developer instruction|roles must alternate|only user and assistant",
    "stream": r"\bstream(?:ing)?\b(?!.options)",
}
# A refusal of something else may mention these in passing: "no temperature with reasoning on".
_BYSTANDERS = {"stream", "reasoning_effort"}


class Dialect(BaseModel):
    """What an endpoint has refused, and whether its model needs room to think."""

    refused: set[str] = set()
    thinks: bool = False
    learnt: float = 0  # when it last changed; 0 if it never has

    @classmethod
    def recall(cls, at: Address, model: str) -> "Dialect":
        """What an earlier run learnt about this model, or else what its provider's docs say."""
        preset = at.provider if at.url == at.provider.url else None
        known = cls(refused=set(preset.refuses), thinks=preset.thinks) if preset else cls()
        return _kept().get(f"{model} at {at.host}", known)

    def keep(self, at: Address, model: str) -> None:
        """Save what has been learnt. That is only a saving, so it is never an error."""
        name = f"{model} at {at.host}"
        if self.learnt and (kept := _kept()).get(name) != self:
            with suppress(WuxiaError):
                write_new(_file(), _BY_NAME.dump_json(kept | {name: self}), overwrite=True)

    def body(self, model: str, request: Request, prompt: Prompt) -> dict[str, Any]:
        """The arguments of a chat request, less whatever has been refused."""
        messages = [("system", prompt.system), ("user", prompt.user)]
        if "system" in self.refused:
            messages = [("user", f"{prompt.system}\n\n{prompt.user}")]
        # OpenAI's newer models refuse max_tokens, and Ollama ignores its successor.
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        body: dict[str, Any] = {
            "model": model,
            "messages": [{"role": role, "content": content} for role, content in messages],
            limit: request.max_tokens,
            "temperature": request.temperature,
        }
        if self.thinks:
            body |= {limit: request.max_tokens + _ROOM_TO_THINK, "reasoning_effort": "low"}
        if "stream" not in self.refused:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        if request.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.schema, "strict": True},
            }
        return {name: value for name, value in body.items() if name not in self.refused}

    def adapt(self, complaint: str, body: dict[str, Any]) -> bool:
        """Stop sending what the complaint names. False if it names nothing that was sent."""
        sent = {*body, body["messages"][0]["role"]}
        named = {name for name in sent & _OPTIONAL.keys() if re.search(_OPTIONAL[name], complaint)}
        if not named:
            return False
        self.refused |= named - _BYSTANDERS or named
        if len(self.refused - {"reasoning_effort"}) >= _FUSSY:
            self.refused |= {"temperature", "response_format", "stream_options"}
        self.learnt = time.time()
        return True

    def make_room(self) -> bool:
        """Allow for reasoning from now on. False if that was already done."""
        if self.thinks:
            return False
        self.thinks, self.learnt = True, time.time()
        return True


_BY_NAME = TypeAdapter(dict[str, Dialect])


def _file() -> Path:
    return home() / "endpoints.json"


def _kept() -> dict[str, Dialect]:
    try:
        kept = _BY_NAME.validate_json(_file().read_bytes())
    except (OSError, ValidationError):
        return {}
    return {name: each for name, each in kept.items() if time.time() - each.learnt < _KEPT_SECONDS}
