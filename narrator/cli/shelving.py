"""What the `hero` and `movie` commands share."""

import os
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from narrator.cli import console
from narrator.library import catalogue
from narrator.library.loading import Checked
from narrator.library.shelf import Entry, Kind, shelf_space
from narrator.user.files import as_text, write_new
from narrator.user.safe_text import one_line
from rules import limits
from rules.errors import Refused, WuxiaError
from rules.system import RuleSystem, find_system

Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="FILE", help="Save here, not on your shelf; - to print."),
]
Force = Annotated[bool, Option("--force", help="Replace a file of the same name.")]

_NAME_COLUMN = 24
_MOST_NOTES = 20


def game(key: str | None) -> RuleSystem | None:
    """The game that --system names, if it was given."""

    return find_system(key) if key else None


def piped(what: str) -> str:
    """All of standard input, as text."""

    return as_text(sys.stdin.buffer.read(limits.FILE_BYTES + 1), f"piped {what}")


def ask(question: str, default: str) -> str | None:
    """The answer, or None at the end of piped input."""
    if console.interactive():
        from prompt_toolkit import prompt

        console.say(f"{question} (Enter for {default})" if default else question)
        return prompt("> ")

    line = sys.stdin.buffer.readline(limits.ACTION_CHARACTERS + 1)
    return as_text(line, "answer", limits.ACTION_CHARACTERS) if line else None


def complain(error: WuxiaError) -> None:
    """At a keyboard the question is asked again. A pipe cannot answer twice."""
    if not console.interactive():
        raise error
    console.say(str(error), "yellow")


def check_free(output: Path | None, force: bool) -> None:
    """Refuse before the player or a model has done any work."""
    if output and not force and os.path.isfile(output):  # noqa: PTH113 (pathlib's may raise)
        raise Refused(f"'{output}' already exists. Choose another name, or use --force.")


def file_away(kind: Kind, name: str, text: str, output: Path | None, force: bool) -> Path | None:
    """Where it was saved, unless it was printed."""

    if output == Path("-"):
        sys.stdout.buffer.write(text.encode())  # TOML is UTF-8, whatever the console is
        return None
    path = output or shelf_space(kind, name, overwrite=force)
    write_new(path, text, overwrite=force)
    return path


def say_saved(path: Path, output: Path | None, command: str) -> None:
    """Say where the file is, and the command that plays it."""
    name = one_line(str(output or path.stem))
    typed = f'"{name}"' if " " in name else name
    print(f"\nSaved as {one_line(str(path))}\nPlay with: {command} {typed}")


def show(heading: str, lines: Iterable[str], notes: Sequence[str] = ()) -> None:
    """Print a card, and then the first of its notes."""
    console.say(heading, "bold")
    for line in lines:
        numbered = line[:1].isdigit()
        _hanging(line, len("1. ") if numbered else len(line) - len(line.lstrip()))
    if notes:
        console.say()
    for note in notes[:_MOST_NOTES]:
        console.say(note, "dim")
    if len(notes) > _MOST_NOTES:
        console.say(f"There are {len(notes) - _MOST_NOTES} more notes; --json gives them all.")


def show_shelves(
    found: Iterable[tuple[Entry, Checked[Any]]], summary: Callable[[Any], str], as_json: bool
) -> None:
    """Print a line for each file, under the name of its shelf."""

    last_shelf = None
    for entry, checked in found:
        key = one_line(entry.path.stem)
        if as_json:
            place = {"key": key, "path": str(entry.path), "bundled": entry.game is not None}
            console.print_json(catalogue.as_json(checked, **place))
            continue
        shelf = checked.system.about.title if entry.game else "Your own"
        if shelf != last_shelf:
            console.say(shelf, "bold")
        last_shelf = shelf
        _hanging(f"  {key:{_NAME_COLUMN}}  {summary(checked.content)}", _NAME_COLUMN + 4)


def _hanging(line: str, indent: int) -> None:
    for part in textwrap.wrap(line, console.WIDTH, subsequent_indent=" " * indent) or [""]:
        console.say(part)
