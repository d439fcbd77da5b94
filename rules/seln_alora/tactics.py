"""The turns of foes and allies."""

from rules import events as ev
from rules.seln_alora import (
    attacks,
    foes,
    grapple,
    harm,
    ki,
    standoff,
    throws,
    weapons,
    wiles,
    zones,
)
from rules.seln_alora.challenge import Deed, Outcome, defend, short
from rules.seln_alora.elements import ATTRIBUTE, ELEMENTS, FIRE, WATER, Grade
from rules.stage import Stage
from rules.world import Fighter, World

_TURNS = "_turns"


def play(stage: Stage, who: str) -> None:
    if standoff.holds(stage.world):
        return
    steps = free_steps(stage.world, who)
    stage.mark(who, foes.PRONE, None)
    take_turn = _foe_turn if stage.world[who].hostile else _ally_turn
    take_turn(stage, who, steps)
    for _ in stage.world.standing("hero")[1:] if stage.world[who].role == "boss" else ():
        if stage.world[who].standing and stage.world.standing("hero"):
            take_turn(stage, who, 0)  # a boss has an Action for each hero, but only one Move
    grapple.end_turn(stage, who)


def free_steps(world: World, who: str) -> int:
    """How far their Move can take them with no roll. Standing up uses all of it."""
    return 0 if world[who].number(foes.PRONE) or ki.partner(world, who) else world.rules["speed"]


def _foe_turn(stage: Stage, who: str, steps: int) -> None:
    world = stage.world
    for owner in weapons.loose(world, world[who].zone):
        if world[owner].zone != world[who].zone:
            weapons.pick_up(stage, who, owner)
    sheet, turn = foes.foe(world, who), world[who].number(_TURNS)
    elements = [each for each in sheet.elements if each in ki.usable(world, who)]
    if not elements:
        holder = ki.partner(world, who)
        held = defend(stage, holder, who, FIRE, _result(world, who)).succeeds
        grapple.struggle(stage, who, holder, freed=not held)
        return
    prey = _nearest(world, who, world.standing("hero", "ally"))
    deed = Deed(who, prey, elements[turn % len(elements)])
    tactic = sheet.tactics[turn % len(sheet.tactics)]
    if tactic == "area" and _stand_off(stage, deed, steps):
        attacks.engulf(stage, deed, Outcome(result=_result(world, who)), sheet.damage)
    elif sheet.ranged and zones.in_sight(world, world[who].zone, world[prey].zone):
        _strike(stage, deed, tactic if world[who].zone == world[prey].zone else "attack")
    elif _close_in(stage, who, prey, steps):
        _strike(stage, deed, tactic)
    else:
        return
    stage.mark(who, _TURNS, turn + 1)


def _strike(stage: Stage, deed: Deed, tactic: str) -> None:
    """A tactic that cannot be used just now gives way to a plain attack."""
    world, who, prey = stage.world, deed.who, deed.target
    form = tactic if throws.ELEMENT_OF.get(tactic) in ki.usable(world, who) else ""
    grabs = tactic == "grapple" and not (ki.partner(world, who) or ki.partner(world, prey))
    if form:
        deed = Deed(who, prey, throws.ELEMENT_OF[form])
    elif grabs:
        deed = Deed(who, prey, max(ELEMENTS, key=lambda each: ki.sides(world, prey, each)))
    grade = defend(stage, prey, who, deed.element, _result(world, who))
    if grabs and grade.succeeds:
        grapple.slip(stage, deed)
    elif grabs:
        grapple.begin(stage, deed)
    elif grade.succeeds:
        harm.miss(stage, deed, form)
    elif form:
        throws.force(stage, deed, form)
    else:
        harm.hurt(stage, deed, foes.foe(world, who).damage)
    if grade == Grade.FLOURISH:
        attacks.offer_opportunity(stage, prey, who)


def _ally_turn(stage: Stage, who: str, steps: int) -> None:
    """Free a friend if need be; else set a hero up against the boss; else attack."""
    world = stage.world
    holders = [foe for foe in world.foes if grapple.holds(world, foe.name)]
    holder = next((foe.name for foe in holders if foe.zone == world[who].zone), "")
    target = _nearest(world, who, world.foes)
    feints = WATER in ki.usable(world, who) and not wiles.feint_barred(world)
    feints = feints and wiles.penalty(world, who, "feint") <= wiles.STACKING_PENALTY
    feint = Deed(who, target, WATER, ally=world.standing("hero")[0].name)
    if holder:
        grapple.break_free(stage, Deed(who, holder, FIRE))
    elif feints and world[target].role == "boss" and attacks.odds(world, feint):
        wiles.feint(stage, feint)
    elif _on_last_legs(world, target):
        says = "{who} stands back, and leaves {target} to {name}."
        stage.emit(ev.Performed(who, "stand-back", says, short(world, feint.ally), target))
    elif _close_in(stage, who, target, steps):
        attacks.attack(stage, attacks.best(world, who, target, ki.usable(world, who)))


def _on_last_legs(world: World, who: str) -> bool:
    """A boss whom an ally's blow would finish. That one is a player's to strike."""
    last_form = not foes.foe(world, who).second_form
    return world[who].role == "boss" and world[who].meter("aura") == 1 and last_form


def _nearest(world: World, who: str, among: list[Fighter]) -> str:
    """Whom they are grappling, or else one of the closest, by turns. A boss wants a hero."""
    me = world[who]
    if me.role == "boss":
        among = world.standing("hero")
    apart = {each.name: zones.distance(world, me.zone, each.zone) for each in among}
    closest = [name for name in apart if apart[name] == min(apart.values())]
    closest = [name for name in closest if world[name].role != "boss"] or closest
    place = list(world.fighters).index(who) + me.number(_TURNS)
    return ki.partner(world, who) or closest[place % len(closest)]


def _close_in(stage: Stage, who: str, target: str, steps: int) -> bool:
    """Whether the Move is enough. If not, they Sprint, and that is their Action."""
    world = stage.world
    here, there = world[who].zone, world[target].zone
    arrives = zones.distance(world, here, there) <= steps
    zone = there if arrives else zones.towards(world, here, there, zones.SPRINT)
    if zone != here:
        stage.emit(ev.Moved(who, zone))
    if not arrives:
        feat = "advance" if steps else "rise"  # only standing up leaves them no Move
        stage.emit(ev.Performed(who, feat, "{who} closes on {target}.", zone, target))
    return arrives


def _stand_off(stage: Stage, deed: Deed, steps: int) -> bool:
    """Get to a zone beside the target's, if they can, so as not to be caught in their own blast."""
    world = stage.world
    here, there = world[deed.who].zone, world[deed.target].zone
    for zone in zones.around(world, here, steps):
        if zone in zones.adjacent(world, there) and zones.in_sight(world, zone, there):
            stage.emit(ev.Moved(deed.who, zone))
            return True
    return False


def _result(world: World, who: str) -> int:
    held = ATTRIBUTE if ki.partner(world, who) else 0
    return max(foes.foe(world, who).result + world[who].number(harm.RAGE) - held, 1)
