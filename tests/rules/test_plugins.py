"""The game in docs/plugins.md is found through its entry point, and plays."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S))


def install(site):
    """Lay the package out as an installer would."""
    project = tomllib.loads(FILES["pyproject.toml"])["project"]
    [(group, points)] = project["entry-points"].items()
    listed = "".join(f"{name} = {target}\n" for name, target in points.items())
    metadata = {
        "teacups-1.0.dist-info/METADATA": "Name: teacups\nVersion: 1.0\n",
        "teacups-1.0.dist-info/entry_points.txt": f"[{group}]\n{listed}",
    }
    for name, text in {**FILES, **metadata}.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")


def test_the_example_game_plays_to_the_credits(tmp_path):
    install(site := tmp_path / "site")
    done = subprocess.run(
        [sys.executable, "-m", "narrator", "play", "--system", "teacups", "--seed", "1", "--json"],
        input="I bump the nearest waiter with my hip\n" * 20,
        env={**os.environ, "PYTHONPATH": os.pathsep.join((str(site), str(ROOT)))},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    opening, *turns, end = map(json.loads, done.stdout.splitlines())
    turns = [turn for turn in turns if turn["type"] == "turn"]
    assert (opening["type"], end["type"]) == ("scene", "end")
    assert all(turn["hero"] == "Madam Oolong" and turn["narration"] for turn in turns)
    assert sum(turn["roll"]["spilt"] for turn in turns) == 6  # two waiters, three cups each


def test_the_example_imports_nothing_private():
    imported = re.findall(r"^(?:from|import) (\S+)", FILES["teacups/__init__.py"], re.M)
    assert set(imported) - sys.stdlib_module_names == {"narrator"}
