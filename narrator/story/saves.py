"""Finding saves: by path, by name, or the latest."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from narrator.language.inflection import listed
from narrator.story import journal
from narrator.story.story import Story
from narrator.user.files import numbered, stem_for
from narrator.user.home import expanded, home
from rules.errors import Refused, WuxiaError, unknown

SUFFIX = ".jsonl"


@dataclass(frozen=True)
class Listing:
    """A save as `wuxia saves` shows it: its story, or else the problem with it."""

    path: Path
    played: datetime
    story: Story | None
    problem: str = ""

    @property
    def summary(self) -> str:
        if self.story is None:
            return self.problem
        world = self.story.world
        where = "finished" if world.ended else f"scene {world.number}, turn {self.story.turn}"
        return f"{world.movie.title}, with {listed(hero.name for hero in world.heroes)} ({where})"

    def to_json(self) -> dict[str, Any]:
        file = {"name": self.path.stem, "path": str(self.path), "date": self.played.isoformat()}
        if self.story is None:
            return {**file, "problem": self.problem}
        world = self.story.world
        return {
            **file,
            "title": world.movie.title,
            "system": self.story.header.system,
            "heroes": [hero.name for hero in world.heroes],
            "scene": world.number,
            "turn": self.story.turn,
            "finished": world.ended,
        }


def folder() -> Path:
    return home() / "saves"


def paths() -> list[Path]:
    """The saves in the home folder and the last one played outside it, newest first."""
    found = {*folder().glob(f"*{SUFFIX}"), *_last_played()}
    return sorted((p for p in found if p.is_file()), key=lambda p: p.stat().st_mtime, reverse=True)


def listing(path: Path) -> Listing:
    played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        return Listing(path, played, journal.read(path).story)
    except WuxiaError as error:
        return Listing(path, played, None, str(error))


def locate(name: str) -> Path:
    """The file of that name if there is one, else the listed save, else where a new one goes."""
    path = expanded(name)
    named = (each for each in paths() if name == each.stem)
    return path if exists(path) else next(named, path)


def find(name: str | None = None) -> Path:
    """An existing file or save; with no name, the latest save."""
    if name is None:
        if not (latest := paths()):
            raise Refused("There are no saves yet. Start a movie with `wuxia play`.")
        return latest[0]
    if not exists(path := locate(name)):
        raise Refused(unknown("file or save", name, [each.stem for each in paths()]))
    return path


def fresh(title: str) -> Path:
    """An unused path in the home folder."""
    stem = stem_for(title) or "movie"
    return next(path for path in numbered(folder(), stem, SUFFIX) if not exists(path))


def for_branch(name: str, title: str) -> Path:
    """A bare name goes in the home folder; anything like a path is one."""
    if name and (Path(name).suffix or Path(name).name != name):
        return expanded(name)
    return fresh(name or title)


def name(path: Path) -> str:
    """The shortest way to ask for a save."""
    return path.stem if path.parent == folder() else str(path)


def note_played(path: Path) -> None:
    """Remember a save kept elsewhere, so that it can be listed and can be the latest."""
    if path.parent != folder():
        try:
            folder().mkdir(parents=True, exist_ok=True)
            (folder() / ".elsewhere").write_text(str(path.resolve()), "utf-8", "surrogateescape")
        except OSError:
            return  # only a convenience: the save itself is safe


def _last_played() -> list[Path]:
    try:
        path = Path((folder() / ".elsewhere").read_text("utf-8", "surrogateescape"))
    except OSError:
        return []
    return [] if path.parent == folder().resolve() else [path]


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name too long for the file system, say
        return False
