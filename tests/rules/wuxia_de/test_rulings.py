"""The source's worked examples, and each ruling on it."""

import pytest

from narrator import Character, Malformed, Refused
from narrator.story.brief import Arrival, Headway
from rules.system import find_system, house_rules
from tests.support import Forced, hero, roll, scene, start

SYSTEM = find_system("wuxia-de")
BOSS = Character(name="Cao Ming", pronouns="he")


def danger(game):
    return game.world.setting.meter("danger")


def chi(game, name="Arika"):
    return game.world[name].meter("chi")


def test_the_sample_hero_and_the_ranks():
    skills = {"Ninja Skills": 3, "Monkey Palm": 4, "Investigation": 2, "Hacking": 1}
    checked = SYSTEM.check_hero(hero(skills=skills), house_rules(SYSTEM))
    assert SYSTEM.describe(checked) == [
        "Ninja Skills 3 (Accomplished Individual)",
        "Monkey Palm 4 (Master)",
        "Investigation 2 (Professional)",
        "Hacking 1 (Student)",
        "Chi 3",
    ]
    assert "shuriken" in checked.gear


@pytest.mark.parametrize("sheet", [{"skill": 0}, {"skill": 6}, {"chi": 6}, {"chi": 0}])
def test_illegal_ratings(sheet):
    with pytest.raises(Malformed, match="must be from 1 to"):
        start(heroes=[hero(**sheet)])


def test_five_is_legal_for_chi_and_by_house_rule_for_a_skill():
    game = start(heroes=[hero(skill=5, chi=5)], rules={"skill_five": 1})
    assert roll(game, [5, 5, 5, 5, 6], [5]).step.roll["successes"] == 4
    assert chi(game) == 5


@pytest.mark.parametrize(("bonus", "dice"), [(0, 3), (3, 6), (4, 7)])
def test_bonus_dice_grow_the_pool_and_not_the_target(bonus, dice):
    result = roll(start(), [3] + [4] * (dice - 1), bonus=bonus).step.roll
    assert (result["target"], result["successes"]) == (3, 1)


def test_arika_in_the_garage():
    game = start()
    moment = roll(game, [1, 2, 3, 4, 5, 6], [4], bonus=3)
    result = moment.step.roll
    assert (result["successes"], result["threats"], result["hits"]) == (3, 1, 1)
    assert (danger(game), chi(game), game.story.brief(moment).felled) == (3, 2, 3)


def test_a_blocking_die_is_kept_and_rolling_stops_at_no_chi():
    game = start(heroes=[hero(chi=2)])
    result = roll(game, [6] * 5, [1, 6, 2, 5, 6], bonus=2).step.roll
    assert (result["threats"], result["chi_faces"], result["hits"]) == (5, [1, 6, 2, 5], 2)
    assert game.world.outcome == "lost"


def test_the_chi_target_does_not_fall_with_the_pool():
    game = start()
    roll(game, [6, 6, 5], [4, 4])
    assert roll(game, [6, 5, 5], [3]).step.roll["hits"] == 0


def test_the_roll_that_clears_a_scene_wins_it_even_if_the_hero_drops():
    game = start(scene(1), heroes=[hero(chi=1)])
    roll(game, [1, 1, 6], [6])
    assert (game.world.outcome, danger(game), game.world["Arika"].standing) == ("won", 0, False)


@pytest.mark.parametrize(
    ("text", "left"), [("I attack", (0, 2)), ("I pin Cao Ming", (2, 0)), ("I hit the boss", (2, 0))]
)
def test_the_boss_is_hit_first_only_if_named_and_successes_spill(text, left):
    game = start(scene(3, boss=BOSS))
    roll(game, [1, 1, 1, 1], text=text, bonus=1)
    assert (danger(game), game.world.setting.meter("boss")) == left
    assert game.world.in_play


def test_a_hard_boss_rolls_after_each_action():
    game = start(scene(20, boss=BOSS), rules={"hard_boss": 1}, heroes=[hero(chi=5)])
    moment = game.play("bonus=0 I attack")[0]
    own, his, *_ = (e for e in moment.step.events if type(e).__name__ == "Rolled")
    assert moment.step.roll["threats"] == own.faces.count(6) + sum(f <= 3 for f in his.faces)


def test_reinforcements_number_the_danger_that_is_left():
    game = start(scene(7, on_stage=2))
    assert Arrival(5) in roll(game, [1, 1, 1]).facts
    assert (danger(game), game.world["punks"].count) == (4, 4)


def test_a_flourish_banks_one_die_for_one_roll_and_costs_no_turn():
    game = start()
    game.act(game.propose("I taste my own blood", "flourish"))
    with pytest.raises(Refused, match="banked already"):
        game.act(game.propose("I sneer", "flourish"))
    assert [roll(game, [5] * n).step.roll["banked"] for n in (4, 3)] == [1, 0]
    assert game.story.turn == 2


@pytest.mark.parametrize(("move", "rating"), [("unskilled", 1), ("profession", 2)])
def test_acting_without_a_skill(move, rating):
    game = start(heroes=[hero(title="Police Officer")])
    assert roll(game, [5] * rating, text=f"skill={move} I try").step.roll["target"] == rating


@pytest.mark.parametrize(("bonus", "pool"), [(0, 3), (1, 4), (2, 5), (4, 6)])
def test_chi_refills_with_a_bonus_for_style_that_does_not_stack(bonus, pool):
    game = start(scene(1), scene(1), scene(1))
    roll(game, [1, 6] + [5] * (bonus + 1), [6], bonus=bonus)
    game.advance()
    assert chi(game) == pool
    assert roll(game, [1, 6, 5], [4]).step.roll["hits"] == 1
    game.advance()
    assert chi(game) == 3


@pytest.mark.parametrize(("defeat", "pool"), [("rescue", 7), ("capture", 3)])
def test_a_lost_scene_goes_on_by_the_fallback(defeat, pool):
    game = start(scene(defeat=defeat), scene())
    roll(game, [6, 6, 6, 5, 5, 5, 5], [6, 6, 6], bonus=4)
    game.advance()
    assert (game.world.number, chi(game)) == (2, pool)
    assert game.world.link == ("fallback" if defeat == "rescue" else None)  # an escape comes first


def test_a_chase_has_danger_three_no_refill_and_no_corpses():
    game = start(scene(1), scene())
    roll(game, [1, 6, 5], [6])
    game.advance(Forced(answer="chase"))
    assert (game.world.number, danger(game), chi(game)) == (1, 3, 2)
    assert roll(game, [1, 1, 1]).facts == (Headway(3),)
    game.advance()
    assert (game.world.number, game.world.link, chi(game)) == (2, "caught", 3)


def test_heroes_take_turns_and_the_fallen_are_passed_over():
    game = start(heroes=[hero(chi=1), hero("Bo"), hero("Lin")])
    order = [roll(game, [6, 5, 5], [6]).step.action.hero for _ in range(5)]
    assert order == ["Arika", "Bo", "Lin", "Bo", "Lin"]


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("I kick him through the wall", "Monkey Palm"),
        ("I fling a handful of shuriken", "Ninja Skills"),
        ("I hack the crane's controls", "Computer Hacking"),
        ("I hack him in half with my katana", "Ninja Skills"),
        ("I do something nobody expects", "Monkey Palm"),
    ],
)
def test_the_fitting_skill(text, skill):
    skills = {"Ninja Skills": 3, "Monkey Palm": 4, "Investigation": 3, "Computer Hacking": 3}
    assert start(heroes=[hero(skills=skills)]).propose(text).action.move == skill


@pytest.mark.parametrize(
    "line", ["I kick the punks through a wall", "I lie to the punks that Cao Ming has sent for me"]
)
def test_spare_successes_wear_a_boss_down_but_never_beat_him(line):
    game = start(scene(1, boss=BOSS))
    game.act(game.propose(f"bonus=3 {line}"), Forced([1] * 6))
    assert (danger(game), game.world.setting.meter("boss"), game.world.in_play) == (0, 1, True)


@pytest.mark.parametrize(
    ("line", "beats"),
    [
        ("I attack", True),
        ("I level my blade at him and order him to surrender", True),
        ("I sneak past in the shadows", False),
        ("target=boss I sneak past in the shadows", True),
    ],
)
def test_a_boss_who_stands_alone_falls_only_to_a_line_that_is_meant_to_beat_him(line, beats):
    game = start(scene(1, boss=BOSS))
    game.override("danger", 0)
    game.act(game.propose(f"bonus=0 {line}"), Forced([1] * 3))
    assert game.world[BOSS.name].standing != beats


@pytest.mark.parametrize(
    ("line", "skill"),
    [
        ("I slip past the guards unseen", "Ninja Skills"),
        ("I hide in the rafters", "Ninja Skills"),
        ("I kick him in the face", "Monkey Palm"),
        ("I cut him down with my katana", "Ninja Skills"),
        ("I break into their security system and loop the cameras", "Hacking"),
        ("I show my badge and order them to stand down", "Investigation"),
    ],
)
def test_the_skill_follows_the_deed(line, skill):
    skills = {"Ninja Skills": 3, "Monkey Palm": 4, "Investigation": 3, "Hacking": 3}
    assert start(heroes=[hero(skills=skills)]).propose(line).action.move == skill
