import pytest

from rules import events as ev
from rules.errors import Refused
from rules.xia.clash import Spend
from rules.xia.conflict import initiative
from tests.rules.xia.bout import Bout, hero, wu


def test_moon_shadow():
    shadow = hero(thunder=4)
    assert initiative(Bout(shadow).world, "Mei")[0] == -7
    assert Bout(shadow, wu(trait=1)).numbers() == (2, 2, 2)
    assert Bout(shadow, wu(trait=5)).numbers() == (1, 1, 1)


@pytest.mark.parametrize(
    ("effect", "expected"), [("wind", (5, 2, 2)), ("heaven", (2, 6, 2)), ("fire", (2, 2, 6))]
)
def test_a_yang_effect_adds_its_trigram(effect, expected):
    assert Bout().numbers(Spend((effect,))) == expected


@pytest.mark.parametrize(
    ("effect", "expected"), [("mist", (1, 6, 6)), ("earth", (5, 4, 6)), ("water", (5, 6, 3))]
)
def test_a_yin_effect_takes_its_trigram_off_down_to_1(effect, expected):
    bout = Bout(boss=wu(earth=2, water=3, mist=9))
    assert bout.numbers(Spend(("wind", "heaven", "fire")), Spend((effect,))) == expected


def test_the_floor_comes_after_the_sums():
    assert Bout(boss=wu(trait=5)).numbers(Spend(("heaven",))) == (1, 3 + 4 - 5, 1)


def test_each_die_at_or_under_accuracy_deals_power():
    bout = Bout()
    bout.mei("strike", [2, 3, 1], chi="wind")
    assert (bout.pools, bout.left("Wu"), bout.chi()) == ([5], 10 - 2 * 2, (11, 8))


def test_accuracy_10_always_hits():
    bout = Bout(hero(heaven=8))
    bout.mei("strike", [10, 10], chi="heaven")
    assert bout.left("Wu") == 6


def test_mountain_comes_off_the_total():
    bout = Bout(boss=wu(trait=6))
    bout.turn("strike", 0, guard="ask", chi="none")
    bout.wu(2, answer="mountain")
    assert bout.left("Mei") == 19 - (2 * 3 - 3)


def test_thunder_moves_a_hero_up_the_next_round():
    def foe_turns(chi):
        bout = Bout(hero(thunder=2), wu(trait=6))
        bout.turn("strike", chi=chi)
        return sum(roll.who == "Wu" for roll in bout.seen(ev.Rolled))

    assert (foe_turns("none"), foe_turns("thunder")) == (2, 1)


def test_thunder_and_mountain_can_be_left_passive():
    with pytest.raises(Refused, match="no Yang effect called 'thunder'"):
        Bout(rules={"eight_effects": 0}).read(move="strike", chi="thunder")


def test_a_hero_wins_a_tie_for_initiative():
    world = Bout(boss=wu(trait=4)).world
    assert initiative(world, "Mei")[0] == initiative(world, "Wu")[0]
    assert initiative(world, "Mei") < initiative(world, "Wu")


@pytest.mark.parametrize(
    ("move", "kind", "harm", "dealt"),
    [
        ("strike", "physical", "wound", 6),
        ("sway", "social", "standing", 5),
        ("outwit", "mental", "wits", 4),
    ],
)
def test_each_kind_of_attack_has_its_own_trait_and_pool(move, kind, harm, dealt):
    bout = Bout()
    bout.mei(move, 1, chi="fire")
    pools = {each: bout.left("Wu", each) for each in ("physical", "social", "mental")}
    assert pools == dict.fromkeys(pools, 10) | {kind: 10 - dealt}
    assert [blow.harm for blow in bout.seen(ev.Struck)] == [harm]


def test_any_empty_pool_is_defeat():
    bout = Bout()
    bout.turn("sway", 2, chi="fire+wind")
    assert (bout.seen(ev.Fell)[0].harm, bout.world.outcome) == ("standing", "won")


def test_followers_leave_an_argument_with_their_leader():
    bout = Bout(conflict="social", extras=2)
    bout.turn("sway", 2, chi="fire+wind")
    assert (len(bout.seen(ev.Fell)), bout.world.outcome) == (3, "won")


def test_items_serve_in_a_fight_and_edges_in_an_argument():
    bout = Bout(hero("Sword (item: +1 power)", "Spies (edge: +2 accuracy -1 defence)"), wu(trait=1))
    assert (bout.numbers(), bout.numbers(kind="social")) == ((2, 2, 3), (1, 3, 1))
    bout = Bout(hero("Spies (edge: +2 accuracy -1 defence)"), wu(trait=4))
    assert bout.numbers(kind="social", by="Wu", target="Mei") == (2, 3, 2)


@pytest.mark.parametrize(("bonus", "earned"), [(0, 0), (1, 1), (2, 1), (3, 2), (6, 2)])
def test_a_description_earns_chi_for_the_pool_of_choice(bonus, earned):
    bout = Bout()
    bout.set("Mei", "yin", 0)
    bout.turn("strike", bonus=bonus, pool="yin", guard="none", chi="none")
    assert bout.chi() == (12, earned)


def test_description_chi_can_be_switched_off():
    bout = Bout(rules={"description_chi": 0, "breath": 0})
    bout.turn("strike", bonus=6, chi="fire")
    assert bout.chi()[0] == 11


def test_chi_that_is_not_there_cannot_be_spent():
    bout = Bout()
    bout.set("Mei", "yang", 1)
    with pytest.raises(Refused, match="costs 2 Yang, and you have 1"):
        bout.read(move="strike", chi="fire+wind")


def test_a_breath_brings_back_half_and_a_new_scene_everything():
    bout = Bout(rules={"breath": 0})
    bout.set("Mei", "yang", 0)
    bout.set("Mei", "resilience", 5)
    bout.turn("gather", guard="none")
    assert bout.chi() == (6, 8)
    bout.set("Wu", "resilience", 0)
    bout.next_scene()
    assert (bout.chi(), bout.left("Mei")) == ((12, 8), 19)


def test_a_hero_is_asked_only_about_a_grave_attack():
    bout = Bout(boss=wu(trait=6))
    bout.wu()
    assert not bout.asked
    bout.set("Mei", "resilience", 3)
    bout.wu()
    assert "none" in bout.asked


def test_a_stalemate_ends():
    bout = Bout()
    for _ in range(20):
        assert bout.world.in_play
        bout.turn("strike", chi="none")
    assert bout.world.outcome == "won"


def test_in_a_task_each_hit_is_a_step_and_a_skill_is_one_more():
    bout = Bout(hero("Locksmith (skill)"), fight=False)
    bout.turn("strike", 2, text="I was a locksmith once", chi="none")
    assert bout.world.setting.meter("danger") == 6 - 3


@pytest.mark.parametrize(("skill", "left"), [("Smithing (skill)", 3), ("Falconry (skill)", 6)])
def test_specialist_work_needs_the_skill(skill, left):
    bout = Bout(hero(skill), fight=False, needs="Smithing")
    bout.turn("strike", 2, chi="none")
    assert bout.world.setting.meter("danger") == left
