"""Train the premise tagger, and write narrator/library/studio/data/tagger.npz.

python -m training.premises.train
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
import torch
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from narrator.language.reader.lstm import OTHER_TERM
from narrator.library.studio.reading.encoding import encode
from narrator.library.studio.reading.tagger import LABELS, TAGS, WEIGHTS
from training.lstm import STATE, TAGGER, UNKNOWN, Lesson, Member, fit, packed, vocabulary
from training.premises.marks import MARK, Labelled, premises

MEMBERS, EPOCHS = 3, 20
LOOSENESS = 10
RECAST = 0.5  # the share of premises whose parts are swapped for those of others
TAG_WEIGHTS = (1.0, 0.5, 0.5)  # as in TAGS

Names = Mapping[str, Sequence[str]]


class PremiseReader(Member):
    """Has a head for each label and each tag."""

    def __init__(self, names: Names, terms: int) -> None:
        super().__init__(terms, encode("a").features.shape[1])
        for name in (*LABELS, *TAGS):
            inputs = 2 * STATE if name in LABELS else TAGGER
            self.add_module(name, nn.Linear(inputs, len(names[name])))

    def loss(self, batch: Lesson) -> Tensor:
        whole, each = self(batch)
        labels = sum(
            functional.cross_entropy(
                getattr(self, name)(whole), right, reduction="sum", label_smoothing=0.05
            )
            for name, right in zip(LABELS, batch.labels.T, strict=True)
        )
        return labels + sum(
            weight * functional.cross_entropy(getattr(self, name)(each).mT, right, reduction="sum")
            for name, right, weight in zip(TAGS, batch.tags.unbind(2), TAG_WEIGHTS, strict=True)
        )


def lesson(example: Labelled, names: Names, terms: Mapping[str, int]) -> Lesson:
    """The example's inputs and right answers."""
    text, spans = example.unmarked()
    line = encode(text)
    tags = torch.tensor([[0, UNKNOWN, 0]] * len(line.tokens))
    for span in spans:
        inside = [at for at, token in enumerate(line.tokens) if token.start in span.where]
        if span.part == "aim":
            tags[inside, 2] = 1
        else:
            tags[inside, 0] = names["part"].index(span.part)
            tags[inside, 1] = names["trait"].index(span.trait)
    return Lesson(
        torch.tensor([terms.get(term, OTHER_TERM) for term in line.terms]),
        torch.from_numpy(line.features),
        tags,
        torch.tensor([names[name].index(getattr(example, name)) for name in LABELS]),
    )


class Recasting:
    """Draws variations on premises, so that a part is known by the sentence round it."""

    def __init__(self, examples: Sequence[Labelled], rng: Random) -> None:
        self._rng, self._marks = rng, defaultdict(list)
        for example in examples:
            for mark in MARK.finditer(example.marked):
                self._marks[self._pool(mark, example)].append(mark[0])

    def of(self, example: Labelled) -> Labelled:
        """The premise, perhaps with other nouns, and perhaps typed carelessly."""

        def other(mark: re.Match[str]) -> str:
            pool = self._marks[self._pool(mark, example)]
            return self._rng.choice(pool) if self._rng.random() < 0.6 else mark[0]

        marked = example.marked
        marked = MARK.sub(other, marked) if self._rng.random() < RECAST else marked
        marked = marked.lower() if self._rng.random() < 0.08 else marked
        return example._replace(marked=marked.rstrip(".") if self._rng.random() < 0.3 else marked)

    @staticmethod
    def _pool(mark: re.Match[str], example: Labelled) -> tuple[object, ...]:
        """Phrases that can stand for each other, and leave every label true."""
        trait = "" if mark[1] == "place" else mark[2]
        return mark[1], trait, mark[3][0].isupper(), example.genre, example.era


def linear(examples: Sequence[Labelled], names: Names) -> dict[str, np.ndarray]:
    """Logistic regressions: for each label from all the words, and for a trait from a last word."""
    wholes, heads, traits = [], [], []
    for text, spans in map(Labelled.unmarked, examples):
        line = encode(text)
        wholes.append(line.bag(0, len(line.tokens)))
        for span in (each for each in spans if each.part != "aim"):
            last = max(at for at, token in enumerate(line.tokens) if token.start < span.where.stop)
            heads.append(line.bag(last, last + 1))
            traits.append(span.trait)
    counter = CountVectorizer(analyzer=sorted, min_df=3).fit(roots for roots, _ in wholes)
    arrays = {"roots": packed(counter.get_feature_names_out())}
    lessons = {name: (wholes, [getattr(each, name) for each in examples]) for name in LABELS}
    for name, (bags, answers) in {**lessons, "trait": (heads, traits)}.items():
        roots, gists = zip(*bags, strict=True)
        counts = sparse.diags([len(each) ** -0.5 for each in roots]) @ counter.transform(roots)
        inputs = sparse.hstack([counts, np.array(gists)]).tocsr()
        model = LogisticRegression(C=LOOSENESS, max_iter=300).fit(inputs, answers)
        assert list(model.classes_) == names[name]
        by_root, by_gist = np.split(model.coef_.T.astype(np.float16), [counts.shape[1]])
        arrays |= {f"{name} by root": by_root, f"{name} by gist": by_gist}
        arrays[f"{name} at all"] = model.intercept_.astype(np.float16)
    return arrays


def train(examples: Sequence[Labelled]) -> dict[str, np.ndarray]:
    """The arrays of tagger.npz."""
    torch.manual_seed(0)
    rng = Random(0)
    texts, spans = zip(*(each.unmarked() for each in examples), strict=True)
    marks = sorted({(each.part, each.trait) for own in spans for each in own} - {("aim", "")})
    names = {name: sorted({getattr(each, name) for each in examples}) for name in LABELS}
    names["part"], names["trait"] = (sorted({"", *column}) for column in zip(*marks, strict=True))
    names |= {"aim": ["", "aim"], "marks": ["/".join(mark) for mark in marks]}
    terms = vocabulary((term for text in texts for term in encode(text).terms), 8)
    recasting = Recasting(examples, rng)

    def draw() -> list[Lesson]:
        return [lesson(recasting.of(each), names, terms) for each in examples]

    members = [PremiseReader(names, len(terms)) for _ in range(MEMBERS)]
    lists = {f"{name} names": packed(each) for name, each in {**names, "terms": terms}.items()}
    return fit(members, draw, EPOCHS, rng) | linear(examples, names) | lists


if __name__ == "__main__":
    torch.set_num_threads(1)  # so that the same premises give the same weights
    torch.set_flush_denormal(True)
    np.savez(WEIGHTS, **train(premises()))
