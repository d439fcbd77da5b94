"""Replay every folder here and write its recaps again: `make transcripts`.

A folder holds `take.toml`, and either `typed.txt` (the lines given to `wuxia play`) or `log.txt`
(a table's log). All else in it, and the list in README.md, is made by this script.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
SAVE = "save.jsonl"

INTRODUCTION = """\
# Transcripts

Played examples. No language model ran in any of them: the narration and the recaps are the
built-in narrator's. The lines typed, and both sides of the table log, were written by a model
(Claude) to stand in for players.

| Movie | What it shows | Made from |
|---|---|---|
"""
CLOSING = """
`make transcripts` remakes all of them, and a test fails if one is stale.
[docs/recaps.md](../docs/recaps.md#transcripts) says how to add one.
"""


def folders() -> list[Path]:
    return sorted(take.parent for take in HERE.glob("*/take.toml"))


def remake(folder: Path) -> dict[str, bytes]:
    """The files that are made from a folder's own, by name."""
    take = _take(folder)
    with TemporaryDirectory() as scratch:
        home, source = Path(scratch), folder / "log.txt"
        names = [f"recap.{format}" for format in take.get("formats", ["md"])]
        if not source.exists():
            source, typed = home / SAVE, (folder / "typed.txt").read_bytes()
            _wuxia(["play", *take["play"], "--save", str(source)], folder, home, typed)
        for name in names:
            arguments = ["recap", str(source), *take.get("recap", []), "-o", str(home / name)]
            _wuxia(arguments, folder, home)
        return {
            name: (home / name).read_bytes() for name in (SAVE, *names) if (home / name).exists()
        }


def index() -> str:
    return INTRODUCTION + "".join(map(_row, folders())) + CLOSING


def _row(folder: Path) -> str:
    take, name = _take(folder), folder.name
    title = (folder / "recap.md").read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
    others = [f"[{each}]({name}/recap.{each})" for each in take.get("formats", []) if each != "md"]
    also = f" Also as {', '.join(others)}." if others else ""
    if "play" in take:
        command = " ".join(["wuxia play", *take["play"]])
        source = f"[These lines]({name}/typed.txt), `{command}`, and [its save]({name}/{SAVE})"
    else:
        source = f"[A table's log]({name}/log.txt)"
    return f"| [{title}]({name}/recap.md) | {take['shows']}{also} | {source} |\n"


def _take(folder: Path) -> dict:
    return tomllib.loads((folder / "take.toml").read_text(encoding="utf-8"))


def _wuxia(arguments: list[str], folder: Path, home: Path, typed: bytes = b"") -> None:
    """Run the real command, with none of this user's settings."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("WUXIA_")}
    done = subprocess.run(
        [sys.executable, "-m", "narrator", *arguments],
        cwd=folder,
        env={**environment, "WUXIA_HOME": str(home), "PYTHONPATH": str(HERE.parent)},
        input=typed,
        capture_output=True,
    )
    # In play, a warning means that a typed line went wrong.
    if done.returncode or (typed and done.stderr):
        raise RuntimeError(f"{folder.name}: {done.stderr.decode(errors='replace')}")


def main(names: list[str]) -> None:
    for folder in folders():
        if folder.name in names or not names:
            for name, content in remake(folder).items():
                (folder / name).write_bytes(content)
            print(f"Remade {folder.name}")
    (HERE / "README.md").write_bytes(index().encode())


if __name__ == "__main__":
    main(sys.argv[1:])
