"""The labelled premises, with their marks taken out and kept as spans. See README.md."""

import re
from pathlib import Path
from typing import NamedTuple

from training.examples import rows

HERE = Path(__file__).parent
MARK = re.compile(r"<(\w+)(?:/(\w+))?:([^<>\[\]]+)>")


class Span(NamedTuple):
    """A marked part, or the aim."""

    part: str
    trait: str
    where: range


class Labelled(NamedTuple):
    """One premise."""

    genre: str
    era: str
    shape: str
    marked: str

    def unmarked(self) -> tuple[str, list[Span]]:
        """The text as it would be typed, and where its marks were."""
        text, spans, opened = "", [], 0
        for piece in re.split(r"(<[^<>]+>|\[|\])", self.marked):
            if mark := MARK.fullmatch(piece):
                spans.append(Span(mark[1], mark[2] or "", range(len(text), len(text + mark[3]))))
                text += mark[3]
            elif piece == "[":
                opened = len(text)
            elif piece == "]":
                spans.append(Span("aim", "", range(opened, len(text))))
            else:
                text += piece
        return text, spans


def read(path: Path) -> list[Labelled]:
    """The premises in a file of `genre era shape | text` lines."""
    halves = (row.split(" | ", 1) for row in rows(path))
    return [Labelled(*labels.split(), marked) for labels, marked in halves]


def premises() -> list[Labelled]:
    """Every premise that may be trained on."""
    return [each for file in sorted(HERE.glob("premises-*.txt")) for each in read(file)]
