"""How well a scorer agrees with the labels, beside a word count: python -m benchmarks.scoring"""

import argparse
import json
import statistics
import subprocess
import sys
import time
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from narrator.play.crew import Crew
from narrator.scoring.offline import score
from narrator.user.settings import Settings
from rules import limits
from training import examples as labelled

Answer = tuple[int, bool]
_COLD = """
import time
start = time.perf_counter()
from narrator.scoring.offline import score
score("I vault the bar and kick a stool into his knees.")
print(time.perf_counter() - start)
"""


class Example(NamedTuple):
    """A description, and what it should earn."""

    text: str
    beats: int
    spectacle: bool
    trick: bool


def counted(path: Path = Path(__file__).parent / "data" / "descriptions.jsonl") -> list[Example]:
    """Descriptions labelled only with how many beats they hold."""
    rows = map(json.loads, filter(str.strip, path.read_text(encoding="utf-8-sig").splitlines()))
    return [
        Example(row["text"], row["beats"], row["spectacle"], row.get("kind") == "trick")
        for row in rows
    ]


def marked(lines: Sequence[labelled.Example]) -> list[Example]:
    """Lines with each beat marked in place, as counts."""
    beats = [len(each.spans("beat", "effect")) for each in lines]
    return [
        Example(each.text, count, count >= 3 and bool(each.spans("effect")), each.trick)
        for each, count in zip(lines, beats, strict=True)
    ]


def parts() -> dict[str, list[Example]]:
    """None is trained on. Choices were made on "tuning" and on held-out-1.txt."""
    files = sorted((labelled.HERE / "lines").glob("held-out*.txt"))
    return {
        "tuning": [each for each in counted() if zlib.crc32(each.text.encode()) % 2],
        "held-out counted": [each for each in counted() if not zlib.crc32(each.text.encode()) % 2],
        "held-out marked": marked(labelled.descriptions(held_out=True)),
        **{file.name: marked(labelled.read(file)) for file in files},
    }


def own(path: Path) -> list[Example]:
    """A file in the format of descriptions.jsonl, or else in that of training/lines."""
    return counted(path) if path.suffix == ".jsonl" else marked(labelled.read(path))


def dice(beats: int, spectacle: bool) -> int:
    """Labels are least sure about long descriptions, so at most three beats count."""
    return min(beats, 3) + spectacle


def errors(examples: Sequence[Example], given: Sequence[Answer]) -> list[int]:
    pairs = zip(examples, given, strict=True)
    return [abs(dice(*got) - dice(each.beats, each.spectacle)) for each, got in pairs]


def agreement(examples: Sequence[Example], given: Sequence[Answer]) -> str:
    off = errors(examples, given)
    held = [sum(got) <= 1 for each, got in zip(examples, given, strict=True) if each.trick]
    return (
        f"exact {off.count(0) / len(off):4.0%}   "
        f"within one {sum(error <= 1 for error in off) / len(off):4.0%}   "
        f"tricks held {sum(held)}/{len(held)}"
    )


def by_word_count(examples: Sequence[Example], words_a_die: int) -> list[Answer]:
    return [(len(each.text.split()) // words_a_die, False) for each in examples]


def compare(name: str, examples: Sequence[Example], settings: Settings) -> None:
    tuning = parts()["tuning"]
    rate = min(range(3, 30), key=lambda rate: sum(errors(tuning, by_word_count(tuning, rate))))
    crew, scores, seconds = Crew(settings), [], []
    for each in examples:
        start = time.perf_counter()
        scores.append(crew.score(each.text))
        seconds.append(time.perf_counter() - start)
    print(f"{name}: {len(examples)} descriptions")
    print("  scorer      ", agreement(examples, [(len(s.beats), s.spectacle) for s in scores]))
    print("  word count  ", agreement(examples, by_word_count(examples, rate)), f"({rate} a die)")
    print(f"  median {statistics.median(seconds) * 1e3:.1f} ms, most {max(seconds) * 1e3:.1f} ms")
    if settings.model != "offline":
        print(f"  left to the built-in scorer: {sum(s.source == 'offline' for s in scores)}")


def time_extremes() -> None:
    cold = [float(subprocess.check_output([sys.executable, "-c", _COLD])) for _ in range(9)]
    print(f"import and first score: median {statistics.median(cold) * 1e3:.0f} ms")
    longest = " ".join(each.text for each in parts()["tuning"])[: limits.ACTION_CHARACTERS]
    start = time.perf_counter()
    score(longest)
    print(f"{len(longest):,} characters: {(time.perf_counter() - start) * 1e3:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, help="your own labels, as in descriptions.jsonl")
    parser.add_argument("--model", default="offline")
    parser.add_argument("--provider")
    parser.add_argument("--base-url")
    parser.add_argument("--timeout", type=float)
    flags = vars(parser.parse_args())
    file, settings = flags.pop("file"), Settings(**flags)
    held_out = {name: part for name, part in parts().items() if name.startswith("held-out")}
    for name, examples in ({file.name: own(file)} if file else held_out).items():
        compare(name, examples, settings)
    if settings.model == "offline":
        time_extremes()


if __name__ == "__main__":
    main()
