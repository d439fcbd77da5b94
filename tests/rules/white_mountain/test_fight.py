"""Pools, chi, elements, stances, virtues and Legend, as the rulings settle them."""

from dataclasses import replace

import pytest

import narrator
from rules import events as ev
from rules.content import Character
from rules.errors import Refused
from rules.white_mountain.roll import count
from rules.white_mountain.system import SYSTEM
from tests.rules.white_mountain.bout import Bout, duel, task

HIT = {"Scott_attacks": [7, 7], "Scott_hits": [7]}
HURT = {"Wu_attacks": [7], "Wu_hits": [7]}


def suffering(element, answer=None, bout=None):
    bout = bout or Bout(duel(elements=[element]))
    return bout.act(answer=answer, **HURT, **{f"Wu_tries_{element}": [7]})


def test_a_die_averages_half_a_success_and_ones_take_nothing_away():
    assert [count((face,)) for face in range(1, 11)] == [0, 0, 0, 0, 0, 0, 1, 1, 1, 2]
    assert count((1, 1, 7)) == 1


def test_scott_dodges_with_eight_then_six_and_still_attacks_with_eight():
    bout = Bout(replace(duel(), cast=(Character(name="Li", rating=1),))).act(defend="dodge")
    assert bout.dice("Scott_dodges") == [8, 6]
    assert bout.act().dice("Scott_attacks") == [8]


def test_a_parry_and_a_second_attack_come_out_of_the_action_pool():
    bout = Bout().act(move="flurry", defend="parry")
    assert (bout.dice("Scott_attacks"), bout.dice("Scott_parries")) == ([8, 6], [4])


def test_initiative_is_dexterity_wits_and_a_die_and_heroes_win_ties():
    bout = Bout(duel(stats={"Dexterity": 4, "Wits": 5}))
    assert ev.Ruled("Initiative: Scott 10, Wu 10.") in bout.events


def test_damage_is_strength_weapon_and_net_successes_less_soak():
    bout = Bout().act(Scott_attacks=[10, 7], Wu_dodges=[7], Scott_hits=[10, 8, 9], Wu_soaks=[7])
    assert bout.dice("Scott_hits") == [3 + 2 + 2]
    assert bout.left("health", "Wu") == 9 - 3


def test_a_tie_misses_and_an_epic_dot_is_an_automatic_success():
    assert not Bout().act(Scott_attacks=[7], Wu_dodges=[7]).dice("Scott_hits")
    assert Bout(epic={"dex": 1}).act(Scott_attacks=[7], Wu_dodges=[7]).dice("Scott_hits")


def test_three_chi_are_three_dice_on_attack_or_soak_and_a_fourth_is_refused():
    bout = Bout().act(chi="3", soak="2", **HURT)
    assert (bout.dice("Scott_attacks"), bout.dice("Scott_soaks"), bout.left("chi")) == (
        [11],
        [5],
        1,
    )
    assert bout.act(**HURT).dice("Scott_soaks") == [3]
    for option in ("chi", "soak"):
        with pytest.raises(Refused, match="0 to 3"):
            Bout().read(**{option: "4"})


def test_bracing_is_offered_for_a_bad_blow_and_never_stacks_past_three():
    blow = {"Wu_attacks": [7], "Wu_hits": [10, 10, 10]}
    assert Bout().act(soak="1", answer="keep", **blow).left("chi") == 3
    assert Bout().act(answer="take", **blow).dice("Scott_soaks") == [3]


def test_no_chi_is_lethargy_and_willpower_stands_in_at_a_risk():
    bout = Bout().set(chi=0).act(chi="1", Scott_holds_on=[7])
    assert (bout.dice("Scott_attacks"), bout.left("willpower")) == ([8 - 1 + 1], 2)
    bout.act(chi="1", Scott_holds_on=[7])  # the difficulty is now 2
    assert (bout.world.outcome, bout.dice("Scott_attacks")) == ("lost", [])
    with pytest.raises(Refused, match="needs 4 Willpower"):
        Bout().set(chi=0).read(chi="3", soak="1")


def test_the_last_chi_buys_a_whole_die_before_lethargy_sets_in():
    bout = Bout().set(chi=1).act(chi="1", defend="dodge")
    assert (bout.dice("Scott_attacks"), bout.dice("Scott_dodges")) == ([8 + 1], [8 - 1])
    assert ("lethargy", "") in bout.feats()


def test_elements_are_legend_plus_one_for_a_warrior_plus_one_for_chi():
    assert Bout().act(element="crush,pierce").left("chi") == 6
    assert Bout().act(element="crush,pierce,sweep").left("chi") == 5
    assert Bout(archetype="Scholar").act(element="crush,pierce").left("chi") == 5
    with pytest.raises(Refused, match="allows 2 elements"):
        Bout().read(element="crush,pierce,sweep,stun")


def test_crush_adds_damage_dice_and_pierce_takes_soak_dice():
    bout = Bout(duel(stats={"Stamina": 3})).act(element="crush,pierce", **HIT)
    assert (bout.dice("Scott_hits"), bout.dice("Wu_soaks")) == ([9], [1])


def test_legend_adds_dice_to_each_side_of_a_resistance_roll():
    bout = Bout(duel(legend=3), legend=2, experience=5).act(element="sweep", **HIT)
    assert (bout.dice("Scott_tries_Sweep"), bout.dice("Wu_resists")) == ([2 + 2 + 2], [2 + 3])


def test_a_stance_costs_one_chi_once_and_a_blend_does_both():
    bout = Bout(stances=["Crane", "Tortoise", "crane+tortoise"], experience=1)
    for _ in range(2):
        bout.act("I take the Crane and Tortoise stance", **HURT)
    assert (bout.left("chi"), bout.dice("Scott_dodges"), bout.left("health")) == (5, [9], 11)


def test_a_stun_ends_a_stance_and_costs_a_turn():
    bout = suffering("Stun", "wait", Bout(duel(elements=["Stun"])).act(stance="crane"))
    assert bout.mark("stance") is None
    assert ("helpless", "stunned") in bout.feats()


def test_the_eel_helps_to_escape_a_hold():
    bout = Bout(duel(elements=["Hold"]), stances=["Eel"]).act(stance="eel")
    assert suffering("Hold", bout=bout).dice("Scott_struggles") == [3 + 2]
    assert bout.mark("held") is None


def test_the_held_cannot_dodge_and_losing_the_grapple_ends_a_stance():
    bout = Bout(duel(elements=["Hold"])).act(stance="crane")
    bout.act(**HURT, Wu_tries_Hold=[7], Wu_holds_on=[7])
    assert (bout.mark("held"), bout.mark("stance")) == (1, None)
    assert not bout.act(defend="dodge").dice("Scott_dodges")


def test_paralysis_is_shrugged_off_for_willpower_and_two_dice():
    bout = suffering("Paralyse", "action")
    assert (bout.mark("paralysed"), bout.left("willpower")) == (None, 2)
    assert bout.act().dice("Scott_attacks") == [6]


def test_shrugging_off_poison_takes_no_turn():
    bout = suffering("Poison").act(move="shrug")
    assert (bout.mark("poisoned"), bout.left("willpower")) == (None, 2)
    assert not bout.dice("Wu_attacks")
    assert bout.act(defend="dodge").dice("Scott_dodges") == [6]


def test_chi_can_be_drained():
    assert suffering("Drain").left("chi") == 3


def test_no_willpower_weakens_resistance_and_a_further_drain_seals_chi():
    bout = suffering("Dread", bout=Bout(duel(elements=["Dread"])).set(willpower=0))
    assert bout.dice("Scott_resists") == [5 + 1 - 2]
    with pytest.raises(Refused, match="cannot use chi"):
        bout.read(chi="1")
    assert bout.set(willpower=1).act(chi="1").left("chi") == 5


def test_valor_three_is_three_dice_at_most_three_times_a_scene():
    bout = Bout(duel(), duel(), willpower=5, experience=2)
    for _ in range(3):
        assert bout.act(virtue="valor").dice("Scott_attacks") == [11]
    assert bout.left("willpower") == 2
    with pytest.raises(Refused, match="Valor has 0 left"):
        bout.read(virtue="valor")
    assert bout.next_scene().act(virtue="valour").dice("Scott_attacks") == [11]


def test_a_virtue_on_damage_and_soak_is_paid_for_each_roll_that_is_made():
    bout = Bout().act(virtue="valor", on="damage,soak", **HIT, **HURT)
    assert [bout.dice(f"Scott_{roll}") for roll in ("attacks", "hits", "soaks")] == [
        [8],
        [10],
        [6],
    ]
    assert bout.left("willpower") == 1
    assert Bout().act(virtue="valor", on="damage,soak").left("willpower") == 3


def test_the_game_suggests_and_the_gm_may_veto():
    bout, text = Bout(), "I strike, because I swore an oath"
    assert bout.act(text, virtue="none").left("willpower") == 3
    assert "Duty might fit" in SYSTEM.preview(bout.world, bout.read("I show my warrant"))
    assert "Duty may fit better" in SYSTEM.preview(bout.world, bout.read(text, virtue="love"))
    with pytest.raises(Refused, match="Say how Love bears"):
        bout.read("", virtue="love")


def test_corruptions_are_told_and_change_nothing():
    assert ("tempted", "Recklessness") in Bout().act(virtue="valor").feats()
    cornered = Bout(duel(virtues={"Zhong": 2})).set("Wu", health=4)
    assert ("corruption", "Ambition") in cornered.act().feats()


def test_a_reroll_is_the_whole_pool_and_there_are_as_many_as_legend():
    bout = Bout(task(), legend=2, experience=5)
    for left in (1, 0):
        bout.act(Scott_tries_Athletics=[7], Scott_rerolls=[7, 7, 7])
        assert (bout.dice("Scott_rerolls"), bout.left("rerolls")) == ([6], left)
    assert not bout.act().dice("Scott_rerolls")
    assert bout.left("danger", ev.SCENE) == 16 - 2 * 2


def test_any_roll_may_be_rerolled_on_request_and_the_second_stands():
    bout = Bout(task()).act(reroll="ask", answer="reroll", Scott_tries_Athletics=[10, 10])
    assert (bout.left("rerolls"), bout.left("danger", ev.SCENE)) == (0, 16)


def test_words_wear_down_willpower_and_draw_no_blood():
    bout = Bout(duel(willpower=1))
    for outcome in (None, "won"):
        assert bout.act("I tell him to surrender", Scott_overawes=[7]).world.outcome == outcome
    assert bout.left("health", "Wu") == 9


@pytest.mark.parametrize("on", [0, 1])
def test_a_good_description_pays_in_dice_and_once_in_willpower(on):
    bout = Bout(rules={"flair": on, "inspiration": on}).set(willpower=1).act(bonus=3).act(bonus=3)
    assert (bout.dice("Scott_attacks"), bout.left("willpower")) == ([8 + 2 * on], 1 + on)


def test_the_deer_is_half_as_fast_again():
    bout = Bout(task(), stances=["Deer"]).act(stance="deer", Scott_tries_Athletics=[10, 10, 7])
    assert bout.left("danger", ev.SCENE) == 16 - 6


def test_the_reason_for_a_virtue_is_kept_in_the_telling():
    game = narrator.open_game("the-winter-assize", seed=1)
    turn = game.play("I cut at Kou, because I swore to uphold the law")[1]
    assert "because she swore to uphold the law" in turn.narration


def test_nameless_foes_run_when_their_boss_falls():
    bout = Bout(replace(duel(), danger=4, on_stage=1)).set("Wu", health=1)
    assert bout.act("I cut at Wu", **HIT).world.outcome == "won"


def test_a_spell_costs_a_point_of_chi_and_one_that_was_learnt_has_more_dice():
    for spells, dice in (([], 7), (["Five Thunders"], 9)):
        bout = Bout(spells=spells).act("I cast a spell")
        assert (bout.left("chi"), bout.dice("Scott_casts")) == (5, [dice])
