"""What a fighter does when nobody says: for foes, allies, and a description that names no move."""

from rules.hermit_crab import defence, push, sorcery, style
from rules.hermit_crab.style import Deed
from rules.hermit_crab.training import Effect, training
from rules.hermit_crab.words import BLOCK, DISARM, FINISH, FOCUS, RECOVER, STRIKE, THROW
from rules.stage import Stage
from rules.world import Fighter, World

_LAST_MOVE, _LAST_SPELL = "_last_move", "_last_spell"
_ORDER, _ORDERED_AT = "_order", "_ordered_at"


def targets(world: World, who: str) -> list[Fighter]:
    """The most pressing first: one who is open, then whoever they are most entangled with."""

    def urgency(foe: Fighter) -> tuple[bool, int, bool]:
        tangle = push.suffered(foe) + push.suffered_from(world[who], foe.name)
        return push.is_open(foe), tangle, foe.role != "boss"

    return sorted(push.opponents(world, who), key=urgency, reverse=True)


def able(world: World, who: str, move: str) -> bool:
    """With no Style left, a fighter cannot make a Style roll."""
    return any(style.dice(world, who, move, each) for each in training(world, who).styles)


def plain_move(world: World, who: str, target: str) -> str:
    if push.is_open(world[target]) and able(world, who, FINISH):
        return FINISH
    if not able(world, who, STRIKE) or world[who].number(push.LOST_DICE) > 2:
        return FOCUS
    return STRIKE


def best_spell(world: World, who: str, target: str) -> Effect | None:
    def useful(spell: Effect) -> bool:
        if spell.kind == "burn":
            return spell.name not in push.burns(world[target]) and not push.is_open(world[who])
        return spell.kind != "hex" or not world[target].number(push.LOST_DICE)

    spells = filter(useful, sorcery.castable(world, who))
    return min(spells, key=lambda spell: spell.name == world[who].word(_LAST_SPELL), default=None)


def give_order(stage: Stage, summon: str, move: str, target: str) -> None:
    """It holds for as long as its target stands."""
    stage.mark(summon, _ORDER, move)
    stage.mark(summon, _ORDERED_AT, target or summon)


def choose(stage: Stage, who: str) -> Deed | None:
    """The turn of a foe or an ally. Those with names vary their game."""
    order, at = stage.world[who].word(_ORDER), stage.world[who].word(_ORDERED_AT)
    if order and stage.world[at].standing and able(stage.world, who, order):
        finishes = order == STRIKE and push.is_open(stage.world[at])
        return Deed(who, FINISH if finishes else order, at, style.current(stage.world, who))
    target = _quarry(stage, who)
    move = plain_move(stage.world, who, target)
    if move == FINISH and stage.world[target].role == "boss":
        return None  # that blow is a hero's to land
    if move == STRIKE and stage.world.person(who):
        move = stage.pick(_ploys(stage.world, who, target))
        stage.mark(who, _LAST_MOVE, move)
    world = stage.world
    spell = next((each for each in training(world, who).spells if each.name == move), None)
    if spell:
        stage.mark(who, _LAST_SPELL, spell.name)
    return Deed(
        who,
        move,
        target if not spell or spell.kind in sorcery.AIMED else "",
        style.best(world, who, move),
        # A hero is hurt before being knocked out, and so gets a chance to turn it round.
        injure=world[target].role == "hero" and not world[target].number(push.INJURIES),
    )


def _quarry(stage: Stage, who: str) -> str:
    """They keep to their own duel if they have one, and otherwise pick one by lot."""
    me, rivals = stage.world[who], targets(stage.world, who)
    for rival in rivals:
        if (
            push.is_open(rival)
            or push.suffered_from(me, rival.name)
            or push.suffered_from(rival, who)
        ):
            return rival.name
    return stage.pick(rivals).name


def _ploys(world: World, who: str, target: str) -> list[str]:
    """The moves worth making, each as often as it should come up."""
    me, rival, last = world[who], world[target], world[who].word(_LAST_MOVE)
    spell = best_spell(world, who, target)
    if me.number(style.DISARMED) and not push.is_open(me):
        return [RECOVER, STRIKE]
    if spell and (me.meter("chi") > 1 or push.suffered(me) < 3):
        return [spell.name]
    if push.is_open(me):
        return [STRIKE]  # only Push of their own can close the opening
    worthwhile = {
        BLOCK: push.suffered(me) > 1 or bool(rival.number(defence.BLOCKING)),
        THROW: rival.named and not rival.number(push.LOST_DICE),
        DISARM: rival.named
        and style.holds_weapon(world, target)
        and style.dice(world, who, DISARM) >= 2 * style.dice(world, target, style.RESIST),
    }
    ploys = [move for move, worth in worthwhile.items() if worth and able(world, who, move)]
    if training(world, who).effects and not me.meter("chi"):
        ploys.append(FOCUS)
    return [STRIKE, STRIKE, STRIKE, *(move for move in ploys if move != last)]
