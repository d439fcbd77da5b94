"""Secrets, masteries and spells."""

import pytest

from rules import events as ev
from rules.errors import Refused
from rules.xia.secrets import PLAIN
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
