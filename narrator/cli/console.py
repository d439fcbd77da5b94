"""Printing. Text is never markup, lines fit 80 columns, and no console's encoding can crash it."""

import io
import json
import os
import shutil
import sys
from textwrap import fill
from typing import Any

from rich.console import Console
from rich.text import Text

from narrator.user.safe_text import printable

WIDTH = 80


def prepare_streams() -> None:
    """Make the standard streams safe to use, though closed or in a narrow encoding."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def abandon_output() -> None:
    """After a failed write, so that the flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def console(*, plain: bool = False) -> Console:
    """A console on standard output that reads no markup."""
    width = min(shutil.get_terminal_size().columns, WIDTH) if sys.stdout.isatty() else WIDTH
    system = None if plain else "auto"
    return Console(width=width, markup=False, emoji=False, highlight=False, color_system=system)  # type: ignore[arg-type]


def say(text: str | Text = "", style: str = "", *, plain: bool = False) -> None:
    """A paragraph on standard output."""
    out = console(plain=plain)
    paragraph = Text(printable(text), style) if isinstance(text, str) else text
    for line in paragraph.wrap(out, out.width) or [Text()]:
        line.rstrip()
        out.print(line, soft_wrap=True)


def warn(message: str, label: str = "Warning") -> None:
    """A labelled message on standard error."""
    sys.stdout.flush()
    line = f"{label}: {printable(message)}"
    if sys.stderr.isatty():  # a program that reads it wants one line
        line = "\n".join(
            fill(each, WIDTH, break_long_words=False, break_on_hyphens=False)
            for each in line.split("\n")
        )
    print(line, file=sys.stderr, flush=True)


def print_json(data: Any) -> None:
    """One line of JSON on standard output, flushed."""
    line = json.dumps(data, ensure_ascii=not unicode_ok())
    # These two end a line for many readers, and JSON does not escape them.
    print(line.replace("\u2028", r"\u2028").replace("\u2029", r"\u2029"), flush=True)


def unicode_ok() -> bool:
    """Whether standard output can hold any character."""
    return (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"


def interactive() -> bool:
    """Whether standard input is a terminal."""
    return sys.stdin.isatty()
