"""Heroes and movies as TOML that is pleasant to edit."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import tomlkit

from narrator.library.tables import TABLES
from rules.content import Hero, Movie

_WIDTH = 80
_ALWAYS = ("pronouns", "foes", "rating")
_HINTS = {
    "title": "Check your changes with `wuxia movie check`. Only the title, and each scene's\n"
    "location and danger, are needed. {hero}, {them} and {their} mean the lead.",
    "won": "The epilogues.",
    "props": "Things to use, things to beware of, what the foes carry, and who stands out.",
    "easy": "The ways on: someone talks, or bolts and is caught; or the scene is lost, and\n"
    "the fallback gives the lead.",
    "interlude": "After a win: the pause, what there is to learn, and the way on once it is known.",
}


def as_table(content: Any) -> dict[str, Any]:
    """A hero, a movie or a part of one as a file has it: a game's keys too, and none needless."""
    table: dict[str, Any] = {}
    for each in fields(content):
        value = getattr(content, each.name)
        if each.name == "sheet":
            table |= value
        elif each.name not in _ALWAYS and value in (each.default, {}):
            continue
        elif each.name in TABLES:
            many = isinstance(value, tuple)
            table[each.name] = list(map(as_table, value)) if many else as_table(value)
        else:
            table[each.name] = value
    for person in table.get("people", []) if getattr(content, "people", ()) else []:
        del person["rating"]  # they do not fight
    return table


def hero_toml(hero: Hero, game: str) -> str:
    """The hero's file, for that game."""
    return _dumped({"name": hero.name, "system": game, **as_table(hero)}, {})


def movie_toml(movie: Movie) -> str:
    """The movie's file, with comments on how to edit it."""
    return _dumped(as_table(movie), dict(_HINTS))


def stray_blanks(text: str) -> list[str]:
    """The {blanks} in a text that play will not fill in."""
    return list(dict.fromkeys(re.findall(r"\{(?!(?:hero|them|their)\})\w{1,30}\}", text)))


def _dumped(table: Mapping[str, Any], hints: dict[str, str]) -> str:
    document = tomlkit.document()
    _fill(document, table, hints)
    return tomlkit.dumps(document).lstrip("\n")


def _fill(target: Any, table: Mapping[str, Any], hints: dict[str, str]) -> Any:
    """Each hint is given once, above the first key that it explains."""
    for key, value in sorted(table.items(), key=lambda pair: _place(*pair)):
        if hint := hints.pop(key, None):
            target.add(tomlkit.nl())
            for line in hint.split("\n"):
                target.add(tomlkit.comment(line))
        if key == "says" and isinstance(value, Mapping):
            for occasion, lines in value.items():
                said = lines[0] if len(lines) == 1 else lines
                target.add(tomlkit.key([key, occasion]), _item(f"{key}.{occasion}", said, hints))
        else:
            target.add(key, _item(key, value, hints))
    return target


def _place(key: str, value: object) -> int:
    """Plain keys must come before any heading, and the scenes are best last."""
    if key == "scenes":
        return 2
    return 1 if _is_table(value) and key != "says" else 0


def _is_table(value: object) -> bool:
    inner = value[0] if isinstance(value, list | tuple) and value else value
    return isinstance(inner, Mapping)


def _item(key: str, value: Any, hints: dict[str, str]) -> Any:
    if isinstance(value, Mapping):
        return _fill(tomlkit.table(), value, hints)
    if _is_table(value):
        tables = tomlkit.aot()
        for each in value:
            tables.append(_fill(tomlkit.table(), each, hints))
        return tables
    if isinstance(value, list | tuple):
        return tomlkit.item(list(value)).multiline(len(f"{key} = {value!r}") > _WIDTH)
    if isinstance(value, str) and len(value) > _WIDTH:
        lines = textwrap.wrap(value, _WIDTH, break_long_words=False, break_on_hyphens=False)
        quoted = tomlkit.string("\n".join(lines), multiline=True).as_string()
        return tomlkit.value(quoted.replace('"""', '"""\n', 1))
    return value
