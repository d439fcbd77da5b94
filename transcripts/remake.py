"""Replay every folder here and write its recaps again: `make transcripts`.

A folder holds `take.toml`, and either `typed.txt` (the lines sent to a `Session`) or `log.txt` (a
table's log). All else in it, and the list in README.md, is made by this script. A folder whose take
says which model wrote it cannot be replayed, and is only listed.
"""

import os
import sys
import tomllib
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import narrator

HERE = Path(__file__).resolve().parent
SAVE, PLAY = "save.jsonl", "play.md"

INTRODUCTION = """\
# Transcripts

Played examples. The lines typed, and both sides of the table log, were written by a model (Claude)
to stand in for players.

| Movie | What it shows | Told by | Made from |
|---|---|---|---|
"""
CLOSING = """
`make transcripts` remakes those of the built-in narrator, and a test fails if one is stale. To add
one, make a folder with `typed.txt` or `log.txt`, any hero or movie files, and a `take.toml`:

```toml
shows = "One line for the list above."
game = { movie = "garage", seed = 7 }  # for `open_game`; left out for a log
session = { real_dice = true }         # optional, for `Session`
recap = { cut = "full" }               # optional, for `write_recap`
formats = ["md", "html"]               # optional; md must be among them
```
"""


def folders() -> list[Path]:
    """Those that can be remade."""
    return [folder for folder in _all_folders() if "model" not in _take(folder)]


def remake(folder: Path) -> dict[str, bytes]:
    """The files that are made from a folder's own, by name."""
    take = _take(folder)
    with TemporaryDirectory() as home, patch.dict(os.environ, WUXIA_HOME=home), chdir(folder):
        made, source = Path(home, "made"), folder / "log.txt"
        made.mkdir()
        if "game" in take:
            source = made / SAVE
            with narrator.open_game(**take["game"], save=source) as game:
                session = narrator.Session(game, **take.get("session", {}))
                blocks = _played(session, (folder / "typed.txt").read_text("utf-8").splitlines())
                (made / PLAY).write_bytes("\n\n".join(blocks).encode() + b"\n")
        for form in take.get("formats", ["md"]):
            narrator.write_recap(source, output=made / f"recap.{form}", **take.get("recap", {}))
        return {file.name: file.read_bytes() for file in made.glob("[!.]*")}


def index() -> str:
    return INTRODUCTION + "".join(map(_row, _all_folders())) + CLOSING


def _played(session: narrator.Session, lines: list[str]) -> Iterator[str]:
    """Each line that was typed, and what came back."""
    yield f"# {session.game.world.movie.title}, as it was played"
    yield "The lines after `>` were typed. The rest is by the built-in narrator, with no model."
    for line in ("", *lines):
        if line:
            yield f"> {line}"
        for report in session.send(line):
            if report.get("error"):
                raise RuntimeError(f"{line!r} went wrong: {report['text']}")
            if report["type"] in ("scene", "end"):
                place = report.get("location", "Epilogue")
                yield f"## {place}"
            if not ("question" in report or report.get("interlude")):
                yield report.get("narration") or report["text"]
    if not session.over:
        raise RuntimeError(f"{session.game.world.movie.title} did not reach its credits.")


def _all_folders() -> list[Path]:
    return sorted(take.parent for take in HERE.glob("*/take.toml"))


def _row(folder: Path) -> str:
    take, name = _take(folder), folder.name
    title = (folder / "recap.md").read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
    others = [f"[{each}]({name}/recap.{each})" for each in take.get("formats", []) if each != "md"]
    also = f" Also as {', '.join(others)}." if others else ""
    if (folder / SAVE).exists():
        source = f"[The play]({name}/{PLAY}) and [its save]({name}/{SAVE})"
    else:
        source = f"[A table's log]({name}/log.txt)"
    teller = take.get("model", "The built-in narrator")
    return f"| [{title}]({name}/recap.md) | {take['shows']}{also} | {teller} | {source} |\n"


def _take(folder: Path) -> dict:
    return tomllib.loads((folder / "take.toml").read_text(encoding="utf-8"))


def main(names: list[str]) -> None:
    for folder in folders():
        if folder.name in names or not names:
            for name, content in remake(folder).items():
                (folder / name).write_bytes(content)
            print(f"Remade {folder.name}")
    (HERE / "README.md").write_bytes(index().encode())


if __name__ == "__main__":
    main(sys.argv[1:])
