"""Strike, Throw, Disarm and the finisher."""

from rules import events as ev
from rules.hermit_crab import defence, push, style
from rules.hermit_crab.roll import Result, roll
from rules.hermit_crab.style import Deed
from rules.hermit_crab.words import DISARM, FINISH, STRIKE, THROW
from rules.stage import Stage
from rules.troupe import called

ATTACKS = (STRIKE, THROW, DISARM, FINISH)
_NEGATED = "_negated"


def attack(stage: Stage, deed: Deed) -> Result:
    who, parts = deed.who, style.pool(stage.world, deed, deed.move)
    dice = max(sum(n for _, n in parts), 1) + deed.flair + deed.chi
    if deed.move == FINISH:
        return _finish(stage, deed, dice)
    defence.react(stage, who, deed.target, style.half(dice))
    result = roll(stage, who, deed.move, dice)
    if result.botch:
        defence.stumble(stage, who, deed.target, result.botch)
    else:
        land(stage, deed, result.successes, result.successes, deed.move.lower())
    return result


def land(stage: Stage, deed: Deed, successes: int, force: int, tag: str) -> None:
    """Carry an attack through any Intercept, ward and Block. A blast's force is not its roll."""
    by = deed.who
    who = defence.intercept(stage, by, deed.target, successes) if force else deed.target
    ward = defence.ward(stage.world, who)
    block, trip = defence.use_block(stage, who)
    held = style.dice(stage.world, who, style.RESIST) if deed.move == DISARM else 0
    through = max(force - ward - held, 0)
    if force and (ward or block or held):
        guards = {"ward": ward, "Style": held, "Block": block}
        less = "".join(f" - {name} {n}" for name, n in guards.items() if n)
        stage.emit(
            ev.Ruled(f"{called(stage.world, who)}: {force}{less} = {force - ward - held - block}")
        )
    if through <= block:
        result: ev.Result = "blocked" if force or block else "missed"
        stage.emit(
            ev.Struck(by, who, result, "ground", 0, "ward" if ward and force and not block else tag)
        )
        _hit(stage, who, by, block - through, "counter", trip=trip)
    elif deed.move == DISARM and style.holds_weapon(stage.world, who):
        _disarm(stage, by, who)
    else:
        _hit(stage, by, who, through - block, tag, trip=deed.move == THROW)


def _hit(stage: Stage, by: str, who: str, amount: int, tag: str, *, trip: bool) -> None:
    if amount:
        stage.emit(ev.Struck(by, who, "landed", "balance" if trip else "ground", amount, tag))
        if trip:
            push.unbalance(stage, by, who, amount)
        else:
            push.push(stage, by, who, amount)


def _disarm(stage: Stage, by: str, who: str) -> None:
    if enhancement := stage.world[who].word(style.ENHANCED):
        stage.mark(who, style.ENHANCED, None)
        stage.emit(
            ev.Performed(by, "dispel", "{who} strips {name} from {target}.", enhancement, who)
        )
    else:
        stage.mark(who, style.DISARMED, 1)
        stage.emit(ev.Performed(by, "disarm", "{who} disarms {target}.", target=who))


def _finish(stage: Stage, deed: Deed, dice: int) -> Result:
    """Style against Style, and the attacker must win outright."""
    by, who = deed.who, deed.target
    defence.offer_switch(stage, who, style.RESIST)
    result = roll(stage, by, FINISH, dice)
    if result.botch:
        defence.stumble(stage, by, who, result.botch)
        return result
    left = style.dice(stage.world, who, style.RESIST)
    resisted = roll(stage, who, style.RESIST, left) if left and result.successes else Result(0)
    if result.successes <= resisted.successes + defence.ward(stage.world, who):
        stage.emit(ev.Struck(by, who, "blocked", "ground", 0, "finish"))
    elif _negates(stage, deed):
        stage.shift(who, "chi", -1)
        says = "{who} lands the finishing blow, but {target} spends Chi, and it does no harm."
        stage.emit(ev.Performed(by, "negated", says, target=who, vain=True))
    elif deed.injure:
        stage.emit(ev.Struck(by, who, "landed", "wound", 1, "injure"))
        push.tally(stage, who, push.INJURIES, 1)
        push.dismiss(stage, who)
    else:
        stage.emit(ev.Struck(by, who, "landed", "ground", 1, "finish"))
        push.fell(stage, who, by)
    if resisted.botch and stage.world[who].standing:
        push.push(stage, by, who, resisted.botch)
    return result


def _negates(stage: Stage, deed: Deed) -> bool:
    victim = stage.world[deed.target]
    if not victim.meter("chi") or victim.number(_NEGATED):
        return False
    if victim.role != "hero":  # only once, or Focus would let a beaten foe stall for ever
        stage.mark(victim.name, _NEGATED, 1)
    fate = "an injury" if deed.injure else "a knockout"
    question = f"{called(stage.world, deed.who)} lands the finisher: {fate}."
    options = {"negate": "Spend 1 Chi to negate it", "suffer": "Keep the Chi"}
    return defence.decide(stage, deed.target, question, options) == "negate"
