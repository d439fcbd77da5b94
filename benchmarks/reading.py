"""How well the built-in reader agrees with labels: python -m benchmarks.reading [FILE...]"""

import statistics
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from narrator.language.reader import read_line
from rules.content import Hero, Scene
from rules.reading import Reading
from rules.text import stems
from training import examples
from training.examples import Example

SCENE, HERO = Scene(location="A yard", danger=6), Hero(name="Nobody")
Share = tuple[int, int]


def read(example: Example) -> Reading:
    return read_line(example.text, SCENE, HERO)


def share(results: Iterable[bool]) -> Share:
    every = list(results)
    return sum(every), len(every)


def measures(lines: Sequence[Example]) -> dict[str, Share]:
    """Each measure, as how many lines of how many. A field is told only if it is trusted."""
    pairs = [(each, read(each)) for each in lines]
    rolled = [(each, got) for each, got in pairs if each.intent != "free"]
    attacks = [got for each, got in pairs if each.intent == "attack"]
    peaceful = [got for each, got in rolled if each.intent != "attack"]
    free = [got for each, got in pairs if each.intent == "free"]
    told = [(each, got) for each, got in rolled if got.trusts("intent") and not got.free]

    def violent(got: Reading) -> bool:
        return not (got.free or got.peaceful) and got.trusts("intent")

    found = {
        "intent or free beat right": share(
            ("free" if got.free else got.intent) == each.intent for each, got in pairs
        ),
        "intent right, of lines that roll": share(got.intent == e.intent for e, got in rolled),
        "intent trusted": (len(told), len(rolled)),
        "  and right": share(got.intent == each.intent for each, got in told),
        "kind right, where trusted": share(
            f"{got.intent}/{got.kind}" == each.label for each, got in told if got.trusts("kind")
        ),
        "peaceful deeds told as violent": share(map(violent, peaceful)),
        "free beats told as violent": share(map(violent, free)),
        "attacks told as peaceful": share(
            bool(got.free) or (got.peaceful and got.trusts("intent")) for got in attacks
        ),
        "free beats found": share(bool(got.free) for got in free),
        "deeds taken for free beats": share(bool(got.free) for _, got in rolled),
        "mercy found": share(got.spares for each, got in pairs if each.mercy),
        "mercy imagined": share(
            bool(got.mercy) for each, got in pairs if each.intent == "attack" and not each.mercy
        ),
    }
    for name in ("means", "thing", "target", "addressed"):
        same = [
            (e, got, got.trusts(name) and stems(getattr(got, name)) == stems(e.phrase(name)))
            for e, got in pairs
        ]
        found[f"{name} found"] = share(right for each, _, right in same if each.phrase(name))
        found[f"{name} right, where trusted"] = share(ok for _, got, ok in same if got.trusts(name))
    return found


def report(name: str, lines: Sequence[Example]) -> None:
    print(f"{name}: {len(lines)} lines")
    for measure, (some, every) in measures(lines).items():
        print(f"  {measure:34}{some / (every or 1):6.1%}  {some} of {every}")


def main() -> None:
    files = [*map(Path, sys.argv[1:])] or sorted((examples.HERE / "lines").glob("held-out*.txt"))
    seconds = []
    for example in examples.read(files[0]):
        start = time.perf_counter()
        read(example)
        seconds.append(time.perf_counter() - start)
    print(f"first line {seconds[0] * 1e3:.0f} ms, median {statistics.median(seconds) * 1e3:.1f} ms")
    for file in files:
        report(file.name, examples.read(file))


if __name__ == "__main__":
    main()
