from functools import partial
from itertools import product

import pytest

from rules.errors import Refused
from rules.hermit_crab.roll import Result, roll
from rules.stage import Stage
from tests.rules.hermit_crab.bout import Bout, Loaded, hero

TWO_STYLES = {"styles": {"Crane": 2, "Crab": 4}, "specialties": {"strike": 3}, "chi": 3}


def rolled(world, *throws):
    return roll(Stage(world, Loaded(throws)), "Mei", "Test", len(throws[0]))


@pytest.mark.parametrize(
    ("throws", "result"),
    [
        ([[6, 5, 1]], Result(1)),
        ([[10], [10], [7]], Result(3)),
        ([[10], [1]], Result(1)),
        ([[1, 1, 4]], Result(0, botch=2)),
        ([[2, 3, 5]], Result(0)),
    ],
)
def test_reading_the_dice(throws, result):
    assert rolled(Bout().world, *throws) == result


@pytest.mark.parametrize(("dice", "botches"), [(1, 1), (2, 9), (3, 61)])
def test_how_many_throws_botch(dice, botches):
    every = product(range(1, 11), repeat=dice)
    assert sum(bool(each.botch) for each in map(partial(rolled, Bout().world), every)) == botches


def test_push_is_a_tug_of_war():
    bout = Bout()
    bout.mei("strike", 3)
    assert (bout.push("Wu"), bout.world["Wu"].meter("footing")) == (3, 2)
    bout.wu("Strike", [10, 6, 6], [6])
    assert (bout.push("Wu"), bout.push("Mei")) == (0, 1)


def test_a_botch_pushes_whoever_rolled_it():
    bout = Bout()
    bout.mei("strike", [1, 1])
    assert bout.push("Mei") == 2


def test_push_above_five_costs_dice():
    bout = Bout()
    bout.shove("Wu", "Mei", 7)
    bout.mei("strike")
    assert bout.pools == [2]


def test_specialties_stack_and_terrain_counts():
    mei = hero(gear=("a sword",), specialties={"sword": 2, "leaping": 1}, disadvantages={"ice": 2})
    dry, icy = Bout(mei), Bout(mei, sheet={"terrain": ["ice"]})
    dry.mei("strike", text="I leap at him")
    icy.mei("strike")
    assert (dry.pools, icy.pools) == ([7], [4])


def test_throws_stack_until_a_focus_and_stop_style_rolls():
    bout = Bout()
    bout.wu("Throw", 3)
    bout.wu("Throw", 1)
    with pytest.raises(Refused, match="no Style left"):
        bout.mei("strike")
    assert bout.read("I punch him").move == "Focus"
    bout.mei("focus")
    bout.mei("strike")
    assert bout.pools == [4]


@pytest.mark.parametrize(("counter", "push", "lost"), [("push", 3, 0), ("dice", 0, 3)])
def test_a_block_returns_the_rest_and_stops_one_attack(counter, push, lost):
    bout = Bout(hero(specialties={"block": 1}))
    bout.mei("block", counter=counter)
    bout.wu("Strike", 2)
    assert (bout.push("Wu"), bout.world["Wu"].number("Lost dice")) == (push, lost)
    assert "Blocking" not in bout.world["Mei"].marks


def test_a_rolled_block():
    bout = Bout(rules={"rolled_block": 1})
    bout.mei("block")
    bout.wu("Strike", 3, 1)
    assert bout.push("Mei") == 2


@pytest.mark.parametrize(("successes", "on_lan", "on_wu"), [(2, 0, 2), (1, 2, 0)])
def test_an_intercept_wins_ties_and_a_failed_one_keeps_the_block(successes, on_lan, on_wu):
    bout = Bout(hero(), hero("Lan"))
    bout.mei("block")
    bout.wu("Strike", 2, successes, target="Lan")
    assert (bout.push("Lan"), bout.push("Wu")) == (on_lan, on_wu)
    assert ("Blocking" in bout.world["Mei"].marks) == bool(on_lan)


@pytest.mark.parametrize(("successes", "dice"), [(3, 5), (4, 3)])
def test_a_disarm_must_beat_their_style_and_lasts_until_they_recover(successes, dice):
    bout = Bout(wu={"specialties": {"spear": 2}})
    bout.mei("disarm", successes)
    bout.wu("Strike")
    assert bout.pools == [dice]
    bout.wu("Recover")
    bout.wu("Strike")
    assert bout.pools == [5]


def test_the_finisher_needs_five_push_and_an_outright_win():
    bout = Bout()
    bout.set("Wu", "chi", 0)
    bout.shove("Mei", "Wu", 4)
    with pytest.raises(Refused, match="5 Push"):
        bout.mei("finish")
    bout.shove("Mei", "Wu", 2)
    bout.mei("finish", 2, 2)
    assert (bout.pools, bout.world["Wu"].standing) == ([4, 2], True)
    bout.mei("finish", 2, 1, result="injure")
    assert (bout.push("Wu"), bout.world["Wu"].number("Injuries")) == (6, 1)
    bout.turn("finish", 2, 1)
    assert (bout.pools, bout.world.outcome) == ([4, 1], "won")


def test_chi_adds_up_to_half_the_pool_and_focus_refills_it():
    bout = Bout(hero(chi=4))
    with pytest.raises(Refused, match="at most 2"):
        bout.mei("strike", chi="3")
    with pytest.raises(Refused, match="nothing to Block"):
        bout.mei("block", chi="1")
    bout.mei("strike", chi="2")
    assert (bout.pools, bout.chi()) == ([6], 2)
    bout.mei("focus")
    assert bout.chi() == 4


@pytest.mark.parametrize(("answer", "standing", "chi"), [("negate", True, 1), ("suffer", False, 2)])
def test_chi_negates_a_knockout(answer, standing, chi):
    bout = Bout()
    bout.shove("Wu", "Mei", 5)
    bout.wu("Finish", 3, answer=[answer])
    assert (bout.world["Mei"].standing, bout.chi()) == (standing, chi)
    assert bout.push("Mei") == 5 * standing


def test_a_change_of_style_is_free_on_your_turn_and_costs_chi_out_of_it():
    bout = Bout(hero(**TWO_STYLES))
    bout.mei("throw")
    bout.mei("strike")
    assert (bout.pools, bout.chi()) == ([5], 3)
    bout.shove("Wu", "Mei", 5)
    bout.wu("Finish", 1, 1)
    assert (bout.asked, bout.pools, bout.chi()) == ([["switch", "stay"]], [3, 4], 2)


def test_a_chi_block_costs_the_next_turn():
    bout = Bout()
    bout.shove("Wu", "Mei", 4)
    bout.turn("strike", 0, 1, answer=["block"])
    assert (bout.rollers, bout.chi(), bout.push("Mei")) == (["Mei", "Wu", "Wu"], 1, 1)


@pytest.mark.parametrize("always", [0, 1])
def test_a_harmless_attack_asks_nothing_unless_the_table_wants(always):
    bout = Bout(rules={"always_ask": always})
    bout.wu("Strike", 1)
    assert bout.asked == [["take", "block"]] * always


def test_a_new_scene_clears_push_and_penalties_and_refills_chi():
    bout = Bout()
    fresh = bout.world["Mei"]
    bout.mei("strike", [1], chi="1")
    bout.wu("Throw", 2)
    bout.next_scene()
    assert bout.world["Mei"] == fresh


@pytest.mark.parametrize("quick", [0, 1])
def test_an_extra_drops_at_three_push_and_his_push_goes_with_him(quick):
    bout = Bout(hero(), hero("Lan"), danger=1, faces=("the cook",), rules={"quick_extras": quick})
    bout.shove("the cook", "Lan", 2)
    bout.mei("strike", 3, target="cook")
    assert (bout.world["the cook"].standing, bout.push("Lan")) == (
        (False, 0) if quick else (True, 2)
    )


def test_the_gm_sets_footing_and_push_follows():
    bout = Bout()
    bout.shove("Wu", "Mei", 2)
    bout.set("Wu", "footing", 0)
    assert (bout.push("Wu"), bout.push("Mei")) == (5, 0)
    bout.set("Wu", "footing", 5)
    assert bout.push("Wu") == 0


@pytest.mark.parametrize(("rule", "bonus", "dice"), [(1, 1, 5), (1, 6, 7), (0, 6, 4)])
def test_a_description_earns_dice(rule, bonus, dice):
    bout = Bout(rules={"flair": rule})
    bout.mei("strike", bonus=bonus)
    assert bout.pools == [dice]


def test_a_task_is_rolled_on_a_skill_or_on_sorcery():
    mei = hero(skills={"Charm": 2, "Forging": 4}, sorcery=3, effects=["Fox Spirit"])
    bout = Bout(mei, fight=False, danger=4, boss=None)
    bout.turn("", 1, text="I flatter the guard")
    assert (bout.pools, bout.world.setting.meter("danger")) == ([2], 3)
    bout.turn("", 3, text="I send my fox spirit in")
    assert (bout.pools, bout.chi(), bout.world.outcome) == ([3], 1, "won")
