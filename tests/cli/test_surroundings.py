"""The command where the system is unhelpful: an ASCII locale, closed streams, a full disk."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, WUXIA, environment, objects, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses sh, /dev/full and ulimit")
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}


def shell(script, *arguments):
    """The script runs the command as "$@"."""
    command = ["sh", "-c", script, "sh", *WUXIA, *map(str, arguments)]
    return subprocess.run(
        command, input="I kick\n", capture_output=True, text=True, env=environment()
    )


def test_an_ascii_locale_keeps_every_letter_of_an_argument():
    done = run("narrate", "Zoë kicks 徐梅’s foe", "--hero", "Zoë", "--json", **ASCII)
    (turn,) = objects(done.stdout)
    assert (turn["hero"], turn["action"]) == ("Zoë", "Zoë kicks 徐梅’s foe")


def test_an_ascii_locale_can_name_files_after_any_title(home):
    assert run("movie", "new", "Café 徐", "--seed", 1, **ASCII).returncode == 0
    assert run("play", "caf", typed=b"I kick\n", **ASCII).returncode == 0
    assert "Café 徐" in (home / "saves" / "caf.jsonl").read_text("utf-8")


@pytest.mark.parametrize("closing", [">&-", "<&-"])
def test_a_closed_stream_is_an_empty_one(closing):
    done = shell(f'"$@" {closing}', "play")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
@pytest.mark.parametrize("arguments", [["--version"], ["narrate", "I kick"]])
def test_output_to_a_full_disk_is_a_clear_error(arguments):
    done = shell('"$@" >/dev/full', *arguments)
    assert done.returncode == 2
    assert done.stderr.startswith("Error: Cannot write the output: the disk is full.")
    assert done.stderr.count("\n") == 1


def test_a_write_that_is_cut_short_leaves_the_save_as_it_was(tmp_path):
    save = tmp_path / "game.jsonl"
    run("play", "--save", save, "--seed", 1)
    whole = save.read_bytes()
    done = shell(f'ulimit -f {len(whole) // 512 + 1}; "$@"', "play", "--save", save)
    assert (done.returncode, "Cannot write the save" in done.stderr) == (2, True)
    assert save.read_bytes().startswith(whole)
    assert run("play", "--save", save).stderr == b""


def test_ctrl_c_while_the_program_loads_is_quiet(tmp_path):
    (tmp_path / "typer.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = run("play", PYTHONPATH=f"{tmp_path}:{ROOT}")
    assert (done.returncode, done.stderr) == (130, b"")
