"""A user's copy of any of the release's templates is still rendered, alone or with the rest."""

import json
import shutil
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.release.surface import DATA, GAMES, STUNT, lines

TEMPLATES = sorted(path.name for path in (DATA / "templates").glob("*.j2"))
TURNS = ["/flourish I bow", STUNT, "/retell gorier", "/ask Why do they fight?", *["/next"] * 8]
PLAY = ("play", "--seed", 1)
NARRATE = ("narrate", STUNT, "--seed", 1)
JOBS = {
    "hero": ("hero", "new", "a drunken swordswoman", "--seed", 1),
    "movie": ("movie", "new", "Fist of Paris", "--seed", 1),
    "recap": ("recap", "old.jsonl"),
    "rewrite": (*NARRATE, "--prompt", "small"),
    "score": ("score", STUNT),
    **dict.fromkeys(("narrate", "taste", "stage", "turn", "action", "facts"), NARRATE),
}
TYPED = {
    "answer": ["/ask Why do they fight?"],
    "bridge": ["/next"],
    "epilogue": ["/next"] * 8,
    "flourish": ["/flourish I bow"],
}


def override(home, name, before=""):
    (home / "templates").mkdir(parents=True, exist_ok=True)
    text = (DATA / "templates" / name).read_text("utf-8")
    (home / "templates" / name).write_text(before + text, "utf-8")


@pytest.mark.parametrize("name", [name for name in TEMPLATES if not name.startswith("terse")])
def test_one_override_is_used(wuxia, home, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DATA / "saves" / "wuxia-de.jsonl", "old.jsonl")
    job = name.split(".")[0]
    command = (*JOBS.get(job, PLAY), "--model", "mock")
    override(home, name)
    done = wuxia(*command, typed=TYPED.get(job, ()))
    assert done.code == 0
    assert "Warning" not in done.err
    assert ".j2" not in done.err
    # Only a template that is rendered can fail, so a warning shows that this one is.
    override(home, name, before="{{ no_such_name }}")
    forced = ("--force",) if job in ("hero", "movie") else ()
    assert name in wuxia(*command, *forced, typed=TYPED.get(job, ())).err


@pytest.mark.parametrize("game", GAMES)
def test_every_override_at_once(wuxia, home, game):
    shutil.copytree(DATA / "templates", home / "templates")
    taste = ("--style", "anime", "--avoid", "spiders", "--gore", "splatter")
    typed = [STUNT, *TURNS]
    printed = lines(wuxia, *PLAY, "--system", game, "--model", "mock", *taste, typed=typed)
    assert [line["warnings"] for line in printed if line.get("warnings")] == []
    assert {line["source"] for line in printed if line["type"] == "turn"} == {"model"}


def test_the_terse_overrides_follow_an_overflow(wuxia, home):
    requests = []

    class Overflowing(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            error = {"code": "context_length_exceeded", "message": "maximum context length"}
            self.send_response(400)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"error": error}).encode())

        def log_message(self, *_):
            pass

    names = ("terse.system.j2", "terse.user.j2")
    for name in names:
        override(home, name, before=f"Own {name}\n")
    with HTTPServer(("127.0.0.1", 0), Overflowing) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        model = ("--model", "any", "--base-url", f"http://127.0.0.1:{server.server_port}/v1")
        try:
            wuxia("narrate", STUNT, "--bonus", 1, "--seed", 1, *model)
        finally:
            server.shutdown()
    assert all(f"Own {name}" in requests[-1] for name in names)
