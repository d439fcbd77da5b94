"""What stands between an attack and its target: a Block, an Intercept, a ward, and Chi."""

from collections.abc import Mapping

from rules import events as ev
from rules.hermit_crab import push, style
from rules.hermit_crab.roll import roll
from rules.hermit_crab.style import Deed
from rules.hermit_crab.training import training
from rules.hermit_crab.words import BLOCK, INTERCEPT
from rules.stage import Stage
from rules.troupe import called
from rules.world import World

BLOCKING, TURN_SPENT = "Blocking", "Next turn spent"
_COVERING, _TRIPPING = "_covering", "_tripping"
_FLAIR, _SUMMON, _CHI = "_block_flair", "_block_summon", "_block_chi"  # what adds to a guard


def decide(stage: Stage, who: str, question: str, options: Mapping[str, str]) -> str:
    """A hero's player is asked. Anyone else takes the first option."""
    if stage.world[who].role == "hero":
        return stage.ask(who, question, options)
    return next(iter(options))


def raise_guard(stage: Stage, deed: Deed) -> None:
    stage.mark(deed.who, BLOCKING, 1)
    stage.flag(deed.who, _TRIPPING, deed.trip)
    stage.mark(deed.who, _FLAIR, min(deed.flair, 1))
    stage.mark(deed.who, _SUMMON, training(stage.world, deed.who).sorcery if deed.team else 0)
    stage.mark(deed.who, _CHI, deed.chi)
    if deed.move == INTERCEPT:
        stage.mark(deed.who, _COVERING, 1)
        stage.emit(
            ev.Performed(deed.who, "cover", "{who} stands guard over {target}.", target=deed.target)
        )
    else:
        stage.emit(ev.Performed(deed.who, "block", "{who} sets a guard and waits."))


def drop_guard(stage: Stage, who: str) -> None:
    for mark in (BLOCKING, _COVERING, _TRIPPING, _FLAIR, _SUMMON, _CHI):
        stage.mark(who, mark, None)


def ward(world: World, who: str) -> int:
    return style.half(training(world, who).sorcery) if world[who].word(push.WARDED) else 0


def react(stage: Stage, by: str, who: str, likely: int) -> None:
    """Before the roll, offer a Block for 1 Chi and the next turn, if the blow could open them."""
    world, fighter = stage.world, stage.world[who]
    if fighter.role != "hero" or fighter.number(BLOCKING) or fighter.number(TURN_SPENT):
        return
    worth = style.dice(world, who, BLOCK)
    opens = push.suffered(fighter) + likely - ward(world, who) >= push.OPEN
    if not (
        worth
        and fighter.meter("chi")
        and (world.rules["always_ask"] or (opens and world[by].named))
    ):
        return
    options = {"block": f"Block {worth} now, for 1 Chi and your next turn", "take": "Take it"}
    if not opens or worth < likely or fighter.meter("chi") == 1:  # the last Chi can stop a wound
        options = dict(reversed(options.items()))
    if stage.ask(who, f"{called(world, by)} attacks {called(world, who)}.", options) == "block":
        stage.shift(who, "chi", -1)
        stage.mark(who, TURN_SPENT, 1)
        stage.mark(who, BLOCKING, 1)
        stage.emit(ev.Performed(who, "chi-block", "{who} spends Chi to throw up a sudden guard."))
        offer_switch(stage, who, BLOCK)


def offer_switch(stage: Stage, who: str, move: str) -> None:
    """Out of turn, a change to a better style costs 1 Chi."""
    world = stage.world
    better = style.best(world, who, move)
    gain = style.dice(world, who, move, better) - style.dice(world, who, move)
    if not gain or not world[who].meter("chi"):
        return
    options = {
        "switch": f"Switch for 1 Chi: +{gain}",
        "stay": f"Stay in {style.current(world, who)}",
    }
    if world[who].meter("chi") == 1:
        options = dict(reversed(options.items()))
    if decide(stage, who, f"{better} would meet this better.", options) == "switch":
        stage.shift(who, "chi", -1)
        style.adopt(stage, who, better)


def intercept(stage: Stage, by: str, who: str, successes: int) -> str:
    """Who meets the attack: its target, or a friend with a Block who matches the roll."""
    for friend in push.friends(stage.world, who):
        dice = style.dice(stage.world, friend.name, INTERCEPT)
        if not (friend.number(BLOCKING) and dice and stage.world[by].standing):
            continue
        if not friend.number(_COVERING):
            question = f"{called(stage.world, by)} goes for {who}."
            options = {"intercept": f"Step in: match {successes}", "hold": "Keep your Block"}
            if decide(stage, friend.name, question, options) == "hold":
                continue
        result = roll(
            stage, friend.name, INTERCEPT, dice + friend.number(_SUMMON) + friend.number(_CHI)
        )
        stage.mark(friend.name, _CHI, None)
        if result.botch:
            stumble(stage, friend.name, by, result.botch)
        elif result.successes >= successes:
            says = "{who} steps in front of {target}."
            stage.emit(ev.Performed(friend.name, "intercept", says, target=who))
            return friend.name
    return who


def use_block(stage: Stage, who: str) -> tuple[int, bool]:
    """Spend their Block, if any: what it is worth, and whether the rest returns as lost dice."""
    fighter = stage.world[who]
    if not fighter.number(BLOCKING):
        return 0, False
    worth = style.dice(stage.world, who, BLOCK)
    worth += fighter.number(_FLAIR) + fighter.number(_SUMMON) if worth else 0
    drop_guard(stage, who)
    if worth and stage.world.rules["rolled_block"]:
        worth = roll(stage, who, BLOCK, worth + fighter.number(_CHI)).successes
    return worth, bool(fighter.number(_TRIPPING))


def stumble(stage: Stage, who: str, against: str, ones: int) -> None:
    """A botch: a point of Push for each one."""
    stage.emit(ev.Performed(who, "botch", "{who} overreaches and stumbles.", vain=True))
    push.push(stage, against, who, ones, fault=who)
