"""A hero's turn, from what was typed to a deed."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules.action import Action
from rules.errors import Refused
from rules.matching import aim, best_fit, choose, meant, overlap
from rules.white_mountain import chi, menu, pools, skills, spending, tactics, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import ROLLS, Deed
from rules.white_mountain.sheet import proper, sheet
from rules.world import World

_NOTHING = ("none", "no", "veto")


def read(world: World, action: Action) -> Action:
    """The move and the target, and every setting that is paid for, so that a save shows them."""
    if overlap(action.text.replace("-", ""), "reroll") and "reroll" not in action.options:
        fix = "/undo, then repeat the action with reroll=ask: the dice will fall the same way"
        raise Refused(f"A reroll is taken as the dice fall. For the last turn's, {fix}.")
    it = deed(world, action)
    paid = {"virtue": it.virtue, "stance": it.stance, "element": ",".join(it.elements)}
    paid |= {"chi": str(it.chi or ""), "soak": str(it.soak or ""), "shrug": it.shrug}
    options = {**action.options, **{key: value for key, value in paid.items() if value}}
    return replace(action, move=it.move, target=it.target, options=options)


def deed(world: World, action: Action) -> Deed:
    hero, move = action.hero, _move(world, action)
    if move == w.SHRUG:
        return Deed(hero, move, shrug=_pool(action.options) or pools.DODGE)
    target = ""
    if world.scene.fight and move in (*w.ATTACKS, w.OVERAWE):
        target = aim(world, action, tactics.targets(world, hero))
    elif action.target:
        raise Refused(f"{move} is aimed at nobody, so leave out target={action.target[:40]}.")
    flair = (action.bonus + 1) // 2 * world.rules["flair"]
    typed = _as_typed(world, Deed(hero, move, target, flair), action.options)
    if move == w.CAST and (spells := sheet(world, hero).spells):
        typed = replace(typed, spell=best_fit(action.text, {s: s for s in spells}) or spells[0])
    _check_virtue(world, typed, action.text)
    _check_spending(world, typed)
    return spending.embellished(world, typed, action)


def _move(world: World, action: Action) -> str:
    if not action.move:
        legal = menu.moves(world, action.hero) if action.reading else ()
        return meant(action, legal) or _plain_move(world, action.hero)
    move = choose("move", action.move, menu.names(world, action.hero))
    if reason := menu.barred(world, action.hero, move):
        raise Refused(f"No {move} just now: {reason}.")
    return move


def _plain_move(world: World, hero: str) -> str:
    if not world.scene.fight:
        return skills.usual(world, hero)
    return w.GUARD if menu.barred(world, hero, w.ATTACK) else w.ATTACK


def _as_typed(world: World, bare: Deed, options: Mapping[str, str]) -> Deed:
    own = sheet(world, bare.who)
    stance = _one("stance", options, own.stances)
    rolls = options.get("on", "defence" if bare.move == w.GUARD else "action")
    return replace(
        bare,
        chi=_points("chi", options),
        soak=_points("soak", options),
        stance="" if stance == world[bare.who].word(pools.STANCE) else stance,
        elements=_several("element", options.get("element", "none"), own.elements),
        virtue=_one("virtue", options, own.virtues),
        on=_several("roll", rolls.casefold().replace("attack", "action"), ROLLS) or ("action",),
        shrug=_pool(options),
        defend=_one("defend", options, ("best", "parry", "dodge")),
        stat=_one("stat", options, w.STATS) or skills.usual_stat(bare.move),
        watchful=bool(_one("reroll", options, ("ask",))),
    )


def _pool(options: Mapping[str, str]) -> str:
    return _one("shrug", options, (pools.DODGE, pools.ACTION))


def _one(key: str, options: Mapping[str, str], known: Collection[str]) -> str:
    typed = options.get(key, "none")
    return "" if typed.casefold() in _NOTHING else choose(f"{key} of yours", proper(typed), known)


def _several(kind: str, typed: str, known: Collection[str]) -> tuple[str, ...]:
    parts = (part for part in typed.replace("+", ",").split(",") if part.strip())
    return tuple(dict.fromkeys(filter(None, (_one(kind, {kind: p}, known) for p in parts))))


def _points(key: str, options: Mapping[str, str]) -> int:
    typed = options.get(key, "0")
    if typed not in [str(points) for points in range(chi.MOST + 1)]:
        raise Refused(f"{key} takes from 0 to {chi.MOST} points of chi, not '{typed[:40]}'.")
    return int(typed)


def _check_virtue(world: World, it: Deed, text: str) -> None:
    if not it.virtue:
        return
    if not text:
        raise Refused(f"Say how {it.virtue} bears on it, after virtue={it.virtue.lower()}.")
    if (left := virtues.uses_left(world, it.who, it.virtue)) < len(it.on):
        rule = "A virtue can be invoked as often in a scene as it has dots"
        raise Refused(f"{rule}, and {it.virtue} has {left} left.")
    if it.move == w.GUARD and {"action", "damage"} & {*it.on}:
        raise Refused("A Guard makes no attack, so use on=defence or on=soak.")


def _check_spending(world: World, it: Deed) -> None:
    fighter, limit = world[it.who], sheet(world, it.who).element_limit
    if (it.chi or it.elements) and it.move not in w.ATTACKS:
        raise Refused(f"Chi dice and elements go into an attack, and {it.move} is not one.")
    if len(it.elements) > limit + 1:
        raise Refused(f"Your Legend allows {limit} elements, and chi adds only one more.")
    if it.shrug and (reason := menu.barred(world, it.who, w.SHRUG)):
        raise Refused(f"No {w.SHRUG} just now: {reason}.")
    if chi.cost(world, it) and fighter.number(chi.SEALED):
        raise Refused(f"{it.who} cannot use chi until some Willpower comes back.")
    if (needed := spending.willpower_cost(world, it)) > (will := fighter.meter("willpower")):
        short = chi.cost(world, it) > fighter.meter("chi")
        why = f", as there is only {fighter.meter('chi')} chi" if short else ""
        raise Refused(f"That needs {needed} Willpower{why}, and {it.who} has {will}.")
