"""Runs the trained tagger, which labels a premise and marks its parts. See training/premises/.

LSTMs find the parts. A label or a trait mostly hangs on a word or two, so linear models over the
words alone vote on those too.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from narrator.language.reader.lstm import Ensemble, softmax
from narrator.language.reader.vectors import Array
from narrator.library.studio.reading.encoding import Encoded, encode
from rules.text import Token

WEIGHTS = Path(__file__).parents[1] / "data" / "tagger.npz"
LABELS = ("genre", "era", "shape")  # of the whole text
TAGS = ("part", "trait", "aim")  # of each token
_SAY = 0.7  # of each model, as the two know much the same things
_LEAST = np.float32(1e-6)


class Run(NamedTuple):
    """Neighbouring tokens that have one tag."""

    tag: str
    start: int
    end: int  # the place after its last token
    chance: float


class Tagged(NamedTuple):
    """What the tagger makes of a text."""

    line: Encoded
    chances: dict[str, Array]  # the LSTMs', by label or tag; a tag has a row for each token

    @property
    def tokens(self) -> list[Token]:
        return self.line.tokens

    def label(self, name: str) -> dict[str, float]:
        """The chance of each genre, era or shape."""
        chances = self._agreed(name, self.chances[name], 0, len(self.tokens))
        return dict(zip(_bundled().names[name], chances.tolist(), strict=True))

    def runs(self, name: str) -> list[Run]:
        """Every marked part, or every stretch of the aim, the surest first."""
        return sorted(self._runs(name), key=lambda run: run.chance, reverse=True)

    def trait(self, start: int, end: int, among: Sequence[str]) -> tuple[str, float]:
        """Which of these traits a phrase has, and how surely. Its last word tells most."""
        columns = [_bundled().names["trait"][each] for each in among]
        chances = self._agreed("trait", self.chances["trait"][start:end].mean(axis=0), end - 1, end)
        chances = chances[columns]
        return among[int(chances.argmax())], float(chances.max() / chances.sum())

    def _agreed(self, name: str, chances: Array, start: int, end: int) -> Array:
        """The LSTMs' chances, with the vote of the linear model on these tokens."""
        (roots, gist), (weights, names) = self.line.bag(start, end), _bundled()
        rows = sorted(names["roots"][root] for root in roots & names["roots"].keys())
        odds = weights[f"{name} by root"][rows].sum(axis=0) / len(roots) ** 0.5
        odds += gist @ weights[f"{name} by gist"] + weights[f"{name} at all"]
        return softmax(_SAY * (np.log(chances + _LEAST) + odds))

    def _runs(self, name: str) -> Iterator[Run]:
        tags, chances = list(_bundled().names[name]), self.chances[name]
        for best, run in groupby(range(len(self.tokens)), key=lambda at: chances[at].argmax()):
            places = list(run)
            if tags[best]:
                chance = float(chances[places, best].mean())
                yield Run(tags[best], places[0], places[-1] + 1, chance)


@lru_cache(maxsize=32)  # a premise is asked for its parts, and again for its genre
def tag(text: str) -> Tagged:
    """The text must not be blank."""
    line, models = encode(text), _bundled()
    whole, each = models.read(line.terms, line.features)
    chances = {name: softmax(models.layer(whole, name)).mean(axis=0)[0] for name in LABELS}
    chances |= {name: softmax(models.layer(each, name)).mean(axis=0) for name in TAGS}
    return Tagged(line, chances)


def traits_of(part: str) -> list[str]:
    """The traits that a part may have."""
    marks = (mark.partition("/") for mark in _bundled().names["marks"])
    return [trait for name, _, trait in marks if name == part]


@cache
def _bundled() -> Ensemble:
    return Ensemble.load(WEIGHTS)
