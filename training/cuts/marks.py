"""The lines that are marked for cutting. See README.md."""

import re
from pathlib import Path
from typing import NamedTuple

from training.examples import Example, rows

HERE = Path(__file__).parent
STORY, SPEECH, CUT = "t", "s", "x"
TAGS = STORY + SPEECH + CUT  # in the editor's order


class Piece(NamedTuple):
    """A stretch of a line."""

    text: str
    mark: str


class Marked(NamedTuple):
    """One line."""

    label: str  # "attack/edge +stun"
    pieces: list[Piece]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def talks(self) -> bool:
        """Whether its label says that the hero speaks."""
        return self.label.startswith(("talk/", "free/say", "free/ask", "free/taunt"))

    def for_the_reader(self) -> Example:
        """With round brackets for square ones, which would mark a beat there."""
        label, _, mercy = self.label.partition(" +")
        return Example(
            self.text.translate(str.maketrans("[]{}", "()()")), label, mercy, unmarked=True
        )


def read(path: Path) -> list[Marked]:
    """The lines of one file."""
    lines = []
    for row in rows(path):
        label, _, marked = row.partition(" | ")
        parts = ["", *re.split(r"<([xs]):([^>]*)>()", marked)]
        pairs = zip(parts[::2], parts[1::2], strict=True)
        lines.append(Marked(label, [Piece(text, mark or STORY) for mark, text in pairs if text]))
    return lines


def lines() -> list[Marked]:
    """Every line that may be trained on."""
    files = (file for file in sorted(HERE.glob("*.txt")) if file.stem != "held-out")
    return [each for file in files for each in read(file)]
