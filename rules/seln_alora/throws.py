"""Forced movement: shove, trip and throw."""

from rules import events as ev
from rules.seln_alora import foes, grapple, harm, zones
from rules.seln_alora.challenge import Deed, Outcome, challenge
from rules.seln_alora.elements import EARTH, FIRE, Grade
from rules.stage import Stage
from rules.world import World

ELEMENT_OF = {"shove": EARTH, "trip": FIRE, "throw": FIRE}
DAMAGE = 1
TRAP_DAMAGE = 2


def landing(world: World, who: str) -> str:
    """The adjacent zone that would hurt them most; on a battlefield of one zone, that zone."""
    here, site = world[who].zone, zones.zones(world)
    return max(zones.adjacent(world, here), key=lambda name: site[name].rough, default=here)


def trap_in(world: World, zone: str) -> str:
    return "" if world.setting.number(f"_sprung {zone}") else zones.zones(world)[zone].trap


def attempt(stage: Stage, deed: Deed, form: str) -> Outcome:
    outcome = challenge(stage, deed, form.title())
    if outcome.grade.succeeds:
        if deed.brink:
            says = "{who} turns the throw away from {name}: some things are not done."
            stage.emit(ev.Performed(deed.who, "truce", says, deed.brink))
        force(stage, deed, form, flourish=outcome.grade == Grade.FLOURISH)
    else:
        harm.miss(stage, deed, form)
    return outcome


def force(stage: Stage, deed: Deed, form: str, *, flourish: bool = False) -> None:
    """A trip floors and the others move. A Flourish does both."""
    world, who = stage.world, deed.target
    here = world[who].zone
    into = (deed.into or landing(world, who)) if form != "trip" or flourish else here
    amount = DAMAGE + (zones.zones(world)[into].rough if into != here else 0)
    if trap := trap_in(world, here) if form == "trip" else "":
        amount += TRAP_DAMAGE
        stage.mark(ev.SCENE, f"_sprung {here}", 1)
        stage.emit(ev.Performed(deed.who, "trap", "{who} steers {target} at {name}.", trap, who))
    if into != here:
        grapple.end(stage, who)
        stage.emit(ev.Moved(who, into))
    if form == "trip" or flourish:
        stage.mark(who, foes.PRONE, 1)
    harm.hurt(stage, deed, amount, "follow-through" if deed.follows else form)
    transformed = stage.world[who].number(foes.REBORN) > world[who].number(foes.REBORN)
    if into != here and stage.world[who].standing and not transformed:
        stage.emit(ev.Performed(who, "lands", "{who} fetches up at {name}.", into))
