"""A Cultivator's sheet."""

import pytest

from rules.content import Hero
from rules.errors import Malformed
from rules.seln_alora.system import SYSTEM
from tests.rules.seln_alora.arena import SERPENT


def checked(**changes):
    return SYSTEM.check_hero(Hero(name="Mei", sheet={**SERPENT, **changes}), {})


def test_the_tranquil_serpent():
    card = SYSTEM.describe(checked())
    assert card[0].endswith("Circle 2: Aura 5, Health 2")
    assert card[2] == "Ki: Air 2d8, Water 2d10, Earth 2d8, Fire 2d6"


def test_the_best_dice_may_go_to_the_grace():
    hero = checked(grace="earth", strongest="EARTH")
    assert (hero.sheet["strongest"], hero.sheet["chakra"]) == ("Earth", "Air")


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"secondary": "Water"}, "three different elements"),
        ({"grace": "Fire"}, "Grace may not be in the Bane"),
        ({"strongest": "Earth"}, "Primary, Secondary or Grace"),
        ({"chakra": "Earth"}, "straight sword syncs to Air or Water"),
        ({"bane": "Light"}, "no element called 'Light'"),
    ],
)
def test_the_broken_rule_is_named(changes, rule):
    with pytest.raises(Malformed, match=rule) as caught:
        checked(**changes)
    assert caught.value.path == tuple(changes)


def test_an_invented_hero_suits_the_concept():
    sheet = SYSTEM.invent_sheet("a fire archer", 1)
    assert (sheet["primary"], sheet["weapon"]) == ("Fire", "a horn bow")
