"""The back end by itself, through the real SDK."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.model import breaker
from narrator.model.asking import ask, ask_json
from narrator.model.backend import ModelFailure, Request, Usage
from narrator.model.mock import Mock
from narrator.model.reply import Reply
from narrator.model.switchboard import Switchboard
from narrator.user import providers
from narrator.user.settings import Settings
from prompts import Prompt
from tests.model.server import DONE, USAGE, hangs, raw, refuses, says, status, words

TELL = Request(Prompt("rules", "facts"), canned=str)
SCORE = Request(Prompt("rules", "facts"), canned=str, schema={"type": "object"}, scoring=True)
KEYS = {
    "OPENAI_API_KEY": "sk-openai-secret",
    "OPENROUTER_API_KEY": "sk-router-secret",
    "ANTHROPIC_API_KEY": "sk-anthropic-secret",
    "GEMINI_API_KEY": "gemini-secret",
    "WUXIA_API_KEY": "sk-own-secret",
}


def connect(server, board=None, **settings):
    return (board or Switchboard()).connect(Settings(base_url=server.url, **settings), "m")


@pytest.fixture
def keys(monkeypatch):
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)


@pytest.mark.parametrize(
    ("provider", "variable"),
    [
        (None, "WUXIA_API_KEY"),
        ("ollama", "WUXIA_API_KEY"),
        ("openai", "OPENAI_API_KEY"),
        ("openrouter", "OPENROUTER_API_KEY"),
        ("anthropic", "ANTHROPIC_API_KEY"),
        ("gemini", "GEMINI_API_KEY"),
    ],
)
def test_only_the_right_key_is_sent(chat, keys, provider, variable):
    server = chat(says("Hi."))
    ask(connect(server, provider=provider), TELL)
    assert server.headers[0]["authorization"] == f"Bearer {KEYS[variable]}"


def test_a_bare_address_gets_nothing_of_an_openai_account(chat, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret\nauthorization: secret")
    server = chat(says("Hi."))
    assert ask(connect(server), TELL) == "Hi."
    assert "secret" not in str(server.headers)
    assert "authorization" not in server.headers[0]


def test_the_usual_openai_variables_work_together(chat, keys, monkeypatch):
    server = chat(says("Hi."))
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    ask(Switchboard().connect(Settings(), "m"), TELL)
    assert server.headers[0]["authorization"] == "Bearer sk-openai-secret"
    assert providers.address(Settings(provider="openrouter")).host == "openrouter.ai"


@pytest.mark.parametrize("name", ["ollama", "lmstudio", "llamacpp"])
def test_local_providers_get_no_key_and_more_time(keys, name):
    assert providers.address(Settings(provider=name)).key == ""
    assert providers.timeout(Settings(provider=name)) == 180
    assert providers.timeout(Settings(provider="openrouter")) == 30
    assert providers.context(Settings(provider=name)) == 9_000
    assert providers.context(Settings(provider="gemini")) == 20_000


@pytest.mark.parametrize("code", [400, 401, 402, 403, 404, 500])
def test_a_key_quoted_back_stays_out_of_the_error(chat, keys, code):
    backend = connect(chat(status(code, {"error": {"message": "Bad key sk-own-secret"}})))
    with pytest.raises(ModelFailure, match=str(code)) as caught:
        ask(backend, TELL)
    assert "secret" not in str(caught.value)


def test_refusals_in_a_row_are_adapted_to_and_remembered(chat):
    fussy = ("max_tokens", "temperature", "response_format", "stream_options", "system")
    server, board = chat(refuses(*fussy, then=says("{}"))), Switchboard()
    assert ask_json(connect(server, board), SCORE) == {}
    assert len(server.bodies) == 5
    ask(connect(server, board, gore="none"), TELL)
    assert server.bodies[5:] == [
        {
            "model": "m",
            "messages": [{"role": "user", "content": "rules\n\nfacts"}],
            "max_completion_tokens": 500,
            "stream": True,
        }
    ]


def test_what_was_learnt_outlasts_the_run_but_not_the_week(chat, monkeypatch):
    def thinker(handler):
        roomy = handler.body["max_completion_tokens"] > 1000
        (says("Hi.") if roomy else says("", "length"))(handler)

    server = chat(refuses("max_tokens", "temperature", then=thinker))
    assert [ask(connect(server), TELL), len(server.bodies)] == ["Hi.", 4]
    assert [ask(connect(server), TELL), len(server.bodies)] == ["Hi.", 5]
    assert server.bodies[-1]["reasoning_effort"] == "low"
    ask(Switchboard().connect(Settings(base_url=server.url), "other"), TELL)
    assert "max_tokens" in server.bodies[5]
    later = time.time() + 8 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    ask(connect(server), TELL)
    assert "max_tokens" in server.bodies[9]


def test_a_refusal_of_low_effort_keeps_the_room_to_think(chat):
    server = chat(says("", "length"), refuses("reasoning_effort", then=says("Hi.")))
    assert ask(connect(server), TELL) == "Hi."
    assert server.bodies[-1]["max_tokens"] > 4000


def test_a_damaged_record_of_endpoints_is_ignored(chat, home):
    home.mkdir()
    (home / "endpoints.json").write_text('{"m at mocked": 3')
    assert ask(connect(chat(says("Hi."))), TELL) == "Hi."


def test_a_schema_is_strict(chat):
    server = chat(says("{}"))
    ask(connect(server), SCORE)
    assert server.bodies[0]["response_format"]["json_schema"]["strict"] is True


@pytest.mark.parametrize(
    "busy",
    [
        status(429, {}, Retry_After="0.3"),
        status(429, [{"error": {"details": [{"retryDelay": "0.3s"}]}}]),
    ],
)
def test_a_wait_that_is_asked_for_is_honoured(chat, busy):
    server = chat(busy, says("Hi."))
    assert ask(connect(server), TELL) == "Hi."
    assert server.times[1] - server.times[0] >= 0.3


@pytest.mark.parametrize("after", ["3600", "Fri, 31 Dec 2100 23:59:59 GMT"])
def test_a_retry_after_beyond_the_deadline_is_not_waited_for(chat, after):
    server = chat(status(429, {}, Retry_After=after))
    backend = connect(server)
    for request in (SCORE, TELL):
        with pytest.raises(ModelFailure, match="rate limit"):
            ask(backend, request)
    assert len(server.bodies) == 1


def test_a_failing_turn_sends_six_requests_at_most(chat):
    server = chat(refuses("max_tokens", "temperature", then=status(503, {})))
    backend = connect(server)
    for request in (SCORE, TELL):
        with pytest.raises(ModelFailure, match="503"):
            ask(backend, request)
    assert len(server.bodies) == 6


def test_one_deadline_covers_scoring_and_narration_but_not_the_player(serve):
    backend = connect(serve(hangs), timeout=0.4)
    with pytest.raises(ModelFailure, match=r"in 0\.2 s"):
        ask(backend, SCORE)
    time.sleep(0.3)
    with pytest.raises(ModelFailure, match=r"in 0\.(1\d*|2) s"):
        ask(backend, TELL)


def test_a_failing_endpoint_is_rested_and_then_tried_again(chat, monkeypatch):
    server = chat(status(401, {}), status(401, {}), says("Hi."))
    backend = connect(server)
    for complaint in ("401", "401", "resting.*401"):
        with pytest.raises(ModelFailure, match=complaint):
            ask(backend, TELL)
    assert len(server.bodies) == 2
    monkeypatch.setattr(breaker, "monotonic", lambda: time.monotonic() + 61)
    assert ask(backend, TELL) == "Hi."


def test_usage_is_counted_and_priced(chat):
    board = Switchboard()
    backend = connect(chat(raw(b": ping\n\n", USAGE, *words("Hi."), DONE)), board)
    assert [ask(backend, TELL), ask(backend, TELL)] == ["Hi.", "Hi."]
    assert board.usage.describe() == "800 tokens in, 120 out, 2 requests"
    assert board.usage.describe(2, 10).endswith("cost 0.0028")


def test_usage_that_is_not_reported_is_marked_as_an_estimate(chat):
    board = Switchboard()
    ask(connect(chat(raw(*words("Twelve bytes"), DONE)), board), TELL)
    assert board.usage == Usage(1, 2, 3, estimated=True)


def test_warming_sends_nothing(chat):
    server, board = chat(says("Hi.")), Switchboard()
    connect(server, board)
    board.warm().join()
    assert server.bodies == []


@pytest.mark.parametrize(
    "reply",
    [
        'Sure {of course}!\n```json\n{"n": 3}\n```\nAnything else?',
        '<think>maybe {"n": 9}</think>{"n": 3}',
        'maybe {"n": 9}</think>{"n": 3}',
    ],
)
def test_json_is_found_whatever_surrounds_it(reply):
    assert ask_json(Mock(reply), SCORE) == {"n": 3}


@pytest.mark.parametrize("reply", ["three", "[3]", '{"n": ', '{"n":' * 5000], ids=len)
def test_no_json_is_a_failure(reply):
    with pytest.raises(ModelFailure, match="JSON"):
        ask_json(Mock(reply), SCORE)


FIELDS = st.sampled_from(
    [
        "choices",
        "delta",
        "message",
        "content",
        "text",
        "usage",
        "prompt_tokens",
        "error",
        "code",
        "finish_reason",
    ]
)
SHAPES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=4),
)


@given(st.lists(SHAPES, max_size=4))
def test_a_reply_of_any_shape_is_text_or_a_failure(objects):
    reply = Reply(providers.address(Settings(provider="ollama")), "m")
    try:
        assert all(isinstance(piece, str) for piece in reply.read(objects))
    except ModelFailure as failure:
        assert "localhost" in str(failure) or "empty" in str(failure)
