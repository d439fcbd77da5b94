"""The `wuxia` command."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from narrator.cli import console
from narrator.user.files import cause
from rules.errors import WuxiaError

# Each is a function, or a group of them, in the module of the same name.
COMMANDS = (
    "play", "sequel", "narrate", "score", "recap", "odds", "saves", "games", "config", "doctor",
    "hero", "movie", "advance",
)  # fmt: skip


def build(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """The application, with the commands that are named."""
    app = typer.Typer(
        name="wuxia",
        callback=wuxia,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "max_content_width": console.WIDTH,
        },
    )
    for name in names:
        command = getattr(import_module(f"narrator.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command)
        else:
            app.command()(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"wuxia-narrator {version('wuxia-narrator')}")
        raise typer.Exit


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
    """Run a command line, and exit: with 2 and one line on standard error if it was bad."""
    console.prepare_streams()
    try:
        _run(arguments)
    except WuxiaError as error:
        console.warn(str(error), "Error")
        sys.exit(2)
    except BrokenPipeError:  # as in `wuxia play | head`
        console.abandon_output()
        sys.exit(1)
    except OSError as error:
        console.abandon_output()
        failed = f"use '{error.filename}'" if error.filename else "write the output"
        console.warn(f"Cannot {failed}: {cause(error)}.", "Error")
        sys.exit(2)


def _run(arguments: list[str] | None) -> None:
    # A command that is named loads alone. Help, completion and did-you-mean need them all.
    typed = sys.argv[1:] if arguments is None else arguments
    if typed[:1] == ["help"]:
        arguments = typed = [*typed[1:], "--help"]
    app = build([name for name in typed[:1] if name in COMMANDS] or COMMANDS)
    try:
        app(arguments, prog_name="wuxia")
    finally:
        sys.stdout.flush()  # now, while a failure can still be reported
