"""Counts how players' lines are retold: `python benchmarks/retelling.py [--show] [FILE ...]`.

A file holds labelled lines, as in training/lines/, or JSON lines with a "text". With none, the
first 100 of held-out-1.txt are used. `--show` prints each line and its retelling, for grading:
only a reader can count the broken ones.
"""

import json
import re
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import retell
from narrator.language.retelling.speech import Talk

HELD_OUT = Path(__file__).parents[1] / "training" / "lines" / "held-out-1.txt"
TALK = ("talk/", "free/say", "free/ask", "free/taunt")


def lines(file: Path) -> list[tuple[str, str]]:
    """Each line's label, if it has one, and its text without the marks."""
    rows = [row for row in file.read_text("utf-8").splitlines() if row and row[0] != "#"]
    if file.suffix == ".jsonl":
        return [("", json.loads(row)["text"]) for row in rows]
    labelled = (row.split(" | ", 1) for row in rows)
    return [(label, re.sub(r"<[mtao]:|[][{}>]", "", text)) for label, text in labelled]


def outcome(label: str, line: str, told: str) -> str:
    if label == "free/table":
        return "table talk, told" if told else "table talk, omitted"
    if not told:
        return "omitted"
    return "left as typed" if told.rstrip(".") == line.replace("*", "").rstrip(".") else "retold"


def measure(name: str, rows: list[tuple[str, str]], *, show: bool) -> None:
    counts, times = Counter[str](), []
    for number, (label, line) in enumerate(rows, 1):
        start = time.process_time()
        talk: Talk = "talks" if label.startswith(TALK) else ""
        retold = retell(line, name="Mei", pronouns=PRONOUNS["she"], kills=1, talk=talk)
        times.append(time.process_time() - start)
        told = retold.text if retold else ""
        counts[outcome(label, line, told)] += 1
        if show:
            print(f"{number:3} {line}\n    {told or '-'}")
    tally = "; ".join(f"{kind}: {count}" for kind, count in counts.most_common())
    print(f"{name}, {len(rows)} lines. {tally}. Median {statistics.median(times) * 1000:.1f} ms")


def main() -> None:
    show = "--show" in sys.argv
    files = [Path(each) for each in sys.argv[1:] if each != "--show"]
    for file in files:
        measure(file.name, lines(file), show=show)
    if not files:
        measure(HELD_OUT.name, lines(HELD_OUT)[:100], show=show)


if __name__ == "__main__":
    main()
