"""The form of request that one endpoint accepts, learnt from what it refuses."""

import re
from typing import Any

from narrator.model.backend import Request
from prompts import Prompt

_ROOM_TO_THINK = 4_000
_FUSSY = 3  # refusals, after which no more requests are spent on finding out what else it refuses
# What can be left out, and the words by which a refusal points at it.
_OPTIONAL = {
    "max_tokens": "max_tokens",
    "max_completion_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "response_format": "response.format|json.(?:schema|mode)|structured output",
    "stream_options": "stream.options|include_usage",
    "system": "system|developer instruction|roles must alternate|only user and assistant",
    "stream": r"\bstream(?:ing)?\b(?!.options)",
}


class Dialect:
    """What an endpoint has refused, and whether its model needs room to think."""

    def __init__(self, *refused: str) -> None:
        self.refused = set(refused)
        self.thinks = False

    def body(self, model: str, request: Request, prompt: Prompt) -> dict[str, Any]:
        """The arguments of a chat request, less whatever has been refused."""
        messages = [("system", prompt.system), ("user", prompt.user)]
        if "system" in self.refused:
            messages = [("user", f"{prompt.system}\n\n{prompt.user}")]
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        body: dict[str, Any] = {
            "model": model,
            "messages": [{"role": role, "content": content} for role, content in messages],
            limit: request.max_tokens + (_ROOM_TO_THINK if self.thinks else 0),
            "temperature": request.temperature,
        }
        if "stream" not in self.refused:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        if request.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.schema},
            }
        return {name: value for name, value in body.items() if name not in self.refused}

    def adapt(self, complaint: str, body: dict[str, Any]) -> bool:
        """Stop sending what the complaint names. False if it names nothing that was sent."""
        sent = {*body, body["messages"][0]["role"]}
        named = [name for name in sent & _OPTIONAL.keys() if re.search(_OPTIONAL[name], complaint)]
        if len(named) > 1 and "stream" in named:  # "response_format does not work with stream"
            named.remove("stream")
        self.refused.update(named)
        if len(self.refused) >= _FUSSY:
            self.refused |= {"temperature", "response_format", "stream_options"}
        return bool(named)
