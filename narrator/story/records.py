"""What a save holds. These classes and their fields are the save format: see docs/saves.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from narrator.story.brief import Happening, Speech, Wound
from narrator.story.notes import Note
from narrator.story.score import Score
from narrator.story.telling import Telling
from rules.action import Action
from rules.content import Hero, Movie
from rules.events import Event, Outcome
from rules.reading import Reading
from rules.stage import Roll


@dataclass(frozen=True, kw_only=True)
class Prequel:
    """What a sequel keeps of an earlier film, so that it needs no other file."""

    title: str
    seed: int
    save: str = ""  # where it was saved
    outcome: Outcome
    summary: str  # a few sentences
    sets: tuple[str, ...] = ()  # its scenes' locations
    plot: str = ""  # its shape, if a generator chose one
    notes: tuple[Note, ...] = ()  # those that outlast it
    scars: tuple[Wound, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Header:
    """All that a game starts from, so that it opens after the hero and movie files are gone."""

    system: str
    game: str  # the system's title
    credit: str
    voice: str = ""
    seed: int
    heroes: tuple[Hero, ...]
    movie: Movie
    rules: Mapping[str, int]
    series: tuple[Prequel, ...] = ()  # the earlier films, oldest first


@dataclass(frozen=True)
class Details:
    """The choices that a brief made and that must last, in the order in which it needs them."""

    foes: tuple[str, ...] = ()  # which one of a crowd; "" for a hazard
    wounds: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Step:
    """One thing that happened.

    An "aside" is one of a game's free moves, a "beat" is a line that rolled nothing, "gm" is the
    GM's own words, and a "ruling" is not told at all.
    """

    kind: Literal["scene", "turn", "aside", "beat", "interlude", "gm", "ruling", "end"]
    events: tuple[Event, ...] = ()
    action: Action | None = None
    score: Score | None = None  # what was suggested; `action.bonus` is what was awarded
    roll: Roll | None = None
    details: Details = Details()
    automatic: bool = False  # it followed from the step before, and is undone with it
    helper: str = ""  # another hero, who made the move too
    notes: tuple[Note, ...] = ()
    speeches: tuple[Speech, ...] = ()
    happenings: tuple[Happening, ...] = ()

    @property
    def reading(self) -> Reading:
        """What the player's line meant; a blank reading if there is none."""
        return (self.action and self.action.reading) or Reading()


@dataclass(frozen=True)
class Told:
    """The telling of a step, counted from 0. A later one replaces an earlier."""

    step: int
    telling: Telling


@dataclass(frozen=True)
class Undone:
    """The last steps are taken back."""

    keep: int  # how many steps still stand


Record = Step | Told | Undone
