"""The one coordinator: it scores, rolls, saves and then tells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from narrator.language.reader import read_line
from narrator.play import orders
from narrator.play.crew import Crew
from narrator.play.header import check_scene, new_header
from narrator.play.interrupts import uninterrupted
from narrator.play.table import NOBODY, Table, TableDice
from narrator.scoring.argument import score_argument
from narrator.story import casting
from narrator.story.journal import Journal
from narrator.story.records import Record, Step, Told, Undone
from narrator.story.score import Score
from narrator.story.story import Moment, Story
from narrator.story.telling import Narrator, Telling
from narrator.telling.builtin.vocabulary import WORDLESS
from narrator.user.settings import Settings
from narrator.user.text import description
from rules import reel
from rules.action import Action, Move
from rules.content import Hero, Movie, Scene
from rules.dice import SeededDice
from rules.errors import Refused
from rules.matching import choose, overlap
from rules.stage import Roll, Stage, resolve_with
from rules.system import RuleSystem, find_system, house_rules
from rules.world import World

RECENT_ACTIONS = 8


@dataclass(frozen=True)
class Proposal:
    """An action that is read and scored, and can still be changed."""

    asked: Action  # what the player settled themselves
    action: Action
    score: Score | None
    free: bool
    preview: str


class Game:
    def __init__(
        self, story: Story, system: RuleSystem, crew: Crew, journal: Journal | None = None
    ) -> None:
        self.story = story
        self.system = system
        self.crew = crew
        self.journal = journal
        self.warnings: list[str] = []

    @classmethod
    def start(
        cls,
        system: RuleSystem,
        movie: Movie,
        heroes: Sequence[Hero],
        *,
        rules: Mapping[str, int] | None = None,
        seed: int | None = None,
        save: Path | None = None,
        settings: Settings | None = None,
    ) -> Self:
        """A new game, kept in memory unless it has a `save`. `advance` opens its first scene."""
        crew = Crew(settings)
        header = new_header(system, movie, heroes, house_rules(system, rules), seed)
        return cls(Story(header), system, crew, Journal.create(save, header) if save else None)

    @classmethod
    def resume(cls, save: Path, settings: Settings | None = None) -> Self:
        crew = Crew(settings)
        journal, story, warnings = Journal.open(save)
        try:
            game = cls(story, find_system(story.header.system), crew, journal)
        except BaseException:
            journal.close()
            raise
        game.warnings = warnings
        return game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.journal:
            self.journal.close()

    @property
    def world(self) -> World:
        return self.story.world

    def moves(self, hero: str | None = None) -> Sequence[Move]:
        return self.system.moves(self._in_play(), hero or self.world.active)

    def play(self, line: str, table: Table = NOBODY) -> list[Moment]:
        """One action at the suggested bonus, with any opening before it and after it."""
        line = description(line)
        return [*self.advance(table), self.act(self.propose(line), table), *self.advance(table)]

    def propose(self, line: str, move: str = "") -> Proposal:
        """Read and score a line. Nothing is rolled or saved."""
        hero, line = orders.speaker(line, self._in_play())
        if not self.world[hero].standing:
            raise Refused(f"{hero} is down until the scene ends.")
        asked, bonus = self._amended(Action(hero=hero, text="", move=move), line)
        if not asked.move:
            description(asked.text)
        if asked.text:
            reading = read_line(asked.text, self.world.scene, self.world.hero(hero))
            asked = replace(asked, reading=reading)
        proposal = self._read(asked, None, bonus or 0)  # a refusal should cost no request
        if proposal.free or not asked.text:
            return proposal
        score = self._score(asked)
        return self._read(asked, score, score.bonus if bonus is None else bonus)

    def amend(self, proposal: Proposal, change: str) -> Proposal:
        """Change the bonus ("3"), the move ("ninja") or settings ("target=boss chi=2")."""
        if "=" not in change:
            change = f"bonus={change}" if change.lstrip("+-").isdecimal() else f'move="{change}"'
        asked, bonus = self._amended(proposal.asked, change)
        if asked.text != proposal.asked.text:
            raise Refused(f"'{asked.text[:40]}' is not a setting of this move. /moves lists them.")
        return self._read(asked, proposal.score, proposal.action.bonus if bonus is None else bonus)

    def act(self, proposal: Proposal, table: Table = NOBODY) -> Moment:
        self._in_play()
        action = proposal.action
        step = Step(kind="aside" if proposal.free else "turn", action=action, score=proposal.score)
        return self.run(step, lambda stage: self.system.act(stage, action), table)

    def advance(self, table: Table = NOBODY) -> list[Moment]:
        """If no scene is in play, go on to the next, or to the epilogue."""
        moments = []
        while not self.world.in_play and not self.world.ended:
            moments.append(self._next_scene(table, automatic=True))
        return moments

    def cut(self, scene: Scene | None = None, table: Table = NOBODY) -> Moment:
        """Leave this scene, for one made up on the spot or else for the next in the movie."""
        self._not_ended()
        if scene is None:
            return self._next_scene(table, automatic=False)
        check_scene(self.system, scene, self.world.heroes)
        cast = casting.with_faces(scene, self.story.lots())
        return self.run(Step(kind="scene"), lambda at: reel.improvise(self.system, at, cast), table)

    def override(self, meter: str, value: int, who: str = "", table: Table = NOBODY) -> Moment:
        """Set a meter: the scene's or the active hero's, unless `who` says whose."""
        world = self._in_play()
        owners = [choose("fighter", who, world.fighters)] if who else [world.active, ""]
        meters = {name: owner for owner in owners for name in world[owner].meters}
        # The view shows a boss's meter by the boss's name.
        labels = (n for n in meters if overlap(meter, world[meters[n]].meters[n].label))
        name = choose("meter", meter if meter in meters else next(labels, meter), meters)
        return self.run(
            Step(kind="ruling"),
            lambda stage: reel.override(self.system, stage, meters[name], name, value),
            table,
        )

    def undo(self) -> Moment:
        """Take back the last thing that a player did, and whatever followed from it."""
        last = next((m for m in reversed(self.story.moments) if not m.step.automatic), None)
        if last is None:
            raise Refused("There is nothing to undo yet.")
        self._record(Undone(last.index))
        return last

    def last_told(self) -> Moment:
        last = next((m for m in reversed(self.story.moments) if m.step.kind != "ruling"), None)
        if last is None:
            raise Refused("Nothing has been told yet.")
        return last

    def retell(self, steer: str = "", table: Table = NOBODY) -> Moment:
        """Tell the last moment again. The dice stand."""
        return self._tell(self.last_told(), self.crew.narrator, table, steer)

    def edit(self, text: str) -> Moment:
        """Replace the last narration with the player's own."""
        index = self.last_told().index
        self._record(Told(index, Telling(description(text), "player")))
        return self.story.moments[index]

    def catch_up(self, table: Table = NOBODY) -> list[Moment]:
        """Have the built-in narrator tell whatever was saved and never told."""
        untold = [moment for moment in self.story.moments if moment.untold]
        return [self._tell(moment, self.crew.built_in, table) for moment in untold]

    def branch(self, save: Path) -> None:
        """Go on in a copy of the save. The old one stays as it is."""
        journal = Journal.create(save, self.story.header, self.story.records())
        self.close()
        self.journal = journal

    def run(self, step: Step, play: Callable[[Stage], Roll | None], table: Table) -> Moment:
        """Play a step to its end, save it, and only then tell it."""
        heroes = [hero.name for hero in self.world.heroes]
        # The stream ignores what was typed, so undoing and acting again meets the same faces.
        stream = f"{step.kind}/{self.story.turn}/{self.world.number}"
        dice = TableDice(table, heroes, SeededDice(self.story.header.seed, stream))
        result = resolve_with(play, self.world, dice, table.choose)
        step = replace(step, events=result.events, roll=result.roll)
        self._record(self.story.detailed(step, result.world))  # the commit point
        moment = self.story.moments[-1]
        table.saved(moment)
        if moment.untold:
            return self._tell(moment, self.crew.narrator, table)
        table.told(moment)
        return moment

    def _next_scene(self, table: Table, *, automatic: bool) -> Moment:
        step = Step(kind="end" if self.world.at_last_scene else "scene", automatic=automatic)
        return self.run(step, partial(reel.advance, self.system), table)

    def _tell(self, moment: Moment, narrator: Narrator, table: Table, steer: str = "") -> Moment:
        telling = narrator.tell(replace(self.story.brief(moment), steer=steer), table)
        self._record(Told(moment.index, telling))
        told = self.story.moments[moment.index]
        table.told(told)
        return told

    def _record(self, record: Record) -> None:
        with uninterrupted():
            if self.journal:
                self.journal.append(record)
            self.story.apply(record)

    def _amended(self, action: Action, line: str) -> tuple[Action, int | None]:
        options = {name for move in self.moves(action.hero) for name in move.options}
        return orders.amended(action, line, options)

    def _read(self, asked: Action, score: Score | None, bonus: int) -> Proposal:
        action = self.system.read(self.world, replace(asked, bonus=bonus))
        free = any(move.free and move.name == action.move for move in self.moves(action.hero))
        preview = "" if free else self.system.preview(self.world, action)
        return Proposal(asked, action, score, free, preview)

    def _score(self, asked: Action) -> Score:
        steps = (moment.step for moment in self.story.moments[-RECENT_ACTIONS:])
        recent = [step.action.text for step in steps if step.action]
        world, hero = self.world, self.world.hero(asked.hero)
        score = partial(
            self.crew.score, props=world.scene.props, recent=recent, cap=world.rules["bonus_cap"]
        )
        if world.stakes in WORDLESS:
            return score_argument(asked.text, (hero.name, hero.short), score)
        return score(asked.text)

    def _not_ended(self) -> None:
        if self.world.ended:
            raise Refused("The movie is over. Read it with `wuxia recap`, or start another.")

    def _in_play(self) -> World:
        self._not_ended()
        if not self.world.in_play:
            raise Refused("This scene is over. /next goes on to the next one.")
        return self.world
