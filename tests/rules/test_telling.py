"""What the games' events come to, once the built-in narrator has told them."""

import re
from dataclasses import replace

import pytest

from narrator import Movie, Scene, open_game
from narrator.story.brief import Blow, Fall, Feat
from rules.reading import Reading
from tests.builtin.briefs import BANDITS, BOSS, LIN, evening, tell, turn

STANCE = Feat(LIN, "stance", "Lin Bao takes a stance.")
STUMBLE = Feat(LIN, "botch", "Lin Bao stumbles.", vain=True)
MISS = Blow(LIN, BOSS, "missed")


def heard(brief):
    return " ".join(telling.text for telling in evening(brief, 30))


@pytest.mark.parametrize("facts", [(STANCE, MISS), (STANCE, STUMBLE), (STUMBLE,)])
@pytest.mark.parametrize(
    "text", ["I shove Cao Ming", "I wrench myself loose", "I slap the fan out of Cao's hand"]
)
def test_a_failed_move_is_an_attempt_whatever_came_with_it(text, facts):
    assert " tries to " in tell(turn(text, facts=facts)).text


def test_a_riposte_that_misses_does_not_undo_the_move():
    hold = Feat(LIN, "hold", "Lin Bao has him.")
    facts = (hold, Blow(BOSS, LIN, "missed"), MISS)
    assert "pins him" in tell(turn("I pin him", facts=facts)).text


def test_the_blow_that_opens_hostilities_does_not_land_and_its_foes_have_faces():
    movie = Movie(title="T", scenes=(Scene(location="An archive", danger=4, fight=False),))
    game = open_game(movie, ["shen-wenqiu"], system="seln-alora", seed=1)
    game.advance()
    (moment,) = game.play("I knock the sword out of his hand")
    assert "tries to knock" in moment.narration
    assert all(re.fullmatch(r"the .*\bthug\b.*", foe.name) for foe in game.world.foes)


@pytest.mark.parametrize("harm", ["wits", "standing"])
def test_whoever_loses_a_debate_is_not_knocked_down_and_taken_alive(harm):
    brief = turn("I rest my case", stakes=harm, foes=[], reading=Reading(intent="talk"))
    beaten, spared = (replace(brief, facts=(Fall(BOSS, LIN, harm, a),)) for a in (False, True))
    assert heard(spared) == heard(beaten)


def test_a_name_is_not_repeated_before_a_verb_in_the_past():
    brief = turn("", facts=(Fall(LIN, BOSS, "wits"),), stakes="wits", foes=[])
    assert "what she came to prove" in heard(brief)


def test_a_blow_and_its_answer_are_both_told_before_the_boss_falls():
    answer = Feat(LIN, "answer", "Lin Bao shrugs it off.")
    facts = (Fall(BOSS, LIN), Blow(BANDITS[0], LIN, "landed", where="hip"), answer)
    telling = tell(turn(facts=facts))
    roles = [passage.role for passage in telling.passages]
    assert roles.index("feat") < roles.index("boss-sinks")


def test_a_foes_blow_is_a_blow_though_the_hero_only_talked():
    soaked = Feat(BOSS, "soaked", "", target=LIN)
    brief = turn(
        "I plead", facts=(soaked,), system="white-mountain", reading=Reading(intent="talk")
    )
    assert "makes no impression" not in heard(brief)


def test_words_that_are_not_heeded_are_still_said():
    brief = turn("I recite Cao's crimes", facts=(MISS,), reading=Reading(intent="talk"))
    assert "recites Cao's crimes" in tell(brief).text


def test_a_blast_that_catches_anyone_has_worked():
    facts = (MISS, Blow(LIN, BANDITS[0], "landed"))
    assert "blasts them" in tell(turn("I blast them", facts=facts)).text


def test_a_riposte_is_a_blow_though_the_deed_was_none():
    facts = (STANCE, Blow(BOSS, LIN, "missed"), Blow(LIN, BOSS, "landed", where="hip"))
    brief = turn("I run for it", facts=facts, reading=Reading(intent="move", kind="flee"))
    assert "hip" in heard(brief)
