"""The wound track, its penalties, and how it heals. The meter counts the empty boxes."""

from typing import NamedTuple

from rules.stage import Stage
from rules.white_mountain.sheet import EXTRA, Sheet, sheet
from rules.white_mountain.words import STAMINA
from rules.world import World

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60  # in minutes
SERIOUS = -4
_MENDS_IN = {0: 5, -1: HOUR, -2: DAY}
_SERIOUS_ALONE = "_serious"  # boxes still filled after treatment has cleared the lighter ones
_MENDING = "_mending"  # minutes already spent on the worst wound


class Track(NamedTuple):
    """How many boxes there are at 0, -1, -2, -4 and Incapacitated."""

    scratches: int
    light: int
    heavy: int
    serious: int
    out: int = 1


_TRACKS = {
    1: Track(1, 2, 2, 1),
    2: Track(1, 3, 3, 1),
    3: Track(2, 3, 3, 2),
    4: Track(2, 4, 4, 2),
    5: Track(3, 4, 4, 3),
}


def track(own: Sheet) -> Track:
    if own is EXTRA:
        return Track(1, 1, 0, 0)
    base, epic = _TRACKS[min(own.stat(STAMINA), 5)], min(own.epic.get(STAMINA, 0), 1)
    return base._replace(light=base.light + epic + own.extra_wounds, heavy=base.heavy + epic)


def penalty(world: World, who: str) -> int:
    """That of the worst box that is filled."""
    boxes, (lesser, serious) = track(sheet(world, who)), _filled(world, who)
    if serious:
        return SERIOUS
    if lesser > boxes.scratches + boxes.light:
        return -2
    return -1 if lesser > boxes.scratches else 0


def hurt(stage: Stage, who: str, wounds: int) -> None:
    stage.shift(who, "health", -wounds)
    stage.mark(who, _MENDING, None)
    show(stage, who)


def show(stage: Stage, who: str) -> None:
    _leave(stage, who, *_filled(stage.world, who))


def treat(stage: Stage, who: str) -> None:
    """Medicine clears every box down to -2."""
    _leave(stage, who, 0, _filled(stage.world, who)[1])


def ease(stage: Stage, who: str) -> None:
    """The `second_wind` house rule: the serious boxes clear."""
    _leave(stage, who, _filled(stage.world, who)[0], 0)


def heal(stage: Stage, who: str, minutes: int, *, treated: bool = False) -> None:
    """Worst first: each serious box by itself, and then a whole level at a time."""
    minutes += stage.world[who].number(_MENDING)
    boxes = track(sheet(stage.world, who))
    each_serious = WEEK // 2 if treated else WEEK
    while any(filled := _filled(stage.world, who)):
        lesser, serious = filled
        level = penalty(stage.world, who)
        takes = each_serious if serious else _MENDS_IN[level]
        if minutes < takes:
            stage.mark(who, _MENDING, minutes, lasting=True)
            return
        minutes -= takes
        _leave(stage, who, lesser if serious else sum(boxes[:-level]), max(serious - 1, 0))
    stage.mark(who, _MENDING, None)


def _filled(world: World, who: str) -> tuple[int, int]:
    """How many boxes are filled from 0 to -2, and how many beyond."""
    health = world[who].meters["health"]
    filled = health.maximum - health.value
    lesser = max(filled - world[who].number(_SERIOUS_ALONE), 0)
    lesser = min(lesser, sum(track(sheet(world, who))[:3]))
    return lesser, filled - lesser


def _leave(stage: Stage, who: str, lesser: int, serious: int) -> None:
    stage.shift(who, "health", sum(_filled(stage.world, who)) - lesser - serious)
    stage.mark(who, _SERIOUS_ALONE, serious, lasting=True)
    stage.mark(who, "wounded", penalty(stage.world, who), lasting=True)
