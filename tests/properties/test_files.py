"""A file with one thing wrong is refused clearly, or else it can be played."""

import json
import tomllib
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import tomlkit
from hypothesis import assume, given
from hypothesis import strategies as st

import narrator
from narrator import Settings, WuxiaError
from narrator.library.reading import read_hero, read_movie
from narrator.library.shelf import SHELVES
from narrator.recap.api import recap
from narrator.story import journal
from narrator.telling.builtin import vocabulary
from narrator.user import config
from narrator.user.files import write_new
from narrator.user.text import printable
from rules.system import find_system, system_keys
from tests.properties.strategies import few, soup, spoilt
from tests.story.test_frozen import SAVES
from tests.support import start


def shelved(system, kind):
    return tomllib.loads(min((SHELVES / system / kind).iterdir()).read_text("utf-8"))


def as_toml(data):
    assume("null" not in json.dumps(data))
    return tomlkit.dumps(data)


def play_through(game):
    while not game.world.ended:
        for moment in game.play("I strike"):
            assert moment.narration == printable(moment.narration)
        if game.world.in_play:
            game.cut()
    assert recap(game.story)


@pytest.mark.parametrize("system", system_keys())
@few(25)
@given(data=st.data())
def test_a_spoilt_hero(system, data):
    text = as_toml(data.draw(spoilt(shelved(system, "heroes"))))
    try:
        hero = read_hero(text, find_system(system)).content
    except WuxiaError:
        return
    play_through(narrator.open_game(heroes=[hero], system=system, seed=1))


@pytest.mark.parametrize("system", system_keys())
@few(12)
@given(data=st.data())
def test_a_spoilt_movie(system, data):
    text = as_toml(data.draw(spoilt(shelved(system, "movies"))))
    try:
        game = narrator.open_game(
            read_movie(text, find_system(system)).content, system=system, seed=1
        )
    except WuxiaError:
        return
    play_through(game)


def sealed(record):
    """As docs/saves.md says, for a program that writes saves of its own."""
    body = json.dumps({key: value for key, value in record.items() if key != "crc"})[:-1].encode()
    return b'%s, "crc": "%08x"}\n' % (body, zlib.crc32(body))


@pytest.mark.parametrize("frozen", SAVES, ids=lambda save: save.stem)
@few(20)
@given(data=st.data())
def test_a_spoilt_record_with_a_true_checksum(frozen, tmp_path, data):
    records = [json.loads(line) for line in frozen.read_bytes().splitlines()[:12]]
    at = data.draw(st.integers(0, len(records) - 1))
    records[at] = data.draw(spoilt(records[at]))
    (save := Path(tmp_path, "game.jsonl")).write_bytes(b"".join(map(sealed, records)))
    with suppress(WuxiaError):
        recap(journal.read(save).story)


SETTING = st.builds("{} = {}".format, st.sampled_from(list(config.READERS)), soup("true", '"on"'))


@few(100)
@given(st.lists(SETTING | soup("[a]", "1979-05-27"), max_size=3).map("\n".join))
def test_any_config_file(text):
    write_new(config.path(), text, overwrite=True)
    with suppress(WuxiaError):
        assert isinstance(config.load(), Settings)
    with suppress(WuxiaError):
        config.keep({"gore": "none"})
        assert config.kept()["gore"] == "none"


SLOTS = ["{hero}", "{foe}", "{Foe's}", "{weapon}", "{prop}", "{his}", "{}", "(edge)", "(-boss)"]
PHRASES = st.tuples(st.sampled_from(list(vocabulary.BEATS)), soup(*SLOTS, "falls.", "a", most=5))


@few(60)
@given(st.lists(PHRASES, max_size=3), soup(*SLOTS, most=3))
def test_any_phrasebook_is_refused_or_can_be_told_from(home, phrases, line):
    sections = [*phrases, *((beat, f"{{hero}} {line}") for beat in ("fall", "hit", "block"))]
    text = "".join(f"[{beat}]\n{row}\n" for beat, row in sections if beat in vocabulary.BEATS)
    write_new(home / "phrases" / "own.txt", text, overwrite=True)
    try:
        game = start()
    except WuxiaError as error:
        assert "own.txt" in str(error)
        return
    play_through(game)


def test_a_key_of_endless_parts_is_refused_before_it_is_parsed():
    write_new(config.path(), "a." * 400_000 + "a = 1")
    with pytest.raises(WuxiaError, match="too long"):
        config.load()
