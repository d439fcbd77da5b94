"""What the speed benchmarks share: timed processes, long games, and a line of the report."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple, Self

WUXIA = Path(sys.executable).with_name("wuxia")
EXAMPLES = Path(__file__).parents[1] / "transcripts"
# Each is an attack, so that it is rolled and not played as a free beat.
ACTIONS = [
    "I dive through the skylight and land on the nearest gangster with both feet",
    "I draw my katana, spin under the gunfire and slash the two by the door",
    "I vault the table and kick a stool into his knees",
    "I swing from the cargo hook and drive my heel into the big one's chest",
    "I flick three shuriken at the gunmen on the catwalk",
    "I catch his wrist, twist, and throw him through the office window",
    "I run up the wall, flip over their heads and elbow one in the neck",
    "I snatch up a crowbar and smash it across the closest man's ribs",
    "I slide between his legs and punch him in the kidneys",
    "I whirl the chain over my head and whip it into their faces",
]


class Row(NamedTuple):
    measure: str
    value: float
    unit: str  # none for a ratio
    target: float | None = None
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        value = f"{self.value:,.0f} {self.unit}" if self.unit else f"{self.value:.2f}"
        value += f" ({self.detail})" if self.detail else ""
        target = "" if self.target is None else f"{self.target:g} {self.unit}".strip()
        return f"| {self.measure} | {value} | {target}{', MISSED' if self.missed else ''} |"


class Cost(NamedTuple):
    ms: float
    mb: float = 0


def ratio(measure: str, ours: float, theirs: float, target: float | None, unit: str = "ms") -> Row:
    places = 1 if theirs < 20 else 0
    detail = f"{ours:,.{places}f} against {theirs:,.{places}f} {unit}"
    return Row(measure, ours / theirs, "", target, detail)


def medians(rounds: int, *trials: Callable[[], Cost]) -> list[Cost]:
    """The trials take turns, so that a busy moment falls on them all alike."""
    costs = zip(*([trial() for trial in trials] for _ in range(rounds)), strict=True)
    return [Cost(*map(median, zip(*each, strict=True))) for each in costs]


def run(*command: object, may_warn: bool = False) -> Cost:
    """A whole process. A warning is a failure, as a fallback could be what is timed."""
    started = perf_counter()
    with subprocess.Popen(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as process:
        complaint = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = perf_counter() - started
    if status or (complaint and not may_warn):
        sys.exit(f"{command[:2]} failed: {complaint.decode()}")
    return Cost(elapsed * 1000, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def write_movie(path: Path, dangers: Iterable[int]) -> Path:
    scene = '[[scenes]]\nlocation = "Pier {}"\nfoes = "gangsters"\ndanger = {}\n'
    scenes = (scene.format(*each) for each in enumerate(dangers, 1))
    path.write_text('title = "The Long Night"\n' + "".join(scenes), encoding="utf-8")
    return path


class Sitting:
    """A `wuxia play --json` that is left running, and is given one action at a time."""

    def __init__(self, movie: Path, save: Path, *flags: object) -> None:
        command = [WUXIA, "play", movie, "--save", save, "--seed", 1, "--json", *flags]
        self._process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._actions = cycle(ACTIONS)
        self._expect("scene")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def turn(self, action: str = "") -> Cost:
        started = perf_counter()
        print(action or next(self._actions), file=self._process.stdin, flush=True)
        turn = self._expect("turn")
        elapsed = perf_counter() - started
        if turn["outcome"]:
            self._expect("scene")
        return Cost(elapsed * 1000)

    def play(self, turns: int) -> None:
        for _ in range(turns):
            self.turn()

    def _expect(self, kind: str) -> dict:
        printed = json.loads(self._process.stdout.readline())
        if printed["type"] != kind:
            sys.exit(f"Expected a {kind}, and got {printed}")
        return printed
