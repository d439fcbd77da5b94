"""The installed command against a real Ollama. The model is tiny, so this tests the protocol."""

import json
import subprocess
import sys

import pytest

from benchmarks.live_ollama import serving
from narrator.model.asking import ask, ask_json
from narrator.model.backend import Mark, Request
from narrator.model.switchboard import Switchboard
from narrator.user.settings import Settings
from prompts import Prompt

pytestmark = pytest.mark.live
MODEL = "smol135"
ACTION = "I swing from the pipes and whip my chain at the punks"


@pytest.fixture(scope="module")
def url():
    with serving(MODEL) as url:
        yield url


def wuxia(url, *words, model=MODEL, typed=""):
    command = [sys.executable, "-m", "narrator", *words, "--model", model, "--base-url", url]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=900)


def connect(url, board):
    return board.connect(Settings(base_url=url), MODEL)


def test_a_reply_streams_and_its_tokens_are_counted(url):
    board = Switchboard()
    request = Request(Prompt("Be wordy.", "Describe the sea."), str, max_tokens=12, temperature=0)
    pieces = [piece for piece in connect(url, board).stream(request) if piece]
    assert len(pieces) > 5
    assert pieces[-1] is Mark.CUT_SHORT
    assert (board.usage.requests, board.usage.tokens_out, board.usage.estimated) == (1, 12, False)


def test_a_schema_is_obeyed(url):
    schema = {"type": "object", "properties": {"wet": {"type": "boolean"}}, "required": ["wet"]}
    schema["additionalProperties"] = False
    request = Request(Prompt("Reply in JSON.", "Is the sea wet?"), str, 60, 0, schema)
    assert isinstance(ask_json(connect(url, Switchboard()), request)["wet"], bool)


def test_chinese_arrives_whole(url):
    request = Request(Prompt("Repeat the user's words.", "刀光剑影"), str, 30, 0)
    text = ask(connect(url, Switchboard()), request)
    assert text.strip()
    assert "\ufffd" not in text[:-1]


def test_doctor_passes_a_good_model_and_names_a_missing_one(url):
    assert f"{MODEL} answered" in wuxia(url, "doctor").stdout
    missing = wuxia(url, "doctor", model="absent")
    assert missing.returncode == 1
    assert "404" in missing.stdout


def test_the_model_narrates_from_the_dice_given(url):
    dice = ("--dice", "1,2,3,4,5,6", "--chi-dice", "4", "--danger", "6", "--prompt", "small")
    sources = []
    while len(sources) < 4 and set(sources) <= {"offline"}:  # it may well contradict the dice
        turn = json.loads(wuxia(url, "narrate", ACTION, *dice, "--json").stdout)
        assert turn["meters"]["danger"] == {"before": 6, "after": 3}
        assert turn["narration"]
        sources.append(turn["source"])
    assert sources[-1] == "model"


def test_a_game_is_played_and_saved_whatever_the_model_writes(url, tmp_path):
    save = tmp_path / "game.jsonl"
    played = wuxia(url, "play", "--seed", "1", "--save", str(save), "--json", typed=f"{ACTION}\n")
    assert played.returncode == 0
    lines = map(json.loads, played.stdout.splitlines())
    (turn,) = [line for line in lines if line["type"] == "turn"]
    assert turn["narration"]
    assert turn["source"] == "model" or turn["warnings"]
    assert ACTION in save.read_text("utf-8")
