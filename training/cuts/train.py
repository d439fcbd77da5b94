"""Train the editor, and write narrator/language/retelling/data/editor.npz.

python -m training.cuts.train
"""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from narrator.language.reader.lstm import OTHER_TERM
from narrator.language.retelling.editor import WEIGHTS, encode
from training.cuts import marks
from training.cuts.marks import TAGS, Marked, Piece
from training.cuts.variety import Variety, implied
from training.lstm import TAGGER, Lesson, Member, fit, packed, vocabulary

MEMBERS, EPOCHS = 3, 16
MISREAD = 0.08  # how often the reader is taken to be wrong about whether the hero talks
IMPLIED = 4000  # of the reader's lines, in each epoch


class Editor(Member):
    """Tags each token."""

    def __init__(self, terms: int) -> None:
        super().__init__(terms, encode("a").features.shape[1])
        self.tags = nn.Linear(TAGGER, len(TAGS))

    def loss(self, batch: Lesson) -> Tensor:
        return functional.cross_entropy(self.tags(self(batch)[1]).mT, batch.tags, reduction="sum")


def lesson(pieces: Sequence[Piece], terms: Mapping[str, int], *, talks: bool) -> Lesson:
    """A line's inputs and right answers."""
    line = encode("".join(piece.text for piece in pieces), talks=talks)
    tags = [TAGS.index(piece.mark) for piece in pieces for _ in piece.text]
    return Lesson(
        torch.tensor([terms.get(term, OTHER_TERM) for term in line.terms]),
        torch.from_numpy(line.features),
        torch.tensor([tags[each.start] for each in line.tokens]),
        torch.zeros(1),
    )


def train(examples: Sequence[Marked]) -> dict[str, np.ndarray]:
    """The arrays of editor.npz. Each epoch sees a new variation on every example."""
    torch.manual_seed(0)
    rng = Random(0)
    terms = vocabulary((term for each in examples for term in encode(each.text).terms), 6)
    variety, others = Variety(examples, rng), implied()

    def draw() -> list[Lesson]:
        lines = (*examples, *rng.sample(others, IMPLIED))
        return [
            lesson(variety.of(each), terms, talks=each.talks != (rng.random() < MISREAD))
            for each in lines
        ]

    members = [Editor(len(terms)) for _ in range(MEMBERS)]
    return fit(members, draw, EPOCHS, rng) | {"terms": packed(terms)}


if __name__ == "__main__":
    torch.set_num_threads(1)  # so that the same lines give the same weights
    torch.set_flush_denormal(True)
    # A line that the reader takes for table talk never reaches the editor.
    np.savez(WEIGHTS, **train([each for each in marks.lines() if each.label != "free/table"]))
