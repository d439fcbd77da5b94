"""Playing a clash out: declare, defend, roll, and take the damage."""

from dataclasses import dataclass, replace
from math import ceil

from rules import events as ev
from rules.dice import Pool, Tally
from rules.matching import best_fit, counted
from rules.stage import Stage
from rules.troupe import called
from rules.xia import defence, secrets, tactics
from rules.xia.build import build
from rules.xia.clash import (
    BURNING,
    ELUSIVE,
    FAVOURED,
    HAMPERED,
    SIDES,
    Clash,
    Numbers,
    Spend,
    damage,
    meter,
    numbers,
    resilience,
    resists,
    untouchable,
    whole,
)
from rules.xia.terms import HARMS, TEMPERS, Conflict

STANCE, HASTE = "_stance", "_haste"  # the conflict that they last acted in; a round to be quick in
_LIT_BY = "_lit by"
_SHARES = 6  # a blow's weight, for the narrator, is in sixths of the pool


@dataclass(frozen=True)
class Result:
    """An attack as it was rolled."""

    numbers: Numbers
    hits: int
    damage: int


def attack(stage: Stage, clash: Clash, text: str = "") -> list[Result]:
    stage.mark(clash.by, STANCE, clash.conflict)
    stage.mark(clash.by, ELUSIVE, None)
    if untouchable(stage.world, clash):
        says = "{who} strikes straight through {target}, and touches nothing."
        stage.emit(ev.Performed(clash.by, "ghost", says, target=clash.target, vain=True))
        return []
    pay(stage, clash.by, "yang", clash.attack, clash.target)
    if resists(stage.world, clash):
        clash = _resisted(stage, clash)
    results = [_exchange(stage, clash, text)]
    stage.mark(clash.by, FAVOURED, None)
    if clash.attack.art in ("thunder", "again"):
        left = [each.name for each in tactics.targets(stage.world, clash.by)]
        if left:
            target = clash.target if stage.world[clash.target].standing else left[0]
            effects = clash.attack.effects if clash.attack.art == "thunder" else ()
            again = replace(clash, target=target, attack=Spend(effects))
            results += [] if untouchable(stage.world, again) else [_exchange(stage, again, "")]
    return results


def pay(stage: Stage, who: str, pool: str, spend: Spend, other: str) -> None:
    if spend.cost:
        stage.shift(who, pool, -spend.cost)
        stage.emit(
            ev.Ruled(f"{called(stage.world, who)} spends {spend.cost} {pool.title()}: {spend}.")
        )
    if spend.secret:
        secrets.use(stage, who, spend.secret, other)


def roll(stage: Stage, clash: Clash) -> Result:
    dealt = numbers(stage.world, clash)
    label = f"{called(stage.world, clash.by)}, {dealt.motion}d10 at {min(dealt.accuracy, SIDES)}"
    hits = _hits(stage, clash.by, label, dealt.motion, dealt.accuracy)
    if clash.attack.art == "wind" and hits < dealt.motion:
        hits += _hits(stage, clash.by, "The misses again", dealt.motion - hits, dealt.accuracy)
    if clash.defence.art == "mist" and hits:
        hits = _hits(stage, clash.by, "The hits again", hits, dealt.accuracy)
    return Result(dealt, hits, damage(clash.defence, dealt, hits))


def _hits(stage: Stage, who: str, label: str, dice: int, accuracy: int) -> int:
    rest = SIDES if accuracy < SIDES else None
    wanted = f"hits, on {min(accuracy, SIDES)} or less"
    throw = stage.throw(Pool(dice, SIDES, who, wanted, (Tally("hits", 1),), rest))
    hits = sum(1 for face in throw.faces if face <= accuracy)
    readings: list[ev.Reading] = ["success" if face <= accuracy else "miss" for face in throw.seen]
    stage.emit(ev.Rolled(who, label, throw.seen, tuple(readings), counted(hits, "hit")))
    return hits


def _resisted(stage: Stage, clash: Clash) -> Clash:
    cost = clash.attack.secret.resist_cost if clash.attack.secret else 0
    stage.shift(clash.target, "yin", -cost)
    name = called(stage.world, clash.target)
    stage.emit(
        ev.Ruled(f"{name} spends {cost} Yin, and resists the secret."),
        ev.Performed(clash.target, "resist", "{who} knows the answer to it.", target=clash.by),
    )
    return replace(clash, attack=Spend(clash.attack.effects))


def _exchange(stage: Stage, clash: Clash, text: str) -> Result:
    clash = replace(clash, defence=defence.choose(stage, clash))
    pay(stage, clash.target, "yin", clash.defence, clash.by)
    stopped = clash.defence.art == "earth"
    result = Result(numbers(stage.world, clash), 0, 0) if stopped else roll(stage, clash)
    if result.damage:
        _land(stage, clash, result, _shown(stage, clash.attack, text))
    else:
        if result.hits:
            stage.emit(ev.Ruled("Nothing gets through."))
        shown = _shown(stage, clash.defence, "")
        outcome: ev.Result = "missed" if shown in ("", "mist") else "blocked"
        stage.emit(ev.Struck(clash.by, clash.target, outcome, HARMS[clash.conflict], move=shown))
    if clash.attack.art == "prepare":
        stage.shift(
            clash.by, "yang", min(result.hits, build(stage.world, clash.by).trigram("wind"))
        )
    if stage.world[clash.target].standing:
        _recover(stage, clash)
    return result


def _shown(stage: Stage, spend: Spend, text: str) -> str:
    """The trigram that the telling should show: the one that the words suggest, or one by lot."""
    if spend.secret or not spend.effects:
        return spend.secret.trigram if spend.secret else ""
    suggested = best_fit(text, {name: f"{name} {TEMPERS[name]}" for name in spend.effects})
    return suggested or stage.pick(spend.effects)


def wear(stage: Stage, blow: ev.Struck, conflict: Conflict, why: str) -> None:
    """Take a blow's amount off the Resilience for that conflict. `why` ends the dice line."""
    who, pool = blow.who, meter(stage.world, conflict)
    full = whole(stage.world, who, conflict)
    if pool not in stage.world[who].meters:
        stage.fill(who, pool, full, conflict.title())
    stage.shift(who, pool, -blow.amount)
    stage.emit(
        ev.Ruled(f"{called(stage.world, who)} takes {blow.amount} {conflict.title()}, {why}."),
        replace(blow, amount=ceil(_SHARES * blow.amount / full)),
    )
    if not resilience(stage.world, who, conflict):
        stage.emit(ev.Fell(who, blow.by, harm=blow.harm))


def smoulder(stage: Stage, who: str) -> None:
    """At the end of their turn, the Burning Chi Flame on a fighter does its damage."""
    if stage.world[who].standing and (heat := stage.world[who].number(BURNING)):
        blow = ev.Struck(stage.world[who].word(_LIT_BY), who, "landed", amount=heat, move="fire")
        wear(stage, blow, "physical", "from the flames")


def _land(stage: Stage, clash: Clash, result: Result, shown: str) -> None:
    who, conflict = clash.target, clash.conflict
    blow = ev.Struck(clash.by, who, "landed", HARMS[conflict], result.damage, shown)
    wear(stage, blow, conflict, f"at Power {result.numbers.power}")
    if clash.attack.art == "fire" and stage.world[who].standing:
        stage.mark(who, HAMPERED, 1)
    elif clash.attack.art == "burn" and stage.world[who].standing:
        heat = stage.world[who].number(BURNING) + build(stage.world, clash.by).trigram("fire")
        stage.mark(who, BURNING, heat)
        stage.mark(who, _LIT_BY, clash.by)


def _recover(stage: Stage, clash: Clash) -> None:
    who, art = clash.target, clash.defence.art
    value, pool = build(stage.world, who).trigram(art), meter(stage.world, clash.conflict)
    if art == "water":
        stage.mark(who, HAMPERED, None)
        if "yang" in stage.world[who].meters:
            stage.shift(who, "yang", value)
    elif art == "absorb" and "yin" in stage.world[who].meters:
        stage.shift(who, "yin", clash.attack.cost)
    elif art == "mountain" and pool in stage.world[who].meters:
        healed = stage.shift(who, pool, 2 * value)
        stage.emit(ev.Ruled(f"{called(stage.world, who)} recovers {healed}."))
