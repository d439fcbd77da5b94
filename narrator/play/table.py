"""The people at the table, as a game sees them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from narrator.story.story import Moment
from narrator.story.telling import Listener
from rules.dice import Dice, Pool, Throw
from rules.events import Choice, Event


class Table(Listener):
    """This one takes every default and lets the game roll. A view overrides what it needs."""

    def choose(self, choice: Choice, so_far: Sequence[Event]) -> str:
        """The key of an option. `so_far` is what has happened in this step."""
        return choice.default

    def throw(self, pool: Pool) -> Throw | None:
        """A hero's real dice, or None to have them rolled. Any left out are rolled too."""
        return None

    def saved(self, moment: Moment) -> None:
        """A step is on disk, and is about to be told."""

    def told(self, moment: Moment) -> None:
        """Its telling is complete, and on disk too."""


NOBODY = Table()


@dataclass
class TableDice:
    """The heroes' dice come from the table if it has any. It is asked for each throw only once."""

    table: Table
    heroes: Sequence[str]
    seeded: Dice
    thrown: dict[int, Throw] = field(default_factory=dict)

    def throw(self, pool: Pool, draw: int) -> Throw:
        if draw not in self.thrown:
            real = self.table.throw(pool) if pool.who in self.heroes and pool.count else None
            real = real or Throw(())
            rolled = self.seeded.throw(pool, draw).faces[len(real.faces) :]
            self.thrown[draw] = replace(real, faces=(*real.faces, *rolled))
        return self.thrown[draw]
