"""Whose meters are worth showing, in what order, and the same in words."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.language.inflection import capitalised
from rules.world import Fighter, Meter, World


class Row(NamedTuple):
    """A line of the display. One with no fighters is the heading of a zone."""

    lead: str
    fighters: tuple[Fighter, ...] = ()


def rows(world: World) -> Iterator[Row]:
    """The scene's and the heroes' meters, then the other fighters who have any, by zone."""
    shown = [each for each in world.fighters.values() if each.meters or each.zone]
    if len(shown) == 1 and len(shown[0].meters) == 1:  # a lone hero shares the scene's line
        yield Row("", (world.setting, *shown))
        return
    yield Row("", (world.setting,))
    up = [each for each in shown if each.standing or each.role == "hero"]
    for zone in dict.fromkeys((*world.zones, *(each.zone for each in up))):
        there = [each for each in up if each.zone == zone]
        if zone:
            yield Row(f"{capitalised(zone)}:{'' if there else ' nobody'}")
        for fighter in there:
            indent = "  " if zone else ""
            down = "" if fighter.standing else " (down)"
            yield Row(f"{indent}{capitalised(fighter.name)}{down}: ", (fighter,))


def changes(fighter: Fighter, before: World | None) -> Iterator[tuple[Meter, int]]:
    """Each of a fighter's meters, and how far it has moved since `before`."""
    known = before is not None and (not fighter.name or fighter.name in before.fighters)
    old = before[fighter.name].meters if before and known else {}
    for name, meter in fighter.meters.items():
        if meter.maximum or fighter.name:  # a duel with a lone boss has no foes to count
            yield meter, meter.value - old.get(name, meter).value


def in_words(world: World, before: World | None = None) -> list[str]:
    """The rows as plain text: "Danger 7 of 10 (down 3)   Chi 3 of 3"."""

    def said(fighter: Fighter) -> str:
        meters = (
            f"{meter.label} {meter.value} of {meter.maximum}{_moved(change)}"
            for meter, change in changes(fighter, before)
        )
        return ", ".join([*meters, *fighter.mark_labels])

    lines = (row.lead + "   ".join(filter(None, map(said, row.fighters))) for row in rows(world))
    return [line for line in lines if line]


def _moved(change: int) -> str:
    return f" ({'up' if change > 0 else 'down'} {abs(change)})" if change else ""
