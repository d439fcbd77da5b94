"""Playing steps for someone who is not there to be waited for.

A step that needs an answer is abandoned before anything is saved, and its question is kept. Once
that is answered, the step is played again from its start, and meets the same dice.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from narrator.play import reports
from narrator.play.game import Game
from narrator.play.proposal import Proposal
from narrator.play.session.questions import Choosing, Confirming, Question, Throwing
from narrator.play.session.screen import Report, Screen
from narrator.play.table import Table
from narrator.story.story import Moment
from rules.dice import Pool, Throw
from rules.events import Choice, Event
from rules.matching import slug

Waits = Literal["always", "once", "never"]
Play = Callable[[Table], object]  # a call to the game, safe to repeat until it saves a step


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

    def act(self, line: str, move: str = "") -> None:
        """Have the hero do this, in the next scene if the last is over."""

        def propose(table: Table) -> None:
            self.game.advance(table)
            proposal = self.game.propose(line, move)
            self.screen.proposed(proposal)
            if self.confirm and not proposal.free:
                self.pending = Confirming(self.game, proposal, self._roll, self.act)
            else:
                self.screen.tip(proposal.preview)
                self._roll(proposal)

        self.perform(propose)

    def move_on(self) -> None:
        """Solo play runs straight on. A GM may want to make up the next scene, so a table waits."""
        world = self.game.world
        if self.pending or world.in_play or world.ended:
            return
        if self.real_dice and world.number:
            following = "the epilogue" if world.at_last_scene else "the next scene"
            self.screen.tip(f"/next goes on to {following}; /scene makes one up.")
        else:
            self.perform(self.game.advance)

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

    def _roll(self, proposal: Proposal) -> None:
        self.pending = None
        self.perform(lambda table: self.game.act(proposal, table))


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
