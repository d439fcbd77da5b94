"""Reads phrasebook files: `[beat tags]` headings, and under each a line of prose to a line."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from narrator.telling.builtin import schema
from narrator.user.files import read_text
from narrator.user.safe_text import one_line
from rules.errors import Refused, Unreadable, unknown
from rules.system import find_system

SLOT = re.compile(r"\{([^{}]*)\}")
_BUNDLED = Path(__file__).parent / "phrases"
_SHELVES = Path(__file__).parents[2] / "library" / "shelves"
_FOE_SLOTS = frozenset(("foe", "foes", "other", "many", "fallen"))


class Condition(NamedTuple):
    """When a line may be said: one tag of each of `needs` holds, and none of `bars`."""

    needs: tuple[frozenset[str], ...]
    bars: frozenset[str]

    def holds(self, tags: frozenset[str]) -> bool:
        return tags.isdisjoint(self.bars) and not any(map(tags.isdisjoint, self.needs))


class Line(NamedTuple):
    """One line of a phrasebook, with its slots still empty."""

    beat: str
    text: str
    condition: Condition
    slots: frozenset[str]  # the roles that must be cast
    guest: bool  # from a game's shelf or the user's folder, and so preferred
    wry: bool  # a joke, and so rationed

    @property
    def id(self) -> str:
        return line_id(self.text)


Book = Callable[[str], dict[Condition, list[Line]]]


@lru_cache(maxsize=4096)
def line_id(text: str) -> str:
    """Made from the words alone, so that editing a file leaves the other lines' ids as they are."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


@cache
def bundled() -> tuple[Line, ...]:
    """Every line that all games share."""
    return read_folder(_BUNDLED, guest=False)


def book(system: str, own: Iterable[Line]) -> Book:
    """The lines for each beat. A bundled beat is read when first wanted: one roll needs few."""
    guests = (*of_game(system), *own)

    @cache
    def lines_for(beat: str) -> dict[Condition, list[Line]]:
        alike: dict[Condition, list[Line]] = {}
        for line in (*_of_beat(beat), *(line for line in guests if line.beat == beat)):
            alike.setdefault(line.condition, []).append(line)
        return alike

    return lines_for


@cache
def _of_beat(beat: str) -> tuple[Line, ...]:
    sections = (each for each in _sections() if each.startswith((f"[{beat} ", f"[{beat}]")))
    return tuple(parse("\n".join(sections).splitlines(), f"[{beat}]", guest=False))


@cache
def _sections() -> list[str]:
    texts = (file.read_text(encoding="utf-8") for file in _files(_BUNDLED))
    return [f"[{section}" for text in texts for section in f"\n{text}".split("\n[")[1:]]


@cache
def of_game(system: str) -> tuple[Line, ...]:
    """The lines on a game's own shelf; none if the game is not installed."""
    shelf: Path | None = _SHELVES / system
    if shelf and not shelf.is_dir():
        try:
            shelf = find_system(system).about.shelf
        except Refused:  # a save can be told without the game that wrote it
            return ()
    return read_folder(shelf / "phrases") if shelf else ()


def read_folder(folder: Path, *, guest: bool = True) -> tuple[Line, ...]:
    """Every line of every .txt file there, or `Unreadable` naming the first bad one."""
    files = _files(folder)
    read = _as_typed if guest else _as_shipped
    return tuple(line for file in files for line in parse(read(file), str(file), guest=guest))


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() == ".txt")


def _as_typed(file: Path) -> Iterable[str]:
    return map(one_line, read_text(file, "phrasebook").splitlines())


def _as_shipped(file: Path) -> Iterable[str]:
    return file.read_text(encoding="utf-8").splitlines()


def parse(rows: Iterable[str], source: str, *, guest: bool = True) -> Iterator[Line]:
    """The lines of one file. Raises `Unreadable`, naming `source` and the row."""
    beat = tags = ""
    for number, row in enumerate(rows, 1):
        try:
            if row.startswith("["):
                beat, tags = _heading(row)
            elif row and not row.startswith("#"):
                yield _line(row, beat, tags, guest)
        except ValueError as fault:
            raise Unreadable(f"{source}, line {number}: {fault}") from None


def _heading(row: str) -> tuple[str, str]:
    inside, closed, rest = row[1:].partition("]")
    if not closed or rest.partition("#")[0].strip():
        raise ValueError("A heading stands alone on its line, in brackets: [fall edge].")
    beat, _, tags = inside.strip().lower().partition(" ")
    if beat not in schema.BEATS:
        raise ValueError(unknown("beat", beat, schema.BEATS))
    _condition(tags, beat, about_foes=False)
    return beat, tags


def _line(row: str, beat: str, tags: str, guest: bool) -> Line:
    if not beat:
        raise ValueError("Put a heading such as [fall] above this line, to say when it is used.")
    if row.startswith("("):
        own, _, row = row[1:].partition(")")
        tags, row = f"{tags} {own.lower()}", row.strip()
        if not row:
            raise ValueError("Close the tags with ) and follow them with a sentence.")
    written = SLOT.findall(row)
    if not row.count("{") == row.count("}") == len(written):
        raise ValueError("A { or } has no partner. Write a slot as {hero}.")
    slots = frozenset(_role(slot, beat) for slot in written)
    condition = _condition(tags, beat, not slots.isdisjoint(_FOE_SLOTS))
    return Line(beat, row, condition, slots, guest, wry="wry" in tags.replace(",", " ").split())


@lru_cache(maxsize=256)
def slot_name(written: str) -> tuple[str, bool]:
    """The name in a slot, and whether it is possessive."""
    name = written.strip().lower().replace("’", "'")
    return name.removesuffix("'s"), name.endswith("'s")


@cache
def _role(written: str, beat: str) -> str:
    name, _ = slot_name(written)
    role = schema.PRONOUN_SLOTS.get(name, (name,))[0]
    offered = schema.COMMON_SLOTS.union(schema.BEATS[beat].split())
    offered |= {"arm"} if "foe" in offered else set()
    if role not in offered:
        pronouns = [slot for slot, (of, _) in schema.PRONOUN_SLOTS.items() if of in offered]
        raise ValueError(unknown(f"[{beat}] slot", name, [*sorted(offered), *pronouns]))
    return role


@cache
def _condition(tags: str, beat: str, about_foes: bool) -> Condition:
    needs, bars = [], set[str]()
    for term in tags.replace(",", " ").split():
        options = frozenset(term.removeprefix("-").split("/"))
        for tag in options - schema.TAGS:
            if not tag.startswith(schema.GAME_TAGS):
                raise ValueError(unknown("tag", tag, sorted(schema.TAGS)))
        if term.startswith("-"):
            bars |= options
        else:
            needs.append(options)
    # Unless it says otherwise, a line is about bodily harm, and its foes are people.
    named, neutral = bars.union(*needs), beat in schema.NEUTRAL_BEATS
    if beat in schema.DEED_BEATS:
        neutral = any(need <= schema.HARMLESS for need in needs)
        mental = any(need <= schema.MENTAL for need in needs)
        if not mental and all(map(schema.HARMLESS.isdisjoint, needs)):
            bars.add("harmless")
    if not neutral and named.isdisjoint(schema.HARMS):
        needs.append(frozenset({"wound"}))
    bodiless = beat in schema.NEUTRAL_BEATS or not about_foes
    if not bodiless and named.isdisjoint({"anyone", *schema.BODIES}):
        bars |= schema.BODIES - {"human"}
    needs = [need for need in needs if not need <= {"anyone", "wry"}]
    return Condition(tuple(needs), frozenset(bars))
