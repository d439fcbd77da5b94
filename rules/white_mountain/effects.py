"""What an element can do to someone, and how they resist it, escape it or shrug it off."""

from rules import events as ev
from rules.stage import Stage
from rules.white_mountain import chi, pools
from rules.white_mountain import words as w
from rules.white_mountain.roll import Side, contest
from rules.white_mountain.sheet import sheet
from rules.world import Fighter, World

CONDITIONS = (w.PARALYSED, w.STUNNED, w.POISONED, w.HELD, w.FLOORED)  # worst first
DRAINED_CHI, EFFECT_DICE = 3, 2
_HOLDER = "_holder"
_SAYS = {
    w.FLOORED: "{who} knocks {target} off balance.",
    w.HELD: "{who} gets {target} in a hold.",
    w.STUNNED: "{who} leaves {target} stunned.",
    w.POISONED: "{who} poisons {target}.",
    w.PARALYSED: "{who} paralyses {target}.",
    w.DRAIN: "{who} drains chi from {target}.",
    w.DREAD: "{who} fills {target} with dread.",
}


def worst(fighter: Fighter) -> str:
    return next((name for name in CONDITIONS if fighter.number(name)), "")


def resistance(world: World, who: str, stat: str) -> Side:
    """Legend helps, and having no Willpower does not."""
    own = sheet(world, who)
    broken = own.willpower and not world[who].meter("willpower")
    return Side(who, "resists", own.stat(stat) + own.legend - (2 if broken else 0), stat)


def inflict(stage: Stage, who: str, target: str, element: str, margin: int) -> None:
    """After a wound: net successes and Legend, against the target's resistance."""
    effect = w.ELEMENTS[element].leaves or element
    if effect not in _SAYS:
        return
    force = Side(who, f"tries {element}", EFFECT_DICE + margin + sheet(stage.world, who).legend)
    resists = resistance(stage.world, target, w.WITS if element == w.DREAD else w.STAMINA)
    if contest(stage, force, resists) <= 0:
        if w.ELEMENTS[element].chi:  # what was paid for is worth a sentence
            says = "{who} is hurt, but resists the {name} in the blow."
            stage.emit(ev.Performed(target, "resisted", says, element))
        return
    stage.emit(ev.Performed(who, effect.lower(), _SAYS[effect], target=target))
    if element == w.DRAIN:
        chi.drain(stage, target, DRAINED_CHI)
    elif element == w.DREAD:
        chi.drain_willpower(stage, target)
    else:
        turns = 2 if effect == w.PARALYSED else 1
        stage.mark(target, effect, turns, lasting=effect == w.POISONED)
    if effect == w.HELD:
        stage.mark(target, _HOLDER, who)
    if effect == w.STUNNED:
        stage.mark(target, pools.STANCE, None)


def shrug(stage: Stage, who: str, pool: str) -> None:
    """Be rid of the worst effect, for 1 Willpower and one use of a pool."""
    effect = worst(stage.world[who])
    stage.shift(who, "willpower", -1)
    pools.use(stage, who, pool)
    stage.mark(who, effect, None)
    stage.emit(ev.Performed(who, "shrug", "By sheer will, {who} is no longer {name}.", effect))


def can_act(stage: Stage, who: str) -> bool:
    """Being stunned or paralysed costs the turn, unless it is shrugged off."""
    while (effect := worst(stage.world[who])) in (w.PARALYSED, w.STUNNED):
        if (pool := _pool_to_shrug_with(stage, who, effect)) == "wait":
            stage.mark(who, effect, stage.world[who].number(effect) - 1)
            stage.emit(ev.Performed(who, "helpless", "{who} is {name}, and cannot act.", effect))
            return False
        shrug(stage, who, pool)
    return True


def struggle(stage: Stage, who: str) -> None:
    """Someone held tries to escape, which takes no action. Losing ends their stance."""
    world = stage.world
    if not world[who].number(w.HELD):
        return
    holder = world[who].word(_HOLDER)
    escape = _grip(world, who, "struggles", pools.edge(world[who], w.EEL))
    if contest(stage, escape, _grip(world, holder, "holds on")) >= 0:
        stage.mark(who, w.HELD, None)
        stage.emit(ev.Performed(who, "escape", "{who} breaks free of {target}.", target=holder))
    else:
        stage.mark(who, pools.STANCE, None)


def let_go(stage: Stage) -> None:
    """The fallen keep no stance and hold nobody."""
    world = stage.world
    for who, fighter in world.fighters.items():
        if not fighter.standing:
            stage.mark(who, pools.STANCE, None)
        if fighter.number(w.HELD) and not world[fighter.word(_HOLDER)].standing:
            stage.mark(who, w.HELD, None)


def _grip(world: World, who: str, label: str, more: int = 0) -> Side:
    own = sheet(world, who)
    return Side(who, label, own.stat(w.STRENGTH) + own.skill(w.MARTIAL_ARTS) + more, w.STRENGTH)


def _pool_to_shrug_with(stage: Stage, who: str, effect: str) -> str:
    fighter = stage.world[who]
    if not fighter.meter("willpower"):
        return "wait"
    if fighter.role != "hero":
        return pools.DODGE if effect == w.PARALYSED else "wait"
    options = {
        pools.DODGE: "Shrug it off: 1 Willpower and 2 Dodge dice",
        pools.ACTION: "Shrug it off: 1 Willpower and 2 Action dice",
        "wait": "Lose the turn",
    }
    return stage.ask(who, f"{who} is {effect}.", options)
