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
SAMPLED_TURNS = 360  # in a whole movie; long ones get fewer samples rather than a long wait
_LEAST_SAMPLES = 12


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
    turns = SAMPLED_TURNS // len(movie.scenes)
    return [chance_now(system, start, bonus, turns) for start in starts]


def chance_now(system: RuleSystem, world: World, bonus: int = 2, turns: int = 200) -> float:
    """Of winning the scene in play, or else the next. Sampling stops after about `turns`."""
    if isinstance(system, Calculable):
        exact = system.chance(_opened(system, world, 0), bonus)
        if exact is not None:
            return exact
    outcomes: list[str | None] = []
    while len(outcomes) < _LEAST_SAMPLES or (len(outcomes) < SAMPLES and turns > 0):
        end, took = play_out(system, world, bonus, seed=len(outcomes))
        outcomes.append(end.outcome)
        turns -= took
    return outcomes.count("won") / len(outcomes)


def play_out(system: RuleSystem, world: World, bonus: int, seed: int) -> tuple[World, int]:
    """The scene in play or the next, played on the game's defaults, and how many turns it took."""
    world, turns = _opened(system, world, seed), 0
    while world.in_play:
        action = system.read(world, Action(hero=world.active, text="I press on", bonus=bonus))
        dice = SeededDice(seed, f"{world.number}/{turns}")
        world = resolve_with(partial(system.act, action=action), world, dice).world
        turns += 1
    return world, turns


def _opened(system: RuleSystem, world: World, seed: int) -> World:
    if world.in_play:
        return world
    return resolve_with(partial(reel.advance, system), world, SeededDice(seed, "open")).world
