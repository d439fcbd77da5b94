"""What the player sees: a terminal's text, or JSON lines."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from rich.text import Text

from narrator.cli import console
from narrator.cli.drawing import Pen
from narrator.cli.prose import Prose
from narrator.cli.score import show_score
from narrator.language.inflection import capitalised, number_word
from narrator.play.reports import note, report
from narrator.play.table import Table
from narrator.story.story import Moment
from narrator.story.telling import Telling
from narrator.user.text import printable
from rules.events import Event
from rules.world import World

if TYPE_CHECKING:
    from narrator.play.game import Game, Proposal
    from narrator.recap.shots import Cut

SIGN_OF_LIFE = 10  # seconds between notices where the screen cannot be redrawn
_TELLING = ("narration", "source", "warnings")


class View(Table):
    """Shows only warnings and errors. Its two kinds add the rest."""

    _noticed = 0.0

    def note(self, text: str) -> None:
        """Anything that the game says outside the story."""

    def tip(self, text: str) -> None:
        """Guidance that a person needs and a program does not."""

    def answer(self, question: str, telling: Telling) -> None:
        for warning in telling.warnings:
            console.warn(warning)
        self.note(telling.text)

    def previously(self, game: "Game") -> None:
        """A reminder of the story so far."""

    def recap(self, game: "Game", cut: str) -> None:
        from narrator.recap.api import recap

        movie = recap(
            game.story, settings=game.crew.settings, cut=cast("Cut", cut), warn=console.warn
        )
        self.note(str(movie))

    def title(self, game: "Game") -> None:
        """The title card and the heroes' cards."""

    def proposal(self, proposal: "Proposal", *, echo: bool) -> None:
        """The beats found and the dice that they earn; `echo` if the line was not seen typed."""

    def dice(self, events: Sequence[Event]) -> None:
        """The rolls of a step so far. None is shown twice."""

    def meters(self, world: World) -> None:
        """How things stand, unasked."""

    def status(self, world: World, lines: Sequence[str]) -> None:
        rows = (row.plain for row in Pen(plain=True, unicode=True).meters(world))
        self.note("\n".join([*lines, *rows]))

    def refuse(self, message: str) -> None:
        console.warn(message, "Error")

    def wait(self, seconds: float) -> None:
        if not 0 <= seconds - self._noticed < SIGN_OF_LIFE:
            self._noticed = seconds
            if seconds >= SIGN_OF_LIFE:
                console.warn(f"{seconds:.0f} s so far", "Waiting for the model")

    def told(self, moment: Moment) -> None:
        for warning in report(moment)["warnings"]:
            console.warn(warning)


class JsonView(View):
    def note(self, text: str) -> None:
        console.print_json(note(text))

    def refuse(self, message: str) -> None:
        super().refuse(message)
        console.print_json(note(message, error=True))

    def told(self, moment: Moment) -> None:
        super().told(moment)
        data = report(moment)
        if moment.takes > 1:  # the turn itself was printed when it was played
            data = note(moment.narration, retold=True, **{k: data[k] for k in _TELLING})
        console.print_json(data)


class TerminalView(View):
    def __init__(self, *, plain: bool, one_roll: bool = False) -> None:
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

    def previously(self, game: "Game") -> None:
        from narrator.recap.api import previously_on

        self._say([self._heading("Previously")])
        self.note(previously_on(game.story, game.crew.settings))

    def title(self, game: "Game") -> None:
        header = game.story.header
        credit = f"{header.game}, by {header.credit}"
        tagline = Text(header.movie.tagline, "italic")
        self._say([self._heading(header.movie.title.upper()), tagline, Text(credit, "dim")])
        for hero in header.heroes:
            name = Text.assemble((hero.name, "bold"), f", {hero.title}" if hero.title else "")
            gear = [f"Carries {', '.join(hero.gear)}"] if hero.gear else []
            self._say([name, *(Text(f"  {line}") for line in (*game.system.describe(hero), *gear))])

    def proposal(self, proposal: "Proposal", *, echo: bool) -> None:
        if proposal.score:
            show_score(proposal.action.text, proposal.score, plain=self._plain)
        elif echo:
            self._say([Text(proposal.action.text)])
        self._say([Text(proposal.preview, "cyan")])

    def dice(self, events: Sequence[Event]) -> None:
        seen = len(self._drawn) - 1  # the question that paused the step is now its answer
        fresh = events[seen:] if seen > 0 and events[:seen] == self._drawn[:seen] else events
        self._say(self._pen.dice(fresh))
        self._drawn = events

    def meters(self, world: World) -> None:
        self._say(self._pen.meters(world))

    def status(self, world: World, lines: Sequence[str]) -> None:
        self.note("\n".join(lines))
        self.meters(world)

    def saved(self, moment: Moment) -> None:
        world = moment.after
        if moment.step.kind == "end":
            self._say([self._heading("Epilogue")])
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
        super().told(moment)
        if moment.step.kind != "end" and moment.takes <= 1:
            before = None if moment.step.kind == "scene" else moment.before
            self._say(self._pen.meters(moment.after, before))

    def _heading(self, title: str) -> Text:
        return self._pen.heading(title, self._out.width)

    def _say(self, lines: Iterable[Text]) -> None:
        """A block of lines, and a blank one after it."""
        if block := [line for line in lines if line]:
            for line in (*block, Text()):
                console.say(line, plain=self._plain)
