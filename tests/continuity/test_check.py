from dataclasses import replace

import pytest

from benchmarks.continuity import DATA, brief_of, cases_in, judge
from narrator.continuity.check import Continuity
from narrator.english.sentences import sentences
from narrator.facts.brief import Blow, Figure
from narrator.facts.telling import Covered

GUARD = Figure("the guard", "the guard", "he", "foe", named=False)


def brief(**facts):
    usual = {"hero": "Mei", "pronouns": "she", "foes": "guards", "danger": 6, "chi": 3}
    return brief_of(usual | {"felled": 0, "hits": 0, "blocked": 0} | facts)


def told(text, brief):
    continuity = Continuity(brief)
    assert [continuity.check(sentence) for sentence in sentences(text)] == [None] * len(
        sentences(text)
    )
    return continuity


def first_reason(text, brief):
    return next(filter(None, map(Continuity(brief).check, sentences(text))), "")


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
        ("You land unharmed.", {"hits": 1}, "unhurt"),
        ("Mei blacks out.", {"hits": 1}, "out of the fight"),
        ("Mei dies.", {"hits": 1, "chi": 1}, "never dies"),
        ("A spear pierces her side. She fights on.", {"hits": 1, "chi": 1}, "fights on"),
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
        ("Mei takes the staff in both hands.", {}),
        ("A guard charges the spot where Mei stood, and is knocked out.", {"felled": 1}),
        ("A guard dies. She takes one more step.", {"felled": 1, "danger": 1}),
        ("The echo dies, and hope dies with it.", {"hero": "Echo"}),
        ("Blood seeps from her shoulder.", {"old_wounds": ["left shoulder"]}),
        ("Three guards lie dead by the door.", {"fell_earlier": 3}),
        ("The one-eyed guard crumples. The guard is dead.", {"felled": 1}),
        ("A guard lunges. Bo's sabre slashes his chest.", {"hero": "Bo", "pronouns": "he"}),
        ("A guard falls. One swings, and the other four hang back.", {"felled": 1}),
    ],
)
def test_good_prose_passes(text, facts):
    assert not first_reason(text, brief(**facts))


def test_a_blow_that_does_not_fell_may_knock_down_but_not_kill():
    turn = brief()
    turn = replace(turn, facts=(Blow(turn.hero, GUARD, "landed"),))
    assert not first_reason("The guard goes down.", turn)
    assert first_reason("The guard dies.", turn)


def test_a_bloodless_blow_may_strike_but_not_cut():
    turn = brief()
    turn = replace(turn, facts=(Blow(GUARD, turn.hero, "landed", "balance"),))
    assert not first_reason("A boot slams into her ribs.", turn)
    assert first_reason("A blade slices her ribs.", turn)


def test_an_ally_may_take_the_wound_that_the_brief_gives_her():
    ally = Figure("Lan", "Lan", "she", "ally")
    turn = replace(brief(), facts=(Blow(GUARD, ally, "landed"),))
    assert not first_reason("Lan turns, and a spear pierces her thigh.", turn)


def test_an_opening_may_look_back_on_the_fallen_but_not_kill_the_hero():
    opening = replace(brief(), kind="opening")
    assert not first_reason("The fight is over, and nine guards lie dead.", opening)
    assert first_reason("Mei is dead.", opening)


def test_a_task_has_no_foes_to_count():
    turn = brief()
    assert not first_reason("Two remain.", replace(turn, scene=replace(turn.scene, fight=False)))


def test_a_failing_sentence_changes_nothing():
    continuity = told("A guard falls.", brief(felled=2))
    before = continuity.covered
    assert continuity.check("Four more guards die.")
    assert continuity.covered == before
    assert not continuity.check("Another crumples.")


def test_covered_follows_the_telling():
    turn = brief(felled=2, hits=1, blocked=1)
    assert Continuity(turn).covered == Covered()
    assert told("Mei leaps. The fat guard drops.", turn).covered == Covered(move=True, felled=1)
    whole = "Two guards drop. She ducks a club. A spear gashes her arm. Four remain."
    assert told(whole, turn).covered == Covered(True, felled=2, hits=1, blocked=1, standing=True)


@pytest.mark.parametrize(
    ("facts", "oblique"),
    [
        ({"felled": 2}, "Two of them lie down to dream of other careers."),
        ({"hits": 1}, "Her sleeve turns red."),
        ({"hits": 1, "chi": 1}, "Pain, and then the floor."),
        ({"boss": "Cao Ming", "boss_falls": True}, "Cao Ming's reign is done."),
    ],
)
def test_only_a_change_with_no_sign_at_all_is_untold(facts, oblique):
    assert told("Mei twirls a fan.", brief(**facts)).untold()
    assert not told(f"Mei twirls a fan. {oblique}", brief(**facts)).untold()


@pytest.mark.parametrize(
    "text", ["", "…", "'s", "the", "who", "her", "²", "9" * 5000, "two of the " * 900]
)
def test_scraps_and_run_ons_pass(text):
    assert Continuity(brief()).check(text) is None


def test_the_tuning_sets_still_score():
    cases = cases_in(DATA / "continuity-tuning.jsonl")
    faithful = [judge(case)[0] for case in cases if not case["bad"]]
    wrong = [judge(case)[0] for case in cases if case["bad"]]
    assert faithful.count("whole") / len(faithful) >= 0.98
    assert wrong.count("caught") / len(wrong) >= 0.85
