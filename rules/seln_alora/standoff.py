"""Before the first blow: a scene of words, until someone initiates hostilities."""

from rules import events as ev
from rules.rounds import round_number
from rules.seln_alora import zones
from rules.seln_alora.challenge import Deed
from rules.stage import Stage
from rules.world import World

_DRAWN_IN = "_drawn"  # the round in which a hero initiated hostilities


def last_round(world: World) -> int:
    return world.setting.number(_DRAWN_IN) or zones.battlefield(world).standoff


def holds(world: World) -> bool:
    return round_number(world) <= last_round(world)


def initiate(stage: Stage, deed: Deed) -> None:
    """It is the whole Action: no blow is struck, and the round is played out in peace."""
    if not stage.world.setting.number(_DRAWN_IN):
        stage.mark(ev.SCENE, _DRAWN_IN, round_number(stage.world))
        stage.emit(ev.Ruled("Hostilities! Combat begins when this round is over."))
    says = "{who} takes a fighting stance, and the time for talk is over."
    stage.emit(ev.Performed(deed.who, "hostilities", says, vain=True))


def new_round(stage: Stage) -> None:
    """The foes initiate last thing in the standoff, so that no hero's turn is wasted on it."""
    world = stage.world
    if 0 < last_round(world) == round_number(world) - 1 and not world.setting.number(_DRAWN_IN):
        stage.emit(ev.Ruled("Hostilities! The foes have heard enough, and combat begins."))
        says = "{who} has heard enough, and makes ready to fight."
        stage.emit(ev.Performed(world.foes[0].name, "impatience", says))


def forfeits(world: World, who: str) -> bool:
    first = round_number(world) == last_round(world) + 1 and world[who].role == "hero"
    return first and bool(world.rules["forfeit"] and world.setting.number(_DRAWN_IN))
