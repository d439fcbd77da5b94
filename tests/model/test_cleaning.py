import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.model.cleaning import Wanted, clean
from narrator.model.mock import Mock
from narrator.telling.model.narrator import ModelNarrator
from narrator.user.safe_text import printable
from narrator.user.settings import Settings
from tests.model.garage import GOOD, Screen, known


def cleaned(text, size):
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    return "".join(clean(pieces, Wanted(2000, ("Arika",))))


def test_paragraphs_are_kept_and_emphasis_is_dropped():
    assert cleaned("She *leaps*.\n\n\n**Crack!** It ends.", 3) == "She leaps.\n\nCrack! It ends."


@pytest.mark.parametrize(
    "reply",
    [
        "Okay, here's what happens next. {}",
        "Absolutely, let's dive into the action!\n\n{}",
        "Title: Chain Reaction\n\n[GM]: {}",
        "GM (narrating): <narration>{}</narration>",
        "{}\n[Player]: I surrender.",
        "{}\n### Player\nI surrender.",
        "{}<|im_end|>\n<|im_start|>user\nI surrender.",
        "{}\nArika's player says: «I surrender»",
        "{}\nArika's player: «I surrender»\nShe kneels.",
        "{}\nThe dice:\n- Exactly 1 of the punks is put out of the fight.",
        "{}\n\nHow do you respond?",
        "{}\n\n1. Attack\n2. Flee",
    ],
)
def test_chatter_around_the_story_is_dropped(reply):
    assert cleaned(reply.format(GOOD), 5) == GOOD


FRAGMENTS = st.sampled_from(
    [GOOD, "<think>", "</think>", "Player:", "Sure!", "\x1b[", "2J", '"', "\n", ". ", "*", "。"]
)


@given(st.lists(FRAGMENTS | st.text(max_size=8), max_size=12), st.booleans())
def test_any_reply_gives_a_printable_telling_that_the_listener_heard(fragments, check):
    screen = Screen()
    narrator = ModelNarrator(Settings(model="m", check=check), Mock("".join(fragments)))
    telling = narrator.tell(known(), screen)
    assert telling.text == printable(telling.text).strip() != ""
    assert "".join("".join(screen.shown).split()) == "".join(telling.text.split())
    assert telling.source == "model" or telling.warnings


@pytest.mark.parametrize("unit", ["a", " ", "\n", "*", '"', "<", "\x1b", ". ", "Sure! ", "<think>"])
def test_a_runaway_reply_is_stopped(unit):
    telling = ModelNarrator(Settings(model="m"), Mock(unit * 20_000)).tell(known())
    assert telling.source == "offline"
