"""Keeps a story and its save in step: each step is played, saved and only then told."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import ParamSpec, Self, TypeVar, cast

from narrator.play.crew import Crew
from narrator.play.fiction.consequences import true_to_the_dice
from narrator.play.fiction.steps import with_fiction
from narrator.play.header import argument
from narrator.play.interrupts import uninterrupted
from narrator.play.table import NOBODY, Table, TableDice
from narrator.story.journal import Journal
from narrator.story.records import Record, Step, Told, Undone
from narrator.story.story import Moment, Story
from narrator.story.telling import Narrator, Telling
from narrator.user.safe_text import description, label
from rules.dice import SeededDice
from rules.errors import Refused
from rules.events import Choice, Event
from rules.stage import Roll, Stage, resolve_with
from rules.system import RuleSystem
from rules.world import World

P = ParamSpec("P")
T = TypeVar("T")
Play = Callable[[Stage], Roll | None]
Chooser = Callable[[Choice, Sequence[Event]], str]


def queued(act: Callable[P, T]) -> Callable[P, T]:
    """Make a function whose first argument is a game wait until no other thread is using it."""

    @wraps(act)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        with cast(Recorder, args[0] if args else kwargs["game"]).lock:
            return act(*args, **kwargs)

    return in_turn


class Recorder:
    """The part of a `Game` that saves, tells and takes back steps, whatever they are."""

    def __init__(
        self, story: Story, system: RuleSystem, crew: Crew, journal: Journal | None = None
    ) -> None:
        self.story = story
        self.system = system
        self.crew = crew
        self.journal = journal
        self.warnings: list[str] = []
        self.lock = RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @queued
    def close(self) -> None:
        """Let go of the save. It takes no more turns."""
        if self.journal:
            self.journal.close()

    @property
    def world(self) -> World:
        """How things stand now."""
        return self.story.world

    @queued
    def undo(self) -> Moment:
        """Take back the last thing that a player did, and whatever followed from it."""
        last = next((m for m in reversed(self.story.moments) if not m.step.automatic), None)
        if last is None:
            raise Refused("There is nothing to undo yet.")
        self._record(Undone(last.index))
        return last

    def last_told(self) -> Moment:
        """The latest moment that has narration, or is waiting for it."""
        last = next((m for m in reversed(self.story.moments) if m.step.kind != "ruling"), None)
        if last is None:
            raise Refused("Nothing has been told yet.")
        return last

    @queued
    def retell(self, steer: str = "", table: Table = NOBODY) -> Moment:
        """Tell a player's last move again, even if a new scene has followed it. The dice stand."""
        told = [each for each in self.story.moments if each.step.kind not in ("ruling", "gm")]
        if not told:
            raise Refused("Nothing has been told yet.")
        moment = next((each for each in reversed(told) if not each.step.automatic), told[-1])
        return self._tell(moment, self.crew.narrator, table, label("The steer", steer))

    @queued
    def edit(self, text: str) -> Moment:
        """Replace the last narration with the player's own."""
        index = self.last_told().index
        self._record(Told(index, Telling(description(text), "player")))
        return self.story.moments[index]

    @queued
    def catch_up(self, table: Table = NOBODY) -> list[Moment]:
        """Have the built-in narrator tell whatever was saved and never told."""
        untold = [moment for moment in self.story.moments if moment.untold]
        return [self._tell(moment, self.crew.built_in, table) for moment in untold]

    @queued
    def branch(self, save: str | Path) -> None:
        """Go on in a copy of the save. The old one stays as it is."""
        journal = Journal.create(
            argument("save", Path, save), self.story.header, self.story.records()
        )
        self.close()
        self.journal = journal

    @queued
    def run(self, step: Step, play: Play, table: Table) -> Moment:
        """Play a step to its end, save it, and only then tell it."""
        return self._run(step, play, table, table.choose)

    def _run(self, step: Step, play: Play, table: Table, choose: Chooser) -> Moment:
        heroes = [hero.name for hero in self.world.heroes]
        # The stream ignores what was typed, so undoing and acting again meets the same faces.
        stream = f"{step.kind}/{self.story.turn}/{self.world.number}"
        dice = TableDice(table, heroes, SeededDice(self.story.header.seed, stream))
        result = resolve_with(play, self.world, dice, choose)
        step = replace(step, events=result.events, roll=result.roll)
        step = with_fiction(self.story, self.story.detailed(step, result.world), result.world)
        self._record(step)  # the commit point
        moment = self.story.moments[-1]
        table.saved(moment)
        if moment.untold:
            return self._tell(moment, self.crew.narrator, table)
        table.told(moment)
        return moment

    def _tell(self, moment: Moment, narrator: Narrator, table: Table, steer: str = "") -> Moment:
        telling = narrator.tell(replace(self.story.brief(moment), steer=steer), table)
        settings = self.crew.settings
        notes = true_to_the_dice(telling.notes, moment.after, self.story.notes)
        telling = replace(telling, notes=notes, gore=settings.gore, style=settings.style or "")
        self._record(Told(moment.index, telling))
        told = self.story.moments[moment.index]
        table.told(told)
        return told

    def _record(self, record: Record) -> None:
        with uninterrupted():
            if self.journal:
                self.journal.append(record)
            self.story.apply(record)
