"""A hero's turn, from what was typed to a move, a target and the Chi to spend."""

import re
from dataclasses import replace

from rules import events as ev
from rules.action import Action, Move
from rules.errors import Refused
from rules.matching import aim, choose, overlap, slug
from rules.world import World
from rules.xia import cues, secrets, tactics
from rules.xia.advantages import BALANCE, KINDS, Advantage
from rules.xia.arts import SPELL_COST
from rules.xia.build import build
from rules.xia.clash import Clash, Spend, numbers, untouchable
from rules.xia.defence import GUARDS
from rules.xia.secrets import SECRETS, Secret
from rules.xia.terms import ATTACKS, CONFLICTS, GATHER, POOLS
from rules.xia.words import DEFENDING

EXCELLENT = 3  # the score that earns 2 Chi
_ANY = {
    "pool": "Where earned or gathered Chi goes: yang or yin",
    "guard": "How to spend Yin on Earth, Water, Mist, Mountain and secrets: auto, ask, full, none",
}
_ATTACK = {
    "chi": "Effects at 1 Yang each: wind+heaven+fire+thunder, none, or the most to spend",
    "secret": "A secret to attack with, or none",
    **_ANY,
}


def moves(world: World, hero: str) -> list[Move]:
    made, fighter = build(world, hero), world[hero]
    listed = [
        Move(
            slug(name), name, f"{kind.title()} {made.trait(kind)}: {_use(world, kind)}", "", _ATTACK
        )
        for name, kind in ATTACKS.items()
    ]
    for kind in CONFLICTS:
        for each in tactics.ready_secrets(world, hero, kind, "yang"):
            listed.append(Move(slug(each.name), each.name, each.effect, each.price, _ATTACK))
    listed.append(Move(slug(GATHER), GATHER, "Regain half of a Chi pool", "a turn", _ANY))
    for held in made.held("mastery", "skill", "magic"):
        key, gist = slug(held.name), held.effect or KINDS[held.kind]
        if held.name == BALANCE:
            listed.append(Move(key, held.name, gist, "a turn", _ANY))
        elif held.kind != "magic":
            listed.append(Move(key, held.name, gist, free=True))
        elif fighter.meter("yang") >= SPELL_COST:
            listed.append(Move(key, held.name, gist, f"{SPELL_COST} Yang", free=True))
    return listed


def earned(world: World, action: Action) -> int:
    """Chi for the description: 1 if it is decent, and 2 if it is excellent."""
    return (min(action.bonus, 1) + (action.bonus >= EXCELLENT)) * world.rules["description_chi"]


def read(world: World, action: Action) -> Action:
    legal = [move.name for move in moves(world, action.hero)]
    foes = tactics.targets(world, action.hero) if world.scene.fight else []
    action = replace(action, target=aim(world, action, foes))
    if action.move:
        _refuse_secret(world, action.hero, action.move)
        move = choose("move", action.move, legal)
    else:
        move = cues.described(world, action, legal, earned(world, action))
    action = replace(action, move=move)
    options = {**action.options, "pool": _pool(world, action)}
    if "guard" in options:
        options["guard"] = choose("guard", options["guard"], GUARDS)
    action = replace(action, options=options)
    if move not in ATTACKS and move not in SECRETS:
        return replace(action, target="")
    spend = _spend(world, action)
    secret = spend.secret.name if spend.secret else "none"
    chi = "+".join(spend.effects) or "none"
    return replace(action, options={**options, "chi": chi, "secret": secret})


def clash(action: Action) -> Clash | None:
    """From an action that has been read. None if it is no attack."""
    if action.move not in ATTACKS and action.move not in SECRETS:
        return None
    effects = tuple(name for name in action.options["chi"].split("+") if name != "none")
    return replace(_bare(action), attack=Spend(effects, SECRETS.get(action.options["secret"])))


def advantage(world: World, action: Action) -> Advantage:
    return next(each for each in build(world, action.hero).held() if each.name == action.move)


def preview(world: World, action: Action) -> str:
    pool, chi = action.options["pool"].title(), earned(world, action)
    pay = f" The description earns {chi} {pool}." if chi else ""
    if not (it := clash(action)):
        return f"{action.move}, for {pool}.{pay}"
    if untouchable(world, it):
        return f"A blow cannot touch {it.target}. /sway and /outwit can."
    dealt = numbers(world, it)
    head = f"{it.conflict.title()} " + (f"attack on {it.target}" if it.target else "attempt")
    spent = f", with {it.attack} ({it.attack.cost} Yang)" if it.attack.cost else ""
    low = _yang(world, action) < tactics.FULL_ATTACK
    each = f", for {dealt.power} each" if it.target else ""
    tip = " /gather would bring back Yang." if low else ""
    return f"{head}{spent}: {dealt}{each}.{pay}{tip}"


def _use(world: World, kind: str) -> str:
    means = {"physical": "force and skill", "mental": "wits", "social": "words"}[kind]
    return f"{'attack' if world.scene.fight else 'go at it'} with {means}"


def _bare(action: Action) -> Clash:
    conflict = ATTACKS.get(action.move) or SECRETS[action.move].conflict
    return Clash(action.hero, action.target or ev.SCENE, conflict)


def _pool(world: World, action: Action) -> str:
    """Yang, unless there is plenty of it and less Yin."""
    if "pool" in action.options:
        return choose("pool", action.options["pool"], POOLS)
    yang, yin = (world[action.hero].meters[pool] for pool in POOLS)
    if action.move in (GATHER, BALANCE):
        return "yin" if yang.value == yang.maximum or overlap(action.text, DEFENDING) else "yang"
    plenty = yang.value > 2 * tactics.FULL_ATTACK and yin.value < 2
    return "yin" if plenty else "yang"


def _yang(world: World, action: Action) -> int:
    """What there is to spend, the description's included."""
    yang = world[action.hero].meters["yang"]
    return min(
        yang.value + earned(world, action) * (action.options["pool"] == "yang"), yang.maximum
    )


def _spend(world: World, action: Action) -> Spend:
    bare, yang = _bare(action), _yang(world, action)
    typed, named = action.options.get("chi", ""), _secret(world, action)
    if typed.isdecimal():
        yang = min(yang, int(typed[:3]) + (named.cost if named else 0))
    elif typed:
        usable = [*tactics.effects(world, action.hero, "yang"), "none"]
        chosen = {
            choose("Yang effect", part, usable) for part in re.split(r"[+,\s]+", typed) if part
        }
        spend = Spend(tuple(name for name in usable[:-1] if name in chosen), named)
        if spend.cost > yang:
            raise Refused(f"That costs {spend.cost} Yang, and you have {yang}. Try /gather.")
        return spend
    settled = named or typed or "secret" in action.options
    arts = [named] if settled else tactics.useful_secrets(world, bare)
    return tactics.best_attack(world, bare, yang, arts)


def _secret(world: World, action: Action) -> Secret | None:
    typed = action.move if action.move in SECRETS else action.options.get("secret", "none")
    _refuse_secret(world, action.hero, typed)
    ready = tactics.ready_secrets(world, action.hero, _bare(action).conflict, "yang")
    return SECRETS.get(choose("secret", typed, ["none", *(each.name for each in ready)]))


def _refuse_secret(world: World, hero: str, typed: str) -> None:
    """Say why, if it names a secret of theirs that cannot be used now."""
    for held in build(world, hero).held():
        if (secret := SECRETS.get(held.name)) and slug(typed) == slug(secret.name):
            if secret.pool == "yin":
                raise Refused(f"{secret.name} is a defence. guard=ask offers it at every attack.")
            if world.scene.fight and secrets.used_this_round(world, hero):
                raise Refused("One secret a round: this round's has been used.")
            if world[hero].meter("yang") < secret.cost:
                raise Refused(f"{secret.name} costs {secret.price}. Try /gather.")
