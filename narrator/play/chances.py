"""How likely a party is to win each scene of a movie, in any game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from narrator.play.header import new_header
from rules import reel
from rules.action import Action
from rules.content import Hero, Movie
from rules.dice import SeededDice
from rules.stage import resolve_with
from rules.system import Calculable, RuleSystem, house_rules
from rules.world import World

SAMPLES = 200
SAMPLED_TURNS = 800  # a scene; long ones get fewer samples rather than a long wait


def scene_chances(
    system: RuleSystem,
    movie: Movie,
    heroes: Sequence[Hero],
    bonus: int = 2,
    rules: Mapping[str, int] | None = None,
) -> list[float]:
    """For heroes who start each scene fresh. Exact where the game can say, else sampled."""
    header = new_header(system, movie, heroes, house_rules(system, rules), seed=0)
    starts = (
        World.before(replace(movie, scenes=(scene,)), header.heroes, header.rules)
        for scene in header.movie.scenes
    )
    return [_chance(system, start, bonus) for start in starts]


def play_out(system: RuleSystem, world: World, bonus: int, seed: int) -> tuple[World, int]:
    """The next scene, played on the game's own defaults, and how many turns it took."""
    world, turns = _opened(system, world, seed), 0
    while world.in_play:
        action = system.read(world, Action(hero=world.active, text="I press on", bonus=bonus))
        dice = SeededDice(seed, f"{world.number}/{turns}")
        world = resolve_with(partial(system.act, action=action), world, dice).world
        turns += 1
    return world, turns


def _opened(system: RuleSystem, world: World, seed: int) -> World:
    return resolve_with(partial(reel.advance, system), world, SeededDice(seed, "open")).world


def _chance(system: RuleSystem, start: World, bonus: int) -> float:
    if isinstance(system, Calculable):
        exact = system.chance(_opened(system, start, 0), bonus)
        if exact is not None:
            return exact
    outcomes = []
    turns = 0
    while len(outcomes) < SAMPLES and turns < SAMPLED_TURNS:
        world, took = play_out(system, start, bonus, seed=len(outcomes))
        outcomes.append(world.outcome)
        turns += took
    return outcomes.count("won") / len(outcomes)
