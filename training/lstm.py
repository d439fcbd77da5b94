"""Trains the ensembles that narrator/language/reader/lstm.py runs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from narrator.language.reader.lstm import OTHER_TERM

WIDTH, MEMORY, TAGGER = 128, 80, 64
STATE = WIDTH + 2 * MEMORY
BATCH, RATE = 48, 8e-3
DROPOUT, TERM_DROPOUT = 0.2, 0.3
UNKNOWN = -100  # a label or a tag that an example does not give


class Lesson(NamedTuple):
    """One example as tensors, or a batch of them."""

    terms: Tensor
    features: Tensor
    tags: Tensor  # the right answers for each token
    labels: Tensor  # and those for the whole text


class Member(nn.Module):
    """One member of an ensemble. A subclass adds its heads, as linear layers, and its loss."""

    def __init__(self, terms: int, features: int) -> None:
        super().__init__()
        self.term = nn.Embedding(terms, WIDTH)
        nn.init.normal_(self.term.weight, std=0.1)
        self.word = nn.Linear(features, WIDTH)
        self.lstm = nn.LSTM(WIDTH, MEMORY, batch_first=True, bidirectional=True)
        self.attention = nn.Linear(STATE, 1)
        # What a word is depends on what the whole text does.
        self.token, self.context = nn.Linear(STATE, TAGGER), nn.Linear(2 * STATE, TAGGER)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, batch: Lesson) -> tuple[Tensor, Tensor]:
        """What is made of each whole text, and of each token."""
        features, terms, padding = batch.features, batch.terms, (batch.terms == 0).unsqueeze(2)
        # A word that has a vector must often be known by that alone, as a new one will be.
        hidden = features[:, :, :8].any(dim=2) & (torch.rand(terms.shape) < TERM_DROPOUT)
        terms = terms.masked_fill(hidden, OTHER_TERM)
        words = self.drop(torch.relu(self.word(features) + self.term(terms))) * ~padding
        states = torch.cat([words, self.lstm(words)[0]], dim=2)
        attention = self.attention(states).masked_fill(padding, -1e4).softmax(dim=1)
        most = states.masked_fill(padding, -1).max(dim=1).values
        whole = self.drop(torch.cat([(attention * states).sum(dim=1), most], dim=1))
        return whole, torch.relu(self.token(states) + self.context(whole).unsqueeze(1))

    def loss(self, batch: Lesson) -> Tensor:
        """The sum over the batch."""
        raise NotImplementedError

    def arrays(self) -> dict[str, Tensor]:
        """The weights, named and laid out as the reader wants them."""
        lstm = dict(self.lstm.named_parameters())
        found = {"term": self.term.weight}
        for name, layer in self.named_children():
            if isinstance(layer, nn.Linear):
                found |= {name: layer.weight.T, f"{name} bias": layer.bias}
        for name, suffix in (("ahead", "l0"), ("back", "l0_reverse")):
            found[name] = lstm[f"weight_ih_{suffix}"].T
            found[f"{name} bias"] = lstm[f"bias_ih_{suffix}"] + lstm[f"bias_hh_{suffix}"]
        found["recurrent"] = torch.stack([lstm["weight_hh_l0"].T, lstm["weight_hh_l0_reverse"].T])
        return found


def packed(names: Iterable[str]) -> np.ndarray:
    """A list of names as a weights file keeps it."""
    return np.array("\n".join(names).encode())


def vocabulary(terms: Iterable[str], least: int) -> dict[str, int]:
    """The row of each term that comes at least this often."""
    common = (term for term, count in Counter(terms).items() if count >= least)
    return {term: at for at, term in enumerate(["<padding>", "<other>", *common])}


def fit(
    members: Sequence[Member], draw: Callable[[], list[Lesson]], epochs: int, rng: Random
) -> dict[str, np.ndarray]:
    """The members' arrays, stacked. `draw` gives each epoch its own variations on the examples."""
    lessons = draw()
    steps = epochs * (len(lessons) // BATCH + 1)
    optimisers = [
        torch.optim.AdamW(each.parameters(), weight_decay=0.1, fused=True) for each in members
    ]
    schedules = [torch.optim.lr_scheduler.OneCycleLR(each, RATE, steps) for each in optimisers]
    for epoch in range(epochs):
        lessons = draw() if epoch else lessons
        for member, optimiser, schedule in zip(members, optimisers, schedules, strict=True):
            for batch in _batches(lessons, rng):
                optimiser.zero_grad()
                (member.loss(batch) / BATCH).backward()
                optimiser.step()
                schedule.step()
        print(f"epoch {epoch + 1} of {epochs}", end="\r", flush=True)
    each = [member.arrays() for member in members]
    return {
        name: torch.stack([arrays[name] for arrays in each]).detach().half().numpy()
        for name in each[0]
    }


def _batches(lessons: list[Lesson], rng: Random) -> Iterator[Lesson]:
    """Lessons of about one length go together, so that there is little padding."""
    ordered = sorted(lessons, key=lambda each: len(each.terms) + 2 * rng.random())
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    rng.shuffle(groups)
    for group in groups:
        terms, features, tags, labels = map(list, zip(*group, strict=True))
        yield Lesson(
            pad_sequence(terms, batch_first=True),
            pad_sequence(features, batch_first=True),
            pad_sequence(tags, batch_first=True, padding_value=UNKNOWN),
            torch.stack(labels),
        )
