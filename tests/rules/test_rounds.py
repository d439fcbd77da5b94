"""The pieces that games with individual foes share."""

from dataclasses import replace

import pytest

from rules import events as ev
from rules import tasks, troupe
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import SeededDice
from rules.matching import aim
from rules.rounds import Rounds
from rules.stage import Stage
from rules.world import World

FACES = ("the cook", "the porter", "the groom")
SCENE = Scene(location="An inn", danger=6, faces=FACES, on_stage=1, boss=Character(name="Wu"))
ROUNDS = Rounds(
    outfit=lambda stage, who: stage.fill(who, "life", 4, "Life"),
    order=lambda world: sorted(world.fighters, key=lambda who: who != "Wu"),
    play=lambda stage, who: stage.emit(ev.Ruled(who)),
    limit=3,
)


def staged(scene=SCENE, names=("Mei",)):
    world = World.before(Movie(title="A", scenes=(scene,)), tuple(Hero(name=n) for n in names), {})
    stage = Stage(replace(world, number=1), SeededDice(0, ""))
    for name in names:
        ROUNDS.outfit(stage, name)
    return stage


@pytest.fixture
def fight():
    ROUNDS.open(stage := staged(), extras=2)
    return stage


def played(stage):
    return [event.text for event in stage.events if isinstance(event, ev.Ruled)]


def test_a_scene_starts_on_a_hero_and_quicker_foes_lose_no_turn(fight):
    assert played(fight) == []
    ROUNDS.go_on(fight)
    assert played(fight) == ["Wu", "the cook", "Wu"]


def test_heroes_take_turns_before_the_round_ends():
    ROUNDS.open(stage := staged(names=("Mei", "Lan")), extras=1)
    ROUNDS.go_on(stage)
    assert (stage.world.active, played(stage)) == ("Lan", ["Wu"])


def test_the_wings_fill_a_gap_and_must_be_empty_for_a_win(fight):
    fight.emit(ev.Fell("the cook"), ev.Fell("Wu"))
    assert not ROUNDS.decided(fight)
    assert [foe.name for foe in fight.world.foes] == ["the porter"]
    assert fight.world.setting.meter("danger") == 1


@pytest.mark.parametrize(("hurt", "outcome"), [("Wu", "won"), ("Mei", "lost")])
def test_at_the_round_limit_the_worse_side_gives_way(fight, hurt, outcome):
    fight.shift(hurt, "life", -1)
    for _ in range(ROUNDS.limit):
        assert fight.world.outcome is None
        ROUNDS.go_on(fight)
    assert fight.world.outcome == outcome


def test_overrides_can_win_a_fight(fight):
    for who, meter in ((ev.SCENE, "danger"), ("Wu", "life")):
        assert fight.world.outcome is None
        fight.shift(who, meter, -9)
        ROUNDS.settle(fight, beaten=lambda fighter: not fighter.meter("life"))
    assert fight.world.outcome == "won"


@pytest.mark.parametrize(("danger", "cast", "extras"), [(4, 0, 2), (1000, 0, 3), (4, 1, 1)])
def test_danger_pays_for_extras(danger, cast, extras):
    scene = replace(SCENE, danger=danger, cast=(Character(name="Fan"),) * cast)
    assert troupe.extras_for(staged(scene).world, danger_each=3) == extras


@pytest.mark.parametrize(
    ("text", "typed", "target"),
    [("I hit him", "", "the cook"), ("I hit Wu", "", "Wu"), ("I hit the cook", "boss", "Wu")],
)
def test_aiming(fight, text, typed, target):
    action = Action(hero="Mei", text=text, target=typed)
    assert aim(fight.world, action, fight.world.foes[::-1]) == target


@pytest.mark.parametrize(("steps", "outcome"), [(2, "won"), (1, "lost")])
def test_a_task_can_be_won_on_its_last_try(steps, outcome):
    tasks.open_task(stage := staged(), steps=4, tries=2)
    for _ in range(2):
        tasks.attempt(stage, "Mei", steps)
    assert stage.world.outcome == outcome
