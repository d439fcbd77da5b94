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
from narrator.library.loading import read_hero, read_movie
from narrator.library.shelf import SHELVES
from narrator.library.writing import hero_toml
from narrator.recap.recapping import recap
from narrator.story import journal
from narrator.telling.builtin import schema
from narrator.user import config, config_file
from narrator.user.files import write_new
from narrator.user.safe_text import printable
from rules.content import Scene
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


SETTING = st.builds("{} = {}".format, st.sampled_from(list(config.NAMES)), soup("true", '"on"'))


WORDS = st.text(st.characters(categories=["L", "N", "P"]), min_size=1, max_size=20)


@few(20)
@given(style=WORDS, timeout=st.floats(0.1, 3600), confirm=st.booleans())
def test_a_kept_setting_comes_back(style, timeout, confirm):
    config.keep({"style": style, "timeout": str(timeout), "confirm": str(confirm)})
    assert config.load() == Settings(style=style, timeout=timeout, confirm=confirm)


@pytest.mark.parametrize("system", system_keys())
@few(5)
@given(name=WORDS, title=WORDS)
def test_a_sound_hero_comes_back_as_written(system, name, title):
    data = {**shelved(system, "heroes"), "name": name, "title": title}
    hero = read_hero(tomlkit.dumps(data), find_system(system)).content
    assert (hero.name, hero.title) == (name, title)
    assert read_hero(hero_toml(hero, system)).content == hero


@few(20)
@given(location=WORDS, opening=WORDS, danger=st.integers(1, 1000))
def test_a_sound_movie_comes_back_as_written(location, opening, danger):
    scene = {"location": location, "opening": opening, "danger": danger}
    movie = read_movie(tomlkit.dumps({"title": "T", "scenes": [scene]})).content
    assert movie.scenes == (Scene(**scene),)


@few(100)
@given(st.lists(SETTING | soup("[a]", "1979-05-27"), max_size=3).map("\n".join))
def test_any_config_file(text):
    write_new(config.path(), text, overwrite=True)
    with suppress(WuxiaError):
        assert isinstance(config.load(), Settings)
    with suppress(WuxiaError):
        config.keep({"gore": "none"})
        assert config_file.read()["gore"] == "none"


SLOTS = ["{hero}", "{foe}", "{Foe's}", "{weapon}", "{prop}", "{his}", "{}", "(edge)", "(-boss)"]
PHRASES = st.tuples(st.sampled_from(list(schema.BEATS)), soup(*SLOTS, "falls.", "a", most=5))


@few(60)
@given(st.lists(PHRASES, max_size=3), soup(*SLOTS, most=3))
def test_any_phrasebook_is_refused_or_can_be_told_from(home, phrases, line):
    sections = [*phrases, *((beat, f"{{hero}} {line}") for beat in ("fall", "hit", "block"))]
    text = "".join(f"[{beat}]\n{row}\n" for beat, row in sections if beat in schema.BEATS)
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
