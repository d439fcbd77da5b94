"""Experience: what a movie earns, and what it buys before the next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules.content import Hero
from rules.errors import Malformed, Refused
from rules.matching import choose, counted
from rules.sheets import as_sheet
from rules.white_mountain import words as w
from rules.white_mountain.creation import check_hero, spent
from rules.white_mountain.sheet import Sheet, proper, written

FOR_PLAYING, FOR_WINNING = 1, 1  # and 1 for each scene that was won
_PLENTY = 1000


def earn(hero: Hero, scenes_won: int, movie_won: bool) -> Hero:
    own = written(hero)
    earned = FOR_PLAYING + scenes_won + (FOR_WINNING if movie_won else 0)
    return _with(hero, replace(own, experience=min(own.experience + earned, _PLENTY)))


def unspent(hero: Hero) -> int:
    return written(hero).experience - spent(written(hero))


def upgrades(hero: Hero) -> dict[str, int]:
    return {name: spent(after) - spent(written(hero)) for name, after in _legal(hero).items()}


def buy(hero: Hero, upgrade: str) -> Hero:
    offered = _legal(hero)
    name = choose("upgrade", proper(upgrade), offered)
    if (short := spent(offered[name]) - written(hero).experience) > 0:
        raise Refused(f"{hero.name} is {counted(short, 'point')} short of {name}.")
    return _with(hero, offered[name])


def _with(hero: Hero, own: Sheet) -> Hero:
    return replace(hero, sheet=as_sheet(own))


def _legal(hero: Hero) -> dict[str, Sheet]:
    """The sheet after each upgrade that breaks no cap."""
    legal = {}
    for name, after in _steps(written(hero)):
        with suppress(Malformed):
            check_hero(_with(hero, replace(after, experience=_PLENTY)), {})
            legal[name] = after
    return legal


def _steps(own: Sheet) -> Iterator[tuple[str, Sheet]]:
    yield "Willpower", replace(own, willpower=own.willpower + 1)
    yield "Chi", replace(own, extra_chi=own.extra_chi + 1)
    yield "Legend", replace(own, legend=own.legend + 1)
    yield "Wounds", replace(own, extra_wounds=own.extra_wounds + 1)
    for name in w.VIRTUES:
        yield name, replace(own, virtues={**own.virtues, name: own.virtues.get(name, 0) + 1})
    for name in w.STATS:
        yield name, replace(own, stats={**own.stats, name: own.stat(name) + 1})
        yield f"Epic {name}", replace(own, epic={**own.epic, name: own.epic.get(name, 0) + 1})
    for name in dict.fromkeys((*own.skills, *w.SKILLS)):
        yield name, replace(own, skills={**own.skills, name: own.skill(name) + 1})
    for name in (name for name in w.STANCES if name not in own.stances):
        yield name, replace(own, stances=(*own.stances, name))
    for name in (name for name in w.ELEMENTS if name not in own.elements):
        yield name, replace(own, elements=(*own.elements, name))
