"""The `wuxia` command."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from narrator.cli import console
from narrator.cli.config import config
from narrator.cli.doctor import doctor
from narrator.cli.games import games
from narrator.cli.hero import hero
from narrator.cli.movie import movie
from narrator.cli.narrate import narrate
from narrator.cli.odds import odds
from narrator.cli.play import play
from narrator.cli.recap import recap
from narrator.cli.saves import saves
from narrator.cli.score import score
from rules.errors import WuxiaError

app = typer.Typer(
    name="wuxia",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": console.WIDTH},
)
for command in (play, narrate, score, recap, odds, saves, games, config, doctor):
    app.command()(command)
app.add_typer(hero)
app.add_typer(movie)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"wuxia-narrator {version('wuxia-narrator')}")
        raise typer.Exit


@app.callback()
def wuxia(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Cinematic martial-arts roleplaying: you describe, the dice decide, the narrator tells.

    Example: wuxia play
    """


def main(arguments: list[str] | None = None) -> None:
    # Importing the SDK makes a great many objects that never die. Combing them for garbage,
    # as they load and again at exit, would cost a quarter of a run.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    console.prepare_streams()
    try:
        app(arguments, prog_name="wuxia")
    except WuxiaError as error:
        console.warn(str(error), "Error")
        sys.exit(2)
    except BrokenPipeError:  # as in `wuxia play | head`; silence the flush at exit too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
