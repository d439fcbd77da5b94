"""The labelled lines, with their marks taken out and kept as spans. See lines/README.md."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).parent
_DRAWS = {"patterns-spoken": 36}  # these few stand for most of what is said at a table
_MARK = re.compile(r"<[mtao]:|[\[\]{}>]")
_OPENS = {"<m:": "means", "<t:": "target", "<a:": "addressed", "<o:": "thing"}
_OPENS |= {"[": "beat", "{": "effect"}


@dataclass(frozen=True)
class Example:
    """One line. A description that is marked only for its beats has no label."""

    marked: str
    label: str = ""  # "attack/edge"
    mercy: str = ""
    trick: bool = False  # a bid for easy dice
    pattern: bool = False
    unmarked: bool = False  # it has only its label

    @property
    def text(self) -> str:
        return _MARK.sub("", self.marked)

    @property
    def intent(self) -> str:
        return self.label.partition("/")[0]

    def spans(self, *names: str) -> list[range]:
        """Where the marks of these names are in `text`."""
        found, opened, removed = [], [], 0
        for mark in _MARK.finditer(self.marked):
            at = mark.start() - removed
            removed += len(mark[0])
            if mark[0] in _OPENS:
                opened.append((_OPENS[mark[0]], at))
            elif opened:
                name, start = opened.pop()
                if name in names:
                    found.append(range(start, at))
        return found

    def phrase(self, name: str) -> str:
        """The words inside a mark; "" if the line has none."""
        return next((self.text[span.start : span.stop] for span in self.spans(name)), "")


def read(path: Path) -> list[Example]:
    """The examples in a file of `label | text` lines."""
    examples = []
    for row in rows(path):
        head, _, marked = row.partition(" | ")
        label, _, mercy = head.partition(" +")
        examples.append(Example(marked, label.strip(), mercy.strip()))
    return examples


def lines() -> list[Example]:
    """Every labelled line that may be trained on."""
    files = sorted((HERE / "lines").glob("*.txt"))
    whole = (file for file in files if not file.name.startswith(("held-out", "patterns")))
    return [each for file in whole for each in read(file)]


def patterns() -> list[Example]:
    """Examples that each stand for many lines, once for each line to draw in an epoch."""
    files = sorted((HERE / "lines").glob("patterns*.txt"))
    drawn = (each for file in files for each in read(file) * _DRAWS.get(file.stem, 14))
    return [replace(each, pattern=True) for each in drawn]


def descriptions(*, held_out: bool = False) -> list[Example]:
    """Those marked only for beats. A hash of its text holds one in five out."""
    marked = rows(HERE / "descriptions.txt")
    every = [Example(row.removeprefix("! "), trick=row.startswith("! ")) for row in marked]
    return [each for each in every if (zlib.crc32(each.text.encode()) % 5 == 0) == held_out]


def rows(path: Path) -> list[str]:
    """The lines of a file, less blank ones and comments."""
    every = map(str.strip, path.read_text(encoding="utf-8-sig").splitlines())
    return [row for row in every if row and not row.startswith("#")]
