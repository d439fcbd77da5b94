"""What a fighter has learnt: styles, specialties, sorcery, Chi and skills."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rules.caching import once_each
from rules.content import Character, Hero, Scene
from rules.matching import best_fit, slug
from rules.sheets import read_sheet
from rules.world import World

MASTER = "_master"  # on a summon, who called it
OWN_STYLE = "Style"  # of anyone whose style has no name
MOST_FOE_STYLE = 8

# Each kind of sorcery, and the words that give it away in a name or a description.
KINDS = {
    "summon": "summon spirit demon ghost servant familiar beast tiger dragon fox hound crane",
    "ward": "ward defence defense shield wall skin armour armor shell shirt barrier bell",
    "enhancement": "enhancement enhance enchant claws fists blade talons strength",
    "hex": "hex curse bind penalty mire roots chains fog mist slow tangle quicksand",
    "burn": "burn poison venom smoulder acid plague swarm rot",
    "blast": "blast fireball fire bolt lightning thunder storm windstorm gale wave",
}


@dataclass(frozen=True)
class Effect:
    name: str
    kind: str  # a key of KINDS; empty if the sheet leaves it unclear


@dataclass(frozen=True)
class Training:
    """A sheet. A specialty is the first style's unless it names one: "Twin Snake: block"."""

    styles: dict[str, int] = field(default_factory=dict)
    specialties: dict[str, int] = field(default_factory=dict)
    disadvantages: dict[str, int] = field(default_factory=dict)
    sorcery: int = 0
    effects: tuple[str, ...] = ()
    chi: int = 1
    skills: dict[str, int] = field(default_factory=dict)

    @property
    def spells(self) -> list[Effect]:
        return [effect(entry) for entry in self.effects]

    def style_of(self, entry: str) -> str | None:
        """The style that a specialty or disadvantage belongs to, if there is such a style."""
        named = entry.rpartition(":")[0].strip().casefold()
        return next((style for style in self.styles if named in ("", style.casefold())), None)

    def within(self, style: str, entries: Mapping[str, int]) -> list[tuple[str, int]]:
        own = (entry for entry in entries if self.style_of(entry) == style)
        return [(entry.rpartition(":")[2].strip(), entries[entry]) for entry in own]

    def leanings(self, style: str) -> list[tuple[str, int]]:
        """A style's specialties, and its disadvantages as negative numbers."""
        against = [(name, -rank) for name, rank in self.within(style, self.disadvantages)]
        return [*self.within(style, self.specialties), *against]


@dataclass(frozen=True)
class Setting:
    """A scene's sheet."""

    terrain: tuple[str, ...] = ()  # for specialties and disadvantages: "uncertain footing"
    extras_style: int = 1


@lru_cache(maxsize=256)
def effect(entry: str) -> Effect:
    """From "Paper Tiger (summon)" or "Paper Tiger: summon", or else from the name alone."""
    name, bracket, kind = entry.replace(":", "(").partition("(")
    wanted = slug(kind) if bracket else name
    return Effect(name.strip(), wanted if wanted in KINDS else best_fit(wanted, KINDS) or "")


@once_each
def setting(scene: Scene) -> Setting:
    return read_sheet(Setting, scene.sheet)


def training(world: World, who: str) -> Training:
    """From a sheet where there is one; otherwise from a rating, a summoner or the scene."""
    if master := world[who].word(MASTER):
        return Training(styles={OWN_STYLE: training(world, master).sorcery}, chi=0)
    person = world.person(who)
    if person is None:
        knack = {"weapon" if world.scene.arms else "strike": 1}
        return Training({OWN_STYLE: setting(world.scene).extras_style}, knack, chi=0)
    return trained(person)


@once_each
def trained(person: Hero | Character) -> Training:
    written = read_sheet(Training, person.sheet)
    if written.styles or isinstance(person, Hero):
        return written
    # With its specialty, this comes to as many dice as the rating.
    return replace(
        written,
        styles={OWN_STYLE: min(max(person.rating - 1, 1), MOST_FOE_STYLE)},
        specialties=written.specialties or {"weapon" if person.weapon else "strike": 1},
    )


def weapons(world: World, who: str) -> str:
    """Words for whatever they carry; none if they fight bare-handed."""
    person = world.person(who)
    if person is None:
        return "weapon" if world.scene.arms and not world[who].word(MASTER) else ""
    carried = " ".join(person.gear) if isinstance(person, Hero) else person.weapon
    return carried and f"weapon {carried}"
