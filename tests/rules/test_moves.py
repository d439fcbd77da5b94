"""The one ranker of moves, on moves that no game has."""

from narrator import Action, Move
from narrator.language.moves import fit_move
from rules.matching import meant
from rules.reading import Reading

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
