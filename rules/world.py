"""Who stands, their meters, the scene. Only folding events makes a world."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import TypeVar, cast

from rules import events as ev
from rules.content import Character, Hero, Movie, Pronoun, Scene

T = TypeVar("T")


@dataclass(frozen=True)
class Meter:
    """A number that the view draws as a bar, from 0 to its maximum."""

    value: int
    maximum: int
    label: str


@dataclass(frozen=True)
class Fighter:
    """A person, a crowd, or the scene itself: anything that carries meters and marks."""

    name: str
    role: ev.Role
    pronouns: Pronoun = "they"
    count: int = 1  # how many stand
    named: bool = True
    zone: str = ""
    meters: Mapping[str, Meter] = field(default_factory=dict)
    marks: Mapping[str, ev.Mark] = field(default_factory=dict)
    lasting: frozenset[str] = frozenset()

    @property
    def standing(self) -> bool:
        """Whether they, or any of a crowd, are still in the scene."""
        return self.count > 0

    @property
    def hostile(self) -> bool:
        """Whether they are against the heroes."""
        return self.role not in ("hero", "ally")

    @property
    def shown_marks(self) -> dict[str, ev.Mark]:
        """The marks that the view lists: those with no leading underscore."""
        return {mark: value for mark, value in self.marks.items() if not mark.startswith("_")}

    @property
    def mark_labels(self) -> list[str]:
        """As a player reads them: "Open", or "Push 5"."""
        return [mark if n == 1 else f"{mark} {n}" for mark, n in self.shown_marks.items()]

    def meter(self, name: str) -> int:
        """A meter's value; 0 if they have no such meter."""
        return self.meters[name].value if name in self.meters else 0

    def number(self, mark: str) -> int:
        """A mark as a number; 0 if it is not set."""
        return int(self.marks.get(mark, 0))

    def word(self, mark: str) -> str:
        """A mark as text; "" if it is not set."""
        return str(self.marks.get(mark, ""))


_BARE_SET = Fighter(ev.SCENE, "crowd", count=0)


@dataclass(frozen=True, kw_only=True)
class World:
    """The state of a game at one moment. `world[name]` is a fighter, or the scene for SCENE."""

    movie: Movie
    heroes: tuple[Hero, ...]
    rules: Mapping[str, int]  # the house rules; a switch is 0 or 1
    scene: Scene
    number: int = 0
    played: int = 0
    link: ev.Link | None = None
    setting: Fighter = _BARE_SET
    zones: tuple[str, ...] = ()
    fighters: Mapping[str, Fighter]
    active: str
    pending: ev.Choice | None = None
    outcome: ev.Outcome | None = None  # of this scene
    ended: bool = False

    @classmethod
    def before(cls, movie: Movie, heroes: tuple[Hero, ...], rules: Mapping[str, int]) -> "World":
        """The world before the first scene opens."""
        return cls(
            movie=movie,
            heroes=heroes,
            rules=rules,
            scene=movie.scenes[0],
            fighters={hero.name: Fighter(hero.name, "hero", hero.pronouns) for hero in heroes},
            active=heroes[0].name,
        )

    def __getitem__(self, who: str) -> Fighter:
        return self.setting if who == ev.SCENE else self.fighters[who]

    @property
    def in_play(self) -> bool:
        """Whether a scene has opened and has not yet ended."""
        return self.number > 0 and self.outcome is None

    @property
    def at_last_scene(self) -> bool:
        """Whether every written scene has begun."""
        return self.played == len(self.movie.scenes)

    @property
    def chasing(self) -> bool:
        """Whether this scene is a chase between two written ones."""
        return self.link == "chase"

    @property
    def stakes(self) -> ev.Harm:
        """What a blow costs in this scene: wounds, unless the game says otherwise."""
        return cast(ev.Harm, self.setting.word(ev.STAKES) or "wound")

    def hero(self, name: str) -> Hero:
        """The hero with exactly that name, who must be in the game."""
        return next(hero for hero in self.heroes if hero.name == name)

    def person(self, name: str) -> Hero | Character | None:
        """What the hero or movie file says of a fighter, if anything."""
        for each in (*self.heroes, self.scene.boss, *self.scene.cast):
            if each and each.name == name:
                return each
        return None

    def standing(self, *roles: ev.Role) -> list[Fighter]:
        """Those in any of the roles who still stand, in the order that they entered."""
        return [each for each in self.fighters.values() if each.standing and each.role in roles]

    @property
    def foes(self) -> list[Fighter]:
        """Everyone who still stands against the heroes."""
        return self.standing("boss", "foe", "crowd")

    def next_hero(self, after: str) -> str:
        """The next in the rotation who stands."""
        names = [hero.name for hero in self.heroes]
        start = names.index(after) + 1
        return next(name for name in names[start:] + names[:start] if self[name].standing)

    def after(self, events: Iterable[ev.Event]) -> "World":
        """The world as these events would leave it. This one does not change."""
        return reduce(_fold, events, self)


def _with(value: T, **changes: object) -> T:
    """As `dataclasses.replace`, but several times quicker. Sampled odds fold many events."""
    changed = object.__new__(type(value))
    vars(changed).update(vars(value), **changes)
    return changed


def _fold(world: World, event: ev.Event) -> World:
    match event:
        case ev.SceneOpened():
            return _open(world, event)
        case ev.Entered(who, role, pronouns, count, named):
            there = world.fighters.get(who) or Fighter(who, role, pronouns, 0, named)
            return _put(world, _with(there, count=there.count + count))
        case ev.MeterSet() | ev.Marked() | ev.Moved() | ev.Fell() | ev.Rose():
            return _put(world, _change(world[event.who], event))
        case ev.Mapped(zones):
            return _with(world, zones=zones)
        case ev.Choice():
            return _with(world, pending=event)
        case ev.TurnPassed(who):
            return _with(world, active=world[who].name)
        case ev.SceneEnded(outcome):
            return _with(world, outcome=outcome)
        case ev.MovieEnded(outcome):
            return _with(world, outcome=outcome, ended=True)
    return world


def _change(
    fighter: Fighter, event: ev.MeterSet | ev.Marked | ev.Moved | ev.Fell | ev.Rose
) -> Fighter:
    match event:
        case ev.MeterSet(_, name, value, maximum, label):
            return _with(fighter, meters={**fighter.meters, name: Meter(value, maximum, label)})
        case ev.Marked(_, mark, None):
            return _with(fighter, marks={k: v for k, v in fighter.marks.items() if k != mark})
        case ev.Marked(_, mark, int() | str() as value, lasts):
            lasting = fighter.lasting | {mark} if lasts else fighter.lasting - {mark}
            return _with(fighter, marks={**fighter.marks, mark: value}, lasting=lasting)
        case ev.Moved(_, zone):
            return _with(fighter, zone=zone)
        case ev.Fell(count=count):
            return _with(fighter, count=fighter.count - count)
    return _with(fighter, count=1)


def _put(world: World, fighter: Fighter) -> World:
    if fighter.name == ev.SCENE:
        return _with(world, setting=fighter)
    return _with(world, fighters={**world.fighters, fighter.name: fighter})


def _open(world: World, event: ev.SceneOpened) -> World:
    heroes = {
        name: _with(hero, zone="", marks={k: v for k, v in hero.marks.items() if k in hero.lasting})
        for name, hero in world.fighters.items()
        if hero.role == "hero"
    }
    return _with(
        world,
        scene=event.scene,
        number=event.number,
        played=event.played,
        link=event.link,
        setting=_BARE_SET,
        zones=(),
        fighters=heroes,
        outcome=None,
    )
