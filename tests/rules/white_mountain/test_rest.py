"""Wound tracks, and what comes back as time passes."""

from functools import partial

import pytest

from rules.white_mountain import chi, wounds
from rules.white_mountain.sheet import written
from rules.white_mountain.wounds import DAY, HOUR, WEEK
from tests.rules.white_mountain.bout import Bout, duel, scott, task

TRACKS = ["1/2/2/1/1", "1/3/3/1/1", "2/3/3/2/1", "2/4/4/2/1", "3/4/4/3/1"]


def boxes(**sheet):
    return "/".join(map(str, wounds.track(written(scott(**sheet)))))


def test_wound_boxes_go_by_stamina():
    assert [boxes(stats={"Stamina": n}) for n in range(1, 6)] == TRACKS
    assert boxes(epic={"Stamina": 1}) == "2/4/4/2/1"
    assert boxes(epic={"Stamina": 2}, legend=2, experience=5) == "2/4/4/2/1"
    assert boxes(extra_wounds=1) == "2/4/3/2/1"


@pytest.mark.parametrize(("filled", "penalty"), [(2, 0), (3, 1), (5, 1), (6, 2), (8, 2), (9, 4)])
def test_the_worst_box_comes_off_both_pools_but_not_soak(filled, penalty):
    bout = Bout().set(health=11 - filled).act(defend="dodge", Wu_attacks=[7])
    assert bout.dice("Scott_attacks") == bout.dice("Scott_dodges") == [8 - penalty]
    assert bout.dice("Scott_soaks") == [3]


@pytest.mark.parametrize(
    ("health", "minutes", "healed"), [(9, 5, 11), (6, HOUR, 9), (3, DAY, 6), (1, WEEK, 2)]
)
def test_wounds_heal_worst_first_and_time_adds_up(health, minutes, healed):
    bout = Bout().set(health=health)
    assert bout.run(partial(wounds.heal, who="Scott", minutes=minutes - 1)).left("health") == health
    assert bout.run(partial(wounds.heal, who="Scott", minutes=1)).left("health") == healed


def test_treatment_clears_the_lesser_wounds_and_halves_the_rest():
    bout = Bout(duel(), task(), task(rest="4 days"), rules={"second_wind": 0}).set(health=1)
    bout.next_scene(Scott_gives_treatment=[10])
    assert (bout.left("health"), bout.mark("wounded")) == (9, -4)
    assert bout.next_scene(Scott_gives_treatment=[10]).left("health") == 10


def test_a_second_wind_eases_serious_wounds():
    bout = Bout(duel(), task(rest="none")).set(health=1).next_scene()
    assert (bout.left("health"), bout.mark("wounded")) == (3, -2)


@pytest.mark.parametrize(
    ("health", "moving", "points"),
    [(10, False, 4), (10, True, 2), (8, False, 2), (4, False, 2), (4, True, 1), (2, False, 0)],
)
def test_chi_regained_in_twenty_minutes(health, moving, points):
    bout = Bout().set(chi=0, health=health)
    bout.run(partial(chi.recover, who="Scott", minutes=20, moving=moving))
    assert (bout.left("chi"), bout.mark("lethargic")) == (points, None if points else 1)


def test_poison_outlasts_the_scene_and_stops_chi_returning():
    bout = Bout(duel(elements=["Poison"]), task())
    bout.act(chi="2", Wu_attacks=[7], Wu_hits=[7], Wu_tries_Poison=[7]).next_scene()
    assert (bout.mark("poisoned"), bout.left("chi")) == (1, 4)


def test_a_hero_may_rest_during_a_task():
    assert Bout(task()).set(chi=1).act("I sit and meditate").left("chi") == 4
    assert Bout(task()).read("I follow the rest of them").move == "Athletics"


def test_willpower_returns_each_morning_by_successes_on_legend_dice():
    bout = Bout(duel(), task(), task(rest="a night", travel=True)).set(willpower=0)
    assert bout.next_scene(Scott_wakes=[10]).left("willpower") == 0
    assert bout.next_scene(Scott_wakes=[10]).left("willpower") == 2
    assert bout.dice("Scott_wakes") == [1]


@pytest.mark.parametrize(("answer", "health", "willpower"), [("treat", 11, 0), ("meditate", 4, 3)])
def test_a_night_is_for_treatment_or_for_meditation(answer, health, willpower):
    bout = Bout(duel(), task(rest="a night")).set(health=4, willpower=0)
    bout.next_scene(answer, Scott_gives_treatment=[7], Scott_meditates=[10] * 4)
    assert (bout.left("health"), bout.left("willpower")) == (health, willpower)


@pytest.mark.parametrize(("faces", "health"), [([7], 11), ([], 7)])
def test_a_breather_in_a_task_allows_treatment(faces, health):
    bout = Bout(task()).set(health=7).act(move="rest", Scott_gives_treatment=faces)
    assert bout.left("health") == health
    assert (("treated", "") in bout.feats()) == bool(faces)
