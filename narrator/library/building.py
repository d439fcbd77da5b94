"""A draft into a hero or a movie that its game has accepted."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from narrator.library.cards import WORDS
from narrator.library.draft import Draft
from narrator.library.tables import LATER_KEYS, cleaned, game_checks, sorted_out
from rules import limits
from rules.content import Hero, Movie, Scene, characters
from rules.errors import Malformed, within
from rules.sheets import read_sheet
from rules.system import BUILT_IN, RuleSystem

T = TypeVar("T")

_FOR_THE_SHELF = ("system", "aliases")  # they help to find a hero, and are no part of one


def build_hero(draft: Draft, system: RuleSystem, rules: Mapping[str, int]) -> Hero:
    """The checked hero, or `Malformed` saying where the bad value is."""

    def build(claimed: Collection[str]) -> Hero:
        table = sorted_out(Hero, cleaned(draft.data), claimed=claimed)
        for key in _FOR_THE_SHELF:
            table["sheet"].pop(key, None)
        _lift_strays(table["sheet"], system, draft)
        hero = read_sheet(Hero, table)
        with game_checks(Hero):
            return system.check_hero(hero, rules)

    with draft.pointing():
        return _offered(system, build)


def build_movie(draft: Draft, system: RuleSystem) -> Movie:
    """The checked movie, or `Malformed` saying where the bad value is."""

    def build(claimed: Collection[str]) -> Movie:
        table = sorted_out(Movie, cleaned(draft.data), claimed=claimed)
        scenes = table.get("scenes", [])
        if not isinstance(scenes, list) or not scenes:
            raise Malformed("A movie needs scenes. Start each with [[scenes]].", "scenes")
        within("The number of scenes", len(scenes), 1, limits.SCENES, "scenes")
        movie = read_sheet(Movie, table)
        if not movie.title:
            raise Malformed("'title' has nothing between its quotes. Fill it in.", "title")
        within("The number of stars", len(movie.starring), 0, limits.HEROES, "starring")
        for index, variant in enumerate(movie.variants):
            if variant.of not in ("won", "lost"):
                fix = "Put it in its scene, under [[scenes.variants]]."
                raise Malformed(f"A movie has no '{variant.of}'. {fix}", "variants", index)
        for index, scene in enumerate(movie.scenes):
            with game_checks(Scene, "scenes", index):
                _check_scene(scene)
                system.check_scene(scene)
        return movie

    with draft.pointing():
        return _offered(system, build)


def _offered(system: RuleSystem, build: Callable[[Collection[str]], T]) -> T:
    """Build with each of the later keys in a plug-in's sheet, unless the plug-in refuses it."""
    claimed = set() if system.about.key in BUILT_IN else set[str]().union(*LATER_KEYS.values())
    while True:
        try:
            return build(claimed)
        except Malformed as error:
            if not error.path:  # it may be any of them
                with suppress(Malformed):
                    return build(())
            if not error.path or error.path[-1] not in claimed:
                raise
            claimed.remove(str(error.path[-1]))


def _lift_strays(sheet: dict[str, Any], system: RuleSystem, draft: Draft) -> None:
    """To TOML, `chi = 3` written below `[skills]` is one more skill. Nobody means that."""
    prompts = system.about.sheet_prompts
    names = {prompt.key: prompt.key for prompt in prompts if prompt.answer == "number"}
    if "chi" in names:
        names |= dict.fromkeys(WORDS.listing("names of chi"), "chi")

    def lift(table: dict[str, Any], name: str, key: str, *place: str) -> None:
        if key in sheet:
            raise Malformed(f"'{key}' is given twice. Keep one.", *place, name)
        sheet[key] = table.pop(name)
        draft.lines[key,] = draft.line((*place, name)) or 0

    own = {prompt.key for prompt in prompts}
    for name in sorted((sheet.keys() - own) if "chi" in names else ()):
        if name in names or name in WORDS.listing("stand-ins for chi"):
            lift(sheet, name, "chi")
    for prompt in prompts:
        if prompt.answer == "ratings" and isinstance(ratings := sheet.get(prompt.key), dict):
            for name in [name for name in ratings if name.casefold() in names]:
                lift(ratings, name, names[name.casefold()], prompt.key)


def _check_scene(scene: Scene) -> None:
    within("Danger", scene.danger, 1, limits.DANGER, "danger")
    if scene.on_stage is not None:
        within("on_stage", scene.on_stage, 1, limits.DANGER, "on_stage")
    within("The size of the cast", len(scene.cast), 0, limits.DICE, "cast")
    for index, variant in enumerate(scene.variants):
        if variant.of == "won":
            fix = "Put it above the first scene, under [[variants]]."
            raise Malformed(f"'won' is the movie's epilogue. {fix}", "variants", index)
    taken = {scene.foes.casefold()}
    for place, person in characters(scene).items():
        within(f"{person.name}'s rating", person.rating, 1, limits.DICE, *place, "rating")
        if person.name.casefold() in taken:
            message = f"Two in this scene are called '{person.name}'. Rename one."
            raise Malformed(message, *place, "name")
        taken.add(person.name.casefold())
