"""Shove, trip, throw and Grapple."""

from dataclasses import replace

import pytest

from rules import events as ev
from rules.errors import Refused
from rules.seln_alora.elements import Grade
from rules.seln_alora.grapple import speed_in_hold
from tests.rules.seln_alora.arena import Arena, foe

PAIR = ("Mei", "Lan")  # with two heroes, the first one's turn can be seen before a foe undoes it


@pytest.mark.parametrize(
    ("move", "total", "element", "zone", "prone"),
    [
        ("shove", 9, "Earth", "the bridge", False),
        ("throw", 9, "Fire", "the bridge", False),
        ("trip", 9, "Fire", "the road", True),
        ("shove", 14, "Earth", "the bridge", True),
    ],
)
def test_forced_movement_deals_one(move, total, element, zone, prone):
    arena = Arena(party=PAIR)
    arena.do(move, total)
    assert (arena.roll["element"], arena.aura(), arena["Wu"].zone) == (element, 8, zone)
    assert arena["Wu"].marks["Defence"] == ("8" if prone else "10")


def test_rough_zones_and_traps_hurt_more_and_a_trap_springs_once():
    arena = Arena(foe(zone="the bridge"))
    for move, left in (("trip", 6), ("trip", 5), ("throw", 3)):
        arena.do(move, 9)
        assert arena.aura() == left


def test_the_truce_on_lethal_zones():
    arena = Arena(foe(zone="the bridge"), party=PAIR)
    with pytest.raises(Refused, match="truce"):
        arena.read("throw", into="gorge")
    arena.do("", 9, text="I throw him into the gorge")
    assert ("truce" in arena.feats(), arena["Wu"].zone) == (True, "the briars")


def test_a_throw_that_fails_is_not_turned_aside():
    arena = Arena(foe(zone="the bridge"), party=PAIR)
    arena.do("", 7, text="I throw him into the gorge")
    assert "truce" not in arena.feats()


def test_standing_up_costs_the_move():
    arena = Arena(foe(tactics=["trip"]))
    arena.do("reason", 7, 2)
    assert "Prone" in arena["Mei"].marks
    with pytest.raises(Refused, match="Move"):
        arena.read("reason", to="bridge")
    assert arena.do("attack", 9) == "Success"


def test_a_grapple_lasts_three_more_turns_and_hampers_both():
    arena, held = Arena(foe(elements=["Air", "Earth"])), []
    arena.do("grapple", 9, element="air")
    defence = [event for event in arena.events if isinstance(event, ev.Rolled)][-1]
    assert (defence.label, defence.summary) == (
        "Mei: Defence from Wu (Earth)",
        "+0 = 11 against 9: Success",
    )
    for _ in range(3):
        held.append(arena["Wu"].word("Restrained:"))
        assert arena.do("reason", 9) == "Failure"
    assert (held, arena["Wu"].word("Restrained:")) == (["Air"] * 3, "")


def test_a_foe_with_no_element_left_can_only_struggle():
    arena = Arena()
    arena.do("grapple", 9, 9)
    assert arena.feats() == ["grapple", "held"]
    arena.do("reason", 7, 8)
    assert (arena.feats()[-1], arena.aura("Mei")) == ("freed", 5)


def test_moving_in_a_grapple_takes_earth_and_both_travel():
    assert [speed_in_hold(grade, 4) for grade in Grade] == [0, 0, 2, 4]
    arena = Arena()
    arena.do("grapple", 9)
    for total, zone in ((9, "the road"), (10, "the bridge")):
        arena.do("attack", total, 7, to="bridge")
        assert (arena["Mei"].zone, arena["Wu"].zone) == (zone, zone)
        assert next(e.label for e in arena.events if isinstance(e, ev.Rolled)).endswith("(Earth)")


def test_nobody_is_in_two_grapples_and_a_holder_may_let_go():
    arena = Arena(party=PAIR)
    arena.do("grapple", 9)
    assert "grapple" not in arena.moves()
    arena.do("reason", 7)
    arena.do("release")
    assert (arena.world.active, "grapple" in arena.moves()) == ("Mei", True)


def test_the_held_or_a_friend_breaks_free_with_fire():
    arena = Arena(foe(tactics=["grapple", "attack"]), party=PAIR)
    arena.do("reason", 7)
    arena.do("reason", 7, 2)
    assert arena["Mei"].word("Restrained:") == "Water"
    with pytest.raises(Refused, match="Restrained"):
        arena.read("intimidate")
    assert arena.do("break", 9) == "Failure"  # she takes the grapple's Penalty
    assert (arena.do("break", 9), arena.roll["element"]) == ("Success", "Fire")
    assert not arena["Mei"].word("Restrained:")


def test_an_ally_frees_a_hero_and_feints_at_a_boss():
    arena = Arena(replace(foe("Fan"), ally=True), boss=foe(tactics=["grapple", "attack"]))
    arena.do("reason", 7, 9, 2)
    assert arena.feats()[-2:] == ["feint", "grapple"]
    arena.do("reason", 7, 9)
    assert "freed" in arena.feats()
