"""What can go wrong. Each message names the cause and, where there is one, the fix."""

from collections.abc import Iterable
from difflib import get_close_matches


class WuxiaError(Exception):
    """Bad input of any kind. Nothing was changed."""


class Refused(WuxiaError):
    """Understood, but against the rules or beyond a limit."""


class Unreadable(WuxiaError):
    """A file or a line that could not be understood, read or written."""


class Unwritable(WuxiaError):
    """A save that cannot take another turn: the disk is full, or the folder is read-only."""


class Ambiguous(WuxiaError):
    """It could mean several things, and guessing might pick the wrong one."""


class Malformed(Refused):
    """A hero or movie with a bad value. `path` lets a reader point at the line."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest or else all of them."""
    names = {each.casefold(): each for each in known}
    name = name[:60]
    if close := get_close_matches(name.casefold(), names, n=1):
        return f"There is no {kind} called '{name}'. Did you mean '{names[close[0]]}'?"
    choices = f" Choose from: {', '.join(names.values())}." if names else ""
    return f"There is no {kind} called '{name}'.{choices}"


def within(what: str, value: int, low: int, high: int, *path: str | int) -> int:
    if not low <= value <= high:
        raise Malformed(f"{what} must be from {low} to {high:,}, not {value}.", *path)
    return value
