"""Corrections, free beats, interludes, notes and the GM's words, through a session."""

import shutil

import pytest

import narrator
from narrator import Session
from narrator.language.retelling.table_talk import proposed
from tests.support import hero, objects, scene, start

KICK = "I kick the nearest punk in the ribs"
LOOK = "I look around the garage for anything useful"
GIVE_UP = "I drop my sword, raise my hands and surrender"


def kinds(game):
    return [moment.step.kind for moment in game.story.moments[1:]]


def in_an_interlude(**options):
    session = Session(start(scene(1), scene(30, location="A pier")), **options)
    assert session.send(f"bonus=20 {KICK}")[-1]["interlude"]
    return session


def test_one_word_corrects_how_a_line_was_understood():
    session = Session(start(), confirm=True)
    assert session.send(KICK)[0]["text"].startswith("Attacking")
    assert session.send("sneak")[0]["text"].startswith("Sneaking")
    assert session.send("")[0]["intent"] == "sneak"


def test_a_free_beat_is_told_and_moves_no_meter():
    session = Session(start())
    (beat,) = session.send(LOOK)
    assert (beat["type"], bool(beat["narration"]), kinds(session.game)) == ("note", True, ["beat"])
    assert all(meter["before"] == meter["after"] for meter in beat["meters"].values())


@pytest.mark.parametrize("confirm", [False, True])
@pytest.mark.parametrize("lines", [[LOOK, "roll"], [f"/roll {LOOK}"], [f"bonus=1 {LOOK}"]])
def test_a_player_may_insist_on_a_roll(lines, confirm):
    session = Session(start(scene(30)), confirm=confirm)
    for line in (*lines, ""):
        session.send(line)
    assert kinds(session.game) == ["turn"]
    assert session.game.story.moments[-1].step.action.text == LOOK


@pytest.mark.parametrize("waits", ["always", "once", "never"])
@pytest.mark.parametrize(("answer", "lost"), [("yes", True), ("no", False), ("", False)])
def test_a_surrender_waits_for_a_yes(waits, answer, lost):
    session = Session(start(), waits=waits)
    assert session.send(GIVE_UP)[0]["question"]["kind"] == "surrender"
    assert any(reply.get("outcome") == "lost" for reply in session.send(answer)) == lost


@pytest.mark.parametrize(
    "line",
    [
        "can I run up and kick him?",
        "What if I throw the tyre at someone",
        "Ok so what I want to do is like, cut the rope so it falls on them, can I do that?",
        "am I allowed to shoot the big one?",
        "ok so I guess I'll like, wait for them, and then cut the rope so the crates fall on them?",
        "I move 30 feet and attack",
        "I'll stab the big one. That is a 19.",
        "I shoot him twice. Does 14 hit? What is happening?!",
    ],
)
def test_a_deed_is_played_though_it_asks_or_counts(line):
    assert Session(start(scene(30))).send(line)[0]["type"] == "turn"


@pytest.mark.parametrize("line", ["Can I hide somewhere?", "can I undo?", "Can I spend a chi die?"])
def test_a_question_about_the_set_or_the_game_is_not_played(line):
    session = Session(start())
    session.send(line)
    assert kinds(session.game) == []


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("/remember Mo said, I could fly", ["ruling"]),
        ("GM: The guard asks, can I help?", ["gm"]),
        ("ooc can I run up and kick him?", []),
        ("OOC: late again, sorry. IC: I run up and kick him", ["turn"]),
    ],
)
def test_a_command_or_an_aside_is_not_itself_played_as_a_deed(line, steps):
    session = Session(start())
    session.send(line)
    assert kinds(session.game) == steps


@pytest.mark.parametrize(
    "line", ["I stab him, so I could get past", "I kick the nearest punk, can I also grab the gun?"]
)
def test_a_deed_is_not_lost_to_the_proposal_after_it(line):
    assert Session(start(scene(30))).send(line)[0]["action"] == line
    assert proposed(line) == ""


def test_a_friend_answers_what_the_gm_could_not_and_the_gm_the_rest():
    session = Session(narrator.open_game("nine-winters", seed=1))
    session.send("")
    assert "It clears the General" in session.send("what's in the letter?")[0]["narration"]
    assert "Five bounty hunters" in session.send("how many are left?")[0]["text"]


@pytest.mark.parametrize("line", ["/idea", "what should I do now?"])
def test_advice_can_be_had_in_an_interlude(line):
    assert "search the place" in in_an_interlude().send(line)[0]["text"]


def test_a_deed_put_as_a_question_replaces_one_that_is_not_yet_confirmed():
    session = Session(start(scene(30)), confirm=True)
    for line in (KICK, "can I headbutt the punk instead?", ""):
        replies = session.send(line)
    assert (kinds(session.game), "headbutt" in replies[0]["action"]) == (["turn"], True)


def test_notes_can_be_seen_added_and_struck_out():
    session = Session(start())
    session.send("/remember The ledger is in the red van.")
    assert "The ledger is in the red van." in session.send("/notes")[0]["text"].splitlines()
    session.send("/forget ledger")
    assert "ledger" not in session.send("notes")[0]["text"]


def test_the_gms_words_enter_the_story_as_typed():
    session = Session(start(), real_dice=True)
    assert session.send("GM: The lights go out")[0]["narration"] == "The lights go out"
    assert kinds(session.game) == ["gm"]


def test_two_heroes_move_together():
    session = Session(start(scene(30), heroes=[hero(), hero("Bo")]), confirm=True)
    assert "with Bo" in session.send("Arika and Bo: we charge the punks")[0]["text"]


@pytest.mark.parametrize(
    ("line", "link"), [("go on", "easy"), ("", "easy"), ("/next", "easy"), ("chase", "chase")]
)
def test_an_interlude_lasts_until_the_player_goes_on(line, link):
    session = in_an_interlude()
    session.send("I search the bodies")
    assert kinds(session.game) == ["turn", "interlude", "beat"]
    assert session.send(line)[0]["link"] == link


@pytest.mark.parametrize("line", [KICK, "punch", f"/roll {LOOK}", f"bonus=2 {KICK}"])
def test_a_roll_ends_an_interlude_only_after_a_warning(line):
    session = in_an_interlude()
    for _ in range(2):
        session.send(LOOK)
        assert "nothing was rolled" in session.send(line)[0]["text"]
    assert [reply["type"] for reply in session.send(line)] == ["scene", "turn"]


def test_undo_in_an_interlude_takes_back_the_turn_that_won():
    session = in_an_interlude()
    session.send("/undo")
    assert (kinds(session.game), session.game.world.in_play) == ([], True)


def test_a_person_resumes_in_an_interlude_and_a_pipe_never_waits(wuxia, tmp_path):
    save = tmp_path / "game.jsonl"
    in_an_interlude().game.branch(save)
    with narrator.open_game(save=shutil.copy(save, tmp_path / "a.jsonl")) as game:
        assert Session(game).send("")[-1]["interlude"]
    piped = wuxia("play", "--save", shutil.copy(save, tmp_path / "b.jsonl"), "--json")
    assert [line["type"] for line in objects(piped.out)] == ["scene"]
