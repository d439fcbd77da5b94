"""One attack against one defence: its three numbers, its damage and its odds."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from rules import events as ev
from rules.world import World
from rules.xia.build import Build, build, setting
from rules.xia.secrets import Secret
from rules.xia.terms import NUMBERS, OPPOSITE, Conflict

SIDES = 10
HAMPERED, ELUSIVE, GHOST_TOUCH, UNMASKED = "hampered", "elusive", "ghost touch", "unmasked"
BURNING, FAVOURED, BOUND = "burning", "favoured", "bound"


class Spend(NamedTuple):
    """What one side puts into a clash: Chi effects at 1 each, and at most one secret."""

    effects: tuple[str, ...] = ()
    secret: Secret | None = None

    @property
    def cost(self) -> int:
        return len(self.effects) + (self.secret.cost if self.secret else 0)

    @property
    def art(self) -> str:
        """What the secret does, if there is one."""
        return self.secret.art if self.secret else ""

    def adds(self, made: Build, trigram: str) -> int:
        """A fighter's rating in a trigram, if its effect is paid for."""
        return made.trigram(trigram) if trigram in self.effects else 0

    def __str__(self) -> str:
        names = [name.title() for name in self.effects]
        return ", ".join([self.secret.name, *names] if self.secret else names)


NOTHING = Spend()


@dataclass(frozen=True)
class Clash:
    by: str
    target: str  # SCENE, in a task
    conflict: Conflict
    attack: Spend = NOTHING
    defence: Spend = NOTHING


@dataclass(frozen=True)
class Numbers:
    motion: int  # how many d10
    accuracy: int  # each at or under this is a hit
    power: int  # and deals this
    extra: int = 0  # on the total, if anything hits

    def __str__(self) -> str:
        return f"{self.motion}d10, hitting on {min(self.accuracy, SIDES)} or less"


class Matchup(NamedTuple):
    """All that decides an attack's odds, but for the Chi that is spent on it."""

    attacker: Build
    defender: Build
    conflict: Conflict
    changes: tuple[int, int, int]  # to Motion, Accuracy and Power, from marks and disguises
    task: bool


def matchup(world: World, clash: Clash) -> Matchup:
    by, target, defender = world[clash.by], world[clash.target], build(world, clash.target)
    masked = bool(defender.disguise) and not target.number(UNMASKED)
    motion = -by.number(HAMPERED) - target.number(ELUSIVE)
    changes = (motion, -1 if masked else 0, by.number(FAVOURED))
    task = clash.target == ev.SCENE
    return Matchup(build(world, clash.by), defender, clash.conflict, changes, task)


def numbers(world: World, clash: Clash) -> Numbers:
    return _numbers(matchup(world, clash), clash.attack, clash.defence)


def damage(defence: Spend, dealt: Numbers, hits: int) -> int:
    total = max(hits * dealt.power + dealt.extra, 0) if hits else 0
    return {"earth": 0, "water": total // 2}.get(defence.art, total)


@lru_cache(maxsize=8192)  # every way to spend Chi is weighed, at every attack
def outcomes(match: Matchup, attack: Spend, defence: Spend) -> list[tuple[int, float]]:
    """The damage for each number of hits, and its chance."""
    dealt = _numbers(match, attack, defence)
    chance = once = min(dealt.accuracy / SIDES, 1)
    if attack.art == "wind":
        chance = 1 - (1 - once) ** 2
    if defence.art == "mist":
        chance *= once
    dice = dealt.motion
    chances = (comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1))
    return [(damage(defence, dealt, hits), each) for hits, each in enumerate(chances)]


def _numbers(match: Matchup, attack: Spend, defence: Spend) -> Numbers:
    """Add everything, take everything away, raise each to 1, and only then double."""
    attacker, defender = match.attacker, match.defender
    values = dict(zip(NUMBERS, match.changes, strict=True))
    values["accuracy"] += 2 * attacker.trigram("heaven") if attack.art == "aim" else 0
    for name, (answer, trigram) in NUMBERS.items():
        up = attacker.attribute(name, match.conflict) + attack.adds(attacker, trigram)
        down = defender.attribute(answer, match.conflict) + defence.adds(
            defender, OPPOSITE[trigram]
        )
        values[name] = max(values[name] + up - down, 1)
    if attack.art == "double":
        values["power"] *= 2
    if match.task:
        values["power"] = 1  # a hit is a step
    extra = attacker.trigram("fire") if attack.art == "fire" else 0
    return Numbers(**values, extra=extra - defence.adds(defender, "mountain"))


def meter(world: World, conflict: Conflict) -> str:
    """The pool that is at stake is everyone's first meter. The others appear when attacked."""
    return "resilience" if conflict == setting(world).conflict else conflict


def whole(world: World, who: str, conflict: Conflict) -> int:
    """Their Resilience when fresh."""
    return build(world, who).resilience(conflict) * stature(world, who)


def stature(world: World, who: str) -> int:
    """A boss has Resilience, Yang and turns for each hero."""
    return len(world.heroes) if world[who].role == "boss" else 1


def resilience(world: World, who: str, conflict: Conflict) -> int:
    if who == ev.SCENE:
        return world.setting.meter("danger")
    shown = world[who].meters.get(meter(world, conflict))
    return shown.value if shown else whole(world, who, conflict)


def resists(world: World, clash: Clash) -> bool:
    """A Yang secret fails against a higher opposite trigram, if its owner has the Yin."""
    secret = clash.attack.secret
    if not secret or world[clash.target].meter("yin") < secret.resist_cost:
        return False
    answer = build(world, clash.target).trigram(OPPOSITE[secret.trigram])
    return answer > build(world, clash.by).trigram(secret.trigram)


def untouchable(world: World, clash: Clash) -> bool:
    ghost = clash.conflict == "physical" and build(world, clash.target).ghost
    return ghost and not (world[clash.by].number(GHOST_TOUCH) or world[clash.target].number(BOUND))
