"""One attack against one defence: its three numbers, its damage and its odds."""

from dataclasses import dataclass
from math import comb

from rules import events as ev
from rules.world import World
from rules.xia import secrets
from rules.xia.build import Build, build, setting
from rules.xia.secrets import Secret
from rules.xia.terms import NUMBERS, OPPOSITE, Conflict

SIDES = 10
HAMPERED, ELUSIVE, GHOST_TOUCH, UNMASKED = "hampered", "elusive", "ghost touch", "unmasked"


@dataclass(frozen=True)
class Spend:
    """What one side puts into a clash: Chi effects at 1 each, and at most one secret."""

    effects: tuple[str, ...] = ()
    secret: Secret | None = None

    @property
    def cost(self) -> int:
        return len(self.effects) + (self.secret.cost if self.secret else 0)

    @property
    def art(self) -> str:
        """The secret's trigram, which says what it does."""
        return self.secret.trigram if self.secret else ""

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


def numbers(world: World, clash: Clash) -> Numbers:
    """Add everything, take everything away, and only then raise each to 1."""
    attacker, defender = build(world, clash.by), build(world, clash.target)
    masked = bool(defender.disguise) and not world[clash.target].number(UNMASKED)
    values = {"motion": -world[clash.by].number(HAMPERED) - world[clash.target].number(ELUSIVE)}
    values["accuracy"] = -1 if masked else 0
    for name, (defence, trigram) in NUMBERS.items():
        up = attacker.attribute(name, clash.conflict)
        up += clash.attack.adds(attacker, trigram)
        down = defender.attribute(defence, clash.conflict)
        down += clash.defence.adds(defender, OPPOSITE[trigram])
        values[name] = max(values.get(name, 0) + up - down, 1)
    if clash.target == ev.SCENE:
        values["power"] = 1  # a hit is a step
    extra = attacker.trigram("fire") if clash.attack.art == "fire" else 0
    extra -= clash.defence.adds(defender, "mountain")
    return Numbers(**values, extra=extra)


def damage(clash: Clash, dealt: Numbers, hits: int) -> int:
    total = max(hits * dealt.power + dealt.extra, 0) if hits else 0
    return {"earth": 0, "water": total // 2}.get(clash.defence.art, total)


def outcomes(world: World, clash: Clash) -> list[tuple[int, float]]:
    """The damage for each number of hits, and its chance."""
    dealt = numbers(world, clash)
    chance = once = min(dealt.accuracy / SIDES, 1)
    if clash.attack.art == "wind":
        chance = 1 - (1 - once) ** 2
    if clash.defence.art == "mist":
        chance *= once
    dice = dealt.motion
    return [
        (
            damage(clash, dealt, hits),
            comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits),
        )
        for hits in range(dice + 1)
    ]


def meter(world: World, conflict: Conflict) -> str:
    """The pool that is at stake is everyone's first meter. The others appear when attacked."""
    return "resilience" if conflict == setting(world).conflict else conflict


def resilience(world: World, who: str, conflict: Conflict) -> int:
    if who == ev.SCENE:
        return world.setting.meter("danger")
    shown = world[who].meters.get(meter(world, conflict))
    return shown.value if shown else build(world, who).resilience(conflict)


def resists(world: World, clash: Clash) -> bool:
    """A Yang secret fails against a higher opposite trigram, if its owner has the Yin."""
    art = clash.attack.art
    if not art or world[clash.target].meter("yin") < secrets.RESIST_COST:
        return False
    return build(world, clash.target).trigram(OPPOSITE[art]) > build(world, clash.by).trigram(art)


def untouchable(world: World, clash: Clash) -> bool:
    ghost = clash.conflict == "physical" and build(world, clash.target).ghost
    return ghost and not world[clash.by].number(GHOST_TOUCH)
