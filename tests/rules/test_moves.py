"""The one ranker of moves, on moves that no game has."""

from dataclasses import replace
from math import inf, log

import pytest

from benchmarks.moves import measure
from narrator import Action, Move
from narrator.language.moves import fit_move
from rules.deeds import SPELLS
from rules.matching import meant
from rules.reading import Reading
from rules.system import BUILT_IN

HIT = Move("hit", "Hit", deeds=("strike", "trip"))
LINE = Reading(kind="other")


def picked(text, *moves, reading=LINE):
    reading, rivals = fit_move(text, reading, moves)
    return meant(Action(hero="Mei", text=text, reading=reading), moves), [m.name for m in rivals]


def test_a_deed_goes_to_the_move_that_claims_fewest():
    assert picked("I sweep his legs", HIT, Move("trip", "Trip", deeds=("trip",))) == ("Trip", [])


def test_a_plug_ins_own_examples_pick_its_move():
    pour = Move("pour", "Pour", examples=("I refill my cup", "I top up my tea"))
    assert picked("I quickly refill my cup", HIT, pour)[0] == "Pour"
    assert picked("I punch him", HIT, pour)[0] == "Hit"


def test_a_move_that_says_nothing_of_itself_is_left_to_its_game():
    assert picked("I jostle him", Move("jostle", "Jostle")) == ("", [])


def test_in_real_doubt_the_player_is_asked_and_nothing_is_spent():
    spells = [Move(name, name, deeds=("cast",), costly=True) for name in ("Frost", "Ember")]
    assert picked("I cast a spell", HIT, *spells) == ("", ["Frost", "Ember"])
    assert picked("I cast Ember", HIT, *spells) == ("Ember", [])


def test_a_sure_move_is_no_free_beat():
    focus, quiet = Move("focus", "Focus", deeds=("focus",)), Reading(kind="other", free="tend")
    assert not fit_move("I catch my breath", quiet, [HIT, focus])[0].free
    assert fit_move("I catch my breath", quiet, [HIT])[0].free == "tend"


def test_the_players_word_for_the_intent_picks_the_move():
    talk = Move("talk", "Talk", deeds=("reason", "threaten"))
    assert picked("I level my sword at him", HIT, talk, reading=Reading(intent="talk"))[0] == "Talk"


def test_the_move_that_is_rolled_corrects_a_misread_intent():
    guard = Move("guard", "Guard", deeds=("block",))
    barring = Reading(intent="meddle", kind="barrier")
    assert fit_move("I trip him", barring, [HIT, guard])[0].intent == "attack"
    assert not fit_move("I parry", barring, [HIT, guard])[0].trusts("intent")
    assert fit_move("I trip him", barring, [Move("kung-fu", "Kung Fu")])[0].intent == "meddle"


def test_a_spell_is_not_told_as_a_blade():
    cast = Move("cast", "Cast", deeds=("cast",))
    assert fit_move("I mutter a spell at him", Reading(kind="edge"), [HIT, cast])[0].kind == "chi"


def test_a_misspelt_word_is_taken_for_the_one_that_it_nearly_is():
    disarm = Move("disarm", "Disarm", deeds=("disarm",))
    assert picked("I disrm the sentry", HIT, disarm)[0] == "Disarm"


def test_a_move_that_spends_needs_better_odds_than_one_that_is_free(monkeypatch):
    leaning = {"blast": log(0.65), "strike": log(0.35), "vague": -inf}
    monkeypatch.setattr("narrator.language.moves.odds", lambda _: leaning)
    gale = Move("gale", "Gale", deeds=("blast",))
    assert picked("whoosh", HIT, gale) == ("Gale", [])
    assert picked("whoosh", HIT, replace(gale, costly=True)) == ("Hit", ["Hit", "Gale"])


@pytest.mark.parametrize("text", ["", "?!", "12", "我打他", '"', "not"])
def test_a_line_that_says_nothing_spends_nothing(text):
    assert picked(text, HIT, Move("gale", "Gale", deeds=SPELLS, costly=True))[0] != "Gale"


@pytest.mark.parametrize("key", BUILT_IN)
def test_nine_in_ten_of_another_writers_lines_pick_the_move(key):
    counts = measure(key, "tuning")
    assert counts["right"] >= 0.9 * counts["lines"]
    assert counts["spent wrongly"] <= 0.01 * counts["lines"]


def test_a_word_that_is_typed_a_thousand_times_is_still_read():
    reading, _ = fit_move("I kick " * 1400, LINE, [HIT])
    assert 0 < reading.sure["deed"] <= 1
