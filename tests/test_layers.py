import ast
import subprocess
import sys

import pytest

from rules.system import system_keys
from tests.support import ROOT, environment

IMPURE = {"os", "sys", "random", "secrets", "time", "datetime", "socket", "io"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


@pytest.mark.parametrize(
    ("layer", "barred"), [("rules", {"narrator", "prompts", *IMPURE}), ("prompts", {"narrator"})]
)
def test_imports_never_run_back(layer, barred):
    for path in (ROOT / layer).rglob("*.py"):
        assert not {name.split(".")[0] for name in imports(path)} & barred, path


def test_only_the_one_roll_commands_know_a_game_by_name():
    packages = tuple(f"rules.{key.replace('-', '_')}" for key in system_keys())
    knowing = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "narrator").rglob("*.py")
        if any(name.startswith(packages) for name in imports(path))
    }
    assert knowing == {"narrator/cli/odds.py"}


def test_one_roll_with_no_model_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "narrator", "narrate", "I punch him"]
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"openai", "jinja2", "prompt_toolkit"}
