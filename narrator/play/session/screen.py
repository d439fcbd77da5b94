"""What a front end may draw while a line is played."""

from collections.abc import Sequence
from typing import Any

from narrator.play.game import Game
from narrator.play.proposal import Proposal
from narrator.play.table import Table
from rules.events import Event
from rules.world import World

Report = dict[str, Any]  # one of the objects in docs/json.md


class Screen(Table):
    """Draws nothing. A front end overrides what it needs, such as `hear` to stream narration."""

    def reported(self, report: Report) -> None:
        """Each object that `send` will return, as soon as it is made."""

    def opened(self, game: Game) -> None:
        """The sitting begins: the time for a title card, and a reminder of the story so far."""

    def note(self, text: str) -> None:
        """Anything that the game says outside the story."""

    def tip(self, text: str) -> None:
        """Guidance that a person needs and a program does not."""

    def proposed(self, proposal: Proposal) -> None:
        """A line has been read and scored, and is not yet played."""

    def dice(self, events: Sequence[Event]) -> None:
        """What has happened so far in a step that stops for a question."""

    def meters(self, world: World) -> None:
        """How things stand."""
