"""How well the editor cuts lines: python -m benchmarks.retelling [--show] [FILE...]

A file holds marked lines, as in training/cuts/. `--show` prints each line and its retelling, since
only a reader can count the broken ones.
"""

import sys
from collections import Counter
from pathlib import Path

from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.cuts import CUT, Talk, tagged
from narrator.language.retelling.retell import retell
from training.cuts import marks


def measure(file: Path, *, show: bool) -> None:
    lines = [each for each in marks.read(file) if each.label != "free/table"]
    counts = Counter[tuple[int, int]]()
    for line in lines:
        talk: Talk = "talks" if line.talks else ""
        right = [marks.TAGS.index(piece.mark) for piece in line.pieces for _ in piece.text]
        pairs = tagged(line.text, talk)
        counts.update((right[token.start], tag) for token, tag in pairs if token.is_word)
        if show:
            retold = retell(line.text, name="Mei", pronouns=PRONOUNS["she"], talk=talk)
            print(f"{line.text}\n    {retold.text if retold else '-'}")
    print(f"{file.name}: {len(lines)} lines")
    for tag, name in enumerate(("story told as story", "speech quoted", "asides cut")):
        every = sum(count for (right, _), count in counts.items() if right == tag)
        print(f"  words of {name:22}{counts[tag, tag] / every:6.1%} of {every}")
    told = sum(count for (_, tag), count in counts.items() if tag != CUT)
    print(f"  told words that should be so   {(counts[0, 0] + counts[1, 1]) / told:6.1%} of {told}")


if __name__ == "__main__":
    named = [Path(each) for each in sys.argv[1:] if each != "--show"]
    for each in named or [marks.HERE / "held-out.txt"]:
        measure(each, show="--show" in sys.argv)
