"""Draw the README's picture, turn.svg, from what `wuxia play` really prints."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

SEED = "2"
LINES = (
    "I drop through the skylight, cut the power, and wait upside down in the rafters",
    '"Tang, what can you see from up there?"',
)


def main() -> None:
    with TemporaryDirectory() as home:
        own = {name: value for name, value in os.environ.items() if not name.startswith("WUXIA_")}
        played = subprocess.run(
            [sys.executable, "-m", "narrator", "play", "--seed", SEED],
            input="\n".join(LINES),
            env={**own, "WUXIA_HOME": home, "FORCE_COLOR": "1", "TERM": "xterm", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
    # The turns stand between the first turn's tips and the sign-off.
    turn = played.stdout.partition("lists the commands.")[2].partition("\n\n")[2]
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(turn.rstrip().rpartition("\n\n")[0]))
    svg = console.export_svg(title="wuxia play", theme=MONOKAI, unique_id="turn")
    without_web_fonts = re.sub(r"@font-face \{[^}]*\}", "", svg)
    Path(__file__).with_name("turn.svg").write_text(without_web_fonts, "utf-8")


if __name__ == "__main__":
    main()
