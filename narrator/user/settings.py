"""How the user wants things scored and told. Settings never change a rule or a die."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Gore = Literal["none", "pulp", "splatter"]
Length = Literal["short", "medium", "long"]
Generosity = Literal["strict", "fair", "generous"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    model: str = "offline"
    score_model: str | None = None
    provider: str | None = None
    base_url: str | None = None
    timeout: float | None = None
    gore: Gore = "pulp"
    style: str | None = None
    length: Length = "medium"
    language: str = "English"
    avoid: tuple[str, ...] = ()
    generosity: Generosity = "fair"
    prompt: Literal["full", "small"] = "full"
    check: bool = True
    plain: bool = False
    confirm: bool = True  # off skips the second Enter
    context: int | None = None  # the most characters sent to a model in one request
    price_in: float | None = None
    price_out: float | None = None
    # Where each value that is not a default came from: a flag, a variable or the config file.
    origins: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
