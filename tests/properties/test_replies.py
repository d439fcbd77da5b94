"""A model's JSON with one thing wrong is used as far as it is sound, or is set aside."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator import Settings, WuxiaError
from narrator.library.reading import read_hero, read_movie
from narrator.library.studio.audition import sketch_hero
from narrator.library.studio.commission import commission_hero, commission_movie
from narrator.library.studio.screenplay import write_movie
from narrator.library.writing import hero_toml, movie_toml
from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.scoring.model import score
from rules.system import find_system, house_rules, system_keys
from tests.properties.strategies import few, soup, spoilt

ACTION = "I vault the İron railing, and kick a lantern into his beard"


def answering(ask, data):
    """Ask once to see a sound reply, and again to be given a spoilt one."""
    ask(mock := Mock())
    sound = json.loads(mock.requests[0].canned())
    return ask(Mock(data.draw(spoilt(sound).map(json.dumps) | soup('{"beats":', "null"))))


@given(st.data())
def test_a_spoilt_score_quotes_only_the_player(data):
    beats = answering(lambda model: score(ACTION, model), data).beats
    assert all(beat.quote and beat.quote in ACTION for beat in beats)


@few(40)
@given(st.data())
def test_a_spoilt_movie_is_refused_or_reads_back(data):
    outline = write_movie("Night Work", 1)
    try:
        movie = answering(lambda m: commission_movie(m, Settings(), outline, find_system()), data)
    except (WuxiaError, ModelFailure):
        return
    assert read_movie(movie_toml(movie)).content == movie


@pytest.mark.parametrize("key", system_keys())
@few(20)
@given(data=st.data())
def test_a_spoilt_hero_is_refused_or_reads_back(key, data):
    system, hero = find_system(key), None
    asked = Settings(), "a monk", sketch_hero("a monk", system, 1), system, house_rules(system)
    with suppress(WuxiaError, ModelFailure):
        hero = answering(lambda model: commission_hero(model, *asked), data)
    assert not hero or read_hero(hero_toml(hero, key)).content == hero
