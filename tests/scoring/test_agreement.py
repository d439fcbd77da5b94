"""The shipped data files, against descriptions that they were not fitted or tuned on."""

import pytest

from benchmarks.scoring import by_word_count, errors, parts
from narrator.language import word_table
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


def test_the_word_table_is_sorted_and_found_from_end_to_end():
    rows = (word_table.DATA / "words.tsv").read_text(encoding="utf-8").splitlines()
    words = [row.partition("\t")[0] for row in rows]
    assert words == sorted(words)
    for word in {words[0], words[-1], *words[::200]} - set(word_table.small_words()):
        assert word_table.look_up(word).traits


@pytest.mark.parametrize(
    ("typed", "root"),
    [("swung", "swing"), ("flipped", "flip"), ("parries", "parry"), ("sheild", "shield")],
)
def test_a_word_is_found_through_its_ending_or_a_slip(typed, root):
    assert word_table.look_up(typed).root == root
