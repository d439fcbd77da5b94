"""Time and peak memory of `wuxia recap` on long games and long logs (POSIX only)."""

import os
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

EXAMPLES = Path(__file__).parents[1] / "transcripts"


def play(save: str, turns: str) -> None:
    from narrator import Movie, Scene, open_game

    typed = (EXAMPLES / "feather-phoenix" / "typed.txt").read_text(encoding="utf-8")
    scenes = (Scene(location="A night market", danger=20, foes="gangsters"),) * 500
    lines = cycle(typed.splitlines())
    with open_game(Movie(title="The Long Night", scenes=scenes), seed=1, save=save) as game:
        while game.story.turn < int(turns):
            game.play(next(lines))


def measure(label: str, source: Path, *flags: str) -> None:
    command = [sys.executable, "-m", "narrator", "recap", str(source), *flags]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu, wall = usage.ru_utime + usage.ru_stime, time.perf_counter() - started
    print(f"{label:20} {cpu:5.1f} s CPU {wall:5.1f} s wall {megabytes:4.0f} MB")


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["WUXIA_HOME"] = scratch
        for turns in (250, 1000):
            save = Path(scratch, f"{turns}.jsonl")
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, __file__, str(save), str(turns)], check=True)
            for format in ("md", "html", "pdf"):
                measure(f"{turns:,} turns, {format}", save, "--format", format)
        chat = (EXAMPLES / "the-last-ferry" / "log.txt").read_bytes()
        for size in (250_000, 1_000_000):
            (log := Path(scratch, "log.txt")).write_bytes(chat * (size // len(chat)))
            measure(f"{size // 1000:,} kB log, md", log, "--gm", "Osk")


if __name__ == "__main__":
    play(*sys.argv[1:]) if sys.argv[1:] else main()
