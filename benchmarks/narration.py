"""Measures the built-in narrator: repeats in a game, stock phrases across games, and speed.

Run from the repository: python -m benchmarks.narration [FIRST_SEED]
"""

import re
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles

import narrator
from narrator.language.sentences import sentences
from narrator.telling.builtin import phrasebook
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.settings import Settings
from rules.text import words
from tests.builtin.seeded import endless, play

GAMES, TURNS, CALLS = 30, 40, 66
LINES = Path(__file__).parents[1] / "training" / "lines"


def rolled_lines() -> list[str]:
    """What players type, less its labels: every line of the training set that would be rolled."""
    files = sorted(file for file in LINES.glob("*.txt") if not file.name.startswith("held-out"))
    rows = (row for file in files for row in file.read_text(encoding="utf-8").splitlines())
    labelled = (row.partition(" | ") for row in rows if not row.startswith(("#", "free")))
    return [re.sub(r"<\w:|[<>\[\]{}]", "", text) for _, _, text in labelled if text]


def games(lines: list[str], first_seed: int) -> None:
    heard, repeats, seconds = 0, Counter[str](), []
    for seed in range(first_seed, first_seed + GAMES):
        gore = ("none", "pulp", "splatter")[seed % 3]
        teller, said = OfflineNarrator(Settings(gore=gore)), Counter[str]()
        pronouns = ("she", "he", "they")[seed // 3 % 3]
        typed = Random(seed).sample(lines, TURNS)
        for brief, telling in play(
            typed, seed=seed, scenes=endless(seed), pronouns=pronouns, gore=gore
        ):
            start = time.process_time()
            teller.tell(brief)
            seconds.append(time.process_time() - start)
            said.update(each for each in sentences(telling.text) if len(each.split()) >= 6)
        heard += said.total()
        repeats += said - Counter(set(said))
    print(f"{GAMES} games of {TURNS} turns, {len(seconds)} tellings")
    print(f"  sentences of six words or more: {heard}, repeats: {repeats.total()}")
    for sentence, times in repeats.most_common(5):
        print(f"    {times} {sentence}")
    slow = quantiles(seconds, n=100)[-1]
    print(f"  CPU time: median {median(seconds) * 1e3:.1f} ms, 99th centile {slow * 1e3:.1f} ms")


def separate_calls(lines: list[str], first_seed: int) -> None:
    """With no memory between calls, only the size of the phrasebook keeps a phrase rare."""
    used, phrases = Counter[str](), Counter[str]()
    for seed, line in enumerate(Random(first_seed).sample(lines, CALLS), first_seed):
        told = narrator.narrate(line, hero="Lin", pronouns="she", seed=seed).telling
        used.update(each.line for each in told.passages if each.line)
        own = words(told.text.removeprefix(told.move))
        phrases.update({" ".join(own[at : at + 4]) for at in range(len(own) - 3)})
    print(f"{CALLS} separate calls of narrate")
    print(f"  the commonest line is used {max(used.values())} times")
    print(f"  the commonest runs of four words: {phrases.most_common(5)}")


def main() -> None:
    first_seed = int(sys.argv[1]) if sys.argv[1:] else 1000
    start = time.process_time()
    count = len(phrasebook.bundled())
    print(f"{count} lines load in {(time.process_time() - start) * 1e3:.0f} ms")
    lines = rolled_lines()
    games(lines, first_seed)
    separate_calls(lines, first_seed)


if __name__ == "__main__":
    main()
