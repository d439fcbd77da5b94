"""Cutting a line down. The editor's odds are given here, so that retraining changes no result."""

import re

import numpy as np
import pytest

from narrator.language.retelling import editor
from narrator.language.retelling.cuts import CUT, STORY, tagged
from narrator.language.retelling.editing import edited
from rules.text import tokens
from training.cuts import marks

# Story, speech, a cut, and story that is nearly as likely to be a cut.
ODDS = {"": (98, 1, 1), "s": (1, 98, 1), "x": (1, 1, 98), "d": (45, 5, 50)}


@pytest.fixture
def edit(monkeypatch):
    def with_marks(marked):
        parts = ["", *re.split(r"<([sxd]):([^>]*)>()", marked)]
        line = "".join(parts[1::2])
        odds = [
            ODDS[mark] for mark, text in zip(parts[::2], parts[1::2], strict=True) for _ in text
        ]
        rows = np.array([odds[token.start] for token in tokens(line)]) / 100
        monkeypatch.setattr(editor, "chances", lambda *_: (tokens(line), rows))
        return edited(line)

    return with_marks


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("I duck<x:, which is free.> I run.", "I duck. I run."),
        ("I grab it<x:, and with my bonus,> I run", "I grab it, I run"),
        ("I run in<x: and as my bonus action,> give it back", "I run in, give it back"),
        ("I stab<x:, but he parries> and counters. I duck.", "I stab. I duck."),
        ("I cast it<x:, eyes and light just,> right at him", "I cast it."),
        ("I drop it into-- I drop a rock.", "I drop a rock."),
        ("I run<x: 'cause I can>", "I run"),
        ("<x:That is a 19.>", ""),
    ],
)
def test_a_cut_leaves_whole_sentences(edit, marked, expected):
    assert edit(marked) == expected


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("I go, <s:nice hat>", 'I say, "Nice hat."'),
        ("I'm like, <s:where is she>", 'I say, "Where is she?"'),
        ("I bow. <s:I'm tired of (groans) winning.>", 'I bow. "I\'m tired of winning."'),
        ("<s:Ten taels,> I say, <s:and no less.>", '"Ten taels," I say. "And no less."'),
        ("I say, <s:goodbye,> and jump", 'I say, "Goodbye," and jump'),
        ("<s:Okay.> I bow.", "I bow."),
        ("I strike <s:because he lied>", "I strike because he lied"),
        ('I say <s:"no, no, I--"> and leave', 'I say "no, no, I--" and leave'),
    ],
)
def test_speech_gets_its_quotation_marks(edit, marked, expected):
    assert edit(marked) == expected


def test_a_doubt_takes_the_rest_of_its_sentence(edit):
    assert edit("I leap, <d:whirr and all,> and kick. I land.") == "I leap. I land."


def test_the_opening_deed_has_the_benefit_of_the_doubt(edit):
    assert edit("<d:I drop 300 gold>, and I bow") == "I drop 300 gold, and I bow"


def test_the_editor_keeps_the_story_and_cuts_the_asides_of_another_writer():
    told = {STORY: [], CUT: []}
    for line in marks.read(marks.HERE / "held-out.txt")[::3]:
        right = [marks.TAGS.index(piece.mark) for piece in line.pieces for _ in piece.text]
        pairs = tagged(line.text, "talks" if line.talks else "")
        for token, tag in pairs if line.label != "free/table" else ():
            told.get(right[token.start], []).append(tag)
    for tag, least in ((STORY, 0.9), (CUT, 0.8)):
        assert told[tag].count(tag) / len(told[tag]) > least
