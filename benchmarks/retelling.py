"""How well, and how fast, a player's line is retold: `python benchmarks/retelling.py`.

A hash of each line puts it in the tuning half or the held-out half. `--misses` shows what went
wrong in the tuning half only, so that the other stays unseen.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from narrator.english.pronouns import PRONOUNS
from narrator.english.retell import retell

DATA = Path(__file__).parent / "data" / "retelling.txt"
COLD_START = """
import dataclasses, enum, pathlib, re, time, narrator.english
start = time.process_time()
from narrator.english.pronouns import PRONOUNS
from narrator.english.retell import retell
retell("I leap off the crate and gut him", name="Mei", pronouns=PRONOUNS["she"], kills=0)
print(time.process_time() - start)
"""


def told(line: str) -> str:
    retold = retell(line, name="Mei", pronouns=PRONOUNS["she"])
    return retold.text if retold else ""


def missing(phrases: list[str], text: str) -> list[str]:
    """The phrases that the text does not hold, as whole words and in order."""
    lost, at = [], 0
    for phrase in phrases:
        if found := re.compile(rf"(?<!\w){re.escape(phrase.lstrip('='))}(?!\w)").search(text, at):
            at = found.start() + 1
        else:
            lost.append(phrase)
    return lost


def accuracy(label: str, cases: list[tuple[str, list[str]]], *, show: bool) -> None:
    verbs = wrong = whole = 0
    for line, phrases in cases:
        lost = missing(phrases, told(line))
        verbs += sum(not phrase.startswith("=") for phrase in phrases)
        wrong += sum(not phrase.startswith("=") for phrase in lost)
        whole += not lost
        if lost and show:
            print(f"  {line}\n  {told(line)}\n  missing: {lost}\n")
    print(
        f"{label}: {verbs - wrong} of {verbs} verb phrases ({1 - wrong / verbs:.1%}); "
        f"{whole} of {len(cases)} lines with no miss"
    )


def milliseconds(line: str) -> float:
    start = time.process_time()
    retell(line, name="Mei", pronouns=PRONOUNS["she"], kills=1, foes="punks")
    return (time.process_time() - start) * 1000


def speed(lines: list[str]) -> None:
    print(f"a line: median {statistics.median(map(milliseconds, lines)):.2f} ms")
    for size in (1_000, 10_000):
        print(f"{size:,} characters: {milliseconds(' '.join(lines)[:size]):.0f} ms")
    with tempfile.TemporaryDirectory() as cache:  # with bytecode, as an installed package has
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", COLD_START]
        starts = [float(subprocess.check_output(command)) for _ in range(9)]
    print(f"import, load and first line: median {statistics.median(starts) * 1000:.0f} ms")


def main() -> None:
    rows = [row.split(" => ") for row in DATA.read_text("utf-8").splitlines() if row[0] != "#"]
    cases = [(line, phrases.split("|")) for line, phrases in rows]
    for half, label in enumerate(("tuning", "held out")):
        chosen = [case for case in cases if zlib.crc32(case[0].encode()) % 2 == half]
        accuracy(label, chosen, show="--misses" in sys.argv and label == "tuning")
    speed([line for line, _ in cases])


if __name__ == "__main__":
    main()
