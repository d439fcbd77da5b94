"""What a model makes of a line, checked. The built-in reading stands in for whatever fails."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic import (
    BaseModel,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from narrator.language.reader import labels, staged
from narrator.language.things import definite
from rules.action import Move
from rules.content import Scene
from rules.reading import Mercy, Reading

_NOUNS = ("means", "thing", "target", "addressed")
_LONGEST_NOUN = 8  # words


@dataclass(frozen=True)
class Question:
    """What a model needs in order to read a line."""

    reading: Reading  # the built-in one
    scene: Scene
    moves: Sequence[Move] = ()  # to pick among; none if the player has named one

    def properties(self) -> dict[str, Any]:
        """The JSON Schema of each field of the answer."""
        choices = {"label": labels(), "mercy": ["", "stun", "bind", "disarm"]}
        choices["move"] = ["", *(move.name for move in self.moves)]
        fields = {name: {"type": "string"} for name in _Answer.model_fields}
        return fields | {name: {"type": "string", "enum": each} for name, each in choices.items()}

    def answered(self, text: str, reply: dict[str, Any]) -> Reading:
        """The reading, with each field that the reply gives validly."""
        answer = _Answer.model_validate(reply, context=(text, self))
        given = answer.model_dump(exclude_none=True)
        intent, _, kind = given.pop("label", "").partition("/")
        if intent == "free":
            given["free"] = kind
        elif intent:
            given |= {"intent": intent, "kind": kind, "free": ""}
        if not given.get("move"):
            given.pop("move", None)
        if not given:
            return self.reading
        reading = self.reading.with_sure(**given)
        return staged(replace(reading, mercy="") if reading.peaceful else reading, text, self.scene)


_Context = tuple[str, Question]  # the line, and what was asked about it


class _Answer(BaseModel):
    """None is a field that is missing or invalid; "" says that the line has no such thing."""

    label: str | None = None
    mercy: Mercy | None = None
    means: str | None = None
    thing: str | None = None
    target: str | None = None
    addressed: str | None = None
    said: str | None = None
    move: str | None = None

    @field_validator("label", "move")
    @classmethod
    def _is_offered(cls, value: str | None, info: ValidationInfo) -> str | None:
        question = cast(_Context, info.context)[1]
        return value if value in question.properties()[info.field_name or ""]["enum"] else None

    @field_validator(*_NOUNS, "said")
    @classmethod
    def _is_in_the_line(cls, value: str | None, info: ValidationInfo) -> str | None:
        """Given back as the player typed it, so that no word of the model's is ever told."""
        text = cast(_Context, info.context)[0]
        if not value:
            return value
        if info.field_name in _NOUNS and len(value.split()) > _LONGEST_NOUN:
            return None
        if info.field_name in ("means", "thing"):
            value = definite(value).removeprefix("the ")
        found = re.search(rf"(?<!\w){re.escape(value.strip())}(?!\w)", text, re.IGNORECASE)
        return found[0] if found and found[0] else None

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_nothing(cls, value: object, check: ValidatorFunctionWrapHandler) -> object:
        try:
            return check(value)
        except ValidationError:
            return None
