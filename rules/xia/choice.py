"""A hero's turn, from what was typed to a move, a target and the Chi to spend."""

from dataclasses import replace

from rules import events as ev
from rules.action import Action, Move
from rules.deeds import BLOWS, SPELLS
from rules.errors import Refused
from rules.matching import aim, choose, meant, slug
from rules.text import stems, words
from rules.world import World
from rules.xia import secrets, tactics
from rules.xia.advantages import BALANCE, KINDS, Advantage
from rules.xia.arts import SPELL_COST
from rules.xia.build import build, setting
from rules.xia.clash import Clash, Spend, numbers, untouchable
from rules.xia.defence import GUARDS
from rules.xia.secrets import Secret
from rules.xia.terms import ATTACKS, CONFLICTS, GATHER, POOLS, Conflict

EXCELLENT = 3  # the score that earns 2 Chi
_DEEDS: dict[Conflict, tuple[str, ...]] = {
    "physical": (*BLOWS, "escape", "blast"),
    "mental": ("outwit", "deceive", "feint"),
    "social": ("reason", "threaten", "authority", "bribe", "charm", "taunt"),
}
_TASK_DEEDS: dict[Conflict, tuple[str, ...]] = {
    "physical": ("climb", "lift", "run", "sneak"),
    "mental": ("search", "study", "assess", "craft", "hack", "track", "heal"),
    "social": (),
}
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
    listed = [_attack_move(world, hero, name) for name in ATTACKS]
    for kind in CONFLICTS:
        for each in tactics.ready_secrets(world, hero, kind, "yang"):
            key = slug(each.name)
            listed.append(Move(key, each.name, each.effect, each.price, _ATTACK, costly=True))
    gather = Move(slug(GATHER), GATHER, "Regain half of a Chi pool", "a turn", _ANY)
    listed.append(replace(gather, deeds=("focus", "block") if world.scene.fight else ("focus",)))
    for held in made.held("mastery", "skill", "magic"):
        move = Move(slug(held.name), held.name, held.effect or KINDS[held.kind], free=True)
        if held.name == BALANCE:
            listed.append(replace(move, cost="a turn", options=_ANY, free=False, costly=True))
        elif held.kind != "magic":
            listed.append(move)
        elif fighter.meter("yang") >= SPELL_COST:
            listed.append(replace(move, cost=f"{SPELL_COST} Yang", deeds=SPELLS, costly=True))
    return listed


def earned(world: World, action: Action) -> int:
    """Chi for the description: 1 if it is decent, and 2 if it is excellent."""
    if not world.rules["description_chi"]:
        return 0
    return 2 if action.bonus >= EXCELLENT else min(action.bonus, 1)


def read(world: World, action: Action) -> Action:
    foes = tactics.targets(world, action.hero) if world.scene.fight else []
    action = replace(action, target=aim(world, action, foes))
    if action.move:
        _refuse_secret(world, action.hero, action.move)
        move = choose("move", action.move, [each.name for each in moves(world, action.hero)])
    else:
        move = _described(world, action)
    action = replace(action, move=move)
    options = {**action.options, "pool": _pool(world, action)}
    if "guard" in options:
        options["guard"] = choose("guard", options["guard"], GUARDS)
    action = replace(action, options=options)
    if move not in (*ATTACKS, *build(world, action.hero).secrets):
        return replace(action, target="")
    spend = _spend(world, action)
    secret = spend.secret.name if spend.secret else "none"
    chi = "+".join(spend.effects) or "none"
    return replace(action, options={**options, "chi": chi, "secret": secret})


def clash(world: World, action: Action) -> Clash | None:
    """From an action that has been read. None if it is no attack."""
    known = build(world, action.hero).secrets
    if action.move not in (*ATTACKS, *known):
        return None
    effects = tuple(name for name in action.options["chi"].split("+") if name != "none")
    return replace(_bare(world, action), attack=Spend(effects, known.get(action.options["secret"])))


def advantage(world: World, action: Action) -> Advantage:
    return next(each for each in build(world, action.hero).held() if each.name == action.move)


def preview(world: World, action: Action) -> str:
    pool, chi = action.options["pool"].title(), earned(world, action)
    pay = f" The description earns {chi} {pool}." if chi else ""
    if not (it := clash(world, action)):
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


def _attack_move(world: World, hero: str, name: str) -> Move:
    """Damage to one pool does nothing for another, so only plain words change a debate's kind."""
    kind, at_stake = ATTACKS[name], setting(world).conflict
    debate = world.scene.fight and at_stake != "physical"
    deeds = _DEEDS[kind]
    if not world.scene.fight:
        deeds += _TASK_DEEDS[kind]
    elif debate and kind == at_stake:
        deeds += ("question",)
    means = {"physical": "force and skill", "mental": "wits", "social": "words"}[kind]
    use = f"{'attack' if world.scene.fight else 'go at it'} with {means}"
    gist = f"{kind.title()} {build(world, hero).trait(kind)}: {use}"
    return Move(
        slug(name), name, gist, "", _ATTACK, deeds=deeds, costly=debate and kind != at_stake
    )


def _described(world: World, action: Action) -> str:
    """The move that was meant. Failing that, the scene's attack, or a breath for vague words."""
    who, legal = action.hero, moves(world, action.hero)
    for move in legal:
        if move.free and stems(move.name) == stems(action.text) - {"use"}:
            return move.name
    spends = "chi" in action.options or "secret" in action.options
    if (name := meant(action, legal)) and not (name == GATHER and spends):
        return name
    seen = action.reading
    concrete = seen and (seen.said or seen.means or seen.thing or seen.target)
    if not (spends or concrete) and tactics.winded(world, who, earned(world, action)):
        return GATHER
    if world.scene.fight:
        conflict = tactics.plain_conflict(world, who, action.target)
    else:
        conflict = max(CONFLICTS, key=build(world, who).trait)
    return next(name for name, kind in ATTACKS.items() if kind == conflict)


def _bare(world: World, action: Action) -> Clash:
    conflict = ATTACKS.get(action.move) or build(world, action.hero).secrets[action.move].conflict
    return Clash(action.hero, action.target or ev.SCENE, conflict)


def _pool(world: World, action: Action) -> str:
    """Yang, unless there is plenty of it and less Yin."""
    if "pool" in action.options:
        return choose("pool", action.options["pool"], POOLS)
    yang, yin = (world[action.hero].meters[pool] for pool in POOLS)
    if action.move in (GATHER, BALANCE):
        return "yin" if yang.value == yang.maximum or action.deed == "block" else "yang"
    plenty = yang.value > 2 * tactics.FULL_ATTACK and yin.value < 2
    return "yin" if plenty else "yang"


def _yang(world: World, action: Action) -> int:
    """What there is to spend, the description's included."""
    yang = world[action.hero].meters["yang"]
    more = earned(world, action) if action.options["pool"] == "yang" else 0
    return min(yang.value + more, yang.maximum)


def _spend(world: World, action: Action) -> Spend:
    bare, yang = _bare(world, action), _yang(world, action)
    typed, named = action.options.get("chi", ""), _secret(world, action)
    if typed.isdecimal():
        yang = min(yang, int(typed[:3]) + (named.cost if named else 0))
    elif typed:
        usable = [*tactics.effects(world, action.hero, "yang"), "none"]
        chosen = {choose("Yang effect", part, usable) for part in words(typed) or [typed]}
        spend = Spend(tuple(name for name in usable[:-1] if name in chosen), named)
        if spend.cost > yang:
            raise Refused(f"That costs {spend.cost} Yang, and you have {yang}. Try /gather.")
        return spend
    settled = named or typed or "secret" in action.options
    arts = [named] if settled else tactics.useful_secrets(world, bare)
    return tactics.best_attack(world, bare, yang, arts)


def _secret(world: World, action: Action) -> Secret | None:
    known = build(world, action.hero).secrets
    typed = action.move if action.move in known else action.options.get("secret", "none")
    _refuse_secret(world, action.hero, typed)
    ready = tactics.ready_secrets(world, action.hero, _bare(world, action).conflict, "yang")
    return known.get(choose("secret", typed, ["none", *(each.name for each in ready)]))


def _refuse_secret(world: World, hero: str, typed: str) -> None:
    """Say why, if it names a secret of theirs that cannot be used now."""
    for secret in build(world, hero).secrets.values():
        if slug(typed) == slug(secret.name):
            if secret.pool == "yin":
                raise Refused(f"{secret.name} is a defence. guard=ask offers it at every attack.")
            if world.scene.fight and secrets.used_this_round(world, hero):
                raise Refused("One secret a round: this round's has been used.")
            if world[hero].meter("yang") < secret.cost:
                raise Refused(f"{secret.name} costs {secret.price}. Try /gather.")
