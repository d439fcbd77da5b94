"""Other ways to find a line's intent, beside the shipped one: python -m benchmarks.reading_methods

Needs the `train` extra, and downloads all-MiniLM-L6-v2. Each method picks one of the six intents
or "free", with no thresholds.
"""

from collections import Counter
from random import Random

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from narrator.language.reader import guess, meaning, network
from training import examples, words
from training.cuts import marks
from training.variety import filled


def shipped(texts: list[str], lstm: float, linear: float) -> list[str]:
    network.LSTM_SAY, network.LINEAR_SAY = lstm, linear
    network.run.cache_clear()
    found = []
    for text in texts:
        totals = Counter({"attack": 0.0})
        for label, chance in guess(text).labels.items():
            totals[label.partition("/")[0]] += chance
        found.append(totals.most_common(1)[0][0])
    return found


def main() -> None:
    rng = Random(0)
    taught = examples.lines() + [each.for_the_reader() for each in marks.lines()]
    taught += [filled(each, rng) for each in examples.patterns()]
    files = sorted((examples.HERE / "lines").glob("held-out*.txt"))
    asked = [(file.name, each) for file in files for each in examples.read(file)]
    questions = [each.text for _, each in asked]
    texts = [each.text for each in taught] + questions

    def fitted(inputs) -> list[str]:
        model = LinearSVC(C=0.5, dual=True, tol=0.03, random_state=0)
        model.fit(inputs[: len(taught)], [each.label for each in taught])
        return [label.partition("/")[0] for label in model.predict(inputs[len(taught) :])]

    lstm, linear = network.LSTM_SAY, network.LINEAR_SAY
    answers = {
        "bag of words": fitted(TfidfVectorizer().fit_transform(texts)),
        "mean word vector": fitted(np.array([meaning(text) for text in texts])),
        "MiniLM sentence vector": fitted(words.embed(texts)),
        "LSTM alone": shipped(questions, lstm, 0),
        "linear model alone": shipped(questions, 0, linear),
        "both, as shipped": shipped(questions, lstm, linear),
    }
    for method, given in answers.items():
        pairs = zip(asked, given, strict=True)
        right = Counter(name for (name, each), intent in pairs if intent == each.intent)
        sizes = Counter(name for name, _ in asked)
        print(f"{method:24}", *(f"{name} {right[name] / sizes[name]:.0%}" for name in sizes))


if __name__ == "__main__":
    main()
