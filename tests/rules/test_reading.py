import pytest

from rules import reel
from rules.errors import Refused
from rules.events import Choice, Option
from rules.matching import answer

LEAD = Choice(
    "Mei", "How?", tuple(Option(key, reel._PATHS[key], reel._CUES[key]) for key in reel._PATHS)
)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("2", "chase"),
        ("Q", "question"),
        ("I haul one up by the collar and ask who sent him", "question"),
        ("I interrogate the thug", "question"),
        ("i sprint after the one who is getting away", "chase"),
        ("Follow that car!", "chase"),
    ],
)
def test_a_question_can_be_answered_in_the_players_own_words(typed, key):
    assert answer(LEAD, typed) == key


@pytest.mark.parametrize(
    "typed", ["3", "I light a cigarette", "I don't chase him", "ask or follow"]
)
def test_an_unclear_answer_is_not_guessed_at(typed):
    with pytest.raises(Refused, match="question"):
        answer(LEAD, typed)
