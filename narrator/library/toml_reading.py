"""TOML into a draft, even after a word processor or a chat has been at it."""

import re
import tomllib
from contextlib import suppress

from narrator.library.draft import Draft, at, quoted
from narrator.user.safe_text import one_line
from rules import limits
from rules.errors import Unreadable


def is_toml(text: str) -> bool:
    """Judged by the content, as people paste either kind of sheet under either suffix."""
    signs = r"""\[\[\s*+scenes?|["']?(?:name|title|system)["']?[ \t]*+=[ \t]*+["'“‘]"""
    return any(re.match(signs, line.lstrip(), re.IGNORECASE) for line in text.split("\n"))


def read_toml(text: str) -> Draft:
    """Bad syntax raises `Unreadable`, with the line."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > limits.TOML_DOTS:
            raise Unreadable(at(number, "This line is too long. Break it up."))
    try:
        data = _parse(text, lines)
    except (ValueError, RecursionError):
        raise Unreadable("A number is too long, or a list is nested too deeply.") from None
    return Draft(data, from_toml=True)


def _parse(text: str, lines: list[str]) -> dict[str, object]:
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    try:
        return tomllib.loads("\n".join(map(_mend, lines)))
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(_explain(str(error), lines)) from None


def _mend(line: str) -> str:
    """Undo what a word processor or a chat does to a file, and quote a key that has spaces."""
    if line.startswith("```"):
        return ""
    line = line.replace("\xa0", " ").replace("\u200b", "")
    if '"' not in line and re.match(r"[^=“‘]*+(?:=[\s\[]*+)?[“‘]", line):
        line = re.sub("[“”]", '"', line) if "“" in line else re.sub(r"‘|’(?!\w)", '"', line)
    if bare := re.fullmatch(r"\s*+(\w[\w '’-]*+)=(\s*+\d++\s*+(?:#.*)?)", line):
        return f'"{bare[1].strip()}" ={bare[2]}'
    return line


def _explain(complaint: str, lines: list[str]) -> str:
    cause, _, where = complaint.rpartition(" (at ")
    found = re.match(r"line (\d+)", where)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Cannot mutate", "Duplicate")):
        fix = "is given twice. Keep one, and start each scene with [[scenes]]"
    elif cause.startswith("Invalid value"):
        fix = 'has a value that TOML cannot read. Put text in "quotes"'
    else:
        fix = f"is not valid TOML ({one_line(cause)}). Check its quotes, commas and brackets"
    return at(number, f"{quoted(one_line(lines[number - 1]))} {fix}.")
