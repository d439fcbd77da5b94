import pytest

from rules import events as ev
from rules.dice import SeededDice
from rules.errors import Refused
from rules.hermit_crab.system import SYSTEM
from rules.stage import resolve_with
from tests.rules.hermit_crab.bout import Bout, hero, sorcerer

FOX = "the Fox Spirit"


def test_a_blast_pushes_by_the_rating_less_any_block():
    bout = Bout(sorcerer(4))
    bout.mei("fireball", 1)
    assert (bout.push("Wu"), bout.chi()) == (4, 3)
    bout.wu("Block")
    bout.mei("fireball", 4)
    assert bout.push("Wu") == 5


def test_a_failed_spell_spends_its_chi_and_can_botch():
    bout = Bout(sorcerer(4))
    bout.mei("claws", [1])
    assert (bout.push("Mei"), bout.chi()) == (1, 3)


def test_with_no_chi_a_command_is_refused_and_a_description_is_a_focus():
    bout = Bout(sorcerer(4))
    bout.set("Mei", "chi", 0)
    with pytest.raises(Refused, match="no Chi"):
        bout.mei("fireball")
    assert bout.read("I hurl a fireball").move == "Focus"


def test_a_hex_takes_the_rating_in_dice():
    bout = Bout(sorcerer(2))
    bout.mei("mire", 1)
    bout.wu("Strike")
    assert bout.pools == [1]


def test_a_burn_pushes_once_a_turn_for_the_rating():
    bout, pushes = Bout(sorcerer(3)), []
    for move in ("venom", "focus", "focus", "focus"):
        bout.turn(move, int(move == "venom"))
        pushes.append(bout.push("Wu"))
    assert pushes == [1, 2, 3, 3]


def test_a_burn_ends_when_its_caster_is_at_five_push():
    bout = Bout(sorcerer(3))
    bout.mei("venom", 1)
    bout.shove("Wu", "Mei", 4)
    assert "Under Venom" in bout.world["Wu"].marks
    bout.shove("Wu", "Mei", 1)
    assert "Under Venom" not in bout.world["Wu"].marks


@pytest.mark.parametrize(("rating", "gain"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_an_enhancement_adds_half_the_rating_and_does_not_stack(rating, gain):
    bout = Bout(sorcerer(rating))
    bout.mei("claws", 1)
    bout.mei("strike")
    assert bout.pools == [4 + gain]
    with pytest.raises(Refused, match="in force"):
        bout.mei("claws")


def test_a_sorcerous_weapon_can_be_disarmed():
    bout = Bout(sorcerer(4), wu={"styles": {"Ox": 5}})
    bout.mei("claws", 1)
    bout.wu("Disarm", 5, answer=["take"])
    bout.mei("strike")
    assert bout.pools == [4]


def test_a_ward_takes_half_off_and_breaks_past_the_whole_rating():
    bout = Bout(sorcerer(2))
    bout.mei("iron-skin", 1)
    bout.wu("Strike", 3)
    assert (bout.push("Mei"), bout.world["Mei"].word("Ward:")) == (2, "Iron Skin")
    bout.wu("Strike", 2)
    assert (bout.push("Mei"), bout.world["Mei"].word("Ward:")) == (3, "")


@pytest.fixture
def with_fox():
    bout = Bout(sorcerer(3, ["Fox Spirit"]))
    bout.turn("fox-spirit", 1)
    return bout


def test_a_summon_acts_after_its_summoner_from_the_next_round(with_fox):
    assert with_fox.rollers == ["Mei", "Wu"]
    with_fox.turn("strike")
    assert (with_fox.rollers, with_fox.pools) == (["Mei", FOX, "Wu"], [4, 3, 3])


def test_a_team_up_adds_sorcery_and_uses_both_actions(with_fox):
    with_fox.turn("team-up")
    assert (with_fox.rollers, with_fox.pools) == (["Mei", "Wu"], [7, 3])


def test_a_summon_goes_at_five_push_and_comes_back_fresh(with_fox):
    with_fox.shove("Wu", FOX, 5)
    assert not with_fox.world[FOX].standing
    with_fox.mei("fox-spirit", 1)
    assert (with_fox.world[FOX].count, with_fox.push(FOX)) == (1, 0)


def test_a_summon_goes_when_its_summoner_is_injured(with_fox):
    with_fox.shove("Wu", "Mei", 5)
    with_fox.wu("Finish", 2, injure=True, answer=["suffer"])
    assert not with_fox.world[FOX].standing


def test_a_foes_summon_falls_with_him():
    bout = Bout(wu={"sorcery": 2, "effects": ["Fox Spirit"]})
    bout.wu("Fox Spirit", 1, target="")
    bout.shove("Mei", "Wu", 5)
    bout.turn("finish", 2)
    assert bout.world.outcome == "won"


def test_a_summoner_commands_a_summon_and_rolls_its_dice():
    bout = Bout(sorcerer(3, ["Paper Tiger"]), hero("Auntie Gao", styles={"Ladle": 1}))
    bout.turn("paper-tiger", 1)
    bout.run(lambda stage: stage.emit(ev.TurnPassed("Mei")))
    action = bout.read("I order the tiger to guard Auntie Gao")
    assert (action.move, action.options["as"], action.target) == (
        "Command",
        "Intercept",
        "Auntie Gao",
    )


def test_an_order_is_carried_out_at_once_and_costs_the_summoner_no_turn(with_fox):
    with_fox.turn("command", 2, **{"as": "throw"})
    assert (with_fox.rollers, with_fox.world.active) == ([FOX], "Mei")
    assert with_fox.world["Wu"].number("Lost dice") == 2
    with_fox.turn("focus")
    assert FOX not in with_fox.rollers


def test_a_summons_dice_are_thrown_by_its_summoner(with_fox):
    throwers = []

    class Noted(SeededDice):
        def throw(self, pool, draw):
            throwers.append(pool.who)
            return super().throw(pool, draw)

    order = with_fox.read(move="command")
    resolve_with(lambda stage: SYSTEM.act(stage, order), with_fox.world, Noted(0, ""))
    assert set(throwers) == {"Mei"}


def test_a_summon_can_join_in_a_throw_or_a_block(with_fox):
    with_fox.mei("team-up", **{"as": "throw"})
    assert with_fox.pools == [7]
    with_fox.mei("team-up", **{"as": "block"})
    with_fox.wu("Strike", 3)
    assert with_fox.push("Wu") == 7 - 3


def test_an_enhancement_adds_to_a_throw_and_a_block():
    bout = Bout(sorcerer(3))
    bout.mei("claws", 1)
    bout.mei("throw")
    assert bout.pools == [6]
    bout.mei("block")
    bout.wu("Strike", 3)
    assert bout.push("Wu") == 6 - 3


def test_chi_adds_a_die_to_an_intercept():
    bout = Bout(hero(), hero("Lan"))
    bout.mei("intercept", chi="1")
    bout.wu("Strike", 2, 2, target="Lan")
    assert (bout.pools, bout.chi()) == ([3, 5], 1)


@pytest.mark.parametrize(
    ("text", "dice"),
    [("I slash at Hu", 5), ("I attack", 5), ("I headbutt Hu", 4), ("I kick him", 4)],
)
def test_a_weapons_specialty_counts_only_with_the_weapon(text, dice):
    bout = Bout(hero(gear=("a sword",), specialties={"sword": 1}))
    bout.mei("strike", text=text)
    assert bout.pools == [dice]
