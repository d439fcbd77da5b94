"""How well, and how fast, a player's line is retold: `python benchmarks/retelling.py [--misses]`.

Each line in data/retelling/ is played as a turn of its own, and looked for in that game's recap.
After "=>" stand its verb phrases, in order, as they should read of Mei (she). A phrase that starts
with "=" must stay as it was typed, and one that starts with "!" must be gone: those two kinds
count only towards a line with no miss. `--misses` never shows the held-out file.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from narrator import Hero, Movie, Scene, open_game, write_recap
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import retell
from narrator.play.gm import is_asked

DATA = Path(__file__).parent / "data" / "retelling"
MOVIE = Movie(title="Test", scenes=(Scene(location="A yard", danger=40, foes="bandits"),))
MEI = Hero(name="Mei", pronouns="she", sheet={"chi": 3, "skills": {"Kung Fu": 3}})
# The narrator may name the foe whom the player only pointed at.
FOE = r"(?:\g<0>|the (?:[\\w-]+ ){0,2}bandit(?:s|'s)?(?: (?:with|in) the(?: [\\w-]+){1,2})?)"
COLD_START = """
import dataclasses, enum, pathlib, re, time, narrator.english
start = time.process_time()
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import retell
retell("I leap off the crate and gut him", name="Mei", pronouns=PRONOUNS["she"], kills=0)
print(time.process_time() - start)
"""


def told(line: str, seed: int) -> str:
    """The recap from the player's move on. A line that is taken for a question has none."""
    with open_game(MOVIE, [MEI], seed=seed) as game:
        if is_asked(game, line):
            return ""
        game.advance()
        opening = str(write_recap(game.story)).partition("*To be continued")[0].strip()
        game.play(line)
        recap = str(write_recap(game.story)).partition("*To be continued")[0]
    return " ".join(recap.removeprefix(opening).replace("\\", "").split())


def missing(phrases: list[str], text: str) -> list[str]:
    lost, at = [], 0
    for phrase in phrases:
        words = re.sub(r"\b(?:he|him|his|they|them)\b", FOE, re.escape(phrase.lstrip("=!")))
        shape = re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
        if phrase[0] == "!":
            lost += [phrase] * bool(shape.search(text))
        elif found := shape.search(text, at):
            at = found.start() + 1
        else:
            lost.append(phrase)
    return lost


def accuracy(file: Path, *, show: bool) -> None:
    rows = [row.split(" => ") for row in file.read_text("utf-8").splitlines()]
    verbs = wrong = whole = 0
    for seed, (line, labels) in enumerate(rows):
        phrases, text = labels.split("|"), told(line, seed)
        lost = missing(phrases, text)
        verbs += sum(phrase[0] not in "=!" for phrase in phrases)
        wrong += sum(phrase[0] not in "=!" for phrase in lost)
        whole += not lost
        if lost and show:
            print(f"  {line}\n  {text[: len(line) + 40]}\n  missing: {lost}\n")
    print(
        f"{file.stem}: {verbs - wrong} of {verbs} verb phrases ({1 - wrong / verbs:.1%}); "
        f"{whole} of {len(rows)} lines with no miss"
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
    with tempfile.TemporaryDirectory() as home:
        os.environ["WUXIA_HOME"] = home
        for file in sorted(DATA.iterdir()):
            accuracy(file, show="--misses" in sys.argv and file.stem != "held-out")
    rows = (DATA / "tuning-1.txt").read_text("utf-8").splitlines()
    speed([row.partition(" => ")[0] for row in rows])


if __name__ == "__main__":
    main()
