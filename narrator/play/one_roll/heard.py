"""The phrasebook lines that a GM has heard lately. Without a save, nothing else remembers."""

from collections.abc import Sequence
from contextlib import suppress

from narrator.user.home import home

KEPT = 500


def recall() -> tuple[str, ...]:
    """The ids of the lines, oldest first; none if the file is missing."""
    try:
        return tuple((home() / "heard.txt").read_text("utf-8", "replace").splitlines()[-KEPT:])
    except OSError:
        return ()


def keep(lines: Sequence[str]) -> None:
    """Remember the latest of these ids."""
    with suppress(OSError):  # a repeated line is no reason to fail a roll
        home().mkdir(parents=True, exist_ok=True)
        (home() / "heard.txt").write_text("\n".join(lines[-KEPT:]), "utf-8", "replace")
