"""Lines from standard input when it is not a terminal."""

import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator, Mapping

from narrator.user.charsets import decode
from narrator.user.files import as_text
from rules.errors import Refused


class Pipe:
    def __init__(self) -> None:
        self._lines = _lines()
        self._held: str | None = None

    def line(self, prompt: str) -> str:
        line, self._held = self._held or next(self._lines, None), None
        if line is None:
            raise EOFError
        return line

    def complete(self, listed: Callable[[], Mapping[str, str]]) -> None:
        """Nobody presses Tab in a pipe."""

    def rewrite(self, text: str) -> str:
        raise Refused("That needs the new narration: /edit TEXT")

    def answer(self, prompt: str, fits: Callable[[str], bool] | None = None) -> str:
        """Nothing, which takes the default, unless the next line `fits` as an answer."""
        if fits is None:
            return ""
        try:
            line = self.line(prompt)
        except EOFError:
            return ""
        if fits(line):
            return line
        self._held = line
        return ""


def _lines() -> Iterator[str]:
    """Read a line at a time, as another program may be waiting for the reply to each."""
    for raw in sys.stdin.buffer:
        if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            text = as_text(raw + sys.stdin.buffer.read(), "input")
        else:
            text = decode(raw) or raw.decode(errors="replace")
        yield from filter(None, (line.strip() for line in text.replace("\r", "\n").split("\n")))
