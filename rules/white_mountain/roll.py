"""A pool of d10s: seven or more succeeds, a ten counts twice, and Legend may roll again."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules import events as ev
from rules import limits
from rules.dice import Pool, Tally, Throw
from rules.stage import Stage
from rules.troupe import called
from rules.white_mountain.sheet import sheet
from rules.world import World

WATCHFUL = "_watchful"
_TALLIES = (Tally("singles", 7), Tally("tens", 10))
_BAD_LUCK = 2  # successes under par


@dataclass(frozen=True)
class Side:
    """Someone's dice. The label follows their name: "Lan parries"."""

    who: str
    label: str
    dice: int
    stat: str = ""  # its Epic dots are automatic successes


def count(faces: tuple[int, ...]) -> int:
    return sum(2 if face == 10 else 1 for face in faces if face >= 7)


def check(stage: Stage, side: Side, need: int, versus: str = "", *, weighty: bool = True) -> int:
    """Roll in the open. A hero who falls well short of the `need` is offered a reroll."""
    versus = versus or f"difficulty {need}"
    successes = _shown(stage, side, versus)
    par = side.dice / 2 + _epic(stage.world, side)
    unlucky = weighty and successes < need and par - successes >= _BAD_LUCK
    if _rerolls(stage, side.who, unlucky):
        stage.shift(side.who, "rerolls", -1)
        again = replace(side, label="rerolls")
        first, successes = successes, _shown(stage, again, versus)
        if successes >= max(need, first + 1):
            stage.emit(ev.Performed(side.who, "legend", "Luck turns for {who}, as in a legend."))
    return successes


def contest(
    stage: Stage, active: Side, answer: Side, brace: Callable[[int], int] = lambda threat: 0
) -> int:
    """By how much the active side wins. One line shows it, with the dice of the heroes' side.

    `brace` adds dice to a hero's answer, once they know what they face.
    """
    world = stage.world
    weighty = world[active.who].named and world[answer.who].named
    if world[active.who].hostile:
        threat = _unseen(stage, active)
        answer = replace(answer, dice=answer.dice + brace(threat))
        versus = f"{threat} ({_doing(world, active)})"
        return threat - check(stage, answer, threat, versus, weighty=weighty)
    bar = _unseen(stage, answer)
    versus = f"{bar} ({_doing(world, answer)})"
    return check(stage, active, bar + 1, versus, weighty=weighty) - bar


def _doing(world: World, side: Side) -> str:
    name = called(world, side.who)
    if not world[side.who].named:
        name = name.partition(" with ")[0].partition(" in ")[0]
    return f"{name} {side.label}"


def _epic(world: World, side: Side) -> int:
    return sheet(world, side.who).epic.get(side.stat, 0) if side.dice > 0 else 0


def _throw(stage: Stage, side: Side) -> Throw:
    dice = min(max(side.dice, 0), limits.DICE)
    label = f'"{_doing(stage.world, side)}"'
    return stage.throw(Pool(dice, 10, side.who, label, _TALLIES, rest=2))


def _unseen(stage: Stage, side: Side) -> int:
    return count(_throw(stage, side).faces) + _epic(stage.world, side)


def _shown(stage: Stage, side: Side, versus: str) -> int:
    throw, epic = _throw(stage, side), _epic(stage.world, side)
    successes = count(throw.faces) + epic
    faces = throw.seen if stage.world[side.who].role == "hero" else ()
    readings: tuple[ev.Reading, ...] = tuple("success" if face >= 7 else "miss" for face in faces)
    summary = f"{successes - epic}+{epic} v {versus}" if epic else f"{successes} v {versus}"
    stage.emit(ev.Rolled(side.who, _doing(stage.world, side), faces, readings, summary))
    return successes


def _rerolls(stage: Stage, who: str, unlucky: bool) -> bool:
    left = stage.world[who].meter("rerolls")
    if not left or not (unlucky or stage.world[who].number(WATCHFUL)):
        return False
    options = [("reroll", "Roll again, for better or worse"), ("keep", "Let it stand")]
    question = f"Use a Legend reroll? {called(stage.world, who)} has {left} left in this movie."
    offered = dict(options if unlucky else options[::-1])
    return stage.ask(who, question, offered, {"reroll": "yes"}) == "reroll"
