import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator import Character, Movie
from narrator.play.chances import play_out
from rules.system import find_system, house_rules
from rules.world import World
from rules.wuxia_de.odds import chart, clearing
from tests.support import hero, scene, start

SYSTEM = find_system("wuxia-de")


@pytest.mark.parametrize(
    ("danger", "cleared", "standing"),
    [
        (8, [0.9295, 0.9487, 0.9538], [0.8874, 0.8684, 0.8042]),
        (10, [0.8847, 0.9004, 0.9398], [0.8317, 0.8017, 0.7643]),
        (20, [0.5824, 0.6132, 0.6504], [0.5209, 0.4930, 0.4742]),
    ],
)
def test_the_exact_odds_of_a_master(danger, cleared, standing):
    rows = chart(4, 3, 3, danger, [0, 3, 6])
    assert [round(row.cleared, 4) for row in rows] == cleared
    assert [round(row.standing, 4) for row in rows] == standing


def test_play_agrees_with_the_exact_odds():
    movie = Movie(title="Finale", scenes=(scene(20, boss=Character(name="Cao Ming")),))
    world = World.before(movie, (hero(skill=4),), house_rules(SYSTEM))
    wins = sum(play_out(SYSTEM, world, 3, seed)[0].outcome == "won" for seed in range(400))
    assert wins / 400 == pytest.approx(clearing(4, 7, 3, 3, 23), abs=0.06)


def test_the_finale_is_won_about_half_the_time_bare_and_four_in_five_with_style():
    assert 0.45 < clearing(4, 4, 3, 3, 23) < 0.55
    by_skill = [clearing(skill, skill + 3, 3, 5, 23) for skill in (3, 4)]
    assert 0.75 < sum(by_skill) / 2 < 0.85


@given(
    st.integers(), st.integers(1, 30), st.integers(1, 4), st.lists(st.integers(0, 9), max_size=8)
)
def test_every_roll_accounts_for_itself(seed, danger, skill, bonuses):
    game = start(scene(danger, on_stage=3), heroes=[hero(skill=skill)], seed=seed)
    for bonus in bonuses:
        if not game.world.in_play:
            break
        moment = game.act(game.propose(f"bonus={bonus} I attack"))
        roll, before, after = moment.step.roll, moment.before, moment.after
        cut = before.setting.meter("danger") - after.setting.meter("danger")
        assert len(roll["faces"]) == skill + bonus
        assert cut == min(roll["successes"], before.setting.meter("danger"))
        assert game.story.brief(moment).felled == cut
        assert roll["threats"] == roll["faces"].count(6)
        assert before["Arika"].meter("chi") - after["Arika"].meter("chi") == roll["hits"]
        assert after["Arika"].standing == (after["Arika"].meter("chi") > 0)
