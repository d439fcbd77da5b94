"""What a narrator is, and what it hands back."""

from dataclasses import dataclass
from typing import Literal, Protocol

from narrator.story.brief import Brief
from narrator.story.notes import Note
from narrator.user.settings import Gore


@dataclass(frozen=True)
class Passage:
    """What `text[start:end]` of a telling tells, so that a recap need never work it out."""

    start: int
    end: int
    role: str  # a phrasebook beat such as "fall"; or "stunt", "script", "dialogue" or "happening"
    line: str = ""  # the id of its phrasebook line, if it has one


@dataclass(frozen=True)
class Telling:
    """The narration of one step, and where it came from."""

    text: str
    source: Literal["offline", "model", "mixed", "player"] = "offline"
    model: str = ""  # which one wrote it, for the credits
    warnings: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # ids of the phrasebook lines used
    move: str = ""  # the start of `text` that only restates the player's action, if known
    gore: Gore | None = None  # the settings that it was told with; format 1 kept neither
    style: str | None = None
    passages: tuple[Passage, ...] = ()  # where they are known
    notes: tuple[Note, ...] = ()  # a model's own; a retelling or an edit takes them back


class Listener:
    """Hears a telling as it is made. This one ignores it; a view overrides what it needs."""

    def hear(self, text: str) -> None:
        """One or more whole sentences."""

    def retract(self) -> None:
        """Everything heard so far was not part of the story."""

    def wait(self, seconds: float) -> None:
        """A sign of life while a model thinks."""


class Narrator(Protocol):
    """Whatever turns a brief into prose."""

    def tell(self, brief: Brief, listener: Listener | None = None) -> Telling:
        """Never fails, and the listener hears the whole of the text."""
