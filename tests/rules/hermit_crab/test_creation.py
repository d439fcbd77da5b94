import pytest

from rules.content import Character, Scene
from rules.errors import Malformed
from rules.hermit_crab.creation import costs
from rules.hermit_crab.system import SYSTEM
from rules.hermit_crab.training import trained
from tests.rules.hermit_crab.bout import EFFECTS, hero


def checked(**sheet):
    return SYSTEM.check_hero(hero(**sheet), {})


@pytest.mark.parametrize(
    ("sheet", "cost"),
    [
        ({"chi": 1}, 4),
        ({"chi": 4}, 10),
        ({"sorcery": 4, "chi": 2}, 10),
        ({"sorcery": 1, "effects": EFFECTS, "chi": 1}, 9),
        ({"styles": {"Crane": 4, "Ox": 2}, "chi": 3}, 10),
    ],
)
def test_costs(sheet, cost):
    assert sum(costs(trained(checked(**sheet))).values()) == cost


@pytest.mark.parametrize(
    ("style", "specialties", "disadvantages", "sorcery", "skills"),
    [
        ({"Iron Knight": 2}, {"sword": 3}, {"uncertain footing": 2}, 3, (1, 2, 4, 1, 2)),
        ({"Twin Snake": 3}, {"dodge": 1, "hidden weapons": 1}, {"throws": 1}, 5, (3, 2, 3, 2)),
        ({"Jade Maiden": 4}, {"block": 1, "throw": 1}, {"strike": 1}, 2, (3, 2, 3, 2)),
    ],
    ids=["Seo Choo Hee", "Ling", "Zhao Ziyang"],
)
def test_the_authors_sample_characters_are_legal(
    style, specialties, disadvantages, sorcery, skills
):
    sheet = {
        "styles": style,
        "specialties": specialties,
        "disadvantages": disadvantages,
        "sorcery": sorcery,
        "skills": dict(zip("abcde", skills, strict=False)),
    }
    assert sheet.items() <= checked(**sheet, effects=EFFECTS[:sorcery]).sheet.items()


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        ({"sorcery": 5}, "10 combat points, and this costs 11: Style 4, Sorcery 5, Chi 2"),
        ({"styles": {}}, "needs a style"),
        ({"styles": {"Crane": 5}}, "Crane must be from 1 to 4"),
        ({"sorcery": 6}, "Sorcery must be from 0 to 5"),
        ({"chi": 5}, "Chi must be from 1 to 4"),
        ({"specialties": {"throw": 2}}, "may have 1, not 2"),
        ({"disadvantages": {"throw": 2, "block": 1}}, "2 ranks of disadvantage, not 3"),
        ({"specialties": {"Crain: throw": 1}}, "Did you mean 'Crane'"),
        ({"sorcery": 1, "effects": [*EFFECTS, "Gale"]}, "effects must be from 0 to 5"),
        ({"effects": ["Fireball"]}, "need a Sorcery rating"),
        ({"sorcery": 1, "effects": ["Plum Rain"]}, "What kind of sorcery is Plum Rain"),
        ({"sorcery": 1, "effects": ["Strike (blast)"]}, "no other move has"),
        ({"skills": {"Charm": 6}}, "Charm must be from 1 to 5"),
        ({"skills": {"Charm": 5, "Barter": 5, "History": 1}}, "10 skill points"),
    ],
)
def test_the_broken_rule_is_named(sheet, complaint):
    with pytest.raises(Malformed, match=complaint):
        checked(**sheet)


def test_an_effect_may_give_its_kind_or_leave_it_to_its_name():
    sheet = checked(
        sorcery=3, effects=["Iron Skin", "Plum Rain: Hex", "Tiger Claws (enhancement)"]
    ).sheet
    assert sheet["effects"] == ["Iron Skin (ward)", "Plum Rain (hex)", "Tiger Claws (enhancement)"]


def test_a_weapon_specialty_comes_with_the_weapon():
    assert checked(specialties={"sword": 1}).gear == ("sword",)


def test_a_fault_in_the_cast_is_placed():
    with pytest.raises(Malformed) as caught:
        SYSTEM.check_scene(
            Scene(location="A yard", danger=1, cast=(Character(name="Wu", sheet={"chi": 9}),))
        )
    assert caught.value.path == ("cast", 0, "chi")
