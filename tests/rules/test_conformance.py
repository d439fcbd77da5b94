"""What every registered game must do. Add `-k KEY` to check one."""

import json
import re
from dataclasses import replace
from functools import cache, partial
from random import Random

import pytest

from narrator.library.shelf import entries, find_movie, load_hero
from narrator.play.game import Game
from narrator.play.header import new_header
from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import SeededDice
from rules.errors import Malformed, Refused, WuxiaError
from rules.stage import resolve_with
from rules.system import Staging, find_system, house_rules, system_keys
from rules.world import World

MOST_TURNS = 150  # in a scene
LINES = (
    "I press on",
    "I kick the nearest one through a table",
    "I duck, parry and wait for an opening",
    "I grab the boss and hurl him into the wall",
    "I tell them to give up and go home",
    "I take a deep breath and gather myself",
    "我飞身踢出一脚 {who} [bold]",
)
SMALLEST = Movie(title="Smallest", scenes=(Scene(location="A garage", danger=6, foes="punks"),))
ODD = Movie(
    title="Odds and ends",
    scenes=(
        Scene(location="A locked vault", danger=4, fight=False),
        Scene(location="A stair", danger=9, on_stage=1, defeat="capture"),
        Scene(
            location="A roof",
            danger=1,
            boss=Character(name="Master Wu"),
            cast=(Character(name="Old Fan", ally=True), Character(name="Red Sash", rating=1)),
        ),
    ),
)


@pytest.fixture(params=system_keys())
def system(request):
    return find_system(request.param)


@cache
def bundled(system):
    shelved = (entry for entry in entries("hero", system) if entry.game)
    heroes = [load_hero(entry, system, house_rules(system)).content for entry in shelved]
    return find_movie(system.about.movie, system), heroes


def plain_action(system, world, rng):
    return system.read(world, Action(hero=world.active, text="I press on", bonus=2))


def random_action(system, world, rng):
    """A description, or any move that is on offer. Neither may be refused."""
    move = rng.choice([move for move in system.moves(world, world.active) if not move.free])
    key = rng.choice(["", move.key])
    asked = Action(hero=world.active, text=rng.choice(LINES), move=key, bonus=rng.randint(0, 6))
    action = system.read(world, asked)
    assert action.move == move.name or not key
    assert system.preview(world, action)
    return action


def play(system, movie, heroes, seed, act=random_action):
    """The result of each step, to the credits. Random play also answers questions at random."""
    rng = Random(seed)

    def answer(choice, _):
        return rng.choice(choice.options).key if act is random_action else choice.default

    header = new_header(system, movie, heroes, house_rules(system), seed)
    world, turns = World.before(header.movie, header.heroes, header.rules), 0
    while not world.ended:
        turns = turns + 1 if world.in_play else 0
        assert turns < MOST_TURNS, f"scene {world.number} does not end, with seed {seed}"
        if world.in_play:
            step = partial(system.act, action=act(system, world, rng))
        else:
            step = partial(reel.advance, system)
        result = resolve_with(step, world, SeededDice(seed, str(rng.random())), answer)
        world = result.world
        yield result


def assert_sound(world):
    for fighter in (world.setting, *world.fighters.values()):
        assert fighter.count >= 0, fighter
        assert all(0 <= meter.value <= meter.maximum for meter in fighter.meters.values()), fighter
    if world.in_play:
        assert world[world.active].role == "hero"
        assert world[world.active].standing
        assert world.foes or not world.scene.fight


def started(system, **options):
    movie, heroes = bundled(system)
    game = Game.start(system, movie, heroes[:1], seed=5, **options)
    game.advance()
    return game


def test_the_same_seed_gives_the_same_events(system):
    def events(seed):
        return [step.events for step in play(system, SMALLEST, bundled(system)[1][:1], seed)]

    assert events(1) == events(1) != events(2)


@pytest.mark.parametrize("party", [1, 2])
@pytest.mark.parametrize("name", ["own", "odd", "feather-phoenix"])
def test_random_play_ends_and_keeps_meters_in_range(system, name, party):
    own, heroes = bundled(system)
    movie = {"own": own, "odd": ODD}.get(name) or find_movie(name, system)
    for seed in range(3):
        for step in play(system, movie, heroes[seed % 2 :][:party], seed):
            assert_sound(step.world)
            assert sum(isinstance(event, ev.SceneEnded) for event in step.events) <= 1
            json.dumps(step.roll)


@pytest.mark.parametrize("scene", [*SMALLEST.scenes, *ODD.scenes], ids=lambda scene: scene.location)
def test_a_scene_with_no_sheets_can_be_won_by_pressing_on(system, scene):
    movie, heroes = replace(SMALLEST, scenes=(scene,)), bundled(system)[1][:1]
    ends = ([*play(system, movie, heroes, seed, plain_action)][-1] for seed in range(10))
    assert any(end.world.outcome == "won" for end in ends)


def test_the_greatest_danger_still_opens(system):
    movie = replace(SMALLEST, scenes=(Scene(location="A plain", danger=1000),))
    assert_sound(next(play(system, movie, bundled(system)[1], 0)).world)


def test_loading_equals_playing(system, tmp_path):
    with started(system, save=tmp_path / "save.jsonl") as game:
        for line in LINES:
            if not game.world.ended:
                game.play(line)
    with Game.resume(tmp_path / "save.jsonl") as loaded:
        assert loaded.world == game.world
        assert [(m.step.events, m.narration) for m in loaded.story.moments] == [
            (m.step.events, m.narration) for m in game.story.moments
        ]


@pytest.mark.parametrize("line", ["move=xyzzy I press on", "target=xyzzy I press on"])
def test_a_refused_action_changes_nothing(system, line, tmp_path):
    save = tmp_path / "save.jsonl"
    with started(system, save=save) as game:
        world, saved = game.world, save.read_bytes()
        with pytest.raises(Refused, match="xyzzy"):
            game.play(line)
        assert (game.world, save.read_bytes()) == (world, saved)


@pytest.mark.parametrize("value", [0, 30])
def test_the_gm_may_set_any_meter(system, value):
    movie, heroes = bundled(system)
    world = next(play(system, replace(movie, scenes=movie.scenes[-1:]), heroes, 0)).world
    for owner in (world.setting, *world.fighters.values()):
        for name in (name for name in owner.meters if owner.meter(name) != value):
            ruling = partial(reel.override, system, who=owner.name, meter=name, value=value)
            after = resolve_with(ruling, world, SeededDice(0, "ruling")).world
            assert_sound(after)
            if after.in_play:
                turn = partial(system.act, action=plain_action(system, after, None))
                assert_sound(resolve_with(turn, after, SeededDice(0, "turn")).world)


@pytest.mark.parametrize("concept", ["", "a drunken monk", "fire sorceress with a sword", "侠"])
def test_an_invented_hero_is_legal_and_plays(system, concept):
    rules = house_rules(system)
    for seed in range(5):
        hero = system.check_hero(Hero(name="Mei", sheet=system.invent_sheet(concept, seed)), rules)
        assert system.check_hero(hero, rules) == hero
        assert json.loads(json.dumps(hero.sheet)) == hero.sheet
        assert system.describe(hero)
    for step in play(system, SMALLEST, [hero], 0):
        assert_sound(step.world)


def test_a_stray_key_on_a_sheet_is_named(system):
    hero = bundled(system)[1][0]
    with pytest.raises(Malformed, match="xyzzy"):
        system.check_hero(replace(hero, sheet={**hero.sheet, "xyzzy": 1}), house_rules(system))
    with pytest.raises(Malformed, match="xyzzy"):
        system.check_scene(replace(SMALLEST.scenes[0], sheet={"xyzzy": 1}))


def test_a_mistyped_sheet_is_refused_cleanly(system):
    hero = bundled(system)[1][0]
    for key in hero.sheet:
        with pytest.raises(WuxiaError):
            system.check_hero(replace(hero, sheet={**hero.sheet, key: [[-1]]}), house_rules(system))


@pytest.mark.parametrize("name", ["odd", "feather-phoenix"])
def test_a_staged_movie_uses_the_games_rules_and_plays(system, name):
    if not isinstance(system, Staging):
        pytest.skip("staging is optional")
    movie = ODD if name == "odd" else find_movie(name, system)
    count = len(movie.scenes)
    for seed in range(2):
        scenes = [system.stage_scene(s, at, count, seed) for at, s in enumerate(movie.scenes)]
        assert any(scene.sheet for scene in scenes)
        assert scenes[-1].boss.sheet
        for step in play(
            system, replace(movie, scenes=tuple(scenes)), bundled(system)[1][:1], seed
        ):
            assert_sound(step.world)


@pytest.mark.parametrize("key", ["hermit-crab", "seln-alora", "white-mountain", "xia"])
def test_a_concept_steers_the_weapon_and_the_sorcery(key):
    system = find_system(key)
    sheet = system.invent_sheet("a drunken swordswoman who throws fireballs", 0)
    card = " ".join(system.describe(system.check_hero(Hero(name="Mei", sheet=sheet), {})))
    assert "sword" in card or "Melee 5" in card
    assert re.search("Fireball|(Primary|Secondary) Fire", card)
