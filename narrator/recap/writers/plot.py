"""A meter's track as stepped shapes in a unit square, for whichever writer draws it."""

from itertools import accumulate, groupby

from narrator.recap.film import Chart, Track

Point = tuple[float, float]


def peak(track: Track) -> int:
    """The track's highest value."""
    return max(filter(None, track.values), default=0)


def outlines(track: Track) -> list[list[Point]]:
    """A line for each stretch in which the meter is in play. `y` runs down from the peak."""
    lines: list[list[Point]] = [[]]
    at, steps, top = 0, len(track.values), peak(track) or 1
    for value, run in groupby(track.values):
        start, at = at, at + len(list(run))
        if value is None:
            lines.append([])
        else:
            y = 1 - max(value, 0) / top
            lines[-1] += [(start / steps, y), (at / steps, y)]
    return [line for line in lines if line]


def filled(line: list[Point]) -> list[Point]:
    """The line closed along the floor, as a shape to fill."""
    return [(line[0][0], 1), *line, (line[-1][0], 1)]


def cuts(chart: Chart) -> list[float]:
    """Where one scene gives way to the next."""
    total = sum(chart.scenes)
    return [steps / total for steps in accumulate(chart.scenes[:-1])]
