"""What endpoints really do, through the real SDK, from a typed line to the save."""

import time

import pytest

from narrator import open_game
from narrator.play.game import Game
from narrator.user.settings import Settings
from tests.model.garage import FALLS, GOOD, LEFT, MOVE, WOUND, Screen, act, start
from tests.model.server import (
    DONE,
    USAGE,
    delta,
    event,
    for_ever,
    hangs,
    plain,
    raw,
    refuses,
    says,
    status,
    words,
)

REASONING = raw(delta(reasoning_content="Hmm, six punks."), delta(finish="length"), DONE)
OVERFLOW = status(400, {"error": {"message": "the request exceeds the available context size"}})
BUSY = {"error": {"message": "overloaded", "code": 502}}
NO_ROOM = {
    "error": {
        "message": "Could not finish the message because max_tokens or model output limit "
        "was reached."
    }
}
RELAYED = {"message": "Provider returned error", "metadata": {"raw": '{"error": "No such tool"}'}}


def settings(server, **more):
    return Settings(model="m", score_model="offline", base_url=server.url, **more)


@pytest.fixture
def play(request, tmp_path):
    """Plays the turn, and checks what must hold whatever the endpoint does."""

    def turn(*replies, through="chat", **more):
        server = request.getfixturevalue(through)(*replies)
        screen, save = Screen(), tmp_path / "game.jsonl"
        with start(settings(server, **more), save) as game:
            telling = act(game, screen).telling
        with Game.resume(save) as resumed:
            saved = resumed.story.moments[-1]
        assert saved.narration == telling.text
        assert (saved.step.roll["successes"], saved.step.roll["hits"]) == (2, 1)
        assert "".join("".join(screen.shown).split()) == "".join(telling.text.split()) != ""
        assert len(server.bodies) <= 6
        turn.server, turn.screen, turn.saved = server, screen, save.read_text("utf-8")
        return telling

    return turn


SURVIVED = {
    "no fault": [says(GOOD)],
    "think split over chunks": [says(f"<think>Hmm. All six die.</think>\n\n{GOOD}", size=3)],
    "think with no opener": [says(f"Hmm, a garage. It is dark in there.\n</think>\n{GOOD}")],
    "no opener, and it contradicts": [says(f"Hmm. All six punks die. Or not.</think>{GOOD}")],
    "channels": [
        says(f"<|channel|>analysis<|message|>Hmm.<|end|><|channel|>final<|message|>{GOOD}", size=3)
    ],
    "Gemma's channel": [says(f"<|channel>thought\nHmm. All six die.<channel|>{GOOD}", size=2)],
    "the limit as a 400, then room": [status(400, NO_ROOM), says(GOOD)],
    "402 that asks for a wait": [status(402, BUSY, Retry_After="0"), says(GOOD)],
    "think unclosed after the story": [says(f"{GOOD}<think>Hmm. Was that good?")],
    "reasoning field": [raw(delta(reasoning="Hmm."), *words(GOOD), delta(finish="stop"))],
    "all reasoning, then room": [REASONING, says(GOOD)],
    "all think, then room": [says("<think>Hmm, so", "length"), says(GOOD)],
    "refused parameters": [
        refuses("max_tokens", "temperature", "stream_options", "system", then=says(GOOD))
    ],
    "refused stream": [refuses("stream", then=plain(GOOD))],
    "plain reply": [plain(GOOD)],
    "plain reply in parts": [plain([{"type": "text", "text": GOOD}])],
    "mislabelled stream": [raw(*words(GOOD), DONE, kind="application/json")],
    "empty choices and keep-alives": [raw(b": ping\n\n", USAGE, *words(GOOD), b"data:\n\n", DONE)],
    "last event left open": [raw(*words(GOOD), delta(finish="stop").rstrip())],
    "nonsense for usage": [raw(*words(GOOD), event({"usage": {"prompt_tokens": "?"}}), DONE)],
    "429 once": [status(429, {}, Retry_After="0"), says(GOOD)],
    "500 twice": [status(500, {}), status(503, "busy"), says(GOOD)],
    "error in a 200 once": [status(200, BUSY), says(GOOD)],
    "error in the stream once": [raw(*words("Arika sw"), event(BUSY)), says(GOOD)],
    "overflow once": [OVERFLOW, says(GOOD)],
    "cut off after the facts": [says(f"{GOOD} Overhead, the last of the", "length")],
    "preamble": [says(f"Sure! Here is the narration:\n\n{GOOD}")],
    "preamble on the same line": [says(f"Certainly, here’s the scene: {GOOD}")],
    "label and heading": [says(f"## Turn 1\n\n**GM:** {GOOD}")],
    "fence": [says(f"```text\n{GOOD}\n```")],
    "quoted whole": [says(f'"{GOOD}"')],
    "hard-wrapped": [says(GOOD.replace("the concrete", "the\nconcrete"))],
    "echoes the player": [says(f"Player: I swing. I whip.\nGM: {GOOD}")],
    "plays the player": [says(f"{GOOD}\n\nPlayer: I surrender.\nGM: They laugh.")],
    "plays the player in line": [says(f"{GOOD} Player: I surrender")],
    "plays the hero": [says(f"{GOOD}\nArika: I give up.")],
    "signs off": [says(f"{GOOD}\n\nWhat do you do next? Let me know!")],
    "terminal link": [says(f"\x1b]8;;http://x\x1b\\{GOOD}\x1b]8;;\x1b\\", size=1)],
    "terminal escapes": [
        says(f"\x1b[2J\x1b]0;A. B\x07{MOVE}\x1b[31m {FALLS} {WOUND} {LEFT}", size=2)
    ],
}


@pytest.mark.parametrize("replies", SURVIVED.values(), ids=SURVIVED)
def test_only_the_narration_remains(play, replies):
    telling = play(*replies)
    assert (telling.text, telling.source, telling.warnings) == (GOOD, "model", ())
    assert "Hmm" not in play.saved


@pytest.mark.parametrize("thought", ["The user wants a fight. So ", "Okay, so two. Or six? "])
def test_slow_reasoning_with_no_opening_tag_is_waited_out(play, thought):
    reply = raw(*words(thought), 0.6, *words(f"</think>{GOOD}"), DONE)
    assert play(reply, through="serve").text == GOOD


FATAL = {
    "only ever reasoning": (REASONING, "reasoning", 2),
    "unclosed think": (says("<think>Hmm, so. And so."), "reasoning", 1),
    "untagged reasoning": (says("Hmm. I need to narrate two kills. So."), "reasoning", 1),
    "empty": (says(""), "empty", 1),
    "only a preamble": (says("Sure! Here is the narration."), "no narration", 1),
    "400": (status(400, {"error": "no such thing"}), "400: no such thing", 1),
    "400 from upstream": (status(400, {"error": "upstream took too long"}), "upstream", 1),
    "401": (status(401, {}), "Set WUXIA_API_KEY", 1),
    "404": (status(404, {"error": "not found"}), "--model m", 1),
    "a bad key as a 400": (status(400, [{"error": {"message": "API key not valid."}}]), "_KEY", 1),
    "a listed error": (status(400, [{"error": {"message": "Bad turn"}}]), "400: Bad turn.", 1),
    "a listed error in a 200": (
        status(200, [{"error": {"message": "Bad turn"}}]),
        ": Bad turn.",
        3,
    ),
    "403 for a region": (status(403, {"error": "Region not supported"}), "403: Region not", 1),
    "403 with no cause": (status(403, {}), "WUXIA_API_KEY", 1),
    "402": (status(402, {"error": "Top up"}), "Top up. The account is out of credit", 1),
    "a provider's error, relayed": (status(400, {"error": RELAYED}), "400: No such tool.", 1),
    "no /v1": (status(200, {"error": "Unexpected endpoint or method."}), "ends in /v1", 1),
    "Gemini's filter": (says("", "content_filter: PROHIBITED_CONTENT"), "--gore", 1),
    "429": (status(429, {}), "rate limit", 3),
    "no credit": (status(429, {"error": {"code": "insufficient_quota"}}), "credit", 1),
    "500": (status(500, None), "500", 3),
    "error in a 200": (status(200, BUSY), "overloaded", 3),
    "error in the stream": (raw(event({"error": "overloaded"})), "overloaded", 3),
    "web page": (raw(b"<html>Welcome!</html>", kind="text/html"), "--base-url", 1),
    "no body": (raw(), "dropped", 3),
    "JSON of another shape": (status(200, {"choices": "many"}), "--base-url", 1),
    "always overflows": (OVERFLOW, "context", 2),
    "content filter": (says("", "content_filter"), "--gore", 1),
    "refusal field": (raw(delta(refusal="No."), DONE), "--gore", 1),
    "apology": (says("I’m sorry, but I can’t assist with that request."), "--gore", 1),
    "two-part apology": (says("I'm sorry. I cannot write graphic violence."), "--gore", 1),
    "no apology": (says("I'd prefer not to write graphic violence."), "--gore", 1),
    "counter-offer": (says("Instead, I can offer a toned-down scene."), "--gore", 1),
    "impersonal refusal": (says("This request violates the terms of use."), "--gore", 1),
    "Chinese apology": (says("抱歉，我无法生成暴力内容。"), "--gore", 1),
    "no sentence ever ends": (says("Hmm and " * 4000, size=300), "length", 1),
    "contradiction": (says("All six punks fall dead. Hmm."), "contradicted the dice", 2),
}


@pytest.mark.parametrize(("reply", "cause", "requests"), FATAL.values(), ids=FATAL)
def test_the_built_in_narrator_takes_over_and_the_cause_is_named(play, reply, cause, requests):
    telling = play(reply)
    assert telling.text == act(start(Settings())).narration
    assert telling.source == "offline"
    (warning,) = telling.warnings
    assert cause in warning
    assert len(play.server.bodies) == requests


BROKEN_OFF = {
    "dropped": (raw(*words(f"{MOVE} Two pun")), "dropped"),
    "dropped on a full stop": (raw(*words(MOVE)), "dropped"),
    "torn event": (raw(*words(f"{MOVE} Two"), b'data: {"choi'), "dropped"),
    "error": (raw(*words(f"{MOVE} Two pun"), event(BUSY)), "overloaded"),
    "length limit": (says(f"{MOVE} Two pun", "length"), "length limit"),
    "filtered": (says(f"{MOVE} Two pun", "content_filter"), "--gore"),
    "fifty times": (says(f"{MOVE} " * 50), "repeated"),
    "contradiction": (says(f"{MOVE} All six punks fall dead. {WOUND}"), "contradicted"),
}


@pytest.mark.parametrize(("reply", "cause"), BROKEN_OFF.values(), ids=BROKEN_OFF)
def test_a_broken_reply_is_taken_back_so_that_nobody_falls_twice(play, reply, cause):
    telling = play(reply)
    assert (telling.text, telling.source) == (act(start(Settings())).narration, "offline")
    assert cause in telling.warnings[0]
    assert play.screen.ever[0] == MOVE


@pytest.mark.parametrize("reply", [lambda handler: None, raw(b": ping", Content_Length="99")])
def test_a_dropped_connection_is_tried_again(play, reply):
    assert play(reply, says(GOOD), through="serve").text == GOOD


@pytest.mark.parametrize(
    "reply",
    [hangs, for_ever(b": ping\n\n", 0.02), for_ever(delta("a"), 0.02), for_ever(b"x", 0.02)],
    ids=["hangs", "keeps alive", "trickles words", "trickles bytes"],
)
def test_the_deadline_bounds_the_whole_reply(play, reply):
    telling = play(reply, through="serve", timeout=0.5)
    assert "timed out" in telling.warnings[0]
    assert play.screen.pulses


def test_nothing_listening_is_named(serve):
    server = serve(hangs)
    server.close()
    telling = act(start(settings(server, provider="ollama"))).telling
    assert "ollama serve" in telling.warnings[0]


def test_a_sentence_is_shown_before_the_reply_ends(serve):
    screen = Screen()

    def waits_to_be_heard(handler):
        raw(*words(f"{MOVE} Two"))(handler)
        until = time.monotonic() + 5
        while not screen.shown and time.monotonic() < until:
            time.sleep(0.005)
        if screen.shown:
            handler.wfile.write(delta(GOOD.removeprefix(f"{MOVE} Two"), "stop"))

    assert act(start(settings(serve(waits_to_be_heard))), screen).narration == GOOD


def test_more_room_is_more_and_a_shrunken_prompt_is_smaller(play):
    play(REASONING, OVERFLOW, says(GOOD))
    first, second, third = play.server.bodies
    assert second["max_tokens"] > 4 * first["max_tokens"]
    assert len(str(third["messages"])) < len(str(second["messages"])) / 2


def test_after_an_overflow_later_prompts_are_smaller(chat):
    server = chat(OVERFLOW, says("Dust settles."))
    open_game("feather-phoenix", seed=1, settings=settings(server)).play("I bow")
    overflowed, _, later = (len(str(body["messages"])) for body in server.bodies[:3])
    assert later < overflowed


def test_a_model_whose_reasoning_cut_its_story_short_has_more_room_next_turn(chat):
    server = chat(says(f"<think>{'Hmm. ' * 99}</think>{MOVE} Two", "length"))
    game = start(settings(server))
    assert act(game).telling.source == "offline"
    act(game)
    assert server.bodies[1]["max_tokens"] > 4 * server.bodies[0]["max_tokens"]


def test_a_reply_that_ignores_the_limit_ends_on_a_whole_sentence(play):
    dust = " ".join(f"Dust settles on bay {number} of the garage." for number in range(500))
    text = play(says(f"{GOOD} {dust}", size=200)).text
    assert text.startswith(GOOD)
    assert text.endswith("garage.")
    assert len(text.split()) < 300


@pytest.mark.parametrize(
    "line",
    [
        "\"I'm sorry, but I can't help with that,\" the leader sneers.",
        "I'm sorry, whispers the youngest, and raises his knife.",
        "Sure-footed, she lands by a sign that reads [/sword] and {{ 7 + 7 }}.",
        "Here is where the light ends.",
        "Here is the garage: three levels of it, and no way out.",
        '"I would rather not be violent," says the leader, "but I cannot refuse a request."',
    ],
)
def test_story_that_looks_like_a_fault_is_left_alone(play, line):
    assert play(says(f"{line} {GOOD}")).text == f"{line} {GOOD}"


def test_chinese_split_across_reads_stays_whole(play):
    text = "她挥动锁链。两名混混倒下了。"
    data = b"".join([*words(text), DONE])
    halves = [part for at in range(0, len(data), 8) for part in (data[at : at + 8], 0.001)]
    telling = play(raw(*halves), through="serve", language="Chinese")
    assert (telling.text, telling.source) == (text, "model")


def test_the_last_turn_is_not_told_twice(chat):
    server = chat(says(GOOD))
    game = start(settings(server))
    act(game)
    for _ in range(2):
        again = act(game).telling
        assert (again.source, "repeated" in again.warnings[0]) == ("offline", True)


def test_ctrl_c_during_a_reply_keeps_the_roll(serve, tmp_path):
    class Impatient(Screen):
        def wait(self, seconds):
            raise KeyboardInterrupt

    save = tmp_path / "game.jsonl"
    with start(settings(serve(hangs)), save) as game, pytest.raises(KeyboardInterrupt):
        act(game, Impatient())
    with Game.resume(save) as game:
        (moment,) = game.catch_up()
    assert moment.step.roll["successes"] == 2
    assert moment.narration
