"""Sensible spending: the Chi that is worth its cost, for foes and for heroes who do not say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from rules import events as ev
from rules.world import Fighter, World
from rules.xia import secrets
from rules.xia.build import build, setting
from rules.xia.clash import (
    NOTHING,
    Clash,
    Matchup,
    Spend,
    matchup,
    outcomes,
    resilience,
    resists,
    untouchable,
    whole,
)
from rules.xia.secrets import Secret
from rules.xia.terms import POOLS, Conflict

FULL_ATTACK = 3  # Yang: Heaven, Fire and Wind
# The damage that a point of Chi must be expected to deal, or to save.
_WORTH = {"effect": 0.15, "secret": 0.8, "defence": 1.2}


def effects(world: World, who: str, pool: str) -> list[str]:
    """The Chi effects that they could pay for."""
    usable = POOLS[pool] if world.rules["eight_effects"] else POOLS[pool][:-1]
    return [name for name in usable if build(world, who).trigram(name)]


def ready_secrets(world: World, who: str, conflict: Conflict, pool: str) -> list[Secret]:
    if not world.scene.fight or secrets.used_this_round(world, who):
        return []
    known = build(world, who).secrets.values()
    apt = (each for each in known if (each.conflict, each.pool) == (conflict, pool))
    return [each for each in apt if each.cost <= world[who].meter(pool)]


def best_attack(world: World, clash: Clash, yang: int, arts: Sequence[Secret | None]) -> Spend:
    """With one of `arts`, and the effects that the rest of the Yang is worth spending on."""

    match, left = matchup(world, clash), resilience(world, clash.target, clash.conflict)

    def worth(spend: Spend) -> float:
        mean = sum(min(dealt, left) * chance for dealt, chance in outcomes(match, spend, NOTHING))
        mean = min(mean + _afterwards(world, clash, spend.art, mean), left)
        if spend.art == "heaven":  # it is worth what the defence would have saved
            plain = replace(clash, attack=Spend(spend.effects))
            mean += max(
                mean - mean_damage(world, replace(plain, defence=defences(world, plain)[0])), 0
            )
        secret = spend.cost - len(spend.effects)
        return mean - _WORTH["effect"] * len(spend.effects) - _WORTH["secret"] * secret

    return max(_spends(effects(world, clash.by, "yang"), arts, yang), key=worth)


def useful_secrets(world: World, clash: Clash) -> list[Secret | None]:
    """None, and those that the target would not resist. They are not wasted on the nameless."""
    ready = ready_secrets(world, clash.by, clash.conflict, "yang")
    tried = (replace(clash, attack=Spend(secret=each)) for each in ready)
    worthy = world[clash.target].named
    return [None, *(each.attack.secret for each in tried if worthy and not resists(world, each))]


def defences(world: World, clash: Clash) -> list[Spend]:
    """Every defence that the target can pay for, the most sensible first."""
    who, conflict = clash.target, clash.conflict
    if clash.attack.art == "heaven":
        return [NOTHING]
    arts = [None, *ready_secrets(world, who, conflict, "yin")]
    plans = tuple(_spends(effects(world, who, "yin"), arts, world[who].meter("yin")))
    left, full = resilience(world, who, conflict), whole(world, who, conflict)
    return _by_loss(matchup(world, clash), clash.attack, plans, left, full)


@lru_cache(maxsize=2048)
def _by_loss(
    match: Matchup, attack: Spend, plans: tuple[Spend, ...], left: int, full: int
) -> list[Spend]:
    def loss(plan: Spend) -> float:
        heal = 2 * match.defender.trigram("mountain") if plan.art == "mountain" else 0
        suffered = sum(
            chance * (left + 10 if dealt >= left else max(dealt - heal, left - full))
            for dealt, chance in outcomes(match, attack, plan)
        )
        regained = attack.cost if plan.art == "absorb" else 0
        return suffered + _WORTH["defence"] * (plan.cost - regained)

    return sorted(plans, key=loss)


def mean_damage(world: World, clash: Clash) -> float:
    dealing = outcomes(matchup(world, clash), clash.attack, clash.defence)
    return sum(dealt * chance for dealt, chance in dealing)


def targets(world: World, who: str) -> list[Fighter]:
    """Best first. A fight goes through the weakest, and an argument is with the leader."""
    conflict = setting(world).conflict
    if world[who].hostile:
        return sorted(world.standing("hero"), key=lambda h: resilience(world, h.name, conflict))
    return sorted(
        world.foes,
        key=lambda foe: (
            (foe.role == "boss") == (conflict == "physical"),
            resilience(world, foe.name, conflict),
        ),
    )


def plain_conflict(world: World, who: str, target: str) -> Conflict:
    """The scene's own kind, unless the target is a ghost whom only words can reach."""
    conflict = setting(world).conflict
    if target != ev.SCENE and untouchable(world, Clash(who, target, conflict)):
        wordy: tuple[Conflict, ...] = ("social", "mental")
        return max(wordy, key=build(world, who).trait)
    return conflict


def winded(world: World, who: str, earned: int = 0) -> bool:
    """Too short of Yang for an attack to be worth more than a breath."""
    yang = world[who].meters.get("yang")
    return yang is not None and yang.value + earned < min(FULL_ATTACK - 1, yang.maximum)


def _afterwards(world: World, clash: Clash, art: str, mean: float) -> float:
    """What a secret is worth beyond the `mean` damage of the attack that it is declared with."""
    match art:
        case "thunder":
            return mean
        case "again":
            return mean_damage(world, replace(clash, attack=NOTHING))
        case "burn":
            return 2 * build(world, clash.by).trigram("fire")
        case "prepare":
            return _WORTH["secret"]
    return 0


def _spends(names: Sequence[str], arts: Sequence[Secret | None], chi: int) -> Iterator[Spend]:
    for secret in arts:
        for size in range(len(names) + 1):
            spends = (Spend(chosen, secret) for chosen in combinations(names, size))
            yield from (spend for spend in spends if spend.cost <= chi)
