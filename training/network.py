"""Trains the LSTMs that narrator/language/reader/network.py runs."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from narrator.language.reader.encoding import encode
from narrator.language.reader.lstm import OTHER_TERM
from narrator.language.reader.network import MERCIES, TAGS
from training.examples import Example
from training.lstm import STATE, TAGGER, UNKNOWN, Lesson, Member, fit, packed, vocabulary
from training.variety import Variety, filled

EPOCHS = 18
_NOUNS = slice(TAGS.index("beat"))


class LineReader(Member):
    """Gives a line its label and its mercy, and each token its tags."""

    def __init__(self, labels: Sequence[str], terms: int) -> None:
        super().__init__(terms, encode("a").features.shape[1])
        intents = sorted({label.partition("/")[0] for label in labels})
        member = [[label.startswith(f"{intent}/") for label in labels] for intent in intents]
        self.in_intent = torch.tensor(member, dtype=torch.float32)
        self.label = nn.Linear(2 * STATE, len(labels))
        self.intent = nn.Linear(2 * STATE, len(intents))  # what the kinds of an intent share
        self.mercy = nn.Linear(2 * STATE, len(MERCIES))
        self.tags = nn.Linear(TAGGER, len(TAGS))

    def loss(self, batch: Lesson) -> Tensor:
        """A wrong intent costs more than a wrong kind."""
        whole, roles = self(batch)
        label, tags = self.label(whole) + self.intent(whole) @ self.in_intent, self.tags(roles)
        right_label, right_mercy = batch.labels.T
        known, tagged = right_label != UNKNOWN, batch.tags != UNKNOWN
        right_intent = (self.in_intent.T @ self.in_intent)[right_label[known]]
        intent = (label[known].softmax(dim=1) * right_intent).sum(dim=1)
        lines = (
            functional.cross_entropy(label, right_label, reduction="sum", label_smoothing=0.05)
            + functional.cross_entropy(self.mercy(whole), right_mercy, reduction="sum")
            - intent.clamp(min=1e-6).log().sum()
        )
        tokens = functional.binary_cross_entropy_with_logits(
            tags[tagged], batch.tags[tagged], reduction="sum"
        )
        return lines + tokens / 1.5

    def arrays(self) -> dict[str, Tensor]:
        """With each intent's layer folded into those of its labels."""
        found = super().arrays()
        found["label"] = found["label"] + found.pop("intent") @ self.in_intent
        found["label bias"] = found["label bias"] + found.pop("intent bias") @ self.in_intent
        return found


def lesson(
    example: Example, labels: Sequence[str], terms: dict[str, int], *, any_person: bool
) -> Lesson:
    """The example's inputs and right answers."""
    line = encode(example.text, any_person=any_person)
    tags = np.zeros((len(line.tokens), len(TAGS)), np.float32)
    for column, tag in enumerate(TAGS):
        for span in example.spans(*(("beat", "effect") if tag in ("beat", "opens") else (tag,))):
            inside = [at for at, each in enumerate(line.tokens) if each.start in span]
            words = [at for at in inside if line.tokens[at].is_word]
            tags[words[:1] if tag == "opens" else inside, column] = 1
    if example.pattern:
        tags[:, _NOUNS.stop :] = UNKNOWN
    if not example.label:
        tags[:, _NOUNS] = UNKNOWN
    if example.unmarked:
        tags[:] = UNKNOWN
    label = labels.index(example.label) if example.label else UNKNOWN
    mercy = MERCIES.index(example.mercy) if example.intent == "attack" else UNKNOWN
    return Lesson(
        torch.tensor([terms.get(term, OTHER_TERM) for term in line.terms]),
        torch.from_numpy(line.features),
        torch.from_numpy(tags),
        torch.tensor([label, mercy]),
    )


def train(examples: Sequence[Example], members: int) -> dict[str, np.ndarray]:
    """The arrays of network.npz. Each epoch sees a new variation on every example."""
    torch.manual_seed(0)
    rng = Random(0)
    labels = sorted({example.label for example in examples} - {""})
    terms = vocabulary((t for each in examples for t in encode(filled(each, rng).text).terms), 6)
    variety = Variety(examples, rng)

    def draw() -> list[Lesson]:
        varied = map(variety.of, examples)
        return [lesson(each, labels, terms, any_person=rng.random() < 0.3) for each in varied]

    networks = [LineReader(labels, len(terms)) for _ in range(members)]
    return fit(networks, draw, EPOCHS, rng) | {"labels": packed(labels), "terms": packed(terms)}
