"""`wuxia movie new`, `check` and `list`."""

import secrets
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option, Typer

from narrator.cli import console, options, shelving
from narrator.language.inflection import listed
from narrator.library import catalogue
from narrator.library.catalogue import shelved
from narrator.library.loading import Checked, read_movie
from narrator.library.shelf import load_movie, locate
from narrator.library.studio.making import new_movie
from narrator.library.writing import movie_toml
from narrator.play.chances import scene_chances
from narrator.user.settings import Settings
from rules import limits
from rules.errors import within
from rules.matching import counted
from rules.system import find_system

movie = Typer(
    name="movie",
    no_args_is_help=True,
    help='Make, check and list movies.\n\nExample: wuxia movie new "Buddha Fist Cop in Paris"',
)


@movie.command()
@options.with_settings(options.MODEL)
def new(
    settings: Settings,
    title: Annotated[
        list[str], Argument(metavar="TITLE", help="Its words choose the genre and places.")
    ],
    system: options.System = None,
    seed: options.Seed = None,
    output: shelving.Output = None,
    force: shelving.Force = False,
    as_json: options.Json = False,
) -> None:
    """Make a three-scene movie to suit a title, as a file to edit.

    Example: wuxia movie new "Buddha Fist Cop in Paris" --seed 7
    """
    game = shelving.game(system) or find_system()
    seed = secrets.randbelow(10**6) if seed is None else seed
    shelving.check_free(output, force)
    made, source = new_movie(" ".join(title), game, seed, settings, console.warn)
    made = replace(made, system=game.about.key if system else None)
    path = shelving.file_away("movie", made.title, movie_toml(made), output, force)
    if path and as_json:
        facts = {"path": str(path), "seed": seed, "source": source}
        console.print_json(catalogue.as_json(Checked(made, game), **facts))
    elif path:
        heading = f"{made.title} (seed {seed})" if source == "offline" else made.title
        shelving.show(heading, [made.tagline, "", *catalogue.scene_lines(made)])
        shelving.say_saved(path, output, "wuxia play")


@movie.command()
def check(
    name: Annotated[str, Argument(metavar="FILE", help="A path, a title, or - for piped text.")],
    heroes: Annotated[
        list[str] | None, Option("--hero", metavar="HERO", help="Whose chances; may be repeated.")
    ] = None,
    bonus: Annotated[int, Option(metavar="N", help="Bonus dice earned each turn.")] = 2,
    system: options.System = None,
    as_json: options.Json = False,
) -> None:
    """Read a movie's TOML or scene cards, and give each scene's odds.

    Example: wuxia movie check feather-phoenix --hero arika --bonus 4
    """
    within("--bonus", bonus, 0, limits.DICE)
    game = shelving.game(system)
    if name == "-":
        checked = read_movie(shelving.piped("movie"), game)
    else:
        checked = load_movie(locate("movie", name, game), game)
    film = checked.content
    checked = replace(checked, notes=(*checked.notes, *catalogue.advice(film)))
    cast = catalogue.cast_for(film, checked.system, heroes or ())
    chances = scene_chances(checked.system, film, cast, bonus)
    names = [each.name for each in cast]
    if as_json:
        console.print_json(catalogue.as_json(checked, heroes=names, bonus=bonus, chances=chances))
        return
    basis = f"Chances are for {listed(names)}, starting each scene fresh, at +{bonus} a turn."
    shelving.show(film.title, [*catalogue.scene_lines(film, chances), "", basis], checked.notes)


@movie.command("list")
def list_movies(system: options.System = None, as_json: options.Json = False) -> None:
    """List your own movies and the bundled ones.

    Example: wuxia movie list --system wuxia-de
    """
    shelving.show_shelves(
        shelved("movie", shelving.game(system), load_movie, console.warn),
        lambda each: f"{each.title} ({counted(len(each.scenes), 'scene')})",
        as_json,
    )
