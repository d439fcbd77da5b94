import pytest

from narrator.language.sentences import sentences, split_finished
from rules.text import without_dialogue

SPLITS = [
    ["Dr. Wu waits... then fires 3.5 rounds.", "J. Chan ducks!"],
    ['"Stop. Now!" she says.', 'He says, "No."', "Fine?"],
    ["“Go. Run.”", "'Don't. Ever,' he says.", "The guards' line breaks.", "Hit 'em."],
    ['She draws a 12" blade.', "It gleams."],
    ["i kick him.", "he falls"],
    ["她跳起来。", "他倒下了！"],
]


@pytest.mark.parametrize("expected", SPLITS)
def test_sentences(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize("expected", SPLITS)
def test_a_stream_splits_as_the_whole_does(expected):
    found, buffer = [], ""
    for character in " ".join(expected):
        finished, buffer = split_finished(buffer + character)
        found += finished
    assert found == expected[:-1]
    assert buffer.strip() == expected[-1]


def test_a_paragraph_break_stays_in_the_rest():
    assert split_finished("She waits.\n\nHe") == (["She waits."], "\n\nHe")


def test_a_quotation_that_never_closes_swallows_nothing():
    assert sentences('He says, "no. She runs. It ends.') == [
        'He says, "no.',
        "She runs.",
        "It ends.",
    ]


def test_without_dialogue():
    assert without_dialogue('He says, "I am dead." She runs.') == "He says. She runs."
    assert without_dialogue("She doesn't speak.") == "She doesn't speak."
