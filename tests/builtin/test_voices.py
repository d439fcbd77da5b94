"""Free beats, interludes, speeches, happenings and notes."""

from dataclasses import replace
from typing import get_args

import pytest

from narrator.story.brief import Bridge, Fall, Figure, Happening, Speech
from narrator.story.notes import Note
from rules.content import Occasion, Stance
from rules.reading import Reading
from tests.builtin.briefs import BOSS, LIN, TEA_HOUSE, evening, tell, turn

TANG = Figure("Tang Jones", "Tang", "he", "ally")


def roles(telling):
    return [each.role for each in telling.passages]


def beat(action, free, **more):
    return turn(action, kind="beat", felled=0, reading=Reading(free=free), **more)


def test_a_free_beat_is_the_players_words_and_then_the_answer():
    brief = beat("I radio Tang", "say", speeches=(Speech(TANG, "On my way.", stance="ally"),))
    telling = tell(replace(brief, happenings=(Happening("Rotors thud overhead."),)))
    assert roles(telling) == ["stunt", "dialogue", "happening"]
    assert telling.text.startswith("Lin Bao radios Tang.")
    assert telling.text.endswith('"On my way." Rotors thud overhead.')


@pytest.mark.parametrize("free", ["say", "gesture", "take", "tend", "prepare", "ask"])
def test_an_unanswered_beat_gets_one_sentence_of_the_scene(free):
    assert roles(tell(beat("I turn and ask the owner", free))) == ["stunt", "aside"]


def test_a_question_that_is_not_told_is_not_said_to_go_unanswered():
    line = "I run for the stairs. What's the first thing that I reach?"
    assert roles(tell(beat(line, "ask"))) == ["stunt"]


def test_words_that_cannot_be_retold_are_quoted():
    line = "I bring you news, and I hope you'll listen."
    assert f'"{line}"' in tell(beat(line, "say")).text


def test_a_beat_that_cannot_be_retold_is_still_told():
    assert tell(beat("", "look")).text


@pytest.mark.parametrize("stance", get_args(Stance))
def test_a_speech_is_quoted_exactly_on_any_occasion(stance):
    for occasion in ("answer", *get_args(Occasion)):
        speech = Speech(TANG, "You {never} listen, do you?", occasion, stance)
        text = tell(turn("", speeches=(speech,))).text
        assert text.count('"You {never} listen, do you?"') == 1
        assert "Tang" in text


def test_attributions_vary_and_are_only_a_name_and_a_verb():
    brief = beat("", "ask", speeches=(Speech(TANG, "No.", stance="ally"),))
    said = {each.text[each.passages[-1].start :] for each in evening(brief, 8)}
    assert said == {f'Tang Jones {verb}, "No."' for verb in ("says", "answers", "replies")}


@pytest.mark.parametrize(("kind", "means"), [("thrown", "hairpin"), ("blunt", "ladle")])
def test_a_villains_fall_names_what_struck_him_and_where(kind, means):
    reading, words = Reading(kind=kind, means=means, part="eye"), Speech(BOSS, "No.", "falling")
    for telling in evening(
        turn("", reading=reading, facts=(Fall(BOSS, LIN),), speeches=(words,)), 6
    ):
        told = {each.role: telling.text[each.start : each.end] for each in telling.passages}
        assert " eye" in told["reel"]
        assert means in told["reel"]
        assert "his eye" in told["boss-sinks"]


def test_a_villain_speaks_and_then_falls_at_length_and_his_men_react():
    last_words = (Speech(BOSS, "Impossible.", "falling", "foe"),)
    brief = turn("", reading=Reading(kind="edge"), facts=(Fall(BOSS, LIN),), speeches=last_words)
    assert roles(tell(brief)) == ["reel", "dialogue", "boss-sinks", "hush", "followers"]
    talked = replace(brief, reading=Reading(intent="talk"))
    assert roles(tell(talked)) == ["showdown", "dialogue", "boss-fall", "hush", "followers"]


def test_a_twist_comes_after_the_dice_and_before_the_end():
    twist = (Happening("The urn boils over.", "twist"),)
    told = roles(tell(turn("", happenings=twist, outcome="won")))
    assert told[-3:] == ["fall", "happening", "won"]


def test_a_recovery_comes_between_the_bridge_and_the_new_scene():
    bridge, rest = (
        Bridge(TEA_HOUSE, "won", "easy", script="He talks."),
        Happening("She rests.", "recovery"),
    )
    brief = turn("", felled=0, kind="opening", bridge=bridge, script="Rain.", happenings=(rest,))
    assert tell(brief).text == "He talks. She rests.\n\nRain."


def test_the_epilogue_pays_off_its_threads_and_ends_on_the_partner():
    brief = turn("", felled=0, kind="epilogue", outcome="won", script="Dawn.")
    brief = replace(brief, happenings=(Happening("The debt is paid.", "payoff"),))
    telling = tell(replace(brief, speeches=(Speech(TANG, "Breakfast?", "won", "ally"),)))
    assert roles(telling) == ["script", "happening", "dialogue"]


@pytest.mark.parametrize(("script", "role"), [("Dust settles.", "script"), ("", "lull")])
def test_an_interlude_has_the_movies_words_or_a_stock_lull(script, role):
    brief = turn("", felled=0, kind="interlude", script=script, speeches=(Speech(TANG, "Well?"),))
    assert roles(tell(brief)) == [role, "dialogue"]


@pytest.mark.parametrize(("scene", "shows"), [(1, True), (2, False)])
def test_the_dark_shows_in_the_scene_in_which_it_fell(scene, shows):
    dark = Note("thing", "the lanterns", "The lanterns are out.", "dark", scene=scene)
    brief = turn("I punch him", blocked=1, notes=(dark,))
    text = " ".join(each.text for each in evening(brief, 6))
    assert ("darkness" in text or "the dark" in text or "blackness" in text) == shows


def test_a_broken_prop_is_not_offered_again():
    brief = turn("", reading=Reading(kind="fist"), felled=2, blocked=1)
    broken = Note("thing", "the screen", "The screen is in pieces.", "broken", scene=1)
    assert any("paper screen" in each.text for each in evening(brief, 20))
    assert not any(
        "paper screen" in each.text for each in evening(replace(brief, notes=(broken,)), 20)
    )
