"""Measures the built-in narrator over seeded games: repeats, weapons, continuity and speed.

Run from the repository: python -m benchmarks.narration [FIRST_SEED]
"""

import json
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

from narrator.language.sentences import sentences
from narrator.telling.builtin import phrasebook
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.continuity.check import Continuity
from narrator.user.settings import Settings
from tests.builtin.briefs import tell, turn
from tests.builtin.seeded import endless, play

GAMES, TURNS = 30, 40
DESCRIPTIONS = Path(__file__).parent / "data" / "descriptions.jsonl"
# Half of these are in the lexicon, and half are not.
WEAPONS = (
    *("katana", "umbrella", "accordion", "spear", "revolver", "wok", "nunchaku", "crossbow"),
    *("didgeridoo", "stapler", "mandolin", "snowshoe", "thermos", "paddle", "trowel", "tripod"),
)
WORDINGS = (
    "I hit him with my {}",
    "I swing the {} at them",
    "{} time!",
    "I grab the {} and let him have it",
    "I know, I'll vault the table and smack the big one with the {}",
    "Using her {}, Lin knocks the guard down",
)


def games(first_seed: int) -> None:
    rows = map(json.loads, DESCRIPTIONS.read_text(encoding="utf-8").splitlines())
    actions = [row["text"] for row in rows]
    tally: Counter[str] = Counter()
    seconds = []
    for seed in range(first_seed, first_seed + GAMES):
        settings = {"gore": ("none", "pulp", "splatter")[seed % 3]}
        narrator, heard = OfflineNarrator(Settings(**settings)), Counter[str]()
        pronouns = ("she", "he", "they")[seed // 3 % 3]
        lines = Random(seed).sample(actions, TURNS)
        for brief, telling in play(
            lines, seed=seed, scenes=endless(seed), pronouns=pronouns, **settings
        ):
            start = time.process_time()
            narrator.tell(brief)
            seconds.append(time.process_time() - start)
            told, check = sentences(telling.text), Continuity(brief)
            heard.update(sentence for sentence in told if len(sentence.split()) >= 6)
            slip = next((sentence for sentence in told if check.check(sentence)), "")
            if slip:
                tally["player" if slip in telling.move else "phrasebook"] += 1
        tally["sentences"] += heard.total()
        tally["repeats"] += heard.total() - len(heard)
    print(f"{GAMES} games of {TURNS} turns, {len(seconds)} tellings")
    print(f"  sentences of six words or more: {tally['sentences']}, repeats: {tally['repeats']}")
    print(f"  continuity alarms in phrasebook lines: {tally['phrasebook']}")
    print(f"  continuity alarms in the player's retold words: {tally['player']}")
    slow = quantiles(seconds, n=100)[-1]
    print(f"  CPU time: median {median(seconds) * 1e3:.1f} ms, 99th centile {slow * 1e3:.1f} ms")


def weapons(first_seed: int) -> None:
    cases = list(product(WEAPONS, WORDINGS, (0, 2)))
    named = sum(
        weapon in tell(turn(wording.format(weapon), felled=felled, seed=seed)).text.lower()
        for seed, (weapon, wording, felled) in enumerate(cases, first_seed)
    )
    print(f"The player's weapon is named in {named} of {len(cases)} tellings")


def main() -> None:
    first_seed = int(sys.argv[1]) if sys.argv[1:] else 1000
    start = time.process_time()
    lines = len(phrasebook.bundled())
    print(f"{lines} lines load in {(time.process_time() - start) * 1e3:.0f} ms")
    games(first_seed)
    weapons(first_seed)


if __name__ == "__main__":
    main()
