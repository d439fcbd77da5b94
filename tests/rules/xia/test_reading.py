"""From a plain description to a move."""

import pytest

from tests.rules.xia.bout import Bout, hero


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I do something amazing", "Strike"),
        ('"Sit down," I say, and kick him over the rail', "Strike"),
        ("I duck under it and get him in the ribs", "Strike"),
        ("I parry and counter", "Strike"),
        ("I let fly with the Cinder Palm", "Cinder Palm"),
        ('"Does your mother know what you do?"', "Sway"),
        ("I shame him in front of his men", "Sway"),
        ("I offer Lu ten taels to walk away", "Sway"),
        ("I baffle him with a riddle", "Outwit"),
        ("I close my eyes and breathe", "Gather"),
        ("I dodge and wait for an opening", "Gather"),
    ],
)
def test_in_a_fight(text, move):
    assert Bout(hero("Cinder Palm")).read(text).move == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I punch him", "Strike"),
        ("Mei kicks Wu", "Strike"),
        ("I hit her with the teapot", "Strike"),
        ("I duck and hammer his ribs", "Strike"),
        ("I draw my sword and attack", "Strike"),
        ("I attack her premise", "Outwit"),
        ("I hit him with a question", "Outwit"),
        ("I say that he kicked her", "Sway"),
        ("I slam my fist on the table", "Sway"),
        ("I lay my sword at his feet", "Sway"),
        ("You put a knife to the throat of this town", "Sway"),
        ("Wait, you said the opposite", "Outwit"),
        ("I sip my tea", "Gather"),
    ],
)
def test_in_an_argument(text, move):
    assert Bout(conflict="social").read(text).move == move


@pytest.mark.parametrize(
    ("text", "move"),
    [("I pick the lock", "Outwit"), ("I bribe the porter", "Sway"), ("I duck inside", "Strike")],
)
def test_in_a_task(text, move):
    assert Bout(fight=False).read(text).move == move


def test_a_dodge_gathers_yin_and_a_breath_yang():
    bout = Bout()
    bout.set("Mei", "yang", 1)
    assert [bout.read(text).options["pool"] for text in ("I dodge", "I breathe")] == ["yin", "yang"]


def test_a_number_caps_the_yang_that_is_spent():
    assert Bout().read("I hit him", chi="2").options["chi"].count("+") == 1


def test_a_winded_hero_rests_only_when_the_words_leave_it_open():
    bout = Bout(conflict="social")
    bout.set("Mei", "yang", 0)
    assert bout.read("I press on").move == "Gather"
    assert bout.read("I pour a sack of sand on to the table").move == "Sway"
