"""Fits the linear model: a support vector machine for each label, and one for each intent."""

from collections.abc import Sequence
from random import Random

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from narrator.language.reader.encoding import Encoded, encode
from narrator.language.reader.network import GRAM_SCALE
from training.examples import Example
from training.lstm import packed
from training.variety import Variety, filled

COPIES = 2  # variations on each line, beside the line itself
LOOSENESS = 0.25
GIST_SHARE, INTENT_SHARE = 0.8, 0.5


def train(examples: Sequence[Example]) -> dict[str, np.ndarray]:
    """The model's arrays, with a column for each label in alphabetical order."""
    variety = Variety(examples, Random(0))
    rng = Random(0)
    plain = [filled(each, rng) for each in examples]
    varied = [*plain, *(variety.of(each) for each in examples for _ in range(COPIES))]
    lines = [encode(each.text) for each in varied]
    grams = TfidfVectorizer(analyzer=Encoded.grams, min_df=2).fit(lines[: len(examples)])
    gists = GIST_SHARE * np.array([line.gist() for line in lines])
    inputs = sparse.hstack([grams.transform(lines), gists]).tocsr()

    def fit(answers: list[str]) -> tuple[list[str], np.ndarray]:
        model = LinearSVC(C=LOOSENESS, dual=True, tol=0.03, random_state=0).fit(inputs, answers)
        return list(model.classes_), np.column_stack([model.coef_, model.intercept_])

    labels, by_label = fit([each.label for each in varied])
    intents, by_intent = fit([each.intent for each in varied])
    its_intent = [intents.index(label.partition("/")[0]) for label in labels]
    weights, count = (by_label + INTENT_SHARE * by_intent[its_intent]).T, len(grams.idf_)
    return {
        "grams": packed(grams.get_feature_names_out()),
        "rarity": grams.idf_.astype(np.float16),
        "gram": np.rint(weights[:count] * GRAM_SCALE).clip(-127, 127).astype(np.int8, order="C"),
        "gist": (GIST_SHARE * weights[count:-1]).astype(np.float16),
        "gram bias": weights[-1].astype(np.float16),
    }
