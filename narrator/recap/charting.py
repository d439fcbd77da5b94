"""Whatever meters a game keeps, followed through the movie."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from narrator.recap.film import Chart, Track
from narrator.story.story import Moment
from narrator.user.safe_text import one_line
from rules.world import World

_MOST_TRACKS = 8


def chart(moments: Sequence[Moment]) -> Chart | None:
    """The meters at every step; None if there is too little to draw."""
    steps = [moment.after for moment in moments if moment.step.kind != "end"]
    readings = [dict(_meters(world)) for world in steps]
    tracks = [
        Track(label, tuple(reading.get((label, hostile)) for reading in readings), hostile)
        for label, hostile in dict.fromkeys(key for reading in readings for key in reading)
    ]
    # If there are too many, those that never moved go first.
    kept = sorted(tracks, key=lambda track: len({*track.values} - {None}) < 2)[:_MOST_TRACKS]
    scenes = tuple(len(list(run)) for _, run in groupby(world.number for world in steps))
    if len(steps) < 2 or not tracks:
        return None
    return Chart(tuple(track for track in tracks if track in kept), scenes)


def _meters(world: World) -> Iterator[tuple[tuple[str, bool], int]]:
    """The scene's meters, or else the foes' added up; then each hero's."""
    own = [meter for meter in world.setting.meters.values() if meter.label not in world.fighters]
    for meter in own:
        yield (one_line(meter.label), True), meter.value
    if not own:
        totals: dict[str, int] = {}
        for foe in world.fighters.values():
            if foe.hostile and (first := next(iter(foe.meters.values()), None)):
                left = first.value if foe.standing else 0
                totals[first.label] = totals.get(first.label, 0) + left
        yield from (((f"The foes' {one_line(key)}", True), n) for key, n in totals.items())
    for hero in world.heroes:
        for meter in world[hero.name].meters.values():
            yield (one_line(f"{hero.short or hero.name}'s {meter.label}"), False), meter.value
