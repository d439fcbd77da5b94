"""What a new game starts from."""

import json
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from narrator.story import casting, codec
from narrator.story.records import Header
from rules import limits
from rules.content import Hero, Movie, Scene
from rules.errors import Refused, within
from rules.sheets import read_sheet
from rules.system import RuleSystem

T = TypeVar("T")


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
    for scene in movie.scenes:
        check_scene(system, scene, heroes)
    seed = random.SystemRandom().randrange(10**9) if seed is None else seed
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


def check_scene(system: RuleSystem, scene: Scene, heroes: Sequence[Hero]) -> None:
    """Raise `Refused` unless these heroes can play this scene in this game."""
    within("Danger", scene.danger, 0 if scene.boss else 1, limits.DANGER)
    system.check_scene(scene)
    people = (*heroes, scene.boss, *scene.cast)
    names = Counter([scene.foes, *(person.name for person in people if person)])
    if twice := next((name for name, count in names.items() if count > 1), None):
        raise Refused(f"Two of the cast are called {twice}. Rename one of them.")


def storable(form: type[T], value: T) -> T:
    """The value as a save would give it back. Raises `Refused` if a save could not hold it."""
    if not isinstance(value, form):
        raise Refused(f"{value!r:.60} is not a {form.__name__}.")
    try:
        stored = json.loads(json.dumps(value, default=codec.plain))
    except (TypeError, ValueError) as error:
        raise Refused(f"This {form.__name__} cannot be saved: {error}.") from None
    return read_sheet(form, stored)


def argument(name: str, form: type[T], value: object) -> T:
    """A caller's value as a `form`, as the command line would take it; or else `Refused`."""
    return read_sheet(dict[str, form], {name: value})[name]  # type: ignore[valid-type]
