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
from narrator.library.shelf import find_hero, load_movie, locate
from narrator.library.studio.making import for_hero, new_movie
from narrator.library.studio.reading.reader import read_premise
from narrator.library.writing import movie_toml
from narrator.play.chances import scene_chances
from narrator.user.home import expanded
from narrator.user.settings import Settings
from rules import limits
from rules.errors import Refused, within
from rules.matching import counted
from rules.system import Calculable, find_system, house_rules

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
        list[str] | None, Argument(metavar="PREMISE", help="A title, or a sentence or two.")
    ] = None,
    villain: Annotated[str, Option(metavar="WHO", help="The boss.", show_default=False)] = "",
    goal: Annotated[
        str, Option(metavar="TEXT", help="What must be done.", show_default=False)
    ] = "",
    place: Annotated[str, Option(metavar="WHERE", help="Where.", show_default=False)] = "",
    scenes: Annotated[int | None, Option(metavar="N", help="How many scenes, up to 9.")] = None,
    hero: Annotated[
        str | None, Option("--hero", metavar="HERO", help="The star, whose backstory is used.")
    ] = None,
    system: options.System = None,
    seed: options.Seed = None,
    output: shelving.Output = None,
    force: shelving.Force = False,
    as_json: options.Json = False,
) -> None:
    """Make a movie from a title or a premise, as a file to edit. With neither, it asks.

    Example: wuxia movie new "Steal back the jade wok from Madame Zero"
    """
    game = shelving.game(system) or find_system()
    seed = secrets.randbelow(10**6) if seed is None else seed
    shelving.check_free(output, force)
    text, given = " ".join(title or ()), {"villain": villain, "goal": goal, "place": place}
    if not (text.strip() or hero or any(given.values())):
        text, given = _interview()
    asked = replace(read_premise(text, **given), scenes=scenes)
    if hero:
        asked = for_hero(asked, find_hero(hero, game, house_rules(game), console.warn))
    made = new_movie(asked, game, seed, settings, console.warn)
    film = replace(made.movie, system=game.about.key if system else None)
    if hero:
        star = str(expanded(hero).resolve()) if expanded(hero).is_file() else hero
        film = replace(film, starring=(star,))
    path = shelving.file_away("movie", film.title, movie_toml(film), output, force)
    if path and as_json:
        facts = {"path": str(path), "seed": seed, "source": made.source}
        dated = replace(film, era=film.era or made.plan.era)  # programs rely on there being one
        console.print_json(
            catalogue.as_json(Checked(dated, game), **facts, understood=made.understood())
        )
    elif path:
        heading = f"{film.title} (seed {seed})" if made.source == "offline" else film.title
        parts = [f"  {part.capitalize()}: {text}" for part, text in made.understood().items()]
        hint = "To change a part, use --villain, --goal, --place or --scenes, or edit the file."
        shelving.show(heading, [film.tagline, "", *parts, "", *catalogue.scene_lines(film)], [hint])
        shelving.say_saved(path, output, "wuxia play")


def _interview() -> tuple[str, dict[str, str]]:
    """A premise, and whichever of its parts it does not make plain."""
    text = shelving.ask("What is the movie about? A title, or a sentence or two.", "") or ""
    if not text.strip():
        raise Refused('A movie needs a premise. Try: wuxia movie new "A heist on a space casino"')
    asked = read_premise(text)
    questions = {
        "villain": ("Who is the villain?", asked.villain or asked.foes or asked.gang),
        "goal": ("What must the hero do?", asked.aim or asked.stake),
        "place": ("Where does it happen?", asked.place),
    }
    open_parts = {part: question for part, (question, known) in questions.items() if not known}
    return text, {part: shelving.ask(ask, "a surprise") or "" for part, ask in open_parts.items()}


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
    sampled = len(cast) > 1 or not isinstance(checked.system, Calculable)
    basis = f"Chances are for {listed(names)}, starting each scene fresh, at +{bonus} a turn."
    shelving.show(
        film.title, [*catalogue.scene_lines(film, chances, rough=sampled), "", basis], checked.notes
    )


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
