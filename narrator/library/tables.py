"""One table of a file, sorted into the keys that all games share and a game's own sheet."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, fields
from difflib import get_close_matches
from typing import Any

from narrator.language.pronouns import PRONOUNS
from narrator.library.draft import Place, quoted
from narrator.user.text import one_line
from rules import limits
from rules.content import Character, Movie, Scene
from rules.errors import Malformed, unknown

_PROSE = ("opening", "easy", "chase", "caught", "lost", "fallback", "won", "tagline", "lines")
_NEVER_EMPTY = ("name", "location", "foes")
_DEEPEST = 8
_LARGEST = 10**9


def cleaned(value: object, *place: str | int) -> Any:
    """Plain JSON data, with all of its text safe to print and within the limits."""
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    if len(place) > _DEEPEST:
        raise Malformed(f"{quoted(key)} is nested too deeply.", *place)
    if isinstance(value, dict):
        return _cleaned_table(value, place)
    if isinstance(value, list | tuple):
        return [cleaned(each, *place, index) for index, each in enumerate(value)]
    if isinstance(value, str):
        limit = limits.ACTION_CHARACTERS if key.casefold() in _PROSE else limits.NAME_CHARACTERS
        if len(text := one_line(value)) > limit:
            message = f"{quoted(key)} has {len(text):,} characters; the limit is {limit:,}."
            raise Malformed(message, *place)
        return text
    if isinstance(value, int | float) and abs(value) < _LARGEST and math.isfinite(value):
        return value
    raise Malformed(f"{quoted(key)} must be text in quotes, or a number of ordinary size.", *place)


def _cleaned_table(table: Mapping[str, object], place: Place) -> dict[str, Any]:
    result, seen = {}, set()
    for raw, value in table.items():
        key = one_line(raw)
        if not 0 < len(key) <= limits.NAME_CHARACTERS:
            raise Malformed(f"A name has 1 to {limits.NAME_CHARACTERS} characters.", *place, raw)
        if key.casefold() in seen:
            raise Malformed(f"{quoted(key)} is given twice. Keep one.", *place, key)
        seen.add(key.casefold())
        result[key] = cleaned(value, *place, key)
    return result


def sorted_out(form: type, table: object, *place: str | int) -> dict[str, Any]:
    """The table as `form` lays it out, with every other key gathered into `sheet`."""
    if not isinstance(table, dict):
        raise Malformed(f"A {form.__name__.lower()} must be a table of keys and values.", *place)
    given = {re.sub("[ -]", "_", key.casefold()): value for key, value in table.items()}
    missing = [name for name in _required(form) if name not in given]
    known = keys(form)
    shared, sheet = {}, {}
    for key, value in given.items():
        if key in known:
            shared[key] = _tidied(key, value, (*place, key))
        elif get_close_matches(key, missing, cutoff=0.7):
            raise Malformed(unknown("key", key, missing), *place, key)
        else:
            sheet[key] = value
    return {**shared, "sheet": sheet}


def _tidied(key: str, value: object, place: Place) -> object:
    if key == "pronouns" and isinstance(value, str):
        return pronoun(value) or value
    if key in ("era", "defeat") and isinstance(value, str):
        return value.casefold()
    if key in ("danger", "on_stage", "rating") and isinstance(value, bool):
        raise Malformed(f"'{key}' must be a whole number, not true or false.", *place)
    if (key in _NEVER_EMPTY and value == "") or (isinstance(value, list) and "" in value):
        raise Malformed(f"'{key}' has nothing between its quotes. Fill it in.", *place)
    return value


def pronoun(text: str) -> str | None:
    """As in "She/Her", which gives "she". Of a mixed set, the first is used."""
    words = re.findall(r"[^\s/,()\[\].-]+", text.casefold())
    forms = {
        form: key
        for key, each in PRONOUNS.items()
        for form in (each.subject, each.object, each.possessive, each.independent)
    }
    return forms[words[0]] if words and all(word in forms for word in words) else None


def keys(form: type) -> list[str]:
    """The keys that every game's file may have in this kind of table."""
    return [each.name for each in fields(form) if each.name != "sheet"]


def _required(form: type) -> list[str]:
    return [each.name for each in fields(form) if each.default is each.default_factory is MISSING]


@contextmanager
def game_checks(form: type, *place: str | int) -> Iterator[None]:
    """Place a game's complaint. It knows only its own keys, so suggest the shared ones here."""
    try:
        yield
    except Malformed as error:
        message, key = str(error), str(error.path[-1]) if error.path else ""
        if message.startswith("There is no key") and "Did you mean" not in message:
            inner = Character if {"boss", "cast"} & set(error.path[:-1]) else form
            message = _stray(key, inner) or message
        raise Malformed(message, *place, *error.path) from None


def _stray(key: str, form: type) -> str:
    # In TOML a key belongs to the last heading above it, which surprises everyone once.
    if form is Character and key in keys(Scene):
        return f"'{key}' belongs to the scene. Move it above the scene's boss and cast."
    if form in (Scene, Character) and key in keys(Movie):
        return f"'{key}' belongs to the movie. Move it above the first [[scenes]]."
    return unknown("key", key, keys(form)) if get_close_matches(key, keys(form)) else ""
