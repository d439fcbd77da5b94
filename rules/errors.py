"""What can go wrong. Each message names the cause and, where there is one, the fix."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

_MOST_CHOICES = 16


class WuxiaError(Exception):
    """Bad input of any kind. Nothing was changed."""


class Refused(WuxiaError):
    """Understood, but against the rules or beyond a limit."""


class Unknown(Refused):
    """A name that is none of those on offer."""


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


@contextmanager
def inside(*path: str | int) -> Iterator[None]:
    """Any bad value that is found here lies in the table at this path."""
    try:
        yield
    except Malformed as error:
        raise Malformed(str(error), *path, *error.path) from None


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The name that is most like what was typed, or else that has a word very like it."""
    names = {each.casefold(): each for each in known}
    words = {word: names[name] for name in reversed(names) for word in re.findall(r"\w{3,}", name)}
    for spellings, least in ((names, cutoff), (words, 0.8)):
        if close := get_close_matches(typed[:60].casefold(), spellings, 1, least):
            return spellings[close[0]]
    return None


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest or else the first of them."""
    names = list(dict.fromkeys(known))
    missing = f"There is no {kind} called '{name[:60]}'."
    if meant := nearest(name, names):
        return f"{missing} Did you mean '{meant}'?"
    if not names:
        return missing
    more = f" and {len(names) - _MOST_CHOICES} more" if len(names) > _MOST_CHOICES else ""
    return f"{missing} Choose from: {', '.join(names[:_MOST_CHOICES])}{more}."


def among(kind: str, given: Iterable[str], known: Collection[str], key: str) -> None:
    """Raise `Malformed` for the first name under that key of a sheet that is not known."""
    for name in given:
        if name not in known:
            path = (key, name) if isinstance(given, Mapping) else (key,)
            raise Malformed(unknown(kind, name, known), *path)


def within(what: str, value: int, low: int, high: int, *path: str | int) -> int:
    """The value, or `Malformed` if it is not from `low` to `high`."""
    if not low <= value <= high:
        raise Malformed(f"{what} must be from {low} to {high:,}, not {value}.", *path)
    return value
