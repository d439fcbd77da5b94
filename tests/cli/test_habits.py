import json
import shlex

import pytest
from typer.main import get_command

from narrator.cli.app import build
from tests.support import run


def commands(group=None, path=()):
    yield path
    for name, command in getattr(group or get_command(build()), "commands", {}).items():
        yield from commands(command, (*path, name))


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_every_help_has_an_example_and_fits(wuxia, path):
    out = wuxia(*path, "--help").out
    assert "Example" in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [
        (["pley"], "play"),
        (["play", "feather-fenix"], "feather-phoenix"),
        (["play", "fether"], "feather-phoenix"),
        (["play", "--system", "wuxia"], "wuxia-de"),
        (["play", "--rule", "hardboss"], "hard_boss"),
    ],
)
def test_did_you_mean(wuxia, arguments, meant):
    result = wuxia(*arguments)
    assert result.code == 2
    assert f"Did you mean '{meant}'" in result.err


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_every_example_runs(wuxia, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if path in [("recap",), ("sequel",), ("advance",)]:
        wuxia("play", "--system", "white-mountain", "--seed", 1, typed=["bonus=6 I strike"] * 80)
    example = wuxia(*path, "--help").out.partition("Example: wuxia")[2].partition("\n\n")[0]
    assert example
    if "--model" in example or "--provider" in example:
        pytest.skip("it would call a provider's default address")
    ran = wuxia(*shlex.split(example))
    assert ran.code == 0, ran.err


@pytest.mark.parametrize(
    ("line", "offered"),
    [("play fe", "feather-phoenix"), ("play --hero ar", "arika"), ("play --system x", "xia")],
)
def test_the_shell_completes_names(line, offered):
    words = {"COMP_WORDS": f"wuxia {line}", "COMP_CWORD": str(len(line.split()))}
    assert run(_WUXIA_COMPLETE="complete_bash", **words).stdout.decode().split() == [offered]


def test_help_is_a_command_too(wuxia):
    assert wuxia("help", "odds").out == wuxia("odds", "--help").out


def test_version(wuxia):
    assert wuxia("--version").out.startswith("wuxia-narrator 1.")


def test_odds(wuxia):
    flags = ("odds", "--skill", 4, "--danger", 20)
    assert round(json.loads(wuxia(*flags, "--json").out)["rows"][3]["cleared"], 4) == 0.6132
    assert "61.32%" in wuxia(*flags).out
