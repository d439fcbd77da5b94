"""What a game must provide, and where games are found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal, Protocol, cast, runtime_checkable

from rules.action import Action, Move
from rules.content import Hero, Scene, Sheet
from rules.errors import Refused, unknown, within
from rules.stage import Roll, Stage
from rules.world import World

ENTRY_POINTS = "wuxia_narrator.systems"
DEFAULT = "wuxia-de"
BUILT_IN = (DEFAULT, "hermit-crab", "seln-alora", "white-mountain", "xia")


@dataclass(frozen=True)
class HouseRule:
    """A named setting that is stored with the save. A switch runs from 0 to 1."""

    name: str
    default: int
    help: str
    low: int = 0
    high: int = 1


@dataclass(frozen=True)
class SheetPrompt:
    """A question that `hero new` asks. The answer becomes `sheet[key]`."""

    key: str
    question: str
    answer: Literal["number", "text", "names", "ratings"]  # 3, Fire, "a, b", "a 3, b 2"


@dataclass(frozen=True, kw_only=True)
class About:
    """What a game says of itself, for menus, prompts and `hero new`."""

    key: str
    title: str
    credit: str
    primer: tuple[str, str]  # the game in two lines, for a first turn
    voice: str  # tells a model what this game's terms mean in the story
    movie: str  # the default; its `starring` gives the default hero
    house_rules: tuple[HouseRule, ...] = ()
    sheet_prompts: tuple[SheetPrompt, ...] = ()
    shelf: Path | None = None  # a plug-in's folder of heroes/, movies/, phrases/, terms.toml


class RuleSystem(Protocol):
    """A game. It holds no state, and raises `Refused` for what it cannot allow."""

    @property
    def about(self) -> About:
        """The game's name, credit, house rules and so on."""

    def check_hero(self, hero: Hero, rules: Mapping[str, int]) -> Hero:
        """The hero with its sheet complete, or `Malformed` naming the rule that it breaks."""

    def check_scene(self, scene: Scene) -> None:
        """Raise `Malformed` for a bad sheet. A scene with no sheets must be playable."""

    def invent_sheet(self, concept: str, seed: int) -> Sheet:
        """A legal sheet that suits a one-line concept."""

    def describe(self, hero: Hero) -> Sequence[str]:
        """The lines of a hero's card."""

    def open_scene(self, stage: Stage, previous: World) -> None:
        """Bring on the foes, restore the heroes, and pass the turn to one of them."""

    def moves(self, world: World, hero: str) -> Sequence[Move]:
        """What that hero may do now."""

    def read(self, world: World, action: Action) -> Action:
        """Fill in the move, target and options that the description implies."""

    def preview(self, world: World, action: Action) -> str:
        """One line on what is about to be rolled, and what the bonus buys."""

    def act(self, stage: Stage, action: Action) -> Roll:
        """Play the action, then everyone else, until a hero is up or the scene ends."""

    def settle(self, stage: Stage) -> None:
        """The GM has set a meter by hand: fell, raise or end whatever follows from it."""


@runtime_checkable
class Calculable(Protocol):
    """A game whose odds can be worked out, rather than sampled."""

    def chance(self, world: World, bonus: int) -> float | None:
        """Of winning the scene that has just opened; None where only sampling can tell."""


@runtime_checkable
class Staging(Protocol):
    """A game that can fit a made-up movie to its own rules."""

    def stage_scene(self, scene: Scene, place: int, count: int, seed: int) -> Scene:
        """The scene, with the game's own keys. It is number `place`, from 0, of `count`."""


@runtime_checkable
class Advancing(Protocol):
    """A game whose heroes earn points in one movie, and spend them before the next."""

    def earn(self, hero: Hero, scenes_won: int, movie_won: bool) -> Hero:
        """The hero with a finished movie's points added."""

    def unspent(self, hero: Hero) -> int:
        """The points that they have left."""

    def upgrades(self, hero: Hero) -> Mapping[str, int]:
        """All that they could buy, given the points, and what each costs."""

    def buy(self, hero: Hero, upgrade: str) -> Hero:
        """The hero with one of `upgrades`. Raises `Refused` if they cannot have it."""


SHARED_RULES = (HouseRule("bonus_cap", 6, "The most dice suggested for a description", 0, 20),)


def house_rules(system: RuleSystem, chosen: Mapping[str, int] | None = None) -> dict[str, int]:
    """Every house rule's value: the one chosen, or its default."""
    known = {rule.name: rule for rule in (*SHARED_RULES, *system.about.house_rules)}
    values = {name: rule.default for name, rule in known.items()}
    for name, value in (chosen or {}).items():
        if name not in known:
            raise Refused(unknown("house rule", name, known))
        values[name] = within(name, int(value), known[name].low, known[name].high)
    return values


def system_keys() -> list[str]:
    """The key of every game: the built-in ones, then the plug-ins."""
    from importlib.metadata import entry_points  # slow, and only plug-ins need it

    return list(dict.fromkeys([*BUILT_IN, *sorted(entry_points(group=ENTRY_POINTS).names)]))


def find_system(key: str = DEFAULT) -> RuleSystem:
    """The game with that key. Raises `Refused` if there is none."""
    if key in BUILT_IN:
        return cast(RuleSystem, import_module(f"rules.{key.replace('-', '_')}.system").SYSTEM)

    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINTS, name=key):
        return cast(RuleSystem, entry.load())
    raise Refused(unknown("game", key, system_keys()))
