"""What a fighter is made of. A foe with no sheet gets one from their rating."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.caching import once_each
from rules.content import Character, Hero, Scene
from rules.matching import slug
from rules.sheets import read_sheet
from rules.white_mountain import words as w
from rules.world import World

AVERAGE = 2  # a stat that the sheet leaves out
BASE_CHI, BASE_WILLPOWER = 5, 3
WARRIOR = "Warrior"


@dataclass(frozen=True, kw_only=True)
class Sheet:
    archetype: str = WARRIOR
    stats: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    virtues: Mapping[str, int] = field(default_factory=dict)
    epic: Mapping[str, int] = field(default_factory=dict)
    stances: tuple[str, ...] = ()  # a blend is "Crane + Eel"
    elements: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()  # each is 2 dice better than an unlearnt one
    legend: int = 1
    willpower: int = BASE_WILLPOWER
    extra_chi: int = 0
    extra_wounds: int = 0
    experience: int = 0

    def stat(self, name: str) -> int:
        return self.stats.get(name, AVERAGE)

    def skill(self, name: str) -> int:
        return self.skills.get(name, 0)

    @property
    def combat_skill(self) -> str:
        return max(w.COMBAT_SKILLS, key=self.skill)

    @property
    def chi(self) -> int:
        return BASE_CHI + self.legend + self.extra_chi

    @property
    def element_limit(self) -> int:
        return self.legend + 1 if self.archetype == WARRIOR else self.legend


@dataclass(frozen=True, kw_only=True)
class Setting:
    """What a scene may add. The first two say what came between it and the last."""

    rest: str = "1 hour"
    travel: bool = False
    difficulty: int = 2


EXTRA = Sheet(stats={w.STAMINA: 1}, skills={w.MELEE: 3, w.DODGE: 1}, legend=0, willpower=0)

_SPELLINGS = {
    **{slug(name): name for name in (*w.STATS, *w.VIRTUES, *w.STANCES, *w.ELEMENTS, *w.SKILLS)},
    **{slug(name): name for name in (*w.COMBAT_SKILLS, w.DODGE, WARRIOR)},
    **{slug(virtue.also): name for name, virtue in w.VIRTUES.items() if virtue.also},
    **{name[:3].lower(): name for name in w.STATS},
    "paralyze": "Paralyse",
    "labor": "Labour",
    "brawl": w.MARTIAL_ARTS,
}


def proper(name: str) -> str:
    """As the game spells it: "valour" and "dex" are Valor and Dexterity."""
    parts = (part.strip() for part in name.split("+"))
    return " + ".join(_SPELLINGS.get(slug(part), part) for part in parts)


def rated(rating: int) -> Sheet:
    """A named fighter from 1, a hired sword, to 5, a master."""
    rank = min(max(rating, 1), 5)
    body = 2 + rank // 3
    return Sheet(
        stats={w.STRENGTH: body, w.DEXTERITY: body, w.STAMINA: (rank + 1) // 2},
        skills={w.MELEE: 3 + rank // 2, w.DODGE: (rank + 1) // 2},
        stances=(w.CRANE,) if rank > 2 else (),
        elements=("Sweep", w.CRUSH)[: rank - 1],
        legend=1 + rank // 5,
        willpower=min(rank, BASE_WILLPOWER),
    )


@once_each
def written(person: Hero | Character) -> Sheet:
    """What the file says. For one of the cast, their rating fills in the rest."""
    base = rated(person.rating) if isinstance(person, Character) else Sheet()
    read = read_sheet(Sheet, person.sheet)
    given = {key: getattr(read, key) for key in person.sheet}
    for key, value in given.items():
        if isinstance(value, Mapping):
            given[key] = {**getattr(base, key), **{proper(k): n for k, n in value.items()}}
        elif isinstance(value, str):
            given[key] = proper(value)
        elif isinstance(value, tuple):
            given[key] = tuple(dict.fromkeys(map(proper, value)))
    return replace(base, **given)


@once_each
def setting(scene: Scene) -> Setting:
    return read_sheet(Setting, scene.sheet)


def sheet(world: World, who: str) -> Sheet:
    person = world.person(who)
    return written(person) if person else EXTRA
