"""Grades, Defences, Attack and its kin."""

from fractions import Fraction

import pytest

from rules import events as ev
from rules.errors import Refused
from rules.seln_alora import foes
from rules.seln_alora.elements import Grade, broken, chance, grade
from tests.rules.seln_alora.arena import SAFE, SERPENT, ZONES, Arena, foe

MACHINE = "Air 20, Water -, Earth 30, Fire 25"


def test_the_four_grades():
    grades = [grade(result, 10, 5).name for result in (5, 6, 9, 10, 14, 15)]
    assert grades == ["DISASTER", "FAILURE", "FAILURE", "SUCCESS", "SUCCESS", "FLOURISH"]
    assert Arena(rules={"margin": 2}).do("attack", 11) == "Flourish"


def test_twelve_succeeds_in_all_but_water():
    defences = foes.read_defences("Air 10, Water 15, Earth 12, Fire 12")
    assert [e for e, n in defences.items() if not grade(12, n, 5).succeeds] == ["Water"]


def test_an_immunity_is_a_failure_with_no_roll():
    assert foes.read_defences(MACHINE) == {"Air": 20, "Water": None, "Earth": 30, "Fire": 25}
    assert grade(0, None, 5) == grade(99, None, 5) == Grade.FAILURE
    arena = Arena(foe(defence=MACHINE))
    assert arena.do("attack", element="water") == "Failure"
    assert (arena.roll["faces"], arena.aura()) == ([], 9)


@pytest.mark.parametrize(("sides", "odds"), [(6, "10/36"), (8, "36/64"), (10, "72/100")])
def test_the_chance_to_meet_ten(sides, odds):
    assert chance(sides, 1, 10) == float(Fraction(odds))


def test_a_weapon_helps_only_in_its_chakra():
    arena = Arena()
    arena.do("attack", 9, element="water")
    assert arena.aura() == 7
    arena.do("attack", 9, element="earth")
    assert arena.aura() == 6


def test_armour_stops_blows_and_not_words():
    arena = Arena(foe(armour=1))
    for move, element, left in (("attack", "earth", 9), ("attack", "water", 8)):
        arena.do(move, 9, element=element)
        assert arena.aura() == left
    arena.do("reason", 9)
    assert arena.aura() == 7


@pytest.mark.parametrize(
    ("bonus", "rules", "result"), [(0, {}, 6), (1, {}, 7), (6, {}, 9), (6, {"style": 0}, 6)]
)
def test_a_description_adds_to_the_result(bonus, rules, result):
    arena = Arena(rules=rules)
    arena.do("attack", 5, bonus=bonus, penalty="0")
    assert arena.roll["result"] == result


def test_the_gm_may_give_a_penalty():
    assert Arena().do("reason", 10, penalty="2") == "Failure"


def test_each_flourish_benefit():
    thrown, gone, charged = Arena(), Arena(), Arena()
    thrown.do("attack", 14)
    assert thrown.asked == [["throw", "charge", "withdraw"]]
    assert thrown.aura() == 6
    assert ev.Moved("Wu", "the bridge") in thrown.events
    gone.do("attack", 14, answers=["withdraw"])
    assert gone["Mei"].zone == "the bridge"
    assert "opportunity" not in gone.feats()  # movement never grants one
    charged.do("attack", 14, answers=["charge"])
    assert charged["Mei"].marks["Charge"] == "Air, Water x2, Earth, Fire"


def test_aura_then_open_then_health():
    arena, seen = Arena(foe(damage=4)), []
    while arena.world.in_play:
        arena.do("attack", 7, 2)
        seen.append((arena.aura("Mei"), arena["Mei"].meter("health"), "Open" in arena["Mei"].marks))
    assert seen == [(1, 2, False), (0, 2, True), (0, 1, True), (0, 0, False)]
    assert arena.world.outcome == "lost"


def test_a_flourish_on_defence_is_an_opportunity_that_costs_a_charge():
    arena = Arena()
    arena.do("reason", 7, 14, 9)
    assert (arena.aura(), arena["Mei"].marks["Charge"]) == (7, "Air, Earth, Fire")
    arena.do("reason", 7, 14, answers=["hold"])
    assert (arena.aura(), arena["Mei"].marks["Charge"]) == (7, "Air, Earth, Fire")


def test_an_area_attack_rolls_once_and_hits_friends():
    arena = Arena(foe(), foe("Fan", defence=13), party=("Mei", "Lan"))
    arena.do("area", 11, 4, element="water")
    assert arena["Mei"].zone == "the bridge"  # she steps out of it first
    assert [arena.aura(who) for who in ("Mei", "Lan", "Wu", "Fan")] == [5, 3, 7, 9]
    assert len(arena.pools) == 2  # hers, and Lan's defence


def test_an_area_attack_hits_an_attacker_who_stays_and_needs_a_charge():
    arena = Arena()
    arena.do("area", 11, 4, element="water", to="road")
    assert arena.aura("Mei") == 3
    with pytest.raises(Refused, match="Charge"):
        arena.read("area", element="water")


def test_a_foes_area_attack_hits_its_own_side():
    arena = Arena(foe(tactics=["area"]), foe("Fan"))
    arena.do("reason", 7, 4)
    assert [arena.aura(who) for who in ("Mei", "Wu", "Fan")] == [4, 9, 8]


def test_objects_take_fire_and_equipment_is_no_target():
    arena = Arena(foe(defence=30))
    arena.do("smash", 9, object="gong")
    assert (arena.roll["element"], arena.aura()) == ("Fire", 8)
    with pytest.raises(Refused, match="no object"):
        arena.read("smash", object="gong")
    with pytest.raises(Refused, match="equipment"):
        arena.read("smash", object="spear")


def test_ki_breaks_a_step_at_a_time():
    assert [broken(10, times) for times in range(5)] == [10, 8, 6, 4, 0]
    arena = Arena()
    arena.do("intimidate", 7, ki="spend")
    assert (arena.pools[0], arena["Mei"].marks["Broken:"]) == ((3, 10), "Water 2d8")


def test_with_no_ki_the_result_is_nought():
    arena = Arena()
    for _ in range(3):
        arena.do("trip", 3, ki="spend")
    assert (arena.roll["faces"], arena.roll["result"]) == ([], 0)


def test_a_reclaimed_weapon_keeps_its_sync():
    arena = Arena()
    arena.do("hurl", 9)
    assert (arena.pools[0], arena.aura()) == ((2, 8), 7)
    arena.do("attack", 9)
    assert (arena.feats()[0], arena.aura()) == ("reclaim", 5)


def test_a_weapon_that_another_takes_loses_its_sync():
    arena = Arena(foe(zone="the bridge", aura=3), foe("Fan", zone="the briars"))
    arena.do("hurl", 9)
    assert arena["Mei"].marks["Weapon"] == "with Wu"
    arena.do("attack", 9, target="Wu")
    arena.do("take")
    arena.do("attack", 9, element="water")
    assert (arena["Mei"].marks["Weapon"], arena.aura("Fan")) == ("unsynced", 8)


def test_melee_needs_the_zone_and_ranged_needs_sight():
    far = foe(zone="the briars")
    assert "attack" not in Arena(far).moves()
    assert "attack" in Arena(far, rules={"speed": 2}).moves()
    archer = {**SERPENT, "weapon": "a horn bow"}
    arena = Arena(far, sheet=archer)
    assert "hurl" not in arena.moves()
    arena.do("attack", 9, SAFE)
    assert (arena["Mei"].zone, arena.aura()) == ("the road", 7)
    screened = [*ZONES[:2], {"name": "the briars", "screened": True}]
    assert "attack" not in Arena(far, sheet=archer, zones=screened).moves()
