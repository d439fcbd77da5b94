"""`wuxia hero new`, `check` and `list`."""

import secrets
from typing import Annotated

from typer import Argument, Option, Typer

from narrator.cli import console, options, shelving
from narrator.library import catalogue
from narrator.library.catalogue import shelved
from narrator.library.loading import Checked, read_hero
from narrator.library.shelf import load_hero, locate
from narrator.library.studio.concept import finished
from narrator.library.studio.interview import interview
from narrator.library.studio.making import new_hero
from narrator.library.writing import hero_toml
from narrator.user.settings import Settings
from rules.content import Hero
from rules.system import find_system, house_rules

hero = Typer(
    name="hero",
    no_args_is_help=True,
    help='Make, check and list heroes.\n\nExample: wuxia hero new "a retired assassin"',
)


@hero.command()
@options.with_settings(options.MODEL)
def new(
    settings: Settings,
    concept: Annotated[
        list[str] | None, Argument(metavar="CONCEPT", help="Who they are, in a line.")
    ] = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="The hero's name.")] = None,
    pronouns: Annotated[str | None, Option(metavar="WORD", help="she, he, they or it.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="A profession or rank.")] = None,
    system: options.System = None,
    rules: options.Rules = None,
    seed: options.Seed = None,
    output: shelving.Output = None,
    force: shelving.Force = False,
    as_json: options.Json = False,
) -> None:
    """Make a hero from a one-line concept, or by a few questions.

    Example: wuxia hero new "Mei Lin, a drunken swordswoman"
    """
    game = shelving.game(system) or find_system()
    house = house_rules(game, options.chosen_rules(rules))
    seed = secrets.randbelow(10**6) if seed is None else seed
    given = {"name": name, "pronouns": pronouns, "title": title}
    shelving.check_free(output, force)
    if concept:
        made = new_hero(" ".join(concept), game, house, seed, settings, console.warn)
        made = finished(made, game, house, **given)
    else:
        made = interview(game, house, seed, given, shelving.ask, shelving.complain)
    text = hero_toml(made, game.about.key)
    if path := shelving.file_away("hero", made.name, text, output, force):
        _show(read_hero(text, game, house), as_json, path=str(path))
        if not as_json:
            flag = f"--system {game.about.key} " if system else ""
            shelving.say_saved(path, output, f"wuxia play {flag}--hero")


@hero.command()
def check(
    name: Annotated[str, Argument(metavar="FILE", help="A path, a name, or - for piped text.")],
    system: options.System = None,
    rules: options.Rules = None,
    as_json: options.Json = False,
) -> None:
    """Show how a hero's sheet is read, from TOML or plain text.

    Example: wuxia hero check arika
    """
    game, house = shelving.game(system), options.chosen_rules(rules)
    if name == "-":
        _show(read_hero(shelving.piped("sheet"), game, house), as_json)
    else:
        _show(load_hero(locate("hero", name, game), game, house), as_json)


@hero.command("list")
def list_heroes(system: options.System = None, as_json: options.Json = False) -> None:
    """List your own heroes and the bundled ones.

    Example: wuxia hero list --system wuxia-de
    """
    shelving.show_shelves(
        shelved("hero", shelving.game(system), load_hero, console.warn),
        lambda each: ", ".join(filter(None, (each.name, each.title))),
        as_json,
    )


def _show(checked: Checked[Hero], as_json: bool, **more: object) -> None:

    if as_json:
        console.print_json(catalogue.as_json(checked, **more))
        return
    heading, *lines = catalogue.hero_lines(checked.content, checked.system)
    shelving.show(heading, lines, checked.notes)
