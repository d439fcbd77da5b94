"""Narration as it streams: wrapped by the word, and erasable until it is complete."""

import re

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.control import Control
from rich.segment import ControlType

from narrator.user.safe_text import printable


class Prose:
    """What goes down a pipe cannot be taken back, so there it waits until the end."""

    def __init__(self, out: Console, *, live: bool) -> None:
        self._out = out
        self._live = live
        self._shown = ""
        self._waiting = False

    def add(self, text: str) -> None:
        if self._live:
            self._stop_waiting()
            self._write(self._wrapped(text))

    def wait(self, seconds: float) -> None:
        if self._live and not self._shown:
            self._stop_waiting()
            self._out.print(f"The narrator is thinking ({seconds:.0f} s)", style="dim", end="")
            self._waiting = True

    def erase(self) -> None:
        self._stop_waiting()
        if self._shown:
            self._clear(self._shown.count("\n"))
        self._shown = ""

    def finish(self, whole: str) -> None:
        self._stop_waiting()
        if "".join(self._shown.split()) != "".join(printable(whole).split()):
            self.erase()
            self._write(self._wrapped(whole))
        if self._shown:
            self._write("\n")
        self._shown = ""

    def _wrapped(self, text: str) -> str:
        column = cell_len(self._shown.rpartition("\n")[2])
        pieces: list[str] = []
        for gap, word in re.findall(r"(\s*)(\S+)", printable(text)):
            for part in chop_cells(word, self._out.width):
                if not column:
                    lead = ""
                elif "\n" in gap:
                    lead = "\n\n"
                else:
                    lead = "\n" if column + cell_len(part) >= self._out.width else " "
                column = cell_len(part) + (column + 1 if lead == " " else 0)
                pieces.append(lead + part)
                gap = ""
        return "".join(pieces)

    def _write(self, text: str) -> None:
        self._shown += text
        self._out.out(text, end="")

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._clear(0)
        self._waiting = False

    def _clear(self, lines_above: int) -> None:
        wipe = (ControlType.ERASE_IN_LINE, 2)
        above = ((ControlType.CURSOR_UP, 1), wipe) * lines_above
        self._out.control(Control(ControlType.CARRIAGE_RETURN, wipe, *above))
