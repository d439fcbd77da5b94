"""Heroes and movies as TOML that is pleasant to edit."""

import textwrap
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import tomlkit

from rules.content import Character, Hero, Movie, Scene

_WIDTH = 80
_HINTS = {
    "title": "Check your changes with `wuxia movie check`. Only the title, and each scene's\n"
    "location and danger, are needed. {hero}, {them} and {their} mean the lead.",
    "won": "The epilogues.",
    "props": "Things to use, things to beware of, what the foes carry, and who stands out.",
    "easy": "The ways on: someone talks, or bolts and is caught; or the scene is lost, and\n"
    "the fallback gives the lead.",
}


def as_table(content: Hero | Movie | Scene | Character) -> dict[str, Any]:
    """As a file has it: a game's own keys beside the rest, and no needless ones."""
    table: dict[str, Any] = {}
    for each in fields(content):
        value = getattr(content, each.name)
        if each.name == "sheet":
            table |= value
        elif isinstance(value, Character):
            table[each.name] = as_table(value)
        elif value != each.default or each.name in ("pronouns", "foes", "rating"):
            nested = each.name in ("scenes", "cast")
            table[each.name] = [as_table(item) for item in value] if nested else value
    return table


def hero_toml(hero: Hero, game: str) -> str:
    """The hero's file, for that game."""
    return _dumped({"name": hero.name, "system": game, **as_table(hero)}, {})


def movie_toml(movie: Movie) -> str:
    """The movie's file, with comments on how to edit it."""
    return _dumped(as_table(movie), dict(_HINTS))


def _dumped(table: Mapping[str, Any], hints: dict[str, str]) -> str:
    document = tomlkit.document()
    _fill(document, table, hints)
    return tomlkit.dumps(document).lstrip("\n")


def _fill(target: Any, table: Mapping[str, Any], hints: dict[str, str]) -> Any:
    """Each hint is given once, above the first key that it explains."""
    for key, value in sorted(table.items(), key=lambda pair: _is_table(pair[1])):
        if hint := hints.pop(key, None):
            target.add(tomlkit.nl())
            for line in hint.split("\n"):
                target.add(tomlkit.comment(line))
        target.add(key, _item(key, value, hints))
    return target


def _is_table(value: object) -> bool:
    inner = value[0] if isinstance(value, list | tuple) and value else value
    return isinstance(inner, Mapping)


def _item(key: str, value: Any, hints: dict[str, str]) -> Any:
    too_wide = len(f"{key} = {value!r}") > _WIDTH
    if isinstance(value, Mapping):
        return _fill(tomlkit.table(), value, hints)
    if _is_table(value):
        tables = tomlkit.aot()
        for each in value:
            tables.append(_fill(tomlkit.table(), each, hints))
        return tables
    if isinstance(value, list | tuple):
        return tomlkit.item(list(value)).multiline(too_wide)
    if isinstance(value, str) and too_wide:
        lines = textwrap.wrap(value, _WIDTH - 3, break_long_words=False, break_on_hyphens=False)
        return tomlkit.string("\n".join(lines), multiline=True)
    return value
