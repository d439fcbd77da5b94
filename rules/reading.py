"""What a player's line means. It is read once, and saved with the action."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

Intent = Literal["attack", "talk", "sneak", "meddle", "aid", "move"]
Mercy = Literal["", "stun", "bind", "disarm"]
# What a line is when it tries to beat nobody. "table" is not the hero at all, but the player.
Free = Literal[
    "", "say", "ask", "look", "take", "tend", "taunt", "prepare", "gesture", "surrender", "table"
]

SURE = 0.6  # below this, a telling does not rely on a field


@dataclass(frozen=True, kw_only=True)
class Reading:
    """Saves store these fields by name, less those at their default. What is not known is ""."""

    intent: Intent = "attack"  # for a free beat, how it would be rolled if the player insisted
    kind: str = ""  # within the intent: "edge", "bluff", "dark"
    free: Free = ""
    mercy: Mercy = ""
    means: str = ""  # what the hero does it with, as the player named it: "katana"
    target: str = ""  # one person who is singled out: "the punk with the handgun"
    addressed: str = ""  # who is spoken to: "Tang"
    said: str = ""  # the hero's own words, without quotation marks
    thing: str = ""  # what is changed, taken, worn or hidden behind: "fuel lines"
    part: str = ""  # where a blow is aimed: "throat"
    way: str = ""  # where a foe is sent: "out of the window"
    scenery: str = ""  # what the hero leaps from or runs along: "the pipes"
    details: tuple[str, ...] = ()  # the phrasebook's tags for movement and manner: "leap", "choke"
    deed: str = ""  # what is done, as finely as the games' moves tell deeds apart: "trip"
    move: str = ""  # the legal move that the line best fits
    sure: Mapping[str, float] = field(default_factory=dict)  # by field, from 0 to 1; else 1

    def trusts(self, name: str) -> bool:
        """Whether the field of that name is filled in, and surely enough to be told."""
        return bool(getattr(self, name)) and self.sure.get(name, 1.0) >= SURE

    def with_sure(self, **fields: Any) -> Self:
        """A copy in which these fields are settled beyond doubt."""
        return replace(self, **fields, sure={**self.sure, **dict.fromkeys(fields, 1.0)})

    @property
    def peaceful(self) -> bool:
        """Whether the hero strikes nobody."""
        return self.intent != "attack"

    @property
    def spares(self) -> bool:
        """Whether those whom the deed puts out of the scene are alive and whole."""
        return self.peaceful or bool(self.mercy)
