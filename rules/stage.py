"""Where a game plays out one step: it throws dice, asks questions and emits events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from rules import events as ev
from rules.dice import Dice, Pool, Throw
from rules.errors import Refused, unknown
from rules.world import World

T = TypeVar("T")
Roll = Mapping[str, Any]  # a game's own account of a turn, as JSON


class _Unanswered(Exception):
    """Unwinds a step that has reached a question with no answer yet."""


class Stage:
    """One step of a game as it is played out. `world` reflects the events emitted so far."""

    def __init__(self, world: World, dice: Dice, answers: Sequence[str] = ()) -> None:
        self.world = world
        self.events: list[ev.Event] = []
        self._dice = dice
        self._draws = count()
        self._answers = iter(answers)

    def emit(self, *events: ev.Event) -> None:
        """Record events, and bring `world` up to date with them."""
        self.events += events
        self.world = self.world.after(events)

    def throw(self, pool: Pool) -> Throw:
        """The faces of a pool: seeded, or thrown by hand at a table."""
        return self._dice.throw(pool, next(self._draws))

    def pick(self, options: Sequence[T]) -> T:
        """A choice by lot that the players do not see."""
        return options[self.throw(Pool(1, len(options))).faces[0] - 1]

    def ask(
        self,
        who: str,
        question: str,
        options: Mapping[str, str],
        cues: Mapping[str, str] | None = None,
    ) -> str:
        """The key of the option that the player takes. The first is the default."""
        answer = next(self._answers, None)
        if answer is None:
            heard = cues or {}
            offered = tuple(ev.Option(key, options[key], heard.get(key, "")) for key in options)
            self.emit(ev.Choice(who, question, offered))
            raise _Unanswered
        if answer not in options:
            raise Refused(unknown("answer", answer, options))
        self.emit(ev.Chose(who, question, answer))
        return answer

    def fill(
        self, who: str, meter: str, maximum: int, label: str, value: int | None = None
    ) -> None:
        """Give someone a meter, full unless a value is given."""
        self.emit(ev.MeterSet(who, meter, maximum if value is None else value, maximum, label))

    def shift(self, who: str, meter: str, change: int) -> int:
        """Move a meter, within its range. Returns how far it really moved."""
        old = self.world[who].meters[meter]
        value = min(max(old.value + change, 0), old.maximum)
        if value != old.value:
            self.emit(ev.MeterSet(who, meter, value, old.maximum, old.label))
        return value - old.value

    def mark(self, who: str, mark: str, value: ev.Mark | None, *, lasting: bool = False) -> None:
        """Set a mark. Nothing, zero and the empty word all rub it out."""
        if self.world[who].marks.get(mark) != (value or None):
            self.emit(ev.Marked(who, mark, value or None, lasting))

    def flag(self, who: str, mark: str, on: bool, *, lasting: bool = False) -> None:
        """Set a mark that is only on or off. It reads back as the number 1 or 0."""
        self.mark(who, mark, 1 if on else None, lasting=lasting)


@dataclass(frozen=True)
class Resolution:
    """What a step came to: its events, the world after them, and the game's account of it."""

    events: tuple[ev.Event, ...]
    world: World
    roll: Roll | None


def resolve(
    step: Callable[[Stage], Roll | None], world: World, dice: Dice, answers: Sequence[str] = ()
) -> Resolution:
    """Run a step as far as the answers reach.

    If `world.pending` comes back set, run it again with one more answer. The dice fall the same
    way each time, so a game can ask its questions in straight-line code and still do no I/O.
    """
    stage = Stage(world, dice, answers)
    try:
        roll = step(stage)
    except _Unanswered:
        roll = None
    return Resolution(tuple(stage.events), stage.world, roll)


def resolve_with(
    step: Callable[[Stage], Roll | None],
    world: World,
    dice: Dice,
    choose: Callable[[ev.Choice, Sequence[ev.Event]], str] = lambda choice, _: choice.default,
) -> Resolution:
    """Run a step to its end, putting each pending choice to `choose`."""
    answers: list[str] = []
    while choice := (result := resolve(step, world, dice, answers)).world.pending:
        answers.append(choose(choice, result.events))
    return result
