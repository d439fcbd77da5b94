"""What a new game starts from."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from narrator import casting
from narrator.records import Header
from rules import limits
from rules.content import Hero, Movie
from rules.errors import Refused, within
from rules.system import RuleSystem


def new_header(
    system: RuleSystem,
    movie: Movie,
    heroes: Sequence[Hero],
    rules: Mapping[str, int],
    seed: int | None,
) -> Header:
    """Check the cast against the game and the movie, and fix all that a story starts from."""
    within("The number of heroes", len(heroes), 1, limits.HEROES)
    within("The number of scenes", len(movie.scenes), 1, limits.SCENES)
    names = [hero.name for hero in heroes]
    for scene in movie.scenes:
        system.check_scene(scene)
        cast = [*names, scene.foes, *(each.name for each in (scene.boss, *scene.cast) if each)]
        if twice := next((name for name in cast if cast.count(name) > 1), None):
            raise Refused(f"Two of the cast are called {twice}. Rename one of them.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    lots = Random(f"{seed}/faces")
    about = system.about
    return Header(
        system=about.key,
        game=about.title,
        credit=about.credit,
        voice=about.voice,
        seed=seed,
        heroes=tuple(system.check_hero(hero, rules) for hero in heroes),
        movie=replace(movie, scenes=tuple(casting.with_faces(s, lots) for s in movie.scenes)),
        rules=rules,
    )
