"""A pool of d10s: six or more succeeds, a ten rolls again, and ones without a success botch."""

from dataclasses import dataclass

from rules import events as ev
from rules import limits
from rules.dice import Pool, Tally
from rules.hermit_crab.training import MASTER
from rules.matching import counted
from rules.stage import Stage
from rules.troupe import called
from rules.world import World

_TALLIES = (Tally("successes", 6), Tally("ones", 1))


@dataclass(frozen=True)
class Result:
    successes: int
    botch: int = 0  # how many ones


def roll(stage: Stage, who: str, label: str, dice: int) -> Result:
    thrower = stage.world[who].word(MASTER) or who  # a summon's dice are its summoner's to roll
    throw = stage.throw(Pool(min(dice, limits.DICE), 10, thrower, label, _TALLIES, rest=2))
    faces, latest = list(throw.faces), throw.faces
    while (tens := latest.count(10)) and len(faces) < limits.DICE:
        latest = stage.throw(Pool(tens, 10, thrower, "the tens")).faces
        faces += latest
    successes = sum(1 for face in faces if face >= 6)
    result = Result(successes, 0 if successes else faces.count(1))
    seen = () if throw.tallied else tuple(faces)
    readings = tuple(_reading(face, result) for face in seen)
    stage.emit(
        ev.Rolled(who, f"{called(stage.world, who)}: {label}", seen, readings, _summary(result))
    )
    return result


def flair(world: World, bonus: int) -> int:
    """The dice that a description earns."""
    return (bonus + 1) // 2 if world.rules["flair"] else 0


def _reading(face: int, result: Result) -> ev.Reading:
    return "success" if face >= 6 else "threat" if face == 1 and result.botch else "miss"


def _summary(result: Result) -> str:
    if result.botch:
        return f"botch of {result.botch}"
    return counted(result.successes, "success", "successes")
