"""The player's side of the table: it answers the game's questions, and watches through a view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from narrator.cli import console
from narrator.cli.pipe import Pipe
from narrator.cli.view import JsonView, TerminalView, View
from narrator.play.table import Table
from narrator.play.throws import example, looks_like_dice, read_throw
from narrator.story.story import Moment
from rules.dice import Pool, Throw
from rules.errors import Refused, WuxiaError
from rules.events import Choice, Event
from rules.matching import answer, slug

_DICE = "Dice (Enter has them rolled; 'cancel' backs out): "


class Input(Protocol):
    """A keyboard or a pipe. At the end of input, `line` raises EOFError."""

    def line(self, prompt: str) -> str: ...

    def complete(self, listed: Callable[[], Mapping[str, str]]) -> None: ...

    def rewrite(self, text: str) -> str: ...

    def answer(self, prompt: str, fits: Callable[[str], bool] | None = None) -> str: ...


class Seat(Table):
    def __init__(self, view: View, source: Input, *, live: bool, real_dice: bool) -> None:
        self.view = view
        self.source = source
        self.live = live  # a person is typing, and can be asked again
        self.real_dice = real_dice
        self.presets: list[str] = []  # answers given ahead with /choose
        self.thrown = ""  # dice that were typed before they were asked for

    def agrees(self, question: str) -> bool:
        self.view.note(question)
        return not self.source.answer("Yes or no (Enter for yes): ").casefold().startswith("n")

    def choose(self, choice: Choice, so_far: Sequence[Event]) -> str:
        keys = [option.key for option in choice.options]
        for preset in self.presets:
            if key := next((key for key in keys if slug(key) == slug(preset)), None):
                self.presets.remove(preset)
                return key
        if not self.live:
            return choice.default
        self.view.dice(so_far)
        menu = (f"  {n}. {each.label} ({each.key})" for n, each in enumerate(choice.options, 1))
        self.view.note("\n".join([choice.question, *menu]))
        while typed := self.source.answer("Your choice (Enter for 1): "):
            try:
                return answer(choice, typed)
            except WuxiaError as error:
                self.view.refuse(str(error))
        return choice.default

    def throw(self, pool: Pool) -> Throw | None:
        if not self.real_dice:
            return None
        so_far = Throw(())
        while left := pool.count - len(so_far.faces):
            if not (more := self._typed_throw(replace(pool, count=left))):
                break
            so_far = Throw((*so_far.faces, *more.faces), so_far.tallied or more.tallied)
        return so_far

    def _typed_throw(self, pool: Pool) -> Throw | None:
        typed, self.thrown = self.thrown, ""
        if not typed:
            totals = f", or totals such as '{example(pool)}'" if pool.tallies else ""
            asked = f"{pool.who}: roll {pool.count}d{pool.sides} for {pool.label}."
            self.view.note(f"{asked} Type the faces{totals}.")
        mistyped = False
        while typed := typed or self.source.answer(_DICE, partial(looks_like_dice, pool=pool)):
            if typed.casefold() in ("cancel", "/undo"):
                raise Refused("Nothing was rolled, and the action is taken back.")
            try:
                return read_throw(typed, pool)
            except WuxiaError as error:
                early = typed.startswith("/") or typed.endswith("?")
                self.view.refuse("The dice come first, or 'cancel'." if early else str(error))
            typed, mistyped = "", True
        if mistyped and not self.live:  # a pipe that meant to give its own dice gets no others
            raise Refused("No dice came to replace those, so the action was not played.")
        return None

    def saved(self, moment: Moment) -> None:
        self.view.saved(moment)

    def hear(self, text: str) -> None:
        self.view.hear(text)

    def retract(self) -> None:
        self.view.retract()

    def wait(self, seconds: float) -> None:
        self.view.wait(seconds)

    def told(self, moment: Moment) -> None:
        self.view.told(moment)


def take_seat(*, as_json: bool, plain: bool, real_dice: bool) -> Seat:
    view = JsonView() if as_json else TerminalView(plain=plain)
    if as_json or not console.interactive():
        return Seat(view, Pipe(), live=False, real_dice=real_dice)
    from narrator.cli.keyboard import Keyboard  # slow to load, and a pipe has no use for it

    return Seat(view, Keyboard(plain=plain), live=True, real_dice=real_dice)
