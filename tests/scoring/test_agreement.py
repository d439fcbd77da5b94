"""The shipped data files, against descriptions that they were not fitted or tuned on."""

import pytest

from benchmarks.scoring import by_word_count, errors, parts
from narrator.scoring.offline import score


@pytest.mark.parametrize("part", ["held-out counted", "held-out marked"])
def test_the_scorer_agrees_with_the_labels_far_better_than_a_word_count(part):
    examples = parts()[part]
    scores = [score(each.text) for each in examples]
    off = errors(examples, [(len(each.beats), each.spectacle) for each in scores])
    tricks = [got.bonus for each, got in zip(examples, scores, strict=True) if each.trick]
    assert off.count(0) >= 0.55 * len(off)
    assert sum(error <= 1 for error in off) >= 0.9 * len(off)
    assert sum(bonus <= 1 for bonus in tricks) >= 0.9 * len(tricks)
    assert sum(off) < sum(errors(examples, by_word_count(examples, 15))) / 2


def test_no_description_is_in_two_parts():
    texts = [each.text for part in parts().values() for each in part]
    assert len(texts) == len(set(texts))
