"""The battlefield: a row of zones, each adjacent to the next."""

from dataclasses import dataclass, field
from typing import Any

from rules.caching import once_each
from rules.content import Scene, characters
from rules.errors import Malformed, unknown, within
from rules.matching import slug
from rules.seln_alora import foes
from rules.sheets import read_sheet
from rules.world import Fighter, World

SPRINT = 3


@dataclass(frozen=True)
class Zone:
    name: str
    rough: int = 0  # more damage to anyone who is thrown in
    trap: str = ""  # that a trip springs, once
    brink: str = ""  # a lethal zone beside it, which the truce forbids
    screened: bool = False  # no line of sight in or out


@dataclass(frozen=True)
class Battlefield:
    """A scene's sheet."""

    zones: tuple[Zone, ...] = (Zone("the near side"), Zone("the middle"), Zone("the far side"))
    standoff: int = 0  # rounds before the foes initiate hostilities; 0 starts in combat
    extras: dict[str, Any] = field(default_factory=dict)  # the sheet of each nameless foe


def check(scene: Scene) -> None:
    site = read_sheet(Battlefield, scene.sheet)
    within("The standoff", site.standoff, 0, 10, "standoff")
    within("The number of zones", len(site.zones), 1, 12, "zones")
    names = [zone.name for zone in site.zones]
    for at, zone in enumerate(site.zones):
        within("A zone's roughness", zone.rough, 0, 9, "zones", at, "rough")
        if not slug(zone.name) or slug(zone.name) in map(slug, names[:at]):
            raise Malformed("Each zone needs a name of its own.", "zones", at, "name")
    sheets: dict[tuple[str | int, ...], Any] = {("extras",): site.extras}
    sheets |= {path: person.sheet for path, person in characters(scene).items()}
    for path, sheet in sheets.items():
        for form in foes.check(sheet, *path):
            if form.zone and form.zone not in names:
                raise Malformed(unknown("zone", form.zone, names), *path, "zone")


def battlefield(world: World) -> Battlefield:
    return _battlefield(world.scene)


@once_each
def _battlefield(scene: Scene) -> Battlefield:
    return read_sheet(Battlefield, scene.sheet)


def zones(world: World) -> dict[str, Zone]:
    return {zone.name: zone for zone in battlefield(world).zones}


def distance(world: World, start: str, end: str) -> int:
    return abs(world.zones.index(start) - world.zones.index(end))


def around(world: World, start: str, steps: int) -> list[str]:
    """The zones within that many steps, nearest first: so `start` itself, then the adjacent."""
    here = world.zones.index(start)
    apart = {name: abs(at - here) for at, name in enumerate(world.zones)}
    return sorted((name for name in apart if apart[name] <= steps), key=apart.__getitem__)


def adjacent(world: World, start: str) -> list[str]:
    return around(world, start, 1)[1:]


def towards(world: World, start: str, end: str, steps: int) -> str:
    return min(around(world, start, steps), key=lambda name: distance(world, name, end))


def in_sight(world: World, start: str, end: str) -> bool:
    return start == end or not any(zones(world)[name].screened for name in (start, end))


def occupants(world: World, zone: str) -> list[Fighter]:
    return [each for each in world.fighters.values() if each.standing and each.zone == zone]


def half(speed: int) -> int:
    return (speed + 1) // 2
