"""Playing steps for someone who is not there to be waited for.

A step that needs an answer is abandoned before anything is saved, and its question is kept. Once
that is answered, the step is played again from its start, and meets the same dice.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from narrator.play import gm, reports
from narrator.play.game import Game
from narrator.play.orders import has_settings
from narrator.play.proposal import Proposal
from narrator.play.session.questions import (
    Choosing,
    Confirming,
    Question,
    Surrendering,
    Throwing,
)
from narrator.play.session.screen import Report, Screen
from narrator.play.table import Table
from narrator.story.story import Moment
from rules import reel
from rules.dice import Pool, SeededDice, Throw
from rules.events import Choice, Event, Option
from rules.matching import slug
from rules.stage import resolve

Waits = Literal["always", "once", "never"]
Play = Callable[[Table], object]  # a call to the game, safe to repeat until it saves a step

_CORRECTIONS = (
    "If a line is misread, one word corrects it: attack, talk, sneak, meddle, aid, move, spare, "
    "a skill's name, or 'free' for no roll."
)
_NO_DICE_HERE = (
    "This scene is won, so nothing was rolled. Say 'go on' for the next one, or give that line "
    "again to open it."
)


@dataclass
class Host:
    """One sitting's state, and all that a command can do with it. `Session` has the options."""

    game: Game
    screen: Screen
    waits: Waits
    confirm: bool
    real_dice: bool
    pending: Question | None = None
    reports: list[Report] = field(default_factory=list)  # made since the last line
    presets: list[str] = field(default_factory=list)  # answers given ahead with /choose
    ideas_given: int = 0
    leaving: bool = False
    has_confirmed: bool = False
    warned_at: Moment | None = None  # where in an interlude a line last asked for dice

    def report(self, report: Report) -> None:
        self.reports.append(report)
        self.screen.reported(report)

    def note(self, text: str, **more: Any) -> None:
        """Say something outside the story."""
        self.screen.note(text)
        self.report(reports.note(text, **more))

    def told(self, moment: Moment) -> None:
        """Show and report a telling."""
        self.screen.told(moment)
        report = reports.report(moment)
        if moment.takes > 1:  # the turn itself was reported when it was played
            telling = {key: report[key] for key in ("narration", "source", "warnings")}
            report = reports.note(moment.narration, retold=True, **telling)
        self.report(report)

    def perform(self, play: Play, answers: Sequence[Any] = ()) -> None:
        """Play as far as the answers reach, and leave any further question pending."""
        try:
            play(_Seat(self, play, list(answers)))
        except _Unanswered as stop:
            self.pending = stop.question

    def ask(self, question: str) -> None:
        """Have the GM answer."""
        telling = gm.answer(self.game, question)
        self.note(telling.text, warnings=list(telling.warnings))

    def table_talk(self, line: str) -> None:
        """Hear the player, rather than the hero."""
        if "?" in line:
            self.ask(line)
        else:
            self.note("Nothing was rolled. Say what your hero does; /roll TEXT rolls for any line.")

    def act(self, line: str, move: str = "", *, free: bool = True) -> None:
        """Have the hero do this, in the next scene if need be. Unless `free`, it is rolled."""

        def propose(table: Table) -> None:
            self._go_on(table)
            self._offer(self.game.propose(line, move, free=free))

        if not self.game.story.in_interlude:
            self.perform(propose)
            return
        proposal, now = self.game.propose(line, free=True), self.game.story.moments[-1]
        if proposal.kind == "fight" or not free or has_settings(line):
            if self.warned_at is now:
                self.perform(propose)
            else:
                self.warned_at = now
                self.note(_NO_DICE_HERE, interlude=True)
        elif proposal.kind in ("onward", "chase"):
            self.perform(partial(self._go_on, chase=proposal.kind == "chase"))
        else:
            self._offer(proposal)

    def go_on(self) -> None:
        """Leave an interlude, or a scene that is over, for whatever follows."""
        self.perform(self._go_on)

    def move_on(self) -> None:
        """After a scene: a lull for those who can wait in one, and otherwise the next scene.

        A GM may want to make up the next scene, so a table waits even where there is no lull.
        """
        game, world = self.game, self.game.world
        patient = self.waits != "never"
        if self.pending or world.in_play or world.ended or (patient and game.story.in_interlude):
            return
        if patient and world.number:
            self.perform(game.interlude)
        if patient and game.story.in_interlude:
            self.explain_interlude()
        elif self.real_dice and world.number:
            following = "the epilogue" if world.at_last_scene else "the next scene"
            self.screen.tip(f"/next goes on to {following}; /scene makes one up.")
        else:
            self.perform(game.advance)

    def explain_interlude(self) -> None:
        """Say what can be done between scenes, and how to leave."""
        ahead = resolve(partial(reel.advance, self.game.system), self.game.world, SeededDice(0, ""))
        ways = [option.key for option in ahead.world.pending.options] if ahead.world.pending else []
        chase = ", or 'chase' to let one run and follow" if "chase" in ways else ""
        text = f"Talk, search or prepare: nothing is rolled. Say 'go on' when you are ready{chase}."
        self.screen.tip(text)
        self.report(reports.note(text, interlude=True))

    def cancel(self) -> None:
        """Back out of whatever is waiting for an answer."""
        question, self.pending = self.pending, None
        if isinstance(question, Throwing) and not self.game.story.moments:
            self.note("There is nothing to take back yet, so the game rolls these.")
            question.answer("")
        elif isinstance(question, Confirming | Throwing):
            self.note("Nothing was rolled.")
        else:
            self.note("Nothing was changed.")

    def _go_on(self, table: Table, *, chase: bool = False) -> None:
        if not self.game.story.in_interlude:
            self.game.advance(table)
            return
        self.game.go_on(table, chase=chase or "chase" in self.presets)
        self.presets = [preset for preset in self.presets if preset != "chase"]

    def _offer(self, proposal: Proposal) -> None:
        """Play a proposal, or first put whatever question it raises."""
        game, line = self.game, proposal.asked.text
        if proposal.kind == "table":
            self.table_talk(line)
            return
        if self.confirm and proposal.kind == "roll" and not self.has_confirmed:
            self.screen.tip(_CORRECTIONS)
            self.has_confirmed = True
        self.screen.proposed(proposal)
        by_command = proposal.free and proposal.asked.move
        if proposal.kind == "surrender":
            self.pending = Surrendering(partial(self._surrender, proposal))
        elif game.story.in_interlude or by_command:
            self._play(proposal)
        elif self.confirm:
            self.pending = Confirming(game, proposal, self._play, self.act)
        elif proposal.rivals and self.waits != "never":
            self.pending = Choosing(_which_move(proposal), partial(self._play_as, proposal))
        else:
            self._play_as(proposal, "")

    def _surrender(self, proposal: Proposal, answer: str) -> None:
        if answer:
            self._play_as(proposal, "roll" if answer == "roll" else "")
        else:
            self.pending = None
            self.note("The fight goes on.")

    def _play_as(self, proposal: Proposal, change: str) -> None:
        proposal = self.game.amend(proposal, change) if change else proposal
        self.screen.tip(proposal.preview)
        self._play(proposal)

    def _play(self, proposal: Proposal) -> None:
        self.pending = None
        self.perform(partial(self.game.act, proposal))


def _which_move(proposal: Proposal) -> Choice:
    """The moves that a line might mean. The default is the one that was proposed."""
    rivals = sorted(proposal.rivals, key=lambda move: move.name != proposal.action.move)
    options = tuple(Option(move.key, move.help or move.name) for move in rivals)
    return Choice(proposal.action.hero, "Which move is that?", options)


class _Unanswered(Exception):
    """Unwinds a step that has reached a new question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class _Seat(Table):
    """The table for one attempt at a step: it gives the answers so far, in order."""

    def __init__(self, host: Host, play: Play, answers: list[Any]) -> None:
        self._host = host
        self._play = play
        self._unused = answers
        self._used: list[Any] = []

    def choose(self, choice: Choice, so_far: Sequence[Event]) -> str:
        if not self._unused:
            self._unused.append(self._unasked(choice, so_far))
        return str(self._next())

    def throw(self, pool: Pool) -> Throw | None:
        if not self._host.real_dice:
            return None
        thrown = Throw(())
        while left := pool.count - len(thrown.faces):
            if not self._unused:
                raise _Unanswered(Throwing(replace(pool, count=left), self._resume))
            if (more := self._next()) is None:
                break
            thrown = Throw((*thrown.faces, *more.faces), thrown.tallied or more.tallied)
        return thrown

    def saved(self, moment: Moment) -> None:
        self._used.clear()  # this step will not be played again
        self._host.screen.saved(moment)

    def hear(self, text: str) -> None:
        self._host.screen.hear(text)

    def retract(self) -> None:
        self._host.screen.retract()

    def wait(self, seconds: float) -> None:
        self._host.screen.wait(seconds)

    def told(self, moment: Moment) -> None:
        self._host.told(moment)

    def _unasked(self, choice: Choice, so_far: Sequence[Event]) -> str:
        """The answer, if it was given ahead or nobody is to be asked."""
        keys = {slug(option.key): option.key for option in choice.options}
        for preset in self._host.presets:
            if slug(preset) in keys:
                self._host.presets.remove(preset)
                return keys[slug(preset)]
        if self._host.waits == "never":
            return choice.default
        self._host.screen.dice(so_far)
        raise _Unanswered(Choosing(choice, self._resume))

    def _next(self) -> Any:
        self._used.append(self._unused.pop(0))
        return self._used[-1]

    def _resume(self, answer: Any) -> None:
        self._host.pending = None
        self._host.perform(self._play, [*self._used, answer])
