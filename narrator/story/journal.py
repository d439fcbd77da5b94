"""The save file: one record a line, only ever appended to, and flushed before anything is shown."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.story import codec
from narrator.story.records import Header, Record, Step
from narrator.story.story import Story
from narrator.user.files import cause, write_new
from rules.errors import Refused, Unreadable, Unwritable

if TYPE_CHECKING:
    from filelock import BaseFileLock

LARGEST = 200_000_000
_STAMP = re.compile(rb'\s*\{\s*"format":\s*"%s",\s*"version":\s*(\d{1,9})' % codec.FORMAT.encode())


@dataclass(frozen=True)
class Contents:
    """What was found in a save file."""

    story: Story
    records: int
    whole: int  # how many bytes are sound
    torn: bytes  # what follows them, where a crash cut a write short


def is_save(path: Path) -> bool:
    """Whether a file starts as a save does, sound or not."""
    return _version(path) is not None


def read(path: Path) -> Contents:
    """Fold a save without locking or touching it."""
    _check_stamp(path)
    data = _first(path, LARGEST + 1)
    if len(data) > LARGEST:
        raise Refused(f"{path} is larger than a save can be ({LARGEST:,} bytes).")
    story, records, whole = None, 0, 0
    for place, line, end in _lines(data):
        try:
            story = _fold(story, codec.decode(line, records))
        except (ValueError, LookupError) as error:
            if story and codec.is_torn(data[whole:]):
                return Contents(story, records, whole, data[whole:])
            reason = str(error).partition("\n")[0]
            raise Unreadable(
                f"{path} is damaged at line {place} ({reason}), and was left untouched. "
                "Restore a copy, or start another save."
            ) from None
        records, whole = records + 1, end
    assert story is not None  # the stamp shows that there is a first line
    return Contents(story, records, len(data), b"")


class Journal:
    """A save held open for writing, by one process at a time."""

    def __init__(self, path: Path, lock: "BaseFileLock", records: int, size: int) -> None:
        self.path = path
        self._lock = lock
        self._records = records
        self._size = size

    @classmethod
    def create(cls, path: Path, header: Header, records: Iterable[Record] = ()) -> "Journal":
        """Write a new save. A file that is already there is refused."""
        lines = [codec.encode(header, 0), *map(codec.encode, records, count(1))]
        with _locked(path) as lock:
            write_new(path, b"".join(lines))
        return cls(path, lock, len(lines), sum(map(len, lines)))

    @classmethod
    def open(cls, path: Path) -> tuple["Journal", Story, list[str]]:
        """The journal, its story so far, and a warning if it had to be mended."""
        _check_stamp(path)  # refuse a stranger's file before a lock is put beside it
        with _locked(path) as lock:
            contents = read(path)
            with _reporting("write", path), path.open("r+b") as file:
                warnings = [_set_aside(path, contents.torn)] if contents.torn else []
                if contents.torn:
                    file.truncate(contents.whole)
                file.seek(contents.whole - 1)
                if file.read(1) != b"\n":
                    file.write(b"\n")
                size = file.tell()
        return cls(path, lock, contents.records, size), contents.story, warnings

    def append(self, record: Record) -> None:
        """When this returns, the record is on disk. When it raises, the file is as it was."""
        if not self._lock.is_locked:
            raise Refused(f"This game is closed. Open {self.path} again to go on.")
        line = memoryview(codec.encode(record, self._records))
        with _reporting("write", self.path), self.path.open("r+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END) != self._size:  # an editor or a sync tool takes no lock
                raise Unwritable(
                    f"Another program has changed the save {self.path}. Quit and resume it, "
                    "or use /branch to go on in a copy."
                )
            try:
                while line:
                    line = line[file.write(line) :]
                os.fsync(file.fileno())
            except BaseException:
                with suppress(OSError):
                    file.truncate(self._size)
                raise
            self._size = file.tell()
        self._records += 1

    def close(self) -> None:
        """Give up the lock, and with it the right to append."""
        self._lock.release()


def _first(path: Path, size: int) -> bytes:
    with _reporting("read", path):
        if path.is_fifo() or path.is_char_device():  # reading one could wait for ever
            return b""
        with path.open("rb") as file:
            return file.read(size)


def _version(path: Path) -> int | None:
    stamp = _STAMP.match(_first(path, 200).removeprefix(BOM_UTF8))
    return int(stamp[1]) if stamp else None


def _check_stamp(path: Path) -> None:
    if (version := _version(path)) is None:
        raise Unreadable(f"{path} is not a wuxia save, and was left untouched. Name another file.")
    if version > codec.VERSION:
        raise Unreadable(
            f"{path} was saved by a newer version (format {version}; this one reads "
            f"{codec.VERSION}). Upgrade wuxia-narrator to open it."
        )


def _lines(data: bytes) -> Iterator[tuple[int, bytes, int]]:
    """Each line that is not blank, with its number and the offset of its end."""
    end = 0
    for place, raw in enumerate(data.splitlines(keepends=True), 1):
        end += len(raw)
        if line := raw.removeprefix(BOM_UTF8).strip():
            yield place, line, end


def _fold(story: Story | None, record: Header | Record) -> Story:
    if story is None and isinstance(record, Header):
        return Story(record)
    if story is None or isinstance(record, Header):
        raise ValueError("the header is out of place")
    heroes = [hero.name for hero in story.header.heroes]
    if isinstance(record, Step) and record.action and record.action.hero not in heroes:
        raise ValueError("its hero is not in this game")
    story.apply(record)
    return story


def _set_aside(path: Path, torn: bytes) -> str:
    names = (path.with_name(f"{path.name}.damaged{n or ''}") for n in count())
    aside = next(name for name in names if not name.exists())
    write_new(aside, torn)
    return (
        "The end of this save was damaged, so it is recovered to the last whole turn. "
        f"The damaged bytes are kept in {aside}."
    )


@contextmanager
def _locked(path: Path) -> Iterator["BaseFileLock"]:
    """Take a save's lock, and keep it unless the block fails. It dies with the process."""
    from filelock import FileLock, Timeout  # readers never need it

    with _reporting("write", path):
        real = path.resolve()
        lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise Refused(f"{path} is in use by another game. Quit that one first.") from None
    try:
        yield lock
    except BaseException:
        lock.release()
        raise


@contextmanager
def _reporting(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        failure = Unwritable if verb == "write" else Unreadable
        raise failure(f"Cannot {verb} the save {path}: {cause(error)}.") from None
