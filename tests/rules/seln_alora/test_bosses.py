"""The special rules that a foe may have, and the checks on their sheets."""

from dataclasses import replace

import pytest

from rules.errors import Malformed
from rules.seln_alora.system import SYSTEM
from tests.rules.seln_alora.arena import Arena, foe


def test_an_order_of_elements():
    arena = Arena(boss=foe(order=["fire", "Air"]))
    for element, left in (("air", 9), ("fire", 8), ("fire", 8), ("air", 7)):
        arena.do("attack", 9, element=element)
        assert arena.aura() == left
    assert arena["Wu"].marks["Next:"] == arena.read("attack").options["element"] == "Fire"


def test_the_throw_of_a_flourish_is_part_of_the_same_blow():
    arena = Arena(boss=foe(order=["Water", "Air", "Fire"]))
    arena.do("attack", 14)
    assert (arena.aura(), arena["Wu"].marks["Next:"]) == (6, "Air")


def test_defences_shift_with_each_blow_and_what_is_known_follows():
    arena = Arena(
        boss=foe(defence="Air 7, Water 10, Earth 11, Fire 12", shifting=True, hidden=True)
    )
    arena.do("assess", 9)
    arena.do("reason", 6)
    assert arena["Wu"].marks["Defence"] == "Air ?, Water 7, Earth ?, Fire ?"
    assert arena.do("reason", 10) == "Failure"


def test_a_trigger_fires_only_for_its_element():
    arena = Arena(boss=foe(trigger={"element": "Fire", "effect": "rage"}))
    arena.do("attack", 9, 9, element="air")
    assert arena.aura("Mei") == 5
    arena.do("attack", 9, 9, element="fire")
    assert arena.aura("Mei") == 4  # the same defence no longer meets its Result


def test_backlash_from_a_trigger_or_a_disaster():
    arena = Arena(boss=foe(trigger={"element": "Air", "effect": "backlash"}, punishes=True))
    for move, total, left in (("reason", 9, 4), ("attack", 8, 4), ("attack", 2, 3)):
        arena.do(move, total)
        assert arena.aura("Mei") == left


def test_a_second_form_rises_once():
    arena = Arena(boss=foe(aura=2, second_form={"aura": 4, "defence": 12, "form": "a tiger"}))
    arena.do("attack", 9)
    assert (arena.aura(), arena["Wu"].marks["Defence"], arena.world.in_play) == (4, "12", True)
    arena.do("attack", 11)
    arena.do("attack", 11)
    assert arena.world.outcome == "won"


def test_a_boss_acts_once_between_a_heros_turns():
    arena = Arena(boss=foe())
    for _ in range(2):
        arena.do("reason", 7)
        assert len(arena.pools) == 2


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ({"defence": "Air 10, Water 12"}, "all four elements"),
        ({"defence": "Air 1, Wood 2, Earth 3, Fire 4"}, "no element called 'wood'"),
        ({"defence": "Air 0, Water 2, Earth 3, Fire 4"}, "from 1 to 99"),
        ({"defence": "Air -, Water -, Earth -, Fire -"}, "Nothing could beat"),
        ({"defence": "Air -, Water 9, Earth 9, Fire 9", "order": ["Air"]}, "Nothing could beat"),
        ({"zone": "the moon"}, "no zone called"),
        ({"tactics": []}, "tactics"),
        ({"second_form": {"aura": 0}}, "Aura must be"),
        ({"second_form": {"second_form": {"aura": 1}}}, "third"),
        ({"defense": 10}, "Did you mean 'defence'"),
    ],
)
def test_a_bad_sheet_is_named(sheet, message):
    with pytest.raises(Malformed, match=message) as caught:
        Arena(boss=foe(**sheet))
    assert caught.value.path[0] == "boss"


def test_the_preview_warns_of_a_blow_that_is_out_of_order():
    arena = Arena(boss=foe(order=["Fire", "Air"]))
    assert "only Fire" in SYSTEM.preview(arena.world, arena.read("attack", element="air"))
    assert "only" not in SYSTEM.preview(arena.world, arena.read("attack"))
    assert "only" not in SYSTEM.preview(arena.world, arena.read("grapple", element="air"))


def test_a_hero_who_can_do_no_damage_still_avoids_an_immunity():
    arena = Arena(boss=foe(armour=5, defence="Air -, Water 12, Earth 12, Fire 12"))
    assert arena.read("attack").options["element"] == "Water"


def test_a_flourish_does_not_carry_on_into_a_second_form_by_default():
    arena = Arena(boss=foe(aura=1, second_form={"aura": 4}))
    arena.do("attack", 16)
    assert (arena.aura(), arena["Wu"].zone) == (4, "the road")


def test_an_ally_leaves_the_last_blow_on_a_boss_to_a_hero():
    friend = replace(foe("Old Fan"), ally=True)
    arena = Arena(friend, boss=foe(aura=2, defence="Air 9, Water -, Earth 9, Fire 9"))
    arena.do("reason", 9)
    assert (arena.aura(), "stand-back" in arena.feats()) == (1, True)
