"""What players can do to a movie. `Recorder` saves and tells each step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, Self

from narrator.play.crew import Crew
from narrator.play.fiction import interludes, notebook
from narrator.play.fiction.escape import escape_scene
from narrator.play.header import argument, check_scene, new_header, storable
from narrator.play.proposal import Proposal
from narrator.play.proposer import Proposer
from narrator.play.recorder import Play, Recorder, queued
from narrator.play.table import NOBODY, Table
from narrator.story import casting
from narrator.story.journal import Journal
from narrator.story.records import Prequel, Step
from narrator.story.story import Moment, Story
from narrator.user.safe_text import description, label
from narrator.user.settings import Settings
from rules import reel
from rules.action import Action, Move
from rules.content import Hero, Movie, Scene
from rules.errors import Refused
from rules.events import Choice, Event, Ruled, SceneEnded
from rules.matching import choose, overlap
from rules.system import RuleSystem, find_system, house_rules
from rules.world import World


class Game(Recorder):
    """A movie in play. Each step is saved before it is told.

    Calls from several threads take turns. Bad input raises `WuxiaError`, and changes nothing.
    """

    @classmethod
    def start(
        cls,
        system: RuleSystem,
        movie: Movie,
        heroes: Sequence[Hero],
        *,
        rules: Mapping[str, int] | None = None,
        seed: int | None = None,
        save: str | Path | None = None,
        settings: Settings | None = None,
        series: Sequence[Prequel] = (),
    ) -> Self:
        """A new game, kept in memory unless it has a `save`. `advance` opens its first scene."""
        crew = Crew(settings)
        movie, heroes = storable(Movie, movie), [storable(Hero, hero) for hero in heroes]
        seed = None if seed is None else argument("seed", int, seed)
        header = new_header(system, movie, heroes, house_rules(system, rules), seed)
        header = replace(header, series=tuple(series))
        journal = Journal.create(Path(save), header) if save else None
        return cls(Story(header), system, crew, journal)

    @classmethod
    def resume(cls, save: str | Path, settings: Settings | None = None) -> Self:
        """Open a save and hold its lock. A torn end is mended, and noted in `warnings`."""
        crew = Crew(settings)
        journal, story, warnings = Journal.open(Path(save))
        try:
            game = cls(story, find_system(story.header.system), crew, journal)
        except BaseException:
            journal.close()
            raise
        game.warnings = warnings
        return game

    @queued
    def moves(self, hero: str | None = None) -> Sequence[Move]:
        """What a hero may do now: the active one, unless named."""
        world = self._in_play()
        names = [each.name for each in world.heroes]
        return self.system.moves(
            world, choose("hero", label("The hero", hero) or world.active, names)
        )

    @queued
    def play(self, line: str, table: Table = NOBODY) -> list[Moment]:
        """One action at the suggested bonus, with any opening before it and after it."""
        line = description(line)
        return [*self.advance(table), self.act(self.propose(line), table), *self.advance(table)]

    @queued
    def propose(self, line: str, move: str = "", *, free: bool = False) -> Proposal:
        """Read and score a line. Nothing is rolled or saved.

        With `free`, a line that tries to beat nobody is proposed as a free beat, and an interlude
        can be played.
        """
        if not (free and self.story.in_interlude):
            self._in_play()
        line, move = description(line) if line else "", label("The move", move)
        return self._proposer().propose(line, move, free=free)

    @queued
    def amend(self, proposal: Proposal, change: str) -> Proposal:
        """Change the bonus ("3"), the move ("ninja") or settings ("target=boss chi=2").

        An intent ("sneak"), "spare", "kill", "roll" or "free" corrects how the line was read.
        """
        self._in_play()
        return self._proposer().amend(proposal, description(change))

    @queued
    def act(self, proposal: Proposal, table: Table = NOBODY) -> Moment:
        """Roll, save and tell. A proposal that the game has left behind is refused."""
        if not (proposal.kind == "beat" and self.story.in_interlude):
            self._in_play()
        proposal = self._proposer().current(proposal)
        action = proposal.action
        if proposal.kind == "surrender":
            return self.run(Step(kind="beat", action=action), _emitting(SceneEnded("lost")), table)
        if proposal.kind not in ("roll", "move"):
            return self.run(Step(kind="beat", action=action), _emitting(), table)
        kind: Literal["aside", "turn"] = "aside" if proposal.free else "turn"
        step = Step(kind=kind, action=action, score=proposal.score, helper=proposal.helper)
        return self.run(step, lambda stage: self.system.act(stage, action), table)

    @queued
    def interlude(self, table: Table = NOBODY) -> Moment | None:
        """Open the lull after a scene that was won; None if this is no time for one."""
        if not interludes.is_due(self.story):
            return None
        return self.run(Step(kind="interlude", automatic=True), _emitting(), table)

    @queued
    def go_on(self, table: Table = NOBODY, *, chase: bool = False) -> list[Moment]:
        """End an interlude: for the next scene, or for a `chase` if the game has them."""
        self._not_ended()
        if self.world.in_play:
            raise Refused("This scene is still in play. /next leaves it.")
        play = partial(reel.advance, self.system)
        step = Step(kind="end" if self.world.at_last_scene else "scene")
        return [
            self._run(step, play, table, partial(_lead_by, "chase" if chase else "question", table))
        ]

    @queued
    def interject(self, text: str, table: Table = NOBODY) -> Moment:
        """Put the GM's own words into the story, as typed and with no roll."""
        self._not_ended()
        words = Action(hero=self.world.active, text=description(text))
        note = notebook.written(self.story, words.text)
        return self.run(Step(kind="gm", action=words, notes=(note,)), _emitting(), table)

    @queued
    def remember(self, text: str, table: Table = NOBODY) -> Moment:
        """Add a note of the player's own."""
        note = notebook.written(self.story, description(text))
        return self.run(
            Step(kind="ruling", notes=(note,)), _emitting(Ruled(f"Noted: {note.text}")), table
        )

    @queued
    def forget(self, text: str, table: Table = NOBODY) -> Moment:
        """Strike out the one note that has these words."""
        note = notebook.struck(self.story, description(text))
        return self.run(
            Step(kind="ruling", notes=(note,)), _emitting(Ruled(f"Forgotten: {note.text}")), table
        )

    @queued
    def advance(self, table: Table = NOBODY) -> list[Moment]:
        """If no scene is in play, go on to the next, or to the epilogue."""
        moments = []
        while not self.world.in_play and not self.world.ended:
            moments.append(self._next_scene(table, automatic=True))
        return moments

    @queued
    def cut(self, scene: Scene | None = None, table: Table = NOBODY) -> Moment:
        """Leave this scene, for one made up on the spot or else for the next in the movie."""
        self._not_ended()
        if scene is None:
            return self._next_scene(table, automatic=False)
        scene = storable(Scene, scene)
        check_scene(self.system, scene, self.world.heroes)
        play = partial(
            reel.improvise, self.system, scene=casting.with_faces(scene, self.story.lots())
        )
        return self.run(Step(kind="scene"), play, table)

    @queued
    def override(self, meter: str, value: int, who: str = "", table: Table = NOBODY) -> Moment:
        """Set a meter: the scene's or the active hero's, unless `who` says whose."""
        world, value = self._in_play(), argument("value", int, value)
        meter, who = label("The meter", meter), label("The name", who)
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

    def _next_scene(self, table: Table, *, automatic: bool) -> Moment:
        step = Step(kind="end" if self.world.at_last_scene else "scene", automatic=automatic)
        if automatic and (cell := escape_scene(self.story, self.system)):
            return self.run(step, partial(reel.improvise, self.system, scene=cell), table)
        return self.run(step, partial(reel.advance, self.system), table)

    def _proposer(self) -> Proposer:
        return Proposer(self.story, self.system, self.crew)

    def _not_ended(self) -> None:
        if self.world.ended:
            raise Refused("The movie is over. Read it with `wuxia recap`, or start another.")

    def _in_play(self) -> World:
        self._not_ended()
        if not self.world.in_play:
            raise Refused("This scene is over. /next goes on to the next one.")
        return self.world


def _emitting(*events: Event) -> Play:
    return lambda stage: stage.emit(*events)


def _lead_by(way: str, table: Table, choice: Choice, so_far: Sequence[Event]) -> str:
    """The way to the next lead is settled already; any other question goes to the table."""
    offered = any(option.key == way for option in choice.options)
    return way if offered else table.choose(choice, so_far)
