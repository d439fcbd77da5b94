"""Reason, Intimidate, Feint, Assess and the standoff."""

import pytest

from narrator import Movie, Scene, open_game
from rules import events as ev
from rules.errors import Refused
from rules.rounds import round_number
from rules.seln_alora.system import SYSTEM
from tests.rules.seln_alora.arena import Arena, foe

SWAYS = pytest.mark.parametrize(("move", "element"), [("reason", "Air"), ("intimidate", "Water")])
PAIR = ("Mei", "Lan")


@SWAYS
@pytest.mark.parametrize(("total", "change"), [(4, 1), (8, 0), (9, -1), (14, -2)])
def test_each_grade_of_words(move, element, total, change):
    arena = Arena(foe(), foe("Fan", defence=11))
    arena.do("attack", 9, target="Wu")
    arena.do(move, total, target="Wu")
    assert (arena.roll["element"], arena.aura(), arena.aura("Fan")) == (element, 7 + change, 9)


@SWAYS
def test_a_flourish_against_the_highest_defence_shakes_everyone(move, element):
    deaf = foe("Bell", defence="Air -, Water -, Earth 30, Fire 30")
    arena = Arena(foe(), foe("Fan"), deaf)
    arena.do(move, 14, target="Wu")
    assert [arena.aura(who) for who in ("Wu", "Fan", "Bell")] == [6, 8, 9]


def test_aura_is_regained_only_up_to_its_maximum():
    arena = Arena()
    assert (arena.do("reason", 2), arena.aura()) == ("Disaster", 9)


def test_feint_and_intimidate_stack_apart_and_reason_never_does():
    arena, results = Arena(party=PAIR), {}
    for move in ("feint", "intimidate", "reason") * 3:
        arena.do(move, 7)
        results.setdefault(move, []).append(arena.roll["result"])
        arena.do("attack", 7)
    assert results == {"feint": [8, 6, 4], "intimidate": [8, 6, 4], "reason": [8, 8, 8]}


def test_a_beast_is_beyond_reason_but_not_fear():
    assert {"reason", "intimidate"} & {*Arena(foe(mindless=True)).moves()} == {"intimidate"}


def test_a_bonus_ki_is_one_die_against_that_foe_and_one_at_a_time():
    arena = Arena(foe(), foe("Fan"), party=PAIR)
    arena.do("feint", 9, target="Wu")
    with pytest.raises(Refused, match="Only one Feint"):
        arena.read("feint")
    arena.do("attack", 7, target="Fan")
    assert arena.pools[0] == (2, 10)
    arena.do("attack", 7)
    arena.do("attack", 7, target="Wu")
    assert arena.pools[0] == (3, 10)
    assert "Bonus Ki" not in arena["Lan"].marks


def test_a_bonus_ki_is_made_once_a_round_and_never_for_oneself():
    arena = Arena(party=(*PAIR, "Jun"))
    arena.do("feint", 9, ally="Lan")
    arena.do("attack", 7)
    with pytest.raises(Refused, match="once a round"):
        arena.read("feint")
    with pytest.raises(Refused, match="ally"):
        Arena().read("feint")


@pytest.mark.parametrize(("answer", "dice"), [("use", 3), ("keep", 2)])
def test_a_bonus_ki_may_be_kept_on_defence(answer, dice):
    arena = Arena(party=PAIR)
    arena.do("attack", 7)
    arena.do("feint", 9, answers=[answer])
    assert arena.pools[1] == (dice, 8)
    assert ("Bonus Ki" in arena["Mei"].marks) == (answer == "keep")


def test_hidden_defences_show_nowhere_until_assessed():
    arena = Arena(foe(defence="Air 37, Water 11, Earth 8, Fire 39", hidden=True))
    assert SYSTEM.preview(arena.world, arena.read("reason")).endswith("against ?")
    arena.do("reason", 9)
    said = [e for e in arena.events if isinstance(e, ev.Rolled | ev.Ruled)]
    assert "37" not in f"{said} {arena.roll} {arena['Wu'].shown_marks}"
    assert arena.read("attack").options["element"] == "Water"  # her guess, not its weak point
    arena.do("assess", 9)
    assert arena["Wu"].marks["Defence"] == "?"
    arena.do("assess", 10)
    assert arena["Wu"].marks["Defence"] == "Air ?, Water ?, Earth 8, Fire ?"
    arena.do("assess", 15)
    assert arena["Wu"].marks["Defence"] == "Air 37, Water 11, Earth 8, Fire 39"
    assert "assess" not in arena.moves()


def test_initiating_deals_no_damage_and_combat_starts_next_round():
    arena = Arena(standoff=5, party=PAIR)
    assert arena.moves() == ["reason", "intimidate", "sprint", "initiate"]
    assert arena.read(text="I bow politely").move == "Reason"
    arena.do("", text="I kick him in the head")
    assert (arena.roll["move"], arena.aura()) == ("Initiate hostilities", 9)
    assert "attack" not in arena.moves()
    arena.do("reason", 7)
    assert len(arena.pools) == 1  # the foe finishes the round in peace too
    assert "attack" in arena.moves()
    assert "initiate" not in arena.moves()


def test_the_foes_initiate_when_their_patience_ends():
    arena = Arena(standoff=2, rules={"forfeit": 1})
    arena.do("reason", 7)
    assert ("impatience" in arena.feats(), "attack" in arena.moves()) == (False, False)
    arena.do("reason", 7)
    assert "impatience" in arena.feats()
    assert (round_number(arena.world), "attack" in arena.moves()) == (3, True)


@pytest.mark.parametrize(("forfeit", "next_round"), [(0, 2), (1, 3)])
def test_the_forfeit_rule(forfeit, next_round):
    arena = Arena(standoff=5, rules={"forfeit": forfeit})
    arena.do("initiate")
    assert round_number(arena.world) == next_round


def test_a_fight_can_be_won_by_reason_alone():
    arena = Arena(foe(aura=3))
    for _ in range(3):
        arena.do("reason", 9)
    assert arena.world.outcome == "won"
    assert ev.Fell("Wu", "Mei", harm="wits") in arena.events


@pytest.mark.parametrize("move", ["intimidate", "feint", "assess", "grapple"])
def test_an_immunity_is_told_once(move):
    arena = Arena(foe(defence="Air 9, Water -, Earth 9, Fire 9", hidden=True), party=("Mei", "Bo"))
    arena.do(move, **({"element": "water"} if move == "grapple" else {}))
    assert arena.feats() == ["immune"]


@pytest.mark.parametrize("line", ["move=initiate", "I punch the nearest clerk in the face"])
def test_hostilities_turn_a_peaceful_scene_into_a_combat(line):
    office = Scene(location="An office", danger=4, foes="clerks", fight=False)
    game = open_game(Movie(title="Forms", scenes=(office,)), system="seln-alora", seed=1)
    game.play(line)
    assert (game.world.scene.fight, game.world.number, len(game.world.foes)) == (True, 1, 2)
    assert "Attack" in [move.name for move in game.moves()]
    game.undo()
    assert not game.world.scene.fight
