"""A model's reply is used as far as it is sound, and a sound one comes back as written."""

import json

from hypothesis import given
from hypothesis import strategies as st

from narrator.model.cleaning import Wanted, clean
from narrator.model.mock import Mock
from narrator.scoring.model import score
from tests.properties.strategies import soup, spoilt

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


WORDS = st.sampled_from(["the", "chain", "Mei's", "falls", "刀", "café", "{x}", "3", "red-hot"])
SENTENCES = st.lists(WORDS, min_size=3, max_size=8).map(lambda words: f"Rain {' '.join(words)}.")


@given(st.lists(SENTENCES, min_size=1, max_size=6, unique=True), st.integers(1, 40))
def test_plain_prose_comes_back_as_written_however_it_is_split(sentences, size):
    text = " ".join(sentences)
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    assert "".join(clean(pieces, Wanted(2000))) == text
