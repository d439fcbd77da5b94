"""Sorcery: 1 Chi and one success, and then the rating does the work."""

from rules import events as ev
from rules.hermit_crab import attacks, defence, push, style
from rules.hermit_crab.roll import Result, roll
from rules.hermit_crab.style import Deed
from rules.hermit_crab.training import MASTER, Effect, training
from rules.matching import spells_out
from rules.rounds import spend_turn
from rules.stage import Stage
from rules.world import World

AIMED = ("blast", "hex", "burn")
_SELF = {"enhancement": style.ENHANCED, "ward": push.WARDED}


def gist(spell: Effect, rating: int) -> str:
    return {
        "blast": f"{rating} Push",
        "hex": f"The foe loses {rating} dice",
        "burn": f"1 Push a turn, for {rating}",
        "enhancement": f"+{style.half(rating)} to your Style, all fight",
        "ward": f"{style.half(rating)} off every attack",
        "summon": f"A helper with Style {rating}",
    }[spell.kind]


def in_force(world: World, who: str, spell: Effect) -> bool:
    """Enhancements, wards and summons do not stack."""
    if spell.kind == "summon":
        return bool(push.summon_of(world, who))
    return spell.kind in _SELF and bool(world[who].word(_SELF[spell.kind]))


def castable(world: World, who: str) -> list[Effect]:
    spells = training(world, who).spells if world[who].meter("chi") else []
    return [spell for spell in spells if not in_force(world, who, spell)]


def wanted(world: World, who: str, text: str) -> Effect | None:
    """The spell that the text names and that would be cast, if there were the Chi for it."""
    spells = () if world[who].meter("chi") else training(world, who).spells
    named = (spell for spell in spells if spells_out(text, spell.name))
    return next((spell for spell in named if not in_force(world, who, spell)), None)


def cast(stage: Stage, deed: Deed, spell: Effect) -> Result:
    who, rating = deed.who, training(stage.world, deed.who).sorcery
    stage.shift(who, "chi", -1)
    if spell.kind == "blast":
        defence.react(stage, who, deed.target, rating)
    result = roll(stage, who, spell.name, rating + deed.flair + deed.chi)
    if not result.successes:
        fizzle(stage, who, spell)
        if result.botch:
            defence.stumble(
                stage, who, deed.target or push.opponents(stage.world, who)[0].name, result.botch
            )
        return result
    stage.emit(ev.Performed(who, spell.kind, "{who} casts {name}.", spell.name, deed.target))
    if spell.kind == "blast":
        attacks.land(stage, deed, result.successes, rating, "blast")
    elif spell.kind == "hex":
        _hex(stage, who, deed.target, rating - defence.ward(stage.world, deed.target))
    elif spell.kind == "burn":
        push.set_burn(stage, deed.target, spell.name, who, rating)
    elif spell.kind == "summon":
        _summon(stage, who, spell.name)
    else:
        stage.mark(who, _SELF[spell.kind], spell.name)
    return result


def fizzle(stage: Stage, who: str, spell: Effect) -> None:
    says = "{who} calls on {name}, and nothing comes."
    stage.emit(ev.Performed(who, "fizzle", says, spell.name, vain=True))


def smoulder(stage: Stage, who: str) -> None:
    """At the start of their turn, each lasting effect on a fighter pushes them by one."""
    for name, caster in push.burns(stage.world[who]).items():
        if stage.world[who].standing:
            push.set_burn(stage, who, name, caster, stage.world[who].number(f"Under {name}") - 1)
            stage.emit(ev.Performed(who, "burning", "{who} gives ground to {name}.", name))
            push.push(stage, caster, who, 1)


def _hex(stage: Stage, by: str, who: str, dice: int) -> None:
    if dice > 0:
        stage.emit(ev.Struck(by, who, "landed", "balance", dice, "hex"))
        push.unbalance(stage, by, who, dice)
    else:
        stage.emit(ev.Struck(by, who, "blocked", "ground", 0, "ward"))


def _summon(stage: Stage, master: str, effect: str) -> None:
    world, name = stage.world, f"the {effect}"
    if name in world.fighters and world[name].word(MASTER) != master:
        name = f"{master}'s {effect}"
    stage.emit(ev.Entered(name, "foe" if world[master].hostile else "ally", "it"))
    for mark in stage.world[name].marks:  # one that is called back comes back fresh
        stage.mark(name, mark, None)
    stage.mark(name, MASTER, master)
    stage.fill(name, "footing", push.OPEN, "Footing")
    spend_turn(stage, name)
