import pytest

import narrator
from narrator import Character
from narrator.play.gm import is_asked, is_chatter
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
        ("How am I doing?", "Chi 2 of 3"),
        ("What does Chi do?", "your Chi blocks them"),
        ("how does a flourish work", "banks a die"),
        ("What can I do?", "For instance"),
        ("what weapons do I have", "Arika carries"),
        ("what are my skills?", "Kusari-gama 3"),
        ("ok so what's in the room", "Within reach"),
        ("look around", "A garage"),
        ("ooc: whose turn is it?", "Arika's turn"),
        ("what are my odds?", "About 73 in 100"),
        ("what is chi", "your Chi blocks them"),
        ("which scene is this?", "scene one, the last"),
        ("how do I quit", "/quit"),
        ("can i run up the wall and kick them both", "Yes. Type it"),
        ("what does Danger mean", "cut the Danger"),
        ("i dont know what to do", "For instance"),
        ("Is the sedan empty?", "does not say that much about the parked sedan"),
        ("Is there a sedan?", "There is a parked sedan"),
        ("How high are the pipes?", "does not say that much about the overhead pipes"),
        ("What are they saying?", "listen in"),
        ("Is the traffic bad at this hour?", "/oracle"),
        ("Why didn't that work?", "the dice"),
        ("can I see if there's a back door? I don't want to go in loud", "it is there"),
        ("do I see a sedan anywhere", "a parked sedan"),
        ("How many exits does this place have?", "ways out"),
        ("how many guys are there", "Four punks"),
        ("Can I heal?", "Chi 2 of 3"),
        ("Does the moon love me?", "/oracle"),
    ],
)
def test_answers_are_true_and_cost_nothing(game, question, truth):
    moments = list(game.story.moments)
    assert is_asked(game, question)
    assert truth in narrator.answer(game, question).text
    assert game.story.moments == moments


@pytest.mark.parametrize(
    ("system", "question", "truth"),
    [
        ("xia", "How much Yin do I have?", "Yin 8 of 8"),
        ("seln-alora", "What is his defence?", "Captain Du: Aura"),
        ("white-mountain", "How do virtues work?", "virtue="),
        ("hermit-crab", "How does Block work?", "/block"),
    ],
)
def test_answers_use_each_games_own_terms(system, question, truth):
    game = narrator.open_game(system=system, seed=1)
    game.advance()
    assert truth in narrator.answer(game, question).text


@pytest.mark.parametrize(
    "line",
    [
        "Look out!",
        "Are you ready to die, punk?",
        "Cao Ming, why?",
        "describe a wide arc with the sword",
        "Tell me who sent you!",
        "I look around, then charge",
        "No!",
        "3 quick jabs",
    ],
)
def test_some_actions_only_look_like_table_talk(game, line):
    assert not is_asked(game, line)
    assert not is_chatter(line)


def test_the_last_turn_can_be_asked_about(game):
    assert narrator.answer(game, "Did I kill him?").text == game.last_told().narration


def test_an_argument_needs_no_quotation_marks_to_earn_a_die():
    game = narrator.open_game(system="xia", seed=1)
    game.advance()
    game.cut()
    line = "You swore an oath. So did he. Which of you has kept it?"
    (beat,) = game.propose(line).score.beats
    assert beat.quote in line
    assert not is_asked(game, f"bonus=1 {line}")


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


def test_who_is_up_there_does_not_ask_whose_turn_it_is(game):
    assert "turn" not in narrator.answer(game, "Who is up there, and how many of them?").text
    assert "turn" in narrator.answer(game, "Who is up?").text
