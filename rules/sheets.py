"""Checking plain data against a dataclass, with errors that a player can act on."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError

from rules.errors import Malformed, unknown

T = TypeVar("T")

_EXPECTED = {
    "int": "a whole number",
    "string": "text in quotes",
    "bool": "true or false",
    "tuple": "a list in [brackets]",
    "dict": "a table",
    "dataclass": "a table",
}


def read_sheet(form: type[T], data: object, *path: str | int) -> T:
    """`data` as a `form`. A missing, unknown or mistyped key raises `Malformed`."""
    try:
        sheet: T = adapter(form).validate_python(data, extra="forbid")  # type: ignore[arg-type]
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        first = min(error.errors(), key=lambda each: each["type"] == "missing")
        raise Malformed(_explain(form, first), *path, *first["loc"]) from None
    return sheet


def as_sheet(value: Any) -> Any:
    """A dataclass as plain JSON data."""
    form: type = type(value)
    return adapter(form).dump_python(value, mode="json")


@cache
def adapter(form: type) -> TypeAdapter[Any]:
    """Pydantic's validator and serialiser for a type, built once."""
    return TypeAdapter(form)


def _explain(form: type, error: Mapping[str, Any]) -> str:
    if error["loc"][-1:] == ("[key]",):
        return f"'{error['input']}' is none of {error.get('ctx', {}).get('expected', 'the keys')}."
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "The sheet")
    if error["type"] == "missing":
        return f"'{key}' is missing."
    if error["type"] == "unexpected_keyword_argument":
        return unknown("key", key, _keys(form, error["loc"][:-1]))
    given = repr(error["input"])[:60]
    expected = error.get("ctx", {}).get("expected") or _EXPECTED.get(error["type"].split("_")[0])
    if error["type"] == "int_type" and isinstance(error["input"], str):
        expected = "a whole number with no quotes"
    return f"'{key}' must be {expected}, not {given}." if expected else f"'{key}': {error['msg']}."


def _keys(form: Any, path: tuple[str | int, ...]) -> list[str]:
    """The keys allowed in the table that `path` leads to."""
    while not is_dataclass(form):
        form = next((each for each in get_args(form) if is_dataclass(each) or get_args(each)), None)
        if form is None:
            return []
    hints = get_type_hints(form)
    for place, part in enumerate(path):
        if isinstance(part, str) and part in hints:
            return _keys(hints[part], path[place + 1 :])
    return [each.name for each in fields(form) if each.name != "sheet"]
