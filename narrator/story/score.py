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
    """The beats found in a description, and a hint at how to earn more."""

    beats: tuple[Beat, ...] = ()
    spectacle: bool = False
    source: Literal["offline", "model"] = "offline"
    hint: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def bonus(self) -> int:
        """A die for each beat, and one more for spectacle."""
        return len(self.beats) + (1 if self.spectacle else 0)

    def to_json(self) -> dict[str, Any]:
        """The object that `score --json` prints."""
        return {
            "bonus": self.bonus,
            "beats": [beat.quote for beat in self.beats],
            "reasons": [beat.reason for beat in self.beats],
            "spectacle": self.spectacle,
            "source": self.source,
            "hint": self.hint,
        }
