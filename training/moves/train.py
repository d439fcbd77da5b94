"""Train the model that tells deeds apart, and write narrator/language/data/deeds.npz.

python -m training.moves.train
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding, pad
from torch.nn.utils.rnn import pad_sequence

from narrator.language.deeds import WEIGHTS, described, gist, respelt
from narrator.language.reader.lstm import OTHER_TERM
from training.lstm import packed
from training.moves.lessons import Example, examples, readers_lines, varied

MEMBERS, WIDTH, STATE = 3, 64, 192
EPOCHS, BATCH, RATE, DECAY = 26, 64, 6e-3, 0.07
DROPOUT, TERM_DROPOUT, SMOOTHING = 0.25, 0.25, 0.02
LINES, LINE_WEIGHT = 2500, 0.4  # how many of the reader's lines an epoch sees, and what each counts
FIRST_DEED = 1.5  # the log odds for the first of the deeds that a label could be


class Model(nn.Module):
    """What `narrator.language.deeds.odds` runs. The networks lie along the first axis."""

    def __init__(self, terms: int, deeds: int) -> None:
        super().__init__()
        shapes = {
            "word": (MEMBERS, described("a")[1].shape[1], WIDTH),
            "term": (MEMBERS, terms, WIDTH),
            "three": (MEMBERS, 3 * WIDTH, STATE),
            "three_bias": (MEMBERS, 1, STATE),
            "heed": (MEMBERS, STATE, 1),
            "deed": (MEMBERS, 2 * STATE, deeds),
            "deed_bias": (MEMBERS, 1, deeds),
            "gist": (len(gist("a")), deeds),
            "bag": (terms, deeds),
        }
        for name, shape in shapes.items():
            spread = 0.04 if name in ("word", "three", "deed") else 0
            self.register_parameter(name, nn.Parameter(spread * torch.randn(shape)))

    def forward(self, terms: Tensor, features: Tensor, gists: Tensor) -> Tensor:
        """Each network's odds, and then the linear model's."""
        there, shape = (terms > 0).unsqueeze(2), (MEMBERS, *terms.shape, -1)
        # A word must often be known by its vector alone, as a new one will be.
        terms = terms.masked_fill(torch.rand(terms.shape) < TERM_DROPOUT, OTHER_TERM)
        each = (dropout(features, 0.1).flatten(0, 1) @ self.word).view(shape) + self.term[:, terms]
        each = pad(dropout(each, DROPOUT) * there, (0, 0, 1, 1))
        threes = torch.cat([each[:, :, :-2], each[:, :, 1:-1], each[:, :, 2:]], 3).flatten(1, 2)
        states = torch.baddbmm(self.three_bias, threes, self.three).relu()
        heed = (states @ self.heed).view(shape).masked_fill(~there, -1e4).softmax(2)
        states = states.view(shape) * there
        whole = torch.cat([(heed * states).sum(2), states.max(2).values], 2)
        linear = dropout(gists, 0.1) @ self.gist + (embedding(terms, self.bag) * there).sum(1)
        return torch.cat([dropout(whole, 0.4) @ self.deed + self.deed_bias, linear[None]])


def train(named: list[Example], lines: list[Example]) -> dict[str, np.ndarray]:
    """The arrays of deeds.npz. An example with several deeds counts as right for any of them."""
    torch.manual_seed(0)
    rng = Random(0)
    # A word is learnt from two examples, or from six of the reader's lines.
    counts = Counter(term for each in named * 3 + lines for term in set(described(each.text)[0]))
    names = ["<padding>", "<other>", *sorted(term for term in counts if counts[term] >= 6)]
    terms = {term: row for row, term in enumerate(names)}
    deeds = sorted({deed for each in named for deed in each.deeds})
    fixed = {
        each: (torch.from_numpy(gist(respelt(each.text, terms))), _allowed(each, deeds))
        for each in named + lines
    }

    def lesson(example: Example, weight: float) -> tuple[Tensor, ...]:
        seen, features = described(respelt(varied(example, rng), terms))
        rows = torch.tensor([terms.get(term, OTHER_TERM) for term in seen])
        return rows, torch.from_numpy(features), *fixed[example], torch.tensor([weight])

    model = Model(len(names), len(deeds))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, fused=True)
    steps = EPOCHS * -(-(len(named) + LINES) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.15)
    for _ in range(EPOCHS):
        lessons = [lesson(each, 1.0) for each in named]
        lessons += [lesson(each, LINE_WEIGHT) for each in rng.sample(lines, LINES)]
        for *inputs, allowed, weight in _batches(lessons, rng):
            chances = model(*inputs).log_softmax(2)
            losses = -(chances + allowed).logsumexp(2) - SMOOTHING * chances.mean(2)
            optimiser.zero_grad()
            (losses @ weight).sum().backward()
            optimiser.step()
            schedule.step()

    arrays = {"deeds": packed(deeds), "terms": packed(names)}
    for name, weights in model.state_dict().items():
        scale = weights.abs().max().numpy() / np.float32(63)
        arrays |= {name: np.rint(weights.numpy() / scale).astype(np.int8), f"{name} scale": scale}
    return arrays


def _allowed(example: Example, deeds: list[str]) -> Tensor:
    """The log odds that an example is of each deed, before its words are seen."""
    odds = dict.fromkeys(example.deeds, 0.0) | {example.deeds[0]: FIRST_DEED}
    return torch.tensor([odds.get(deed, -np.inf) for deed in deeds])


def _batches(lessons: list[tuple[Tensor, ...]], rng: Random) -> Iterator[list[Tensor]]:
    """Lessons of about one length go together, so that there is little padding."""
    ordered = sorted(lessons, key=lambda each: len(each[0]) + 3 * rng.random())
    for at in rng.sample(starts := range(0, len(ordered), BATCH), len(starts)):
        parts = zip(*ordered[at : at + BATCH], strict=True)
        yield [pad_sequence(list(part), batch_first=True) for part in parts]


if __name__ == "__main__":
    torch.set_num_threads(1)  # so that the same lines give the same weights
    torch.set_flush_denormal(True)
    np.savez_compressed(WEIGHTS, **train(examples(), readers_lines()))
