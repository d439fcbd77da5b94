"""A hero or a movie as it was read: plain data that remembers its lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from narrator.user.safe_text import one_line
from rules.errors import Malformed, WuxiaError

Warn = Callable[[str], object]
Place = tuple[str | int, ...]  # ("scenes", 0, "danger")


@dataclass
class Draft:
    """A file's data before it is checked. A card's values have lines, and TOML's have paths."""

    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # whatever was assumed or set aside
    from_toml: bool = False

    def line(self, place: Place) -> int | None:
        """The line of a value, or else of the nearest thing that holds it."""
        steps = [step for step in place if step != "sheet"]
        while steps:
            folded = tuple(step.casefold() if isinstance(step, str) else step for step in steps)
            if line := self.lines.get(folded):
                return line
            steps.pop()
        return None

    def note(self, line: int | None, message: str) -> None:
        """Tell the user of something that was assumed or set aside."""
        self.notes.append(at(line, message))

    @contextmanager
    def pointing(self) -> Iterator[None]:
        """Make any bad value's error say where the value is."""
        try:
            yield
        except Malformed as error:
            message = at(self.line(error.path), str(error))
            if self.from_toml and len(error.path) > 1:
                message = f"At {_path(error.path)}: {message}"
            raise Malformed(message, *error.path) from None


def _path(place: Place) -> str:
    """As in "scenes #2 > boss > rating", counting from one."""
    steps = (f" #{each + 1}" if isinstance(each, int) else f" > {each[:50]}" for each in place)
    return (
        one_line("".join(steps)).replace(" > sheet", "").removesuffix(" > [key]").removeprefix("> ")
    )


def at(line: int | None, message: str) -> str:
    """The message, after its line if it has one."""
    return f"Line {line}: {message}" if line else message


def quoted(text: str) -> str:
    """The user's words for a message: on one line, short, and in quotation marks."""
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
