"""Finding heroes and movies: by path, on the player's own shelf, or among those of a game."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from narrator.library.draft import Warn, prefixed
from narrator.library.loading import (
    Checked,
    declared,
    hero_draft,
    movie_draft,
    read_hero,
    read_movie,
)
from narrator.library.studio.concept import finished, sketch_hero
from narrator.story import journal, saves
from narrator.user.files import numbered, read_text, stem_for
from narrator.user.home import expanded, home
from narrator.user.safe_text import one_line
from rules.content import Hero, Movie
from rules.errors import Ambiguous, Refused, WuxiaError, nearest, unknown
from rules.matching import slug
from rules.system import DEFAULT, RuleSystem, find_system, system_keys

Kind = Literal["hero", "movie"]

SHELVES = Path(__file__).parent / "shelves"
_FOLDERS = {"hero": "heroes", "movie": "movies"}
_SUFFIXES = (".toml", ".txt", ".md")


@dataclass(frozen=True)
class Entry:
    """A hero's or a movie's file."""

    path: Path
    game: str | None = None  # whose shelf it is on; None for the player's own


def find_hero(
    name: str | Path, system: RuleSystem, rules: Mapping[str, int], warn: Warn | None = None
) -> Hero:
    """A hero by path, file name or name, or else made for a part such as "a retired sheriff".

    `warn` hears of whatever a card's reader set aside.
    """
    try:
        entry = locate("hero", name, system)
    except (Refused, Ambiguous):
        if not str(name).startswith(("a ", "an ")):
            raise
        return finished(sketch_hero(str(name), system, seed=0), system, rules)
    checked = load_hero(entry, system, rules)
    _pass_on(checked.notes, warn)
    return checked.content


def find_movie(name: str | Path, system: RuleSystem | None, warn: Warn | None = None) -> Movie:
    """A movie by path, file name or title. With no `system`, it may be any game's."""
    checked = load_movie(locate("movie", name, system), system)
    _pass_on(checked.notes, warn)
    return checked.content


def load_hero(
    entry: Entry, system: RuleSystem | None, rules: Mapping[str, int] | None = None
) -> Checked[Hero]:
    """Read and check a hero's file. Errors start with the file's name."""
    text = read_text(entry.path, "hero file")
    with prefixed(one_line(entry.path.name)):
        if system and entry.game not in (None, system.about.key):
            raise Refused(f"This hero is for another game. Use --system {entry.game}.")
        return read_hero(text, system or _owner(entry), rules)


def load_movie(entry: Entry, system: RuleSystem | None) -> Checked[Movie]:
    """Read and check a movie's file. Errors start with the file's name."""
    text = read_text(entry.path, "movie file")
    with prefixed(one_line(entry.path.name)):
        checked = read_movie(text, system or _owner(entry), _title(entry.path))
    if entry.game is None:
        if checked.content.system or checked.system.about.key == DEFAULT:
            return checked
        # A movie for any game may star the default game's heroes, whom no other can cast.
        theirs = {each.path.stem for each in _within(SHELVES / DEFAULT / "heroes", DEFAULT)}
        stars = tuple(name for name in checked.content.starring if name not in theirs)
        return replace(checked, content=replace(checked.content, starring=stars))
    if entry.game == checked.system.about.key:
        return replace(checked, content=replace(checked.content, system=entry.game))
    # Another game may borrow the movie, but cannot read the sheets of its stars.
    return replace(checked, content=replace(checked.content, starring=()))


def own_folder(kind: Kind) -> Path:
    """The player's own shelf, which may not exist yet."""
    return home() / _FOLDERS[kind]


def shelf_space(kind: Kind, name: str, *, overwrite: bool = False) -> Path:
    """A file on the player's own shelf, numbered if the name is taken."""
    paths = numbered(own_folder(kind), stem_for(name) or kind, ".toml")
    return next(path for path in paths if overwrite or not path.exists())


def entries(kind: Kind, system: RuleSystem | None) -> Iterator[Entry]:
    """The player's own, then the bundled ones of one game or of all."""
    yield from _within(own_folder(kind), None)
    for key in [system.about.key] if system else system_keys():
        shelf = SHELVES / key
        if not shelf.is_dir():
            shelf = (system or find_system(key)).about.shelf or shelf
        yield from _within(shelf / _FOLDERS[kind], key)


def locate(kind: Kind, name: str | Path, system: RuleSystem | None) -> Entry:
    """The file that a path, a name or a part of a name means; else `Refused` or `Ambiguous`."""
    typed, path = one_line(str(name)), expanded(name)
    # A save may be named after its movie: `wuxia play garage --save garage`.
    if _is_file(path) and not journal.is_save(path):
        return Entry(path)
    names: dict[Entry, list[str]] = {}
    nearer: dict[Entry, list[str]] = {}  # a part of a name means this game's, if it can
    for scope in (system, None) if system else (None,):
        # The file called "arika" comes before another whose hero is also called Arika.
        for entry in sorted(entries(kind, scope), key=lambda e: _key(e.path.stem) != _key(typed)):
            names[entry] = _names(kind, entry, scope)
            if typed == entry.path.name or _key(typed) in map(_key, names[entry]):
                return entry
        nearer = nearer or dict(names)
    as_file = isinstance(name, Path) or len(path.parts) > 1 or path.suffix in _SUFFIXES
    if not as_file and (found := _by_part(typed, nearer) or _by_part(typed, names)):
        return found
    if _is_file(save := saves.locate(str(name))) and journal.is_save(save):
        raise Refused(f"'{typed}' is a save, not a {kind}. Continue it with --save.")
    if as_file:
        return Entry(path)  # reading it will say what is wrong
    known = [each for answers in names.values() for each in answers]
    if nearest(typed, known):
        raise Refused(unknown(kind, typed, known))
    raise Refused(f"{unknown(kind, typed, [])} See `wuxia {kind} list`, or give a file's path.")


def _is_file(path: Path) -> bool:
    # Unlike pathlib's, these never raise on a name that the system cannot hold.
    return os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112


def _by_part(typed: str, names: Mapping[Entry, list[str]]) -> Entry | None:
    """The one entry with the typed words somewhere in a name."""
    part = f"-{_key(typed)}-"
    found = [entry for entry in names if any(part in f"-{_key(n)}-" for n in names[entry])]
    if len(found) > 1:
        choices = " or ".join(names[entry][0] for entry in found)
        raise Ambiguous(f"'{typed}' could be {choices}. Type more of the name.")
    return next(iter(found), None)


def _names(kind: Kind, entry: Entry, system: RuleSystem | None) -> list[str]:
    """What an entry answers to. One for another game answers to nothing."""
    stem = one_line(entry.path.stem)
    try:
        text = read_text(entry.path, kind)
        draft = hero_draft(text, system) if kind == "hero" else movie_draft(text, stem)
    except WuxiaError:
        return [stem]  # a broken file must not hide the others, and is reported when chosen
    if system and declared(draft, "system") not in ([], [system.about.key]):
        return []
    keys = ("name", "short", "aliases") if kind == "hero" else ("title",)
    return [stem, *(name for key in keys for name in declared(draft, key) if name)]


def _within(folder: Path, game: str | None) -> list[Entry]:
    files = sorted(folder.glob("[!.]*"))
    return [Entry(path, game) for path in files if path.suffix.lower() in _SUFFIXES]


def _key(name: str) -> str:
    return slug(name) or name


def _title(path: Path) -> str:
    words = path.stem.replace("-", " ").replace("_", " ")
    return words.title() if words.islower() else words


def _owner(entry: Entry) -> RuleSystem | None:
    return find_system(entry.game) if entry.game else None


def _pass_on(notes: tuple[str, ...], warn: Warn | None) -> None:
    if warn:
        for note in notes:
            warn(note)
