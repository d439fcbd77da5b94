"""Secrets, masteries and spells."""

import pytest

from rules import events as ev
from rules.errors import Refused
from rules.xia.clash import Spend
from rules.xia.secrets import PLAIN, SECRETS
from rules.xia.system import SYSTEM
from rules.xia.terms import CONFLICTS, TRIGRAMS
from tests.rules.xia.bout import Bout, hero, wu


def defending(secret):
    """Wu attacks with 3 dice at 3 for 3 each, and she is asked about every attack."""
    bout = Bout(hero(secret, thunder=4), wu(trait=6), rules={"breath": 0})
    bout.run(lambda stage: stage.mark("Mei", "_guard", "ask"))
    return bout


def test_every_trigram_has_a_secret_for_every_conflict():
    taught = {(each.trigram, each.conflict) for each in PLAIN}
    assert len(taught) == len(PLAIN) == len(TRIGRAMS) * len(CONFLICTS)


def test_heaven_allows_no_yin():
    def yin_left(move):
        bout = Bout(hero("Needle Through Cloud"), wu(water=4))
        bout.mei(move, chi="fire+heaven+wind")
        return bout.chi("Wu")[1]

    assert (yin_left("strike"), yin_left("needle")) == (3, 4)


def test_fire_burns_and_hampers_once():
    bout = Bout(hero("Cinder Palm", fire=1), wu(trait=2, wind=4))
    for _ in range(2):
        bout.turn("cinder-palm", 1, chi="none")
    assert bout.left("Wu") == 10 - 2 * (1 + 1)
    assert bout.world["Wu"].shown_marks == {"hampered": 1}


def test_wind_rolls_the_misses_again():
    bout = Bout(hero("Gale Chases Leaves"))
    bout.mei("gale", 1, 2, chi="wind")
    assert (bout.pools, bout.left("Wu"), bout.chi()[0]) == ([5, 4], 10 - 3 * 2, 12 - 3)


def test_thunder_attacks_twice():
    bout = Bout(hero("Echo Before Thunder"))
    bout.mei("echo", 1, 2)
    assert (bout.pools, bout.left("Wu")) == ([2, 2], 10 - 3 * 2)


def test_earth_stops_an_attack():
    bout = defending("Unbroken Field")
    bout.wu(3, answer="unbroken-field")
    assert (bout.pools, bout.left("Mei"), bout.chi()) == ([], 19, (15, 5))


def test_water_halves_the_damage_and_feeds_yang():
    bout = defending("River Swallows Stone")
    bout.set("Mei", "yang", 0)
    bout.wu(3, answer="river-swallows-stone")
    assert (bout.left("Mei"), bout.chi()) == (19 - 4, (2, 6))


def test_mist_has_the_hits_rolled_again():
    bout = defending("Heron in Fog")
    bout.wu(2, 1, answer="heron-in-fog")
    assert (bout.pools, bout.left("Mei")) == ([3, 2], 19 - 3)


def test_mountain_heals():
    bout = defending("Old Pine Roots")
    bout.wu(3, answer="old-pine-roots")
    assert bout.left("Mei") == 19 - 9 + 6


@pytest.mark.parametrize(("water", "left"), [(4, 10 - 2 - 4), (5, 10 - 2)])
def test_a_higher_opposite_trigram_resists(water, left):
    bout = Bout(hero("Cinder Palm"), wu(water=water))
    bout.mei("cinder-palm", 1)
    assert (bout.left("Wu"), "resist" in bout.feats) == (left, water == 5)


def test_one_secret_a_round_whether_to_attack_or_defend():
    bout = Bout(hero("Cinder Palm", "Unbroken Field"), wu(trait=6))
    bout.run(lambda stage: stage.mark("Mei", "_guard", "ask"))
    bout.mei("cinder-palm")
    with pytest.raises(Refused, match="One secret a round"):
        bout.read(move="cinder-palm")
    bout.wu()
    assert "earth" in bout.asked
    assert "unbroken-field" not in bout.asked


def test_a_secret_serves_only_in_its_own_kind_of_conflict():
    bout = Bout(hero("The Last Word"))
    with pytest.raises(Refused, match="no secret called"):
        bout.read(move="strike", secret="last word")
    bout.mei("last-word", 1, 1)
    assert (bout.left("Wu", "social"), bout.left("Wu")) == (8, 10)


def test_a_favourite_secret_is_not_announced_every_round():
    bout, announced = Bout(hero("Cinder Palm")), []
    for _ in range(5):
        bout.turn("cinder-palm", chi="none")
        announced.append("secret" in bout.feats)
    assert announced == [True, False, False, False, True]


def test_balance_turns_one_pool_into_the_other():
    bout = Bout(hero("Balance of Inner Harmony"), rules={"breath": 0})
    bout.set("Mei", "yang", 7)
    bout.turn("balance", guard="none")
    assert bout.chi() == (12, 3)


def test_a_ghost_is_touched_only_after_the_spell():
    bout = Bout(hero("Burn the Hungry Ghost"), wu(sheet={"ghost": True}))
    assert bout.read("I press on").move == "Sway"
    bout.mei("strike", 2)
    assert (bout.feats, bout.left("Wu")) == (["ghost"], 10)
    bout.turn("burn")
    bout.mei("strike", 2)
    assert (bout.left("Wu"), bout.chi()[0]) == (6, 11)


def test_a_disguise_costs_accuracy_until_it_is_ended():
    bout = Bout(hero("Reveal True Form"), wu(sheet={"disguise": "a fox"}))
    assert bout.numbers() == (2, 1, 2)
    bout.turn("reveal")
    assert bout.numbers() == (2, 2, 2)
    assert bout.seen(ev.Established) == [ev.Established("Wu is really a fox.")]


def test_thunderclap_adds_evasion_until_the_next_attack():
    bout = Bout(hero("Thunderclap Movement"), wu(trait=7))
    bout.turn("thunderclap")
    assert bout.numbers(by="Wu", target="Mei") == (2, 4, 4)
    bout.mei("strike")
    assert bout.numbers(by="Wu", target="Mei") == (4, 4, 4)


def test_celestial_perfection_adds_twice_heaven_and_costs_three_yin_to_cancel():
    secret = SECRETS["Strike of Celestial Perfection"]
    assert Bout(hero(secret.name)).numbers(Spend(secret=secret)) == (2, 10, 2)
    bout = Bout(hero(secret.name), wu(earth=5))
    bout.mei(secret.name)
    assert (bout.chi("Wu")[1], "resist" in bout.feats) == (2, True)


def test_burning_chi_flame_does_its_damage_after_each_of_their_turns():
    bout = Bout(hero("Burning Chi Flame"))
    bout.turn("burning", 1, chi="none")
    assert bout.left("Wu") == 10 - 2 - 4


@pytest.mark.parametrize("name", ["No Shadow Strike", "Principle of Efficiency"])
def test_a_further_attack_has_no_chi_effects(name):
    bout = Bout(hero(name, traits=dict.fromkeys(CONFLICTS, 3)))
    bout.mei(name, chi="wind")
    assert bout.pools == [2 + 3, 2]


def test_merciless_instinct_doubles_power_last():
    spend = Spend(("fire",), SECRETS["Merciless Instinct"])
    assert Bout(hero("Merciless Instinct")).numbers(spend, kind="mental")[2] == 2 * (1 + 4 - 1)


def test_active_preparation_gains_yang_for_each_hit():
    bout = Bout(hero("Active Preparation"))
    bout.set("Mei", "yang", 1)
    bout.mei("active", 2, chi="wind")
    assert bout.chi()[0] == 2


def test_absorb_ideas_gains_the_yang_that_was_spent_as_yin():
    bout = Bout(boss=wu("Absorb Ideas", water=4))
    bout.set("Wu", "yin", 0)
    bout.mei("outwit", chi="wind+fire")
    assert bout.chi("Wu")[1] == 2


def test_layered_deception_makes_an_attack_miss():
    bout = defending("Protection of Layered Deception")
    bout.wu(3, kind="mental", answer="full")
    assert (bout.pools, bout.left("Mei", "mental"), bout.chi()[1]) == ([], 13, 3)


def test_a_secret_of_the_players_own_loads_and_does_what_its_trigram_does():
    mei = SYSTEM.check_hero(hero("Iron Thread (wushu, Wind)", "Incisive Solution"), {})
    assert SYSTEM.check_hero(mei, {}) == mei
    bout = Bout(mei)
    bout.turn("", text="I use Iron Thread", chi="none")
    assert bout.pools[:2] == [2, 2]


def test_a_ban_binds_a_ghost_who_is_a_boss():
    bout = Bout(hero("Ban ghosts (magic)"), wu(sheet={"ghost": True}))
    bout.turn("", text="I cast the spell that bans ghosts")
    assert bout.left("Wu") == 5
    bout.mei("strike", 1)
    assert bout.left("Wu") == 3


def test_any_other_spell_adds_power_to_the_next_attack():
    bout = Bout(hero("Fireball (magic)"))
    bout.turn("fireball")
    assert bout.numbers() == (2, 2, 4)
    bout.mei("strike")
    assert bout.numbers() == (2, 2, 2)
