"""Trains the LSTMs that narrator/language/reader/network.py runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from narrator.language.reader.encoding import encode
from narrator.language.reader.network import MERCIES, OTHER_TERM, TAGS
from training.examples import Example
from training.linear import packed
from training.variety import Variety, filled

WIDTH, MEMORY, TAGGER = 128, 80, 64
EPOCHS, BATCH, RATE = 18, 48, 8e-3
DROPOUT, TERM_DROPOUT = 0.2, 0.3
UNKNOWN = -100  # a label or a tag that an example does not give
_NOUNS = slice(TAGS.index("beat"))


class Lesson(NamedTuple):
    """One example as tensors, or a batch of them."""

    terms: Tensor
    features: Tensor
    tags: Tensor
    label: Tensor
    mercy: Tensor


class Network(nn.Module):
    """One member of the ensemble."""

    def __init__(self, labels: Sequence[str], terms: int) -> None:
        super().__init__()
        intents = sorted({label.partition("/")[0] for label in labels})
        member = [[label.startswith(f"{intent}/") for label in labels] for intent in intents]
        self.in_intent = torch.tensor(member, dtype=torch.float32)
        state = WIDTH + 2 * MEMORY
        self.term = nn.Embedding(terms, WIDTH)
        nn.init.normal_(self.term.weight, std=0.1)
        self.word = nn.Linear(encode("a").features.shape[1], WIDTH)
        self.lstm = nn.LSTM(WIDTH, MEMORY, batch_first=True, bidirectional=True)
        self.attention = nn.Linear(state, 1)
        self.label = nn.Linear(2 * state, len(labels))
        self.intent = nn.Linear(2 * state, len(intents))  # what the kinds of an intent share
        self.mercy = nn.Linear(2 * state, len(MERCIES))
        # What a word is depends on what the whole line does.
        self.token, self.context = nn.Linear(state, TAGGER), nn.Linear(2 * state, TAGGER)
        self.tags = nn.Linear(TAGGER, len(TAGS))
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, batch: Lesson) -> tuple[Tensor, Tensor, Tensor]:
        """The odds of each label, each mercy, and each tag on each token."""
        features, terms, padding = batch.features, batch.terms, (batch.terms == 0).unsqueeze(2)
        if self.training:
            # A word that has a vector must often be known by that alone, as a new one will be.
            hidden = features[:, :, :8].any(dim=2) & (torch.rand(terms.shape) < TERM_DROPOUT)
            terms = terms.masked_fill(hidden, OTHER_TERM)
        words = self.drop(torch.relu(self.word(features) + self.term(terms))) * ~padding
        states = torch.cat([words, self.lstm(words)[0]], dim=2)
        attention = self.attention(states).masked_fill(padding, -1e4).softmax(dim=1)
        most = states.masked_fill(padding, -1).max(dim=1).values
        whole = self.drop(torch.cat([(attention * states).sum(dim=1), most], dim=1))
        label = self.label(whole) + self.intent(whole) @ self.in_intent
        roles = torch.relu(self.token(states) + self.context(whole).unsqueeze(1))
        return label, self.mercy(whole), self.tags(roles)

    def loss(self, batch: Lesson) -> Tensor:
        """A wrong intent costs more than a wrong kind."""
        label, mercy, tags = self(batch)
        known, tagged = batch.label != UNKNOWN, batch.tags != UNKNOWN
        right_intent = (self.in_intent.T @ self.in_intent)[batch.label[known]]
        intent = (label[known].softmax(dim=1) * right_intent).sum(dim=1)
        lines = (
            functional.cross_entropy(label, batch.label, reduction="sum", label_smoothing=0.05)
            + functional.cross_entropy(mercy, batch.mercy, reduction="sum")
            - intent.clamp(min=1e-6).log().sum()
        )
        tokens = functional.binary_cross_entropy_with_logits(
            tags[tagged], batch.tags[tagged], reduction="sum"
        )
        return (lines + tokens / 1.5) / BATCH

    def arrays(self) -> dict[str, np.ndarray]:
        """The weights, named and laid out as the reader wants them."""
        lstm = dict(self.lstm.named_parameters())
        found = {"term": self.term.weight}
        for name in ("word", "attention", "label", "mercy", "token", "context", "tags"):
            layer = getattr(self, name)
            found |= {name: layer.weight.T, f"{name} bias": layer.bias}
        found["label"] = found["label"] + self.intent.weight.T @ self.in_intent
        found["label bias"] = found["label bias"] + self.intent.bias @ self.in_intent
        for name, suffix in (("ahead", "l0"), ("back", "l0_reverse")):
            found[name] = lstm[f"weight_ih_{suffix}"].T
            found[f"{name} bias"] = lstm[f"bias_ih_{suffix}"] + lstm[f"bias_hh_{suffix}"]
        found["recurrent"] = torch.stack([lstm["weight_hh_l0"].T, lstm["weight_hh_l0_reverse"].T])
        return {name: array.detach().numpy().astype(np.float16) for name, array in found.items()}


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
    return Lesson(
        torch.tensor([terms.get(term, OTHER_TERM) for term in line.terms]),
        torch.from_numpy(line.features),
        torch.from_numpy(tags),
        torch.tensor(labels.index(example.label) if example.label else UNKNOWN),
        torch.tensor(MERCIES.index(example.mercy) if example.intent == "attack" else UNKNOWN),
    )


def batches(lessons: list[Lesson], rng: Random) -> Iterator[Lesson]:
    """Lessons of about one length go together, so that there is little padding."""
    ordered = sorted(lessons, key=lambda each: len(each.terms) + 2 * rng.random())
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    rng.shuffle(groups)
    for group in groups:
        numbers, features, tags, label, mercy = map(list, zip(*group, strict=True))
        yield Lesson(
            pad_sequence(numbers, batch_first=True),
            pad_sequence(features, batch_first=True),
            pad_sequence(tags, batch_first=True, padding_value=UNKNOWN),
            torch.stack(label),
            torch.stack(mercy),
        )


def train(examples: Sequence[Example], members: int) -> dict[str, np.ndarray]:
    """The arrays of network.npz. Each epoch sees a new variation on every example."""
    torch.manual_seed(0)
    rng = Random(0)
    labels = sorted({example.label for example in examples} - {""})
    counts = Counter(term for each in examples for term in encode(filled(each, rng).text).terms)
    common = ["<padding>", "<other>", *(term for term, count in counts.items() if count >= 4)]
    terms = {term: at for at, term in enumerate(common)}
    variety = Variety(examples, rng)
    steps = EPOCHS * (len(examples) // BATCH + 1)
    networks = [Network(labels, len(terms)) for _ in range(members)]
    optimisers = [
        torch.optim.AdamW(each.parameters(), weight_decay=0.1, fused=True) for each in networks
    ]
    schedules = [torch.optim.lr_scheduler.OneCycleLR(each, RATE, steps) for each in optimisers]
    for epoch in range(EPOCHS):
        varied = map(variety.of, examples)
        lessons = [lesson(each, labels, terms, any_person=rng.random() < 0.3) for each in varied]
        for network, optimiser, schedule in zip(networks, optimisers, schedules, strict=True):
            for batch in batches(lessons, rng):
                optimiser.zero_grad()
                network.loss(batch).backward()
                optimiser.step()
                schedule.step()
        print(f"epoch {epoch + 1} of {EPOCHS}", end="\r", flush=True)
    each = [network.arrays() for network in networks]
    stacked = {name: np.stack([arrays[name] for arrays in each]) for name in each[0]}
    return stacked | {"labels": packed(labels), "terms": packed(common)}
