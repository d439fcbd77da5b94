"""How foes and allies fight, and whom a hero goes for when the player does not say."""

from dataclasses import replace

from rules.rounds import vigour
from rules.stage import Stage
from rules.white_mountain import chi, effects, pools, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.sheet import sheet
from rules.world import Fighter, World

_CORNERED = 0.6  # of their health


def targets(world: World, who: str) -> list[Fighter]:
    """Best first: for the heroes' side, whoever is nearest to falling."""
    if world[who].hostile:
        return world.standing("hero", "ally")
    return sorted(world.foes, key=lambda foe: (foe.role == "boss", foe.meter("health")))


def choose(stage: Stage, who: str) -> Deed:
    """A named fighter opens with a stance, varies their elements, and spends most when cornered."""
    world = stage.world
    fighter, own = world[who], sheet(world, who)
    if not pools.dice(world, who, pools.ACTION):
        return Deed(who, w.GUARD)
    rivals = targets(world, who)
    heroes = [each for each in rivals if each.role == "hero"]
    target = stage.pick(heroes if fighter.role == "boss" else rivals)
    if not fighter.hostile:
        target = rivals[0]
    deed = Deed(who, target=target.name)
    if effects.worst(fighter) == w.POISONED and fighter.meter("willpower") > 1:
        deed = replace(deed, shrug=pools.DODGE)
    if own.stances and not fighter.word(pools.STANCE) and chi.spare(fighter):
        deed = replace(deed, stance=own.stances[0])
    spare = chi.spare(fighter) - chi.cost(world, deed)
    useful = [
        name
        for name in own.elements
        if w.ELEMENTS[name].chi <= spare and not target.number(w.ELEMENTS[name].leaves)
    ]
    if useful:
        deed = replace(deed, elements=(stage.pick(useful),))
    if vigour(fighter) > _CORNERED:
        return deed
    if virtue := next(iter(virtues.ready(world, who)), ""):
        return replace(deed, virtue=virtue)
    return replace(deed, chi=min(2, chi.spare(fighter) - chi.cost(world, deed)))
