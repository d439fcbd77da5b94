import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import narrator
from narrator.play.session.commands import COMMANDS
from narrator.play.session.session import Session
from narrator.story import journal
from rules.system import system_keys
from tests.support import ROOT, hero, objects, scene, start

KICK = "I kick the nearest one"


def kinds(replies):
    return [reply.get("question", {}).get("kind") or reply["type"] for reply in replies]


def at_the_chase(**options):
    """A session whose one turn has ended a scene, and which asks how to go on."""
    game = start(scene(1), scene(30, location="A pier"))
    game.act(game.propose(f"bonus=20 {KICK}"))
    game.interlude = lambda table: None  # in which the players would settle this themselves
    session = Session(game, **options)
    assert kinds(session.send("")) == ["choice"]
    return session


def test_the_bot_in_the_docs_plays_feather_phoenix_to_the_credits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot = {}
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"))[1], bot)
    posts = bot["on_message"](7, "")
    session = bot["sessions"][7]
    for _ in range(300):
        if not session.over:
            posts += bot["on_message"](7, f"bonus=3 {KICK}")
    last = session.game.story.moments[-1]
    assert (last.step.kind, last.after.movie.title[:15]) == ("end", "Feather Phoenix")
    assert posts[-1] == last.narration
    assert all(posts)
    assert "turned off" in bot["on_message"](7, "/branch elsewhere.jsonl")[0]


@pytest.mark.parametrize("system", system_keys())
def test_a_session_returns_what_the_pipe_prints(wuxia, system):
    typed = ["How many are left?", KICK, "/status", "/retell", "/nonsense", "/undo", *[KICK] * 5]
    session = Session(narrator.open_game(system=system, seed=3), waits="never")
    replies = [reply for line in typed for reply in session.send(line)]
    printed = objects(wuxia("play", "--system", system, "--seed", 3, "--json", typed=typed).out)
    assert objects("\n".join(map(json.dumps, replies))) == printed


def test_the_first_line_also_brings_the_opening():
    assert kinds(Session(narrator.open_game(seed=1)).send(KICK)) == ["scene", "turn"]


@pytest.mark.parametrize("answer", ["2", "chase", "I run after him", "/choose chase"])
def test_the_next_line_answers_a_question(answer):
    assert at_the_chase().send(answer)[-1]["link"] == "chase"


def test_a_sentence_that_is_no_answer_takes_the_default_and_is_played():
    assert kinds(at_the_chase().send(KICK))[:2] == ["scene", "turn"]


def test_a_slip_is_refused_once():
    session = at_the_chase()
    refusal, question = session.send("chse")
    assert ("Did you mean 'chase'" in refusal["text"], kinds([question])) == (True, ["choice"])
    assert kinds(session.send("punch"))[:2] == ["scene", "turn"]


def test_a_terminal_waits_for_an_answer():
    session = at_the_chase(waits="always")
    assert [session.send(KICK)[0].get("error") for _ in range(2)] == [True, True]
    assert session.send("")[0]["link"] == "easy"


@pytest.mark.parametrize(
    "line", ["/status", "/help", "/retell", "/edit Dust.", "/oracle Is it wet?", "Where am I?"]
)
def test_a_question_outlasts_a_command(line):
    session = at_the_chase()
    reply, *_, question = session.send(line)
    assert ("error" in reply, kinds([question])) == (False, ["choice"])
    assert session.send("chase")[-1]["link"] == "chase"


def test_undo_at_the_question_that_ends_a_scene_takes_back_the_turn():
    session = at_the_chase()
    assert "Turn 1 is undone" in session.send("/undo")[0]["text"]
    assert (session.pending, session.game.world.in_play) == (None, True)


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"branch", "roll"}))
@pytest.mark.parametrize("options", [{"confirm": True}, {"real_dice": True}], ids=str)
def test_no_command_is_taken_for_an_answer_before_a_roll(name, options):
    session = Session(start(), **options)
    session.send(KICK)
    refusals = [reply["text"] for reply in session.send(f"/{name}") if reply.get("error")]
    assert all(text.startswith("That needs") for text in refusals)
    assert session.game.story.turn == 0


def test_a_roll_that_the_world_has_overtaken_is_dropped():
    session = Session(start(), confirm=True)
    session.send(KICK)
    session.game.override("danger", 2)
    assert (session.send(""), session.game.story.turn) == ([], 0)


def test_an_edit_may_come_on_the_next_line():
    session = Session(start())
    told = session.send(KICK)[0]["narration"]
    assert session.send("/edit")[0]["question"] == {"kind": "edit", "draft": told}
    assert session.send("Is it over?")[0]["narration"] == "Is it over?"


def test_real_dice_are_asked_for_in_turn():
    session = Session(start(), real_dice=True)
    assert session.send(f"bonus=0 {KICK}")[0]["question"]["count"] == 3
    assert session.send("1 2 6")[0]["question"]["count"] == 1
    roll = session.send("5")[0]["roll"]
    assert (list(roll["faces"]), roll["hits"]) == ([1, 2, 6], 1)


def test_cancel_at_an_opening_roll_goes_on_with_the_game():
    game = narrator.open_game(system="white-mountain", seed=1)
    session = Session(game, real_dice=True, waits="always")
    assert kinds(session.send("")) == ["dice"]
    assert kinds(session.send("cancel")) == ["note", "scene"]


def test_threads_take_turns_and_get_their_own_replies(tmp_path):
    lines = [f"bonus=0 I kick number {n}" for n in range(5)]
    with start(scene(900), heroes=[hero(chi=5)], save=tmp_path / "game.jsonl") as game:
        session = Session(game)
        with ThreadPoolExecutor(6) as threads:
            replies = list(threads.map(session.send, lines))
    assert [f"bonus=0 {each[0]['action']}" for each in replies] == lines
    assert journal.read(tmp_path / "game.jsonl").story.turn == 5


@pytest.mark.parametrize("line", [None, 3, "x" * 20_000])
def test_bad_input_is_an_object(line):
    assert Session(start()).send(line)[0]["error"]
