"""What one roll leaves for the next, in the data folder. Failing to keep it never fails a roll."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import get_args

from narrator.story import codec, journal
from narrator.story.story import Story
from narrator.user.files import write_new
from narrator.user.home import home
from rules.content import Pronoun
from rules.errors import Refused, WuxiaError

KEPT = 500  # lines of each list


def heard() -> tuple[str, ...]:
    """The ids of the phrasebook lines that were used lately, oldest first."""
    return _lines("heard.txt")


def keep_heard(ids: Sequence[str]) -> None:
    """Remember the latest of these ids."""
    _keep("heard.txt", "\n".join(ids[-KEPT:]))


def pronouns_of(name: str) -> Pronoun | None:
    """Those last kept for a hero of this name, or of a name that it is a part of."""
    wanted = set(name.casefold().split())
    for pronouns, *known in filter(None, map(str.split, reversed(_lines("pronouns.txt")))):
        if pronouns in get_args(Pronoun) and wanted <= set(known):
            return pronouns  # type: ignore[return-value]
    return None


def keep_pronouns(name: str, pronouns: Pronoun) -> None:
    """Remember a hero's pronouns."""
    if pronouns_of(name) != pronouns:
        lines = (*_lines("pronouns.txt"), f"{pronouns} {name.casefold()}")
        _keep("pronouns.txt", "\n".join(lines[-KEPT:]))


def evening() -> Story:
    """The last roll, and those that it continued. Raises `WuxiaError` if there is none."""
    if not (path := home() / "evening.jsonl").exists():
        raise Refused("There is no roll to continue yet. Leave --continue off the first.")
    return journal.read(path).story


def keep_evening(story: Story) -> None:
    """Remember a story, in the form of a save."""
    records = (story.header, *story.records())
    _keep("evening.jsonl", b"".join(map(codec.encode, records, count())))


def _lines(name: str) -> tuple[str, ...]:
    try:
        return tuple((home() / name).read_text("utf-8", "replace").splitlines()[-KEPT:])
    except OSError:
        return ()


def _keep(name: str, content: str | bytes) -> None:
    with suppress(WuxiaError):
        write_new(home() / name, content, overwrite=True)
