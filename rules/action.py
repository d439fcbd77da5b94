"""What a player asks for, and what the game makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.reading import Reading


@dataclass(frozen=True)
class Move:
    """Something a hero can do now, as `/moves` lists it."""

    key: str  # also its command: "strike" is /strike
    name: str
    help: str = ""
    cost: str = ""
    options: Mapping[str, str] = field(default_factory=dict)  # "chi": what `chi=N` does
    free: bool = False  # it takes no turn and is not scored


@dataclass(frozen=True, kw_only=True)
class Action:
    """A hero's turn. Whatever the player left blank, `RuleSystem.read` fills in."""

    hero: str
    text: str
    move: str = ""
    target: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    bonus: int = 0  # what the description was awarded, in dice
    reading: Reading | None = None  # None where there are no words, and in format 1 saves
