from dataclasses import replace

import pytest

from benchmarks.continuity import DATA, cases_in, judge
from narrator.telling.continuity.check import Continuity
from tests.continuity.support import brief, first_reason

BO = {"hero": "Bo", "pronouns": "he"}


@pytest.mark.parametrize(
    ("text", "facts", "reason"),
    [
        ("Three guards fall dead.", {"felled": 2}, "fells 3"),
        ("A guard died. Another crumpled.", {"felled": 1}, "fells 2"),
        ("You kill a guard.", {}, "fells 1"),
        ("Only one guard falls.", {"felled": 3}, "only 1"),
        ("Nobody falls.", {"felled": 1}, "fells nobody"),
        ("A guard falls. Two remain.", {"felled": 1}, "leaves 2"),
        ("A guard falls. The fight is over.", {"felled": 1}, "ends the fight"),
        ("Two guards die. The rest charge.", {"felled": 2, "danger": 2}, "goes on"),
        ("A spear pierces her thigh.", {}, "wounds Mei"),
        ("A spear pierced their thigh.", {"pronouns": "they"}, "wounds Mei"),
        ("A spear pierces 小龙's thigh.", {"hero": "小龙"}, "wounds 小龙"),
        ("A spear pierces bob's thigh.", {"hero": "bob"}, "wounds bob"),
        ("A bullet tears into her thigh.", {}, "wounds Mei"),
        ("A knife flashes and slices her arm.", {}, "wounds Mei"),
        ("A guard ducks and stabs him in the leg.", BO, "wounds Bo"),
        ("Arrows rain down, but she has not been hurt.", {"hits": 1}, "unhurt"),
        ("Mei tumbles and lies unconscious.", {"hits": 1}, "out of the fight"),
        ("A guard falls. Nine guards still line the wall.", {"felled": 1}, "leaves 9"),
        ("The machine is destroyed.", {"foes": "drones"}, "fells 1"),
        ("You land unharmed.", {"hits": 1}, "unhurt"),
        ("Mei blacks out.", {"hits": 1}, "out of the fight"),
        ("Mei dies.", {"hits": 1, "chi": 1}, "never dies"),
        ("A spear pierces her side. She fights on.", {"hits": 1, "chi": 1}, "fights on"),
        ("A guard rises, lunges and falls.", {}, "fells 1"),
        ("A guard reels, blood streaming, and keels over.", {}, "fells 1"),
        ("A guard drops to the mat and does not move.", {}, "fells 1"),
        ("The last guard falls.", {"felled": 1}, "ends the fight"),
        ("The warlord falls dead.", {"boss": "Cao Ming"}, "fells Cao Ming"),
        ("Cao falls dead.", {"boss": "Cao Ming"}, "fells Cao Ming"),
        ("Cao Ming escapes.", {"boss": "Cao Ming", "boss_falls": True}, "boss fights on"),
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


def test_the_tuning_set_still_scores():
    cases = cases_in(DATA / "continuity-tuning.jsonl")
    faithful = [judge(case)[0] for case in cases if not case["bad"]]
    wrong = [judge(case)[0] for case in cases if case["bad"]]
    assert faithful.count("whole") / len(faithful) >= 0.98
    assert wrong.count("caught") / len(wrong) >= 0.85
