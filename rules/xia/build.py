"""What a fighter is made of: traits, trigrams and advantages, and all that follows from them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from rules.caching import once_each
from rules.content import Character, Hero, Scene
from rules.world import World
from rules.xia.advantages import YANG_MASTERY, YIN_MASTERY, Advantage, read_advantage
from rules.xia.secrets import Secret
from rules.xia.terms import CONFLICTS, POOLS, YANG, YIN, Conflict

VETERAN = "_veteran"  # the rating of an extra who is no mook
_MASTERIES = {"yang": (YANG_MASTERY, "thunder"), "yin": (YIN_MASTERY, "mountain")}


@dataclass(frozen=True, kw_only=True, eq=False)  # hashed by identity, for the odds' cache
class Build:
    """A hero's sheet. With nothing filled in, it is an ordinary person's."""

    traits: dict[str, int] = field(default_factory=dict)
    trigrams: dict[str, int] = field(default_factory=dict)
    advantages: tuple[str, ...] = ()

    def trait(self, conflict: Conflict) -> int:
        return self.traits.get(conflict, 1)

    def trigram(self, name: str) -> int:
        return self.trigrams.get(name, 0)

    def resilience(self, conflict: Conflict) -> int:
        return self.trigram("mountain") * self.trait(conflict) + 10

    def initiative(self, conflict: Conflict) -> int:
        return self.trait(conflict) + self.trigram("thunder")

    def chi(self, pool: str) -> int:
        mastery, deepened_by = _MASTERIES[pool]
        deeper = self.trigram(deepened_by) if self.has(mastery) else 0
        return sum(map(self.trigram, POOLS[pool])) + deeper

    @property
    def dominance(self) -> str:
        yang, yin = (sum(map(self.trigram, side)) for side in (YANG, YIN))
        return "yang" if yang > yin else "yin" if yin > yang else "balanced"

    def has(self, name: str) -> bool:
        return any(each.name == name for each in self.held())

    def held(self, *kinds: str) -> list[Advantage]:
        """The advantages of those kinds, or all of them."""
        read = map(read_advantage, self.advantages)
        return [each for each in read if not kinds or each.kind in kinds]

    @cached_property
    def secrets(self) -> dict[str, Secret]:
        """By name."""
        return {each.name: each.secret for each in self.held() if each.secret}

    def attribute(self, name: str, conflict: Conflict) -> int:
        """The active trait, as changed by items in a physical conflict and edges in the others."""
        kind = "item" if conflict == "physical" else "edge"
        return self.trait(conflict) + self._changes[kind, name]

    @cached_property
    def _changes(self) -> Counter[tuple[str, str]]:
        totals = Counter[tuple[str, str]]()
        for each in self.held():
            totals.update({(each.kind, name): change for name, change in each.changes})
        return totals


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(Build):
    """The sheet of one of a movie's characters. Their rating fills in what it leaves out."""

    disguise: str = ""  # what they really are
    ghost: bool = False


@dataclass(frozen=True, kw_only=True)
class Setting:
    """A scene's sheet."""

    conflict: Conflict = "physical"
    extras: int | None = None  # how many nameless foes; by Danger, unless given
    needs: str = ""  # the specialised skill without which a task cannot be attempted


def setting(world: World) -> Setting:
    return _setting(world.scene)


@once_each
def _setting(scene: Scene) -> Setting:
    return Setting(**scene.sheet)


def build(world: World, who: str) -> Part:
    if person := world.person(who):
        return build_of(person)
    return rated(world[who].number(VETERAN))


@once_each
def build_of(person: Hero | Character) -> Part:
    """From a sheet that has been checked."""
    rating = person.rating if isinstance(person, Character) else 0
    base, own = rated(rating), Part(**person.sheet)
    return replace(
        own,
        traits=base.traits | lowered(own.traits),
        trigrams=base.trigrams | lowered(own.trigrams),
    )


@cache
def rated(rating: int) -> Part:
    """A foe from a movie made for any game: strong in attack, so that the fight is short."""
    if not rating:
        return Part()
    return Part(
        traits=dict.fromkeys(CONFLICTS, min(1 + rating // 3, 3)),
        trigrams={
            **dict.fromkeys(YANG, min(rating, 4)),
            **dict.fromkeys(YIN, rating // 4),
            "thunder": 2,
            "mountain": min((rating + 1) // 2, 4),
        },
    )


def lowered(ratings: dict[str, int]) -> dict[str, int]:
    return {name.strip().casefold(): int(value) for name, value in ratings.items()}
