"""Start-up beside the `llm` command, and the wait for a request, against one loopback mock."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import pexpect

from benchmarks.speed_rig import ACTIONS, WUXIA, Row, medians, ratio, run
from tests.model.server import Server, says

ROUNDS = 15
SITTINGS = 5
TYPING_SECONDS = 3  # a short line, from a quick typist

ACTION = "Arika vaults the railing, whips her sickle at the punks and kicks one through a window"
BEATS = {"beats": ["vaults the railing", "whips her sickle"], "spectacle": False}
STORY = (
    "Arika vaults the railing with her chain already singing. She cuts down the stocky punk. "
    "The red-faced punk throws a haymaker, and she blocks it. Glass rains across the concrete."
)


def answer(handler) -> None:
    says(json.dumps(BEATS) if "response_format" in handler.body else STORY)(handler)


def start_up(scratch: Path, llm: Path) -> Iterator[Row]:
    with closing(Server(answer)) as server:
        os.environ["LLM_USER_PATH"] = str(scratch)
        models = [{"model_id": "loopback", "model_name": "loopback", "api_base": server.url}]
        (scratch / "extra-openai-models.yaml").write_text(json.dumps(models))  # JSON is YAML
        narrate = partial(run, WUXIA, "narrate", ACTION, "--seed", 1)
        trials = (
            narrate,
            partial(run, llm, "--help"),
            partial(narrate, *_aimed_at(server)),
            partial(run, llm, "-m", "loopback", ACTION),
        )
        medians(1, *trials)  # fills the disk cache, and lets llm make its database
        alone, usage, asking, prompt = medians(ROUNDS, *trials)
    version = subprocess.check_output([llm, "--version"], text=True).split()[-1]
    yield ratio(f"`narrate`, no model, to `llm --help` ({version})", alone.ms, usage.ms, 0.5)
    yield ratio("`narrate` with a model, to an `llm` prompt", asking.ms, prompt.ms, 1.15)


def requests(scratch: Path) -> Iterator[Row]:
    """A new game's opening scene loads the SDK. A resumed game has only the typing to do it in."""
    new, resumed, later = [], [], []
    with closing(Server(answer)) as server:
        for number in range(SITTINGS):
            for firsts in (new, resumed):
                waits = list(_waits(server, scratch / f"asking-{number}.jsonl"))
                firsts.append(max(waits[:2]))
                later.append(max(waits[2:]))
    yield Row("Enter to request, a new game's first turn", median(new), "ms", 50)
    yield Row("Enter to request, a resumed game's first turn", median(resumed), "ms", 50)
    yield Row("Enter to request, the turn after", median(later), "ms", 50)


def _waits(server: Server, save: Path) -> Iterator[float]:
    """Two turns at a terminal. Each has two Enters: one to score, and one to roll and tell."""
    arguments = ["play", "--save", str(save), "--seed", "1", *_aimed_at(server)]
    terminal = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(str(WUXIA), arguments, env=terminal, encoding="utf-8") as game:
        game.delaybeforesend = None
        for action, pause in zip(ACTIONS, (TYPING_SECONDS, 0.3), strict=False):
            game.expect_exact("Chi ")  # the meters, which come before each prompt
            game.expect_exact(">")
            game.send(action)
            yield _enter(game, server, pause)
            game.expect_exact("Enter rolls")
            yield _enter(game, server, 0.3)


def _enter(game: pexpect.spawn, server: Server, pause: float) -> float:
    game.expect(pexpect.TIMEOUT, timeout=pause)
    game.expect(r"(?s).*")  # forget what has been drawn so far
    asked, pressed = len(server.times), time.monotonic()
    game.send("\r")
    while len(server.times) == asked:
        if time.monotonic() > pressed + game.timeout:
            raise TimeoutError("No request followed Enter.")
        time.sleep(0.02)
    return (server.times[asked] - pressed) * 1000


def _aimed_at(server: Server) -> tuple[str, ...]:
    return "--model", "loopback", "--base-url", server.url
