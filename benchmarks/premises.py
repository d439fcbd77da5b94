"""How well the premise tagger agrees with labels: python -m benchmarks.premises [FILE]"""

import sys
from collections import Counter
from pathlib import Path

from narrator.library.studio.reading.parts import parts_in
from narrator.library.studio.reading.tagger import LABELS, tag
from training.premises import marks

PARTS = ("hero", "boss", "foes", "gang", "stake", "place", "partner", "menace")


def measure(examples: list[marks.Labelled]) -> Counter[tuple[str, str]]:
    """A part is right if it ends on the same word as a mark of that part."""
    counts = Counter[tuple[str, str]]()
    for example in examples:
        text, spans = example.unmarked()
        tagged = tag(text)
        for name in LABELS:
            chances = tagged.label(name)
            counts[name, "right"] += max(chances, key=chances.__getitem__) == getattr(example, name)
        found, wrong = parts_in(tagged, titled=False), False
        for name in PARTS:
            ends = [span.where.stop - 1 for span in spans if span.part == name]
            last = tagged.tokens[found[name].where[-1]] if name in found else None
            right = last is not None and any(last.start <= end < last.end for end in ends)
            counts.update({(name, "marked"): bool(ends), (name, "given"): bool(last)})
            counts[name, "right"] += right
            wrong |= bool(last) and not right
        counts["all", "right"] += not wrong
    return counts


def main() -> None:
    examples = marks.read(Path(sys.argv[1]) if sys.argv[1:] else marks.HERE / "held-out.txt")
    counts = measure(examples)
    for name in LABELS:
        print(f"{name:8}right in {counts[name, 'right']} of {len(examples)}")
    for name in PARTS:
        right, marked, given = (counts[name, each] for each in ("right", "marked", "given"))
        print(f"{name:8}found in {right} of {marked}, and right in {right} of {given}")
    print(f"No part is given to a wrong noun in {counts['all', 'right']} of {len(examples)}.")


if __name__ == "__main__":
    main()
