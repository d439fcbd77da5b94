"""A hero or a movie as it was read: plain data that remembers its lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rules.errors import Malformed, WuxiaError

Place = tuple[str | int, ...]  # ("scenes", 0, "danger")


@dataclass
class Draft:
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # whatever was assumed or set aside

    def line(self, place: Place) -> int | None:
        """The line of a value, or else of the nearest thing that holds it."""
        steps = tuple(step for step in place if step != "sheet")
        for length in range(len(steps), 0, -1):
            for candidate in (steps[:length], folded(steps[:length])):
                if candidate in self.lines:
                    return self.lines[candidate]
        return None

    def note(self, line: int | None, message: str) -> None:
        self.notes.append(at(line, message))

    @contextmanager
    def pointing(self) -> Iterator[None]:
        """Give any bad value's error its line."""
        try:
            yield
        except Malformed as error:
            raise Malformed(at(self.line(error.path), str(error)), *error.path) from None


def folded(place: Place) -> Place:
    return tuple(step.casefold() if isinstance(step, str) else step for step in place)


def at(line: int | None, message: str) -> str:
    return f"Line {line}: {message}" if line else message


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"'{text}'" if len(text) <= 50 else f"'{text[:47]}...'"


@contextmanager
def prefixed(prefix: str) -> Iterator[None]:
    """Say where any error came from."""
    try:
        yield
    except WuxiaError as error:
        error.args = (f"{prefix}: {error}",)
        raise
