"""Duels of words and of minds, as the built-in narrator tells them."""

import re
from dataclasses import replace

import pytest

from narrator import open_game
from narrator.story.brief import Blow
from narrator.user.settings import Settings
from tests.builtin.briefs import BOSS, LIN, TEA_HOUSE, evening, tell, turn

BODILY = r"\b(blood\w*|bleed\w*|wound\w*|bruis\w*|ribs|thigh|forearm|fist|blade)\b"


def exchange(action, harm="standing", stakes=None, **more):
    facts = (Blow(LIN, BOSS, "landed", harm),)
    return turn(action, facts=facts, foes=[], system="xia", stakes=stakes or harm, **more)


def heard(brief):
    return " ".join(tell(replace(brief, seed=seed)).text for seed in range(25))


def test_the_foe_takes_up_the_players_word_and_exhibit():
    assert 'word "oath"' in heard(exchange("You swore an oath to them."))
    scene = replace(TEA_HOUSE, props=("a jade cup", "a ledger"))
    text = heard(exchange("I hold up the ledger", scene=scene))
    assert text.count("the ledger") > 25 + 5


def test_the_dice_and_not_the_player_say_who_is_convinced():
    assert "tries to convince" in tell(exchange("I convince him to step down")).text


def test_no_argument_takes_a_head_off():
    assert "cuts his head off" not in tell(exchange("I run up the wall and cut his head off")).text


def test_a_taunt_in_a_brawl_has_no_banquet_round_it():
    tellings = evening(exchange('"Coward!"', stakes="wound"), 3)
    assert not re.search("cup|listeners|company|whisper", " ".join(t.text for t in tellings))


@pytest.mark.parametrize("seed", range(3))
def test_the_movies_arguments_draw_no_blood(seed):
    game = open_game(system="xia", seed=seed, settings=Settings(gore="splatter"))
    told = {}
    game.advance()
    for count in range(60):
        if not game.world.ended:
            stakes = game.world.stakes
            text = game.play(f"I make my case, for time number {count}")[0].narration
            told[stakes] = f"{told.get(stakes, '')} {text}"
    assert list(told) == ["wound", "wits", "standing"]
    assert not re.search(BODILY, told["wits"] + told["standing"])
