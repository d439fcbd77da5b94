"""Fits the scorer's logistic regressions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from narrator.scoring import features, guards, passages
from narrator.scoring.clauses import Word, read_clauses
from narrator.scoring.weights import Weights, chance
from training.examples import Example

Lesson = tuple[features.Features, bool]


def span_of(words: Sequence[Word], spans: Sequence[range]) -> range | None:
    """The marked beat that these words mostly lie in, or that lies in them."""
    for span in spans:
        inside = [word for word in words if word.start in span]
        if inside and (len(inside) >= len(words) / 2 or len(inside) >= 4):
            return span
    return None


def joint_lessons(examples: Iterable[Example]) -> Iterator[Lesson]:
    for example in examples:
        clauses = read_clauses(example.text)
        for pair, joint in zip(pairwise(clauses), passages.joints(clauses), strict=True):
            one, two = (span_of(clause.words, example.spans("beat", "effect")) for clause in pair)
            # The marks say nothing about how plain clauses group.
            if (one or two) and pair[1].after != "." and not any(clause.said for clause in pair):
                yield joint, one == two


def fit(lessons: Iterable[Lesson], looseness: float) -> dict[str, float]:
    rows, answers = zip(*lessons, strict=True)
    columns = DictVectorizer()
    model = LogisticRegression(C=looseness, max_iter=2000).fit(columns.fit_transform(rows), answers)
    named = {"bias": model.intercept_[0]} | dict(
        zip(columns.feature_names_, model.coef_[0], strict=True)
    )
    return {name: round(float(weight), 3) for name, weight in named.items()}


def train(examples: Sequence[Example]) -> Weights:
    """The weights for joints, beats and special effects."""
    joint = fit(joint_lessons(examples), 2.0)
    beats: list[Lesson] = []
    effects: list[Lesson] = []
    for example in examples:
        clauses = read_clauses(example.text)
        if example.trick and (example.spans("beat", "effect") or not guards.is_prose(clauses)):
            continue  # repeats and heaps of keywords are full of fine words; the guards catch them
        goes_on = (chance(joint, each) for each in passages.joints(clauses))
        for words, spoken in passages.join(clauses, goes_on):
            span = span_of(words, example.spans("beat", "effect"))
            beats.append((features.of_passage(words, spoken), span is not None))
            if span and not spoken:
                effects.append((features.of_effect(words), span in example.spans("effect")))
    return {"joint": joint, "beat": fit(beats, 2.0), "effect": fit(effects, 4.0)}
