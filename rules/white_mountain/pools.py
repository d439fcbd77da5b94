"""The Action Pool and the Dodge Pool. Each use takes two dice off until the round ends."""

from rules.stage import Stage
from rules.white_mountain import chi, wounds
from rules.white_mountain import words as w
from rules.white_mountain.sheet import sheet
from rules.world import Fighter, World

ACTION, DODGE = "action", "dodge"
STANCE = "stance"
EACH_USE = 2
_EDGES = {w.CRANE: 1, w.TORTOISE: 1, w.EEL: 2, w.DEER: 1}


def in_stance(fighter: Fighter, stance: str) -> bool:
    return stance in fighter.word(STANCE).split(" + ")


def edge(fighter: Fighter, stance: str) -> int:
    """What that stance is worth to them: nothing, unless they are in it."""
    return _EDGES[stance] if in_stance(fighter, stance) else 0


def hindrance(world: World, who: str) -> int:
    """The dice that wounds, lethargy, poison and a fall take from whatever they try."""
    fighter = world[who]
    ills = fighter.number(chi.LETHARGIC) + fighter.number(w.POISONED)
    return ills + 2 * fighter.number(w.FLOORED) - wounds.penalty(world, who)


def dice(world: World, who: str, pool: str) -> int:
    """A pool with no dice cannot be used."""
    own, fighter = sheet(world, who), world[who]
    if pool == ACTION:
        skill = own.skill(own.combat_skill)
    else:
        skill = own.skill(w.DODGE) + edge(fighter, w.CRANE)
    used = EACH_USE * fighter.number(f"_{pool}")
    return max(own.stat(w.DEXTERITY) + skill - used - hindrance(world, who), 0)


def use(stage: Stage, who: str, pool: str) -> int:
    """The dice that this use rolls."""
    rolled = dice(stage.world, who, pool)
    stage.mark(who, f"_{pool}", stage.world[who].number(f"_{pool}") + 1)
    return rolled


def refill(stage: Stage) -> None:
    for who in stage.world.fighters:
        stage.mark(who, f"_{ACTION}", None)
        stage.mark(who, f"_{DODGE}", None)
