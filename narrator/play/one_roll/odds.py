"""The chances of one roll and of its scene, in any game, by playing them many times."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeGuard

from narrator.library.shelf import find_hero, find_movie
from narrator.play.chances import scene_chances
from narrator.play.game import Game
from rules import events as ev
from rules.content import Movie, Scene
from rules.dice import SeededDice
from rules.stage import resolve_with
from rules.system import find_system, house_rules

SAMPLES = 200  # rolls; a share of that many is within 7 points 19 times in 20


@dataclass(frozen=True)
class Chances:
    """For one bonus: what is rolled, and shares from 0 to 1."""

    bonus: int
    roll: str
    any_success: float  # a blow lands
    fells: float  # a foe is out
    hit: float  # the hero is struck in return
    cleared: float  # the scene is won, on the game's usual moves


def skirmish(system: str, hero: str | None, danger: int) -> Game:
    """A fight of that Danger, for a hero's sheet or else for the game's usual star."""
    rules = find_system(system)
    star = hero or find_movie(rules.about.movie, rules).starring[0]
    movie = Movie(title="", scenes=(Scene(location="", danger=danger),))
    game = Game.start(rules, movie, [find_hero(star, rules, house_rules(rules))], seed=0)
    game.advance()
    return game


def sampled(game: Game, move: str, bonuses: Iterable[int]) -> Iterator[Chances]:
    """For the hero who is up in a game's first scene. With no `move`, the game picks one."""
    header, world = game.story.header, game.world
    for bonus in bonuses:
        proposal = game.propose(f"bonus={bonus} I attack", move)
        hero = proposal.action.hero
        play = partial(game.system.act, action=proposal.action)
        rolls = [resolve_with(play, world, SeededDice(n, "odds")).events for n in range(SAMPLES)]
        felled = [roll for roll in rolls if any(_fells(event, hero) for event in roll)]
        struck = [{each.who for each in roll if _lands(each, hero)} for roll in rolls]
        yield Chances(
            bonus,
            game.system.preview(world, proposal.action),
            len([each for each in struck if each - {hero}]) / SAMPLES,
            len(felled) / SAMPLES,
            len([each for each in struck if hero in each]) / SAMPLES,
            scene_chances(game.system, header.movie, header.heroes, bonus, header.rules)[0],
        )


def _fells(event: ev.Event, hero: str) -> TypeGuard[ev.Fell]:
    return isinstance(event, ev.Fell) and event.who != hero


def _lands(event: ev.Event, hero: str) -> TypeGuard[ev.Struck | ev.Fell]:
    return _fells(event, hero) or (isinstance(event, ev.Struck) and event.result == "landed")
