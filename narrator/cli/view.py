"""What the player sees: a terminal's text, or JSON lines."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from narrator.cli import console
from narrator.cli.drawing import Pen
from narrator.cli.prose import Prose
from narrator.cli.score import show_score
from narrator.language.inflection import capitalised, number_word
from narrator.play.game import Game
from narrator.play.proposal import Proposal
from narrator.play.session.screen import Report, Screen
from narrator.story.story import Moment
from narrator.user.safe_text import printable
from rules.events import Event
from rules.world import World

SIGN_OF_LIFE = 10  # seconds between notices where the screen cannot be redrawn


class View(Screen):
    """Shows only warnings and errors, on standard error. Its two kinds add the rest."""

    _noticed = 0.0

    def reported(self, report: Report) -> None:
        for warning in report.get("warnings", ()):
            console.warn(warning)
        if report.get("error"):
            console.warn(report["text"], "Error")

    def wait(self, seconds: float) -> None:
        if not 0 <= seconds - self._noticed < SIGN_OF_LIFE:
            self._noticed = seconds
            if seconds >= SIGN_OF_LIFE:
                console.warn(f"{seconds:.0f} s so far", "Waiting for the model")


class JsonView(View):
    """Prints each object on a line of its own."""

    def reported(self, report: Report) -> None:
        super().reported(report)
        console.print_json(report)


class TerminalView(View):
    """Draws the game for a person. `echo` repeats their lines, which a pipe does not show."""

    def __init__(self, *, plain: bool, echo: bool = False, one_roll: bool = False) -> None:
        self._echo = echo
        self._plain = plain
        self._one_roll = one_roll  # nobody proposed the action, so its score is still to show
        self._out = console.console(plain=plain)
        self._pen = Pen(plain=plain, unicode=console.unicode_ok())
        self._live = self._out.is_terminal and not self._out.is_dumb_terminal and not plain
        self._prose = Prose(self._out, live=self._live)
        self._drawn: Sequence[Event] = ()

    def note(self, text: str) -> None:
        for block in text.split("\n\n"):
            self._say(Text(printable(line)) for line in block.splitlines())

    def tip(self, text: str) -> None:
        self._say(Text(line, "cyan") for line in text.splitlines())

    def opened(self, game: Game) -> None:
        header = game.story.header
        credit = f"{header.game}, by {header.credit}"
        tagline = Text(header.movie.tagline, "italic")
        self._say([self._heading(header.movie.title.upper()), tagline, Text(credit, "dim")])
        for hero in header.heroes:
            name = Text.assemble((hero.name, "bold"), f", {hero.title}" if hero.title else "")
            gear = [f"Carries {', '.join(hero.gear)}"] if hero.gear else []
            self._say([name, *(Text(f"  {line}") for line in (*game.system.describe(hero), *gear))])
        if game.story.turn:
            from narrator.recap.recapping import (
                previously_on,
            )  # slow, and one roll has no use for it

            self._say([self._heading("Previously")])
            self.note(previously_on(game.story, game.crew.settings))

    def proposed(self, proposal: Proposal) -> None:
        if proposal.score:
            show_score(proposal.action.text, proposal.score, plain=self._plain)
        elif self._echo:
            self._say([Text(proposal.action.text)])

    def dice(self, events: Sequence[Event]) -> None:
        seen = len(self._drawn) - 1  # the question that paused the step is now its answer
        fresh = events[seen:] if seen > 0 and events[:seen] == self._drawn[:seen] else events
        self._say(self._pen.dice(fresh))
        self._drawn = events

    def meters(self, world: World) -> None:
        self._say(self._pen.meters(world))

    def saved(self, moment: Moment) -> None:
        world = moment.after
        if moment.step.kind == "end":
            self._say([self._heading("Epilogue")])
        elif moment.step.kind == "interlude":
            self._say([self._heading("Interlude")])
        elif moment.step.kind == "scene":
            name = "The Chase" if world.chasing else f"Scene {number_word(world.number).title()}"
            place = Text(capitalised(world.scene.location), "dim")
            self._say([self._heading(name)] if world.chasing else [self._heading(name), place])
        elif self._one_roll and moment.step.action and moment.step.score:
            show_score(moment.step.action.text, moment.step.score, plain=self._plain)
            self._out.line()
        self.dice(moment.step.events)
        self._drawn = ()

    def hear(self, text: str) -> None:
        self._prose.add(text)

    def retract(self) -> None:
        self._prose.erase()

    def wait(self, seconds: float) -> None:
        if self._live:
            self._prose.wait(seconds)
        else:
            super().wait(seconds)

    def told(self, moment: Moment) -> None:
        self._prose.finish(moment.narration)
        if moment.narration:
            self._out.line()
        changed = moment.step.kind == "turn" or moment.after is not moment.before
        if changed and moment.step.kind != "end" and moment.takes <= 1:
            before = None if moment.step.kind == "scene" else moment.before
            self._say(self._pen.meters(moment.after, before))

    def _heading(self, title: str) -> Text:
        return self._pen.heading(title, self._out.width)

    def _say(self, lines: Iterable[Text]) -> None:
        """A block of lines, and a blank one after it."""
        if block := [line for line in lines if line]:
            for line in (*block, Text()):
                console.say(line, plain=self._plain)
