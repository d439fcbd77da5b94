"""TOML into a draft. The parser forgets lines, so a second, rough pass finds them."""

import re
import tomllib
from collections import Counter
from contextlib import suppress

from narrator.library.draft import Draft, Place, at, folded, quoted
from narrator.user.text import one_line
from rules import limits
from rules.errors import Unreadable

_KEY_PART = r""""[^"]*+"|'[^']*+'|[\w-]++"""
_KEY = rf"(?:{_KEY_PART})(?:\s*+\.\s*+(?:{_KEY_PART}))*+"


def is_toml(text: str) -> bool:
    """Judged by the content, as people paste either kind of sheet under either suffix."""
    signs = r"""\[\[\s*+scenes?|["']?(?:name|title|system)["']?[ \t]*+=[ \t]*+["'“‘]"""
    return any(re.match(signs, line.lstrip(), re.IGNORECASE) for line in text.split("\n"))


def read_toml(text: str) -> Draft:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > limits.TOML_DOTS:
            raise Unreadable(at(number, "This line is too long. Break it up."))
    try:
        data = _parse(text, lines)
    except (ValueError, RecursionError):
        raise Unreadable("A number is too long, or a list is nested too deeply.") from None
    return Draft(data, _find_lines(lines))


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


def _find_lines(lines: list[str]) -> dict[Place, int]:
    places: dict[Place, int] = {}
    tables: Counter[Place] = Counter()
    table: Place = ()
    in_long_string = False
    for number, line in enumerate(map(_mend, lines), 1):
        place: Place = ()
        if in_long_string:
            pass
        elif header := re.match(rf"\s*+(\[\[?)\s*+({_KEY})\s*+\]", line):
            place = table = _open_table(_steps(header[2]), header[1] == "[[", tables)
        elif pair := re.match(rf"\s*+({_KEY})\s*+=", line):
            place = (*table, *_steps(pair[1]))
        for length in range(1, len(place) + 1):
            places.setdefault(place[:length], number)
        in_long_string ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return places


def _steps(key: str) -> Place:
    return folded(tuple(part.strip("\"'") for part in re.findall(_KEY_PART, key)))


def _open_table(steps: Place, repeats: bool, tables: Counter[Place]) -> Place:
    """`[scenes.boss]` is the boss of the latest `[[scenes]]`."""
    place: Place = ()
    for depth, step in enumerate(steps, 1):
        place = (*place, step)
        if repeats and depth == len(steps):
            tables[place] += 1
        if tables[place]:
            place = (*place, tables[place] - 1)
    return place
