"""One table of a file, sorted into the keys that all games share and a game's own sheet."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import MISSING, fields
from difflib import get_close_matches
from typing import Any, get_type_hints

from narrator.language.pronouns import PRONOUNS
from narrator.library.draft import Place, quoted
from narrator.user.safe_text import one_line
from rules import limits
from rules.content import Character, Hero, Movie, Scene, Secret, Twist, Variant
from rules.errors import Malformed, unknown
from rules.sheets import read_sheet
from rules.text import words

# Shared keys that are younger than plug-in games, any of which may have its own of that name.
LATER_KEYS: dict[type, set[str]] = {
    Hero: {"backstory"},
    Character: {"stance", "partner", "manner", "wants", "knows", "says"},
    Scene: {"people", "twists", "interlude", "lead", "onward", "finds", "variants"},
}
# The keys that hold tables, and the one key that a table may be shortened to: boss = "Cao Ming".
TABLES: dict[str, type] = {
    **dict.fromkeys(("boss", "cast", "people"), Character),
    **dict.fromkeys(("knows", "finds"), Secret),
    "scenes": Scene,
    "twists": Twist,
    "variants": Variant,
}
_SHORTHAND: dict[type, str] = {Character: "name", Twist: "text"}
_PROSE = {
    *("opening", "easy", "chase", "caught", "lost", "fallback", "won", "tagline", "lines", "goal"),
    *("interlude", "lead", "onward", "backstory", "says", "about", "fact", "text", "twists"),
}
_NEVER_EMPTY = ("name", "location", "foes", "about", "says", "text", "given")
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
        prose = key.casefold() in _PROSE or "says" in place
        limit = limits.ACTION_CHARACTERS if prose else limits.NAME_CHARACTERS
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


def sorted_out(
    form: type, table: object, place: Place = (), claimed: Collection[str] = ()
) -> dict[str, Any]:
    """The table, and those within it, as `form` lays it out, with the game's keys in `sheet`.

    A `claimed` key goes into the sheet, and is shared as well only if its value would do.
    """
    if isinstance(table, str) and form in _SHORTHAND:
        table = {_SHORTHAND[form]: table}
    if not isinstance(table, dict):
        raise Malformed(f"A {form.__name__.lower()} must be a table of keys and values.", *place)
    given = {re.sub("[ -]", "_", key.casefold()): value for key, value in table.items()}
    missing = [name for name in _required(form) if name not in given]
    has_sheet = form in LATER_KEYS and "people" not in place  # no game plays a bystander
    shared, sheet = {}, {}
    for key, value in given.items():
        if has_sheet and key in claimed and key in LATER_KEYS[form]:
            sheet[key] = value
            with suppress(Malformed):
                tidy = _tidied(form, key, value, place, ())
                shared[key] = read_sheet(get_type_hints(form)[key], tidy)
        elif key in keys(form):
            shared[key] = _tidied(form, key, value, (*place, key), claimed)
        elif not has_sheet:
            raise Malformed(_stray(key, form) or unknown("key", key, keys(form)), *place, key)
        elif get_close_matches(key, missing, cutoff=0.7):
            raise Malformed(unknown("key", key, missing), *place, key)
        else:
            sheet[key] = value
    return {**shared, "sheet": sheet} if has_sheet else shared


def _tidied(form: type, key: str, value: Any, place: Place, claimed: Collection[str]) -> object:
    if (key in _NEVER_EMPTY and value == "") or (isinstance(value, list) and "" in value):
        raise Malformed(f"'{key}' has nothing between its quotes. Fill it in.", *place)
    match key, value:
        case "boss", _:
            return sorted_out(Character, value, place, claimed)
        case _, list() if key in TABLES:
            return [sorted_out(TABLES[key], v, (*place, n), claimed) for n, v in enumerate(value)]
        case "says", dict() if form is Character:
            return {k.casefold(): [v] if isinstance(v, str) else v for k, v in value.items()}
        case "pronouns", str():
            return pronoun(value) or value
        case "era" | "defeat" | "stance" | "when" | "of", str():
            return value.casefold()
        case "danger" | "on_stage" | "rating", bool():
            raise Malformed(f"'{key}' must be a whole number, not true or false.", *place)
    return value


def pronoun(text: str) -> str | None:
    """As in "She/Her", which gives "she". Of a mixed set, the first is used."""
    typed = words(text)
    forms = {
        form: key
        for key, each in PRONOUNS.items()
        for form in (each.subject, each.object, each.possessive, each.independent)
    }
    return forms[typed[0]] if typed and all(word in forms for word in typed) else None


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
    if form is Movie and key in keys(Scene):
        return f"'{key}' belongs to a scene. Put [[scenes]] above it."
    if form is not Hero and key in keys(Scene):
        return f"'{key}' belongs to the scene. Move it up, to just below its [[scenes]]."
    if form is not Hero and key in keys(Movie):
        return f"'{key}' belongs to the movie. Move it above the first [heading]."
    return unknown("key", key, keys(form)) if get_close_matches(key, keys(form)) else ""
