"""What a player asks for, and what the game makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.reading import Reading
from rules.text import affirmed, without_dialogue


@dataclass(frozen=True)
class Move:
    """Something a hero can do now, as `/moves` lists it.

    A description can pick it only if it has `deeds` or `examples`, or is `costly` and named.
    """

    key: str  # also its command: "strike" is /strike
    name: str
    help: str = ""
    cost: str = ""
    options: Mapping[str, str] = field(default_factory=dict)  # "chi": what `chi=N` does
    free: bool = False  # it takes no turn and is not scored
    deeds: tuple[str, ...] = ()  # sets of bundled example sentences that mean it: "trip"
    examples: tuple[str, ...] = ()  # sentences of its own that mean it
    costly: bool = False  # it spends something, so it is never picked on a guess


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

    @property
    def deed(self) -> str:
        """The kind of deed that the words describe, such as "trip"; "" if it is not sure."""
        return self.reading.deed if self.reading and self.reading.trusts("deed") else ""

    @property
    def done(self) -> str:
        """The text without its speech or what it denies: only what the hero does."""
        return affirmed(without_dialogue(self.text))
