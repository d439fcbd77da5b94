import pytest

from narrator.language import lexicon, word_table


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


@pytest.mark.parametrize(
    ("word", "kind"), [("knives", "edge"), ("canes", "blunt"), ("can", ""), ("hate", "")]
)
def test_the_lexicon_knows_an_entry_by_its_forms_and_by_no_other_word(word, kind):
    assert lexicon.kind_of("weapon", word) == kind
