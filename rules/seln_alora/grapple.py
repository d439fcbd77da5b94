"""A hold that restrains one element, and hampers both of the pair."""

from rules import events as ev
from rules.seln_alora import foes, ki, zones
from rules.seln_alora.challenge import Deed, Outcome, challenge
from rules.seln_alora.elements import EARTH, Grade
from rules.seln_alora.sheet import CIRCLE
from rules.stage import Stage
from rules.world import World

ROUNDS = CIRCLE + 1
_TURNS_LEFT = "_hold"  # on the holder


def holds(world: World, who: str) -> bool:
    return bool(world[who].number(_TURNS_LEFT))


def grapple(stage: Stage, deed: Deed) -> Outcome:
    outcome = challenge(stage, deed, "Grapple")
    if outcome.grade.succeeds:
        begin(stage, deed)
    elif not foes.immune(stage.world, deed.target, deed.element):
        slip(stage, deed)
    return outcome


def begin(stage: Stage, deed: Deed) -> None:
    stage.mark(deed.who, ki.PARTNER, deed.target)
    stage.mark(deed.target, ki.PARTNER, deed.who)
    stage.mark(deed.target, ki.RESTRAINED, deed.element)
    stage.mark(deed.who, _TURNS_LEFT, ROUNDS + 1)  # this turn is about to end, and does not count
    says = "{who} locks {target} in a hold that stifles all {name}."
    stage.emit(ev.Performed(deed.who, "grapple", says, deed.element, deed.target))


def slip(stage: Stage, deed: Deed) -> None:
    says = "{who} reaches for a hold, and {target} slips it."
    stage.emit(ev.Performed(deed.who, "slipped", says, target=deed.target, vain=True))


def break_free(stage: Stage, deed: Deed) -> Outcome:
    """Against the holder, whether by the one who is held or by a friend."""
    outcome = challenge(stage, deed, "Break free")
    struggle(stage, deed.who, deed.target, freed=outcome.grade.succeeds)
    return outcome


def struggle(stage: Stage, who: str, holder: str, *, freed: bool) -> None:
    if freed:
        end(stage, holder)
        stage.emit(ev.Performed(who, "freed", "{who} breaks the grip of {target}.", target=holder))
    else:
        says = "{who} strains at the grip of {target}, and it holds."
        stage.emit(ev.Performed(who, "held", says, target=holder, vain=True))


def release(stage: Stage, deed: Deed) -> None:
    held = ki.partner(stage.world, deed.who)
    end(stage, deed.who)
    stage.emit(ev.Performed(deed.who, "release", "{who} lets go of {target}.", target=held))


def end(stage: Stage, who: str) -> None:
    if other := ki.partner(stage.world, who):
        for each in (who, other):
            for mark in (ki.PARTNER, ki.RESTRAINED, _TURNS_LEFT):
                stage.mark(each, mark, None)


def end_turn(stage: Stage, who: str) -> None:
    left = stage.world[who].number(_TURNS_LEFT)
    if left == 1:
        release(stage, Deed(who))
    elif left:
        stage.mark(who, _TURNS_LEFT, left - 1)


def speed_in_hold(grade: Grade, speed: int) -> int:
    return {Grade.SUCCESS: zones.half(speed), Grade.FLOURISH: speed}.get(grade, 0)


def drag(stage: Stage, who: str, to: str) -> None:
    """A Move in a grapple: both travel, as far as an Earth Challenge allows."""
    world, other = stage.world, ki.partner(stage.world, who)
    grade = challenge(stage, Deed(who, other, EARTH), "Move").grade
    if steps := speed_in_hold(grade, world.rules["speed"]):
        zone = zones.towards(world, world[who].zone, to, steps)
        stage.emit(ev.Moved(who, zone), ev.Moved(other, zone))
        stage.emit(ev.Performed(who, "drag", "{who} drags {target} to {name}.", zone, other))
    else:
        stage.emit(ev.Performed(who, "rooted", "{who} cannot budge {target}.", target=other))
