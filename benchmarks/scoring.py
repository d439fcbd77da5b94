"""How well a scorer agrees with the labels, beside a word count: python -m benchmarks.scoring"""

from collections.abc import Sequence

from benchmarks.scoring_data import Example


def dice(beats: int, spectacle: bool) -> int:
    """Labels are least sure about long descriptions, so at most three beats count."""
    return min(beats, 3) + spectacle


def agreement(examples: Sequence[Example], given: Sequence[tuple[int, bool]]) -> str:
    pairs = list(zip(examples, given, strict=True))
    errors = [abs(dice(*got) - dice(each.beats, each.spectacle)) for each, got in pairs]
    tricks = [sum(got) <= 1 for each, got in pairs if each.trick]
    return (
        f"exact {errors.count(0) / len(errors):4.0%}   "
        f"within one {sum(error <= 1 for error in errors) / len(errors):4.0%}   "
        f"tricks held {sum(tricks)}/{len(tricks)}"
    )
