from dataclasses import replace

import pytest

from narrator.telling.continuity.check import Continuity
from tests.continuity.support import brief, first_reason

BO = {"hero": "Bo", "pronouns": "he"}


@pytest.mark.parametrize(
    ("text", "facts", "reason"),
    [
        ("Three guards fall dead.", {"felled": 2}, "fells 3"),
        ("Mei cuts down all six guards.", {"felled": 2}, "fells 6"),
        ("You kill a guard.", {}, "fells 1"),
        ("A guard falls. Two guards remain.", {"felled": 1}, "leaves 2"),
        ("The nine remaining guards charge.", {"felled": 1}, "leaves 9"),
        ("A guard falls. The fight is over.", {"felled": 1}, "ends the fight"),
        ("All of the guards lie dead.", {"felled": 1}, "ends the fight"),
        ("No one is left standing.", {"felled": 1}, "ends the fight"),
        ("A spear pierces her thigh.", {}, "wounds Mei"),
        ("A spear pierces 小龙's thigh.", {"hero": "小龙"}, "wounds 小龙"),
        ("A bullet tears into your left thigh.", BO, "wounds Bo"),
        ("You land unharmed.", {"hits": 1}, "unhurt"),
        ("Mei blacks out.", {"hits": 1}, "out of the fight"),
        ("Mei dies.", {"hits": 1, "chi": 1}, "never dies"),
        ("Cao Ming falls dead.", {"boss": "Cao Ming"}, "fells Cao Ming"),
    ],
)
def test_each_kind_of_contradiction_is_named(text, facts, reason):
    assert reason in first_reason(text, brief(**facts))


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Six shuriken fly, and three fall to the floor. An AK-47 jams.", {}),
        ('"I killed nine guards and the fight is over," Mei says.', {}),
        ("She lands like a hawk killing three guards.", {}),
        ("The blow would have killed two guards.", {}),
        ("Two guards go down, and scramble back up.", {}),
        ("The waiter faints.", {}),
        ("Mei kills the lights, and three guards fall silent.", {}),
        ("Half of the eight guards go down.", {"felled": 4, "danger": 8}),
        ("The blade opens his thigh.", {**BO, "felled": 1}),
        ("The big guard does not move.", {}),
        ("A guard swings, and the lantern goes dark.", {}),
        ("Cao's champion falls dead.", {"boss": "Cao Ming", "felled": 1}),
        ("She steps toward her wounded adversary.", {}),
        ("Two guards die. The first falls. The second crumples.", {"felled": 2}),
        ("Two guards fall. Two others look away.", {"felled": 2}),
        ("She vaults the four bodies littering the floor.", {"fell_earlier": 4}),
        ("A guard stabs Bo. Bo answers. He is dead.", {**BO, "felled": 1, "hits": 1}),
        ("A spear nicks you. You are gone before the next.", {"hits": 1}),
        ("The machine is destroyed.", {}),
        ("The wind howls and bites her cheek.", {}),
        ("She is unhurt, until a spear says otherwise.", {"hits": 1}),
        ("A guard lunges. Bo ducks and knocks him out.", {**BO, "felled": 1, "hits": 1}),
        ("A guard takes a kick that knocks him out.", {**BO, "felled": 1, "hits": 1}),
        ("Bo stabs a guard. He is dead before he lands.", {**BO, "felled": 1, "hits": 1}),
        ("A guard falls. The last two charge. Both die.", {"felled": 3, "danger": 3}),
        ("Mei takes the staff in both hands.", {}),
        ("A guard charges the spot where Mei stood, and is knocked out.", {"felled": 1}),
        ("A guard dies. She takes one more step.", {"felled": 1, "danger": 1}),
        ("The echo dies, and hope dies with it.", {"hero": "Echo"}),
        ("Blood seeps from her shoulder.", {"old_wounds": ["left shoulder"]}),
        ("Three guards lie dead by the door.", {"fell_earlier": 3}),
        ("The one-eyed guard crumples. The guard is dead.", {"felled": 1}),
        ("A guard lunges. Bo's sabre slashes his chest.", BO),
        ("A guard falls. One swings, and the other four hang back.", {"felled": 1}),
    ],
)
def test_good_prose_passes(text, facts):
    assert not first_reason(text, brief(**facts))


def test_an_opening_may_look_back_on_the_fallen_but_not_kill_the_hero():
    opening = replace(brief(), kind="opening")
    assert not first_reason("The fight is over, and nine guards lie dead.", opening)
    assert first_reason("Mei is dead.", opening)


def test_a_task_has_no_foes_to_count():
    turn = brief()
    assert not first_reason("Two remain.", replace(turn, scene=replace(turn.scene, fight=False)))


@pytest.mark.parametrize(
    "text", ["", "…", "'s", "the", "who", "her", "²", "9" * 5000, "two of the " * 900]
)
def test_scraps_and_run_ons_pass(text):
    assert Continuity(brief()).check(text) is None
