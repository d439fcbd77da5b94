import pytest

import narrator
from narrator import Character
from tests.support import roll, scene, start

PROPS = ("the overhead pipes", "a parked sedan", "a traffic cone")


@pytest.fixture
def game():
    boss = Character(name="Cao Ming", weapon="a Beretta")
    game = start(scene(props=PROPS, hazards=("an oil slick",), arms=("a knife",), boss=boss))
    roll(game, [1, 2, 6], [6])
    return game


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        ("How bad is it?", "Chi 2 of 3"),
        ("how many are left", "Four punks"),
        ("Is there anything to swing from?", "the overhead pipes"),
        ("Can I hide somewhere?", "a parked sedan"),
        ("What is Cao Ming doing?", "a Beretta"),
        ("Are they armed?", "a knife"),
        ("Is anything dangerous?", "an oil slick"),
        ("Does the moon love me?", "/oracle"),
    ],
)
def test_answers_are_true_and_cost_nothing(game, question, truth):
    moments = list(game.story.moments)
    assert truth in narrator.answer(game, question).text
    assert game.story.moments == moments


def test_ideas_use_the_props_and_earn_dice(game):
    ideas = narrator.ideas(game)
    assert all(any(f"the {prop.split(maxsplit=1)[1]}" in idea for idea in ideas) for prop in PROPS)
    assert all("chain" in idea or "kusari" in idea for idea in ideas)
    assert all(game.propose(idea).score.bonus for idea in ideas)
    assert narrator.ideas(game, take=1) != ideas


def test_the_oracle_keeps_its_word(game):
    narrator.consult(game, "is the sedan locked")
    (fact,) = game.story.memory.facts
    assert fact.startswith(("Is the sedan locked? Yes", "Is the sedan locked? No"))
    assert fact in narrator.answer(game, "Is the sedan locked?").text
    narrator.consult(game, "Is the sedan locked?")
    assert set(game.story.brief(roll(game, [5, 5, 5])).memory.facts) == {fact}
