"""What a hero starts with, and the rule that a bad sheet breaks."""

import pytest

from rules.errors import Malformed
from rules.white_mountain.sheet import written
from rules.white_mountain.system import SYSTEM
from rules.white_mountain.words import VIRTUES
from tests.rules.white_mountain.bout import duel, scott, task


def test_chi_is_six_at_the_start_and_fifteen_at_most():
    own = written(scott())
    assert (own.chi, own.willpower, own.legend) == (6, 3, 1)
    assert written(scott(legend=5, extra_chi=5, experience=25)).chi == 15


def test_the_twelve_virtues_and_their_corruptions():
    assert " ".join(f"{name}/{virtue.corruption}" for name, virtue in VIRTUES.items()) == (
        "Duty/Individualism Harmony/Obsession Intellect/Certainty Valor/Recklessness "
        "Artfulness/Practicality Endurance/Preservation Justice/Revenge Benevolence/Greed "
        "Loyalty/Ambition Righteousness/Ruthlessness Force/Ferocity Love/Passion"
    )


def test_names_are_read_in_any_case_and_by_their_other_names():
    hero = scott(virtues={"xia": 3, "VALOUR": 2, "Ba": 1})
    assert hero.sheet["virtues"] == {"Justice": 3, "Valor": 2, "Force": 1}


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ({"stats": {"Stamina": 6}}, "Stamina must be from 1 to 5"),
        ({"stats": {"Strenth": 3}}, "Did you mean 'Strength'"),
        ({"stats": {"str": 5, "dex": 5, "sta": 5, "wit": 5}}, "27 dots of stats.*not 30"),
        ({"skills": dict.fromkeys(["Melee", "Go", "Tea", "Ink", "Law"], 5)}, "20 dots of skills"),
        ({"skills": {"Dodge": 3}}, "needs one of Melee"),
        ({"skills": {"Melee": 3, "Rest": 1}}, "Rename it"),
        ({"virtues": {"Valor": 3}}, "three virtues"),
        ({"virtues": {"Valor": 2, "Duty": 2, "Love": 2}}, "rated 3, 2 and 1"),
        ({"virtues": {"Valor": 3, "Duty": 2, "Thrift": 1}}, "no virtue called 'Thrift'"),
        ({"legend": 2}, "Legend 1. This sheet needs 5 experience"),
        ({"legend": 6, "experience": 99}, "Legend must be from 1 to 5"),
        ({"extra_chi": 6, "experience": 99}, "from 0 to 5"),
        ({"willpower": 4}, "Willpower 3"),
        ({"epic": {"Wits": 2}}, "one Epic dot for each rank"),
        ({"epic": {"Wits": 3}, "legend": 3, "experience": 10}, "Epic Wits must be from 1 to 2"),
        ({"stances": ["Crane", "Crane + Eel"]}, "two that they know"),
        ({"stances": ["Crane", "Eel", "Crane + Eel"], "archetype": "Monk"}, "Only a Warrior"),
        ({"elements": ["Fire"]}, "no element called 'Fire'"),
    ],
)
def test_the_broken_rule_is_named(sheet, rule):
    with pytest.raises(Malformed, match=rule):
        scott(**sheet)


def test_a_master_may_go_beyond_five_but_a_scene_must_make_sense():
    SYSTEM.check_scene(duel(legend=7))
    assert written(duel(legend="7").boss).legend == 7
    with pytest.raises(Malformed, match="not a length of rest"):
        SYSTEM.check_scene(task(rest="ages"))
    with pytest.raises(Malformed, match="no stance called") as error:
        SYSTEM.check_scene(duel(stances=["Duck"]))
    assert error.value.path == ("boss", "stances")


def test_an_invented_hero_suits_the_concept():
    sheet = SYSTEM.invent_sheet("a doctor with a spear, out to avenge a murder", 1)
    assert (sheet["skills"]["Melee"], sheet["skills"]["Medicine"]) == (5, 4)
    assert sheet["virtues"]["Justice"] == 3
