import pytest

from narrator import answer, open_game


@pytest.mark.parametrize(
    ("system", "question", "says"),
    [
        ("hermit-crab", "What is Push?", "lost ground"),
        ("hermit-crab", "how does a team-up work", "adds your Sorcery"),
        ("hermit-crab", "What does Focus do?", "Refill Chi"),
        ("xia", "What does Mist do?", "off the Motion"),
        ("white-mountain", "what are virtues", "Say why you act"),
        ("seln-alora", "What's a Bonus Ki?", "one more die"),
        ("wuxia-de", "what is bonus chi", "for the next scene"),
    ],
)
def test_a_game_explains_its_own_terms(system, question, says):
    assert says in answer(open_game(system=system, seed=1), question).text
