"""What a description earns."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Beat:
    """A stretch of the player's own words that earns a die, and why."""

    quote: str
    reason: str


@dataclass(frozen=True)
class Score:
    beats: tuple[Beat, ...] = ()
    spectacle: bool = False
    source: Literal["offline", "model"] = "offline"
    hint: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def bonus(self) -> int:
        return len(self.beats) + self.spectacle

    def to_json(self) -> dict[str, Any]:
        return {
            "bonus": self.bonus,
            "beats": [beat.quote for beat in self.beats],
            "reasons": [beat.reason for beat in self.beats],
            "spectacle": self.spectacle,
            "source": self.source,
            "hint": self.hint,
        }
