"""Push: a tug of war between each pair of fighters, and what gives way when it mounts up."""

from rules import events as ev
from rules.hermit_crab.training import MASTER, training
from rules.stage import Stage
from rules.world import Fighter, World

OPEN = 5  # the Push at which a finisher may be tried
EXTRA_OUT = 3  # the Push and lost dice that put a nameless foe out
LOST_DICE, INJURIES, WARDED = "Lost dice", "Injuries", "Ward:"
ROUND_PUSH = "_taken"  # in this round, for breaking a ward
BURN = "_burn:"  # and the effect's name; holds who cast it
_TRACK = "_push:"  # and a name; holds how far that fighter is ahead of this one


def suffered(fighter: Fighter) -> int:
    return sum(fighter.number(mark) for mark in fighter.marks if mark.startswith(_TRACK))


def suffered_from(fighter: Fighter, other: str) -> int:
    return fighter.number(_TRACK + other)


def is_open(fighter: Fighter) -> bool:
    return suffered(fighter) >= OPEN


def footing(world: World, who: str) -> int:
    """How much Push they can take before they are in trouble."""
    return EXTRA_OUT if _drops(world, who) and not world[who].named else OPEN


def opponents(world: World, who: str) -> list[Fighter]:
    return world.standing("hero", "ally") if world[who].hostile else world.foes


def friends(world: World, who: str) -> list[Fighter]:
    side = world.foes if world[who].hostile else world.standing("hero", "ally")
    return [each for each in side if each.name != who]


def summon_of(world: World, who: str) -> str:
    return next((f.name for f in friends(world, who) if f.word(MASTER) == who), "")


def burns(fighter: Fighter) -> dict[str, str]:
    """Each lasting effect on a fighter, and who cast it."""
    return {m.removeprefix(BURN): fighter.word(m) for m in fighter.marks if m.startswith(BURN)}


def set_burn(stage: Stage, who: str, name: str, caster: str, turns: int) -> None:
    stage.mark(who, BURN + name, caster if turns else None)
    stage.mark(who, f"Under {name}", turns)


def tally(stage: Stage, who: str, mark: str, change: int) -> None:
    """Add to a count that the view shows. As text, since it shows a bare name for the number 1."""
    stage.mark(who, mark, str(stage.world[who].number(mark) + change))


def push(stage: Stage, by: str, who: str, amount: int, *, fault: str = "") -> None:
    """It first cancels the Push that `by` has suffered from them. `fault` is who is to blame."""
    lead = suffered_from(stage.world[who], by) - suffered_from(stage.world[by], who) + amount
    stage.mark(who, _TRACK + by, max(lead, 0))
    stage.mark(by, _TRACK + who, max(-lead, 0))
    _show(stage, by)
    _show(stage, who)
    _give_way(stage, who, fault or by)
    if stage.world[who].standing:
        _strain_ward(stage, who, amount)


def unbalance(stage: Stage, by: str, who: str, dice: int) -> None:
    tally(stage, who, LOST_DICE, dice)
    _give_way(stage, who, by)


def fell(stage: Stage, who: str, by: str) -> None:
    stage.emit(ev.Fell(who, by, harm="ground"))
    release(stage, who)


def release(stage: Stage, who: str) -> None:
    """The fallen hold nobody back: their Push, their spells and their summon go with them."""
    for other in stage.world.fighters:
        for one, two in ((who, other), (other, who)):
            stage.mark(one, _TRACK + two, None)
        if stage.world[other].standing:
            _show(stage, other)
    _lose_concentration(stage, who)
    dismiss(stage, who)


def dismiss(stage: Stage, master: str) -> None:
    if summon := summon_of(stage.world, master):
        fell(stage, summon, summon)


def match_footing(stage: Stage, who: str) -> None:
    """The GM has set Footing: make the Push agree with it."""
    fighter, full = stage.world[who], footing(stage.world, who)
    wanted = max(full - fighter.meter("footing"), 0)
    if wanted == min(suffered(fighter), full):
        return
    for other in stage.world.fighters:
        stage.mark(who, _TRACK + other, None)
    if rivals := opponents(stage.world, who):
        rival = min(rivals, key=lambda each: suffered_from(each, who)).name
        push(stage, rival, who, wanted + suffered_from(stage.world[rival], who))


def _drops(world: World, who: str) -> bool:
    """Whether Push alone removes them, with no finisher."""
    return bool(world[who].word(MASTER) or (not world[who].named and world.rules["quick_extras"]))


def _show(stage: Stage, who: str) -> None:
    fighter, full = stage.world[who], footing(stage.world, who)
    stage.shift(who, "footing", max(full - suffered(fighter), 0) - fighter.meter("footing"))
    stage.mark(who, "Push", suffered(fighter) if is_open(fighter) else None)


def _give_way(stage: Stage, who: str, by: str) -> None:
    fighter = stage.world[who]
    strain = suffered(fighter) + (0 if fighter.named else fighter.number(LOST_DICE))
    if _drops(stage.world, who) and strain >= footing(stage.world, who):
        fell(stage, who, by)
    elif is_open(fighter):
        _lose_concentration(stage, who)


def _lose_concentration(stage: Stage, caster: str) -> None:
    for victim in opponents(stage.world, caster):
        for name in (name for name, by in burns(victim).items() if by == caster):
            set_burn(stage, victim.name, name, caster, 0)
            stage.emit(ev.Performed(victim.name, "burn-ends", "{who} is free of {name}.", name))


def _strain_ward(stage: Stage, who: str, amount: int) -> None:
    if ward := stage.world[who].word(WARDED):
        stage.mark(who, ROUND_PUSH, taken := stage.world[who].number(ROUND_PUSH) + amount)
        if taken > training(stage.world, who).sorcery:
            stage.mark(who, WARDED, None)
            stage.emit(ev.Performed(who, "ward-breaks", "{who} loses the shelter of {name}.", ward))
