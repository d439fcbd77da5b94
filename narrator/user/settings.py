"""How the user wants things scored and told. Settings never change a rule or a die."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.dataclasses import dataclass

from narrator.user.safe_text import one_line
from rules.errors import Refused, unknown

Gore = Literal["none", "pulp", "splatter"]
Length = Literal["short", "medium", "long"]
Generosity = Literal["strict", "fair", "generous"]
ProviderName = Literal[
    "openai", "openrouter", "anthropic", "gemini", "ollama", "lmstudio", "llamacpp"
]


def is_address(text: str) -> bool:
    """Whether a request could be sent there."""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(sound) and " " not in text


def _address(text: str) -> str:
    if not is_address(text):  # never quoted, as people paste keys into addresses
        raise Refused("base_url must be an address such as http://localhost:11434/v1.")
    return text.rstrip("/").removesuffix("/chat/completions")


def _model(name: str) -> str:
    return name.casefold() if name.casefold() in ("offline", "mock") else name


def _subjects(given: tuple[str, ...]) -> tuple[str, ...]:
    subjects = (one_line(each) for entry in given for each in entry.split(","))
    return tuple(dict.fromkeys(filter(None, subjects)))


# Read as it would be typed, so that "NONE " is a choice and `true` is not a number.
_AS_TYPED = BeforeValidator(lambda value: one_line(str(value)).casefold())
_Text = Annotated[str, AfterValidator(one_line)]
_Model = Annotated[_Text, AfterValidator(_model)]
_Switch = Annotated[bool, _AS_TYPED]
_Price = Annotated[float, Field(ge=0, le=100_000), _AS_TYPED]
_Subjects = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    AfterValidator(_subjects),
]
_EXPECTED = {
    "timeout": "from 0 to 86,400 seconds",
    "avoid": "words, such as 'spiders, harm to children'",
    "context": "a number of characters, from 3,000 up",
    **dict.fromkeys(("price_in", "price_out"), "from 0 to 100,000 per million tokens"),
    **dict.fromkeys(("check", "plain", "confirm"), "on or off"),
}


@dataclass(frozen=True, kw_only=True, config=ConfigDict(extra="forbid", defer_build=True))
class Settings:
    """The settings of docs/settings.md. A value that cannot be used raises `Refused`."""

    model: _Model = "offline"
    score_model: _Model | None = None
    check_model: _Model | None = None
    provider: Annotated[ProviderName, _AS_TYPED] | None = None
    base_url: Annotated[_Text, AfterValidator(_address)] | None = None
    timeout: Annotated[float, Field(ge=0, le=86_400), _AS_TYPED] | None = None
    context: Annotated[int, Field(ge=3_000)] | None = None
    gore: Annotated[Gore, _AS_TYPED] = "pulp"
    style: _Text | None = None
    length: Annotated[Length, _AS_TYPED] = "medium"
    language: _Text = "English"
    avoid: _Subjects = ()
    generosity: Annotated[Generosity, _AS_TYPED] = "fair"
    prompt: Annotated[Literal["full", "small"], _AS_TYPED] = "full"
    check: _Switch = True
    plain: _Switch = False
    confirm: _Switch = True
    price_in: _Price | None = None
    price_out: _Price | None = None
    # Where each value that is not a default came from: a flag, a variable or the config file.
    origins: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    @model_validator(mode="wrap")
    @classmethod
    def _refusing(cls, given: object, validate: Callable[[object], "Settings"]) -> "Settings":
        try:
            return validate(given)
        except ValidationError as error:
            raise Refused(_explain(error.errors()[0])) from None


NAMES = tuple(name for name in Settings.__dataclass_fields__ if name != "origins")


def _explain(error: Mapping[str, Any]) -> str:
    name = str(error["loc"][0])
    if name not in NAMES:
        return unknown("setting", name, NAMES)
    choices = error.get("ctx", {}).get("expected", "").replace("'", "").replace(" or ", ", ")
    expected = f"one of {choices}" if choices else _EXPECTED.get(name, "text")
    return f"{name} must be {expected}, not '{one_line(str(error['input']))[:60]}'."
