"""The model path as a user meets it: narrate, play, config and doctor."""

import io
import json
import signal
import subprocess
import sys
import time

import pytest

from narrator.cli.app import main
from tests.model.garage import ACTION, GOOD
from tests.model.server import hangs, says, status

DICE = ("--hero", "Arika", "--foes", "punks", "--danger", "6", "--dice", "1,1,6", "--chi-dice", "5")
BEATS = says('{"beats": ["swing from the pipes"], "spectacle": false}')
QUIET = "The light flickers over the concrete."


@pytest.fixture
def wuxia(capsys, monkeypatch):
    def run(*words, typed="", server=None):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        aim = ["--model", "m", "--base-url", server.url] if server else []
        with pytest.raises(SystemExit) as stopped:
            main([*words, *aim])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_a_turn_is_two_requests_and_scoring_may_use_another_model(wuxia, chat):
    server = chat(BEATS, says(QUIET))
    _, out, _ = wuxia("narrate", ACTION, "--json", "--score-model", "judge", server=server)
    turn = json.loads(out)
    assert (turn["score"]["source"], turn["score"]["bonus"]) == ("model", 1)
    assert turn["narration"].startswith(QUIET)
    assert [body["model"] for body in server.bodies] == ["judge", "m"]


@pytest.mark.parametrize("count", ['"three"', "null", "99"])
def test_a_bad_count_goes_to_the_built_in_scorer(wuxia, chat, count):
    server = chat(says(f'Sure!\n```json\n{{"beats": {count}}}\n```'), says(QUIET))
    _, out, err = wuxia("narrate", ACTION, "--json", server=server)
    score = json.loads(out)["score"]
    assert (score["source"], score["bonus"] > 0) == ("offline", True)
    assert "built-in scorer" in err


def test_nothing_is_sent_unless_a_model_is_chosen(wuxia, chat, monkeypatch):
    server = chat(says(GOOD))
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai-secret")
    assert wuxia("narrate", ACTION)[0] == wuxia("doctor")[0] == 0
    _, out, _ = wuxia("narrate", ACTION, "--show-prompt", server=server)
    assert ACTION in out
    assert server.bodies == []


def test_any_commands_prompts_can_be_shown(wuxia):
    _, out, err = wuxia("play", "--model", "show-prompt", "--json", typed=f"{ACTION}\n")
    assert [json.loads(line)["type"] for line in out.splitlines()][:2] == ["scene", "turn"]
    for sent in ("Open the film", f'Description: "{ACTION}"', f"«{ACTION}»"):
        assert sent in err


def test_takes_ask_for_the_same_dice_in_different_ways(wuxia, chat):
    server = chat(says(GOOD))
    _, out, _ = wuxia("narrate", ACTION, *DICE, "--takes", "3", "--json", server=server)
    assert json.loads(out)["takes"] == [GOOD] * 3
    assert len({str(body["messages"]) for body in server.bodies}) == 3


def test_settings_change_in_play_and_status_shows_the_cost(wuxia, chat):
    server = chat(says(QUIET))
    wuxia("config", "set", "price_in", "1000", "price_out=2000")
    typed = "/gore none\n/model other\n/retell gorier\n/status\n"
    _, out, _ = wuxia("play", "--seed", "1", typed=typed, server=server)
    assert "800 tokens in, 120 out, 2 requests, cost 1.0400" in out
    assert server.bodies[1]["model"] == "other"
    assert "Gore: none" in str(server.bodies[1])
    assert "gorier" in str(server.bodies[1])


def test_a_failing_endpoint_is_rested_and_its_key_is_never_written(wuxia, chat, monkeypatch, home):
    monkeypatch.setenv("WUXIA_API_KEY", "sk-own-secret")
    server = chat(status(400, {"error": "I do not like sk-own-secret"}))
    code, out, err = wuxia("play", "--seed", "1", "--json", typed="I punch\n" * 5, server=server)
    assert (code, out.count('"type": "turn"')) == (0, 5)
    assert len(server.bodies) == 3  # the opening, and the first turn's two
    assert "resting" in err
    written = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert "own-secret" not in f"{out}{err}{written}"


def test_config_keeps_shows_and_forgets(wuxia):
    assert wuxia("config", "set", "gore", "none")[:2] == (0, "gore = none\n")
    assert "gore none config.toml" in " ".join(wuxia("config")[1].split())
    rows = [json.loads(line) for line in wuxia("config", "--json")[1].splitlines()]
    assert {"setting": "length", "value": "medium", "origin": "default"} in rows
    wuxia("config", "unset", "gore")
    assert wuxia("config", "get", "gore")[1] == "pulp\n"
    assert wuxia("config", "set", "gore")[0] == wuxia("config", "gore", "lots")[0] == 2


def test_doctor_traces_settings_and_tries_the_endpoint(wuxia, chat, monkeypatch):
    monkeypatch.setenv("WUXIA_GORE", "none")
    server = chat(says("ready"), status(401, {}))
    code, out, _ = wuxia("doctor", server=server)
    assert (code, "WUXIA_GORE" in out, "m answered" in out) == (0, True, True)
    code, out, _ = wuxia("doctor", server=server)
    assert (code, "WUXIA_API_KEY" in out) == (1, True)


def test_doctor_shows_what_a_blank_setting_amounts_to(wuxia, serve, monkeypatch):
    server = serve(says("ready"))
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("//", "//me:secret@"))
    out = " ".join(wuxia("doctor", "--model", "m")[1].split())
    assert f"base_url {server.url} OPENAI_BASE_URL timeout 180 default for a local" in out
    assert "secret" not in out


def test_doctor_says_how_to_fetch_a_missing_model(wuxia, chat):
    _, out, _ = wuxia("doctor", "--provider", "ollama", server=chat(status(404, {})))
    assert "'ollama pull m'" in " ".join(out.split())


def test_a_malformed_openai_address_is_named_and_does_not_trouble_the_mock(wuxia, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://[::1")
    code, _, err = wuxia("narrate", ACTION, "--model", "m")
    assert (code, "OPENAI_BASE_URL must be" in err) == (2, True)
    assert wuxia("narrate", ACTION, "--model", "mock")[0] == 0


def test_doctor_finds_an_unknown_name_in_an_included_template(wuxia, home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "epilogue.j2").write_text("The end.\n{{ titel }}")
    code, out, _ = wuxia("doctor")
    assert (code, "epilogue.j2, line 2" in out) == (1, True)


def test_doctor_finds_a_misnamed_template(wuxia, home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "tast.j2").write_text("Be brief.")
    code, out, _ = wuxia("doctor")
    assert (code, "'taste.j2'" in out) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_in_narrate_still_tells_the_roll(serve):
    server = serve(hangs)
    aim = ["--model", "m", "--base-url", server.url]
    with subprocess.Popen(
        [sys.executable, "-m", "narrator", "narrate", ACTION, *DICE, "--json", *aim],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not server.bodies and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        turn = json.loads(process.communicate(timeout=20)[0])
    assert (turn["roll"]["successes"], turn["source"]) == (2, "offline")
