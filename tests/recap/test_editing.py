import pytest

from narrator.recap.editing import chapters
from narrator.recap.film import Part
from narrator.recap.naming import Naming
from narrator.recap.shots import Clip, Reel, Shot
from tests.recap.films import CAO, MEI

MEN = frozenset(["he"])


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Xiu Mei lands.|Ushi Xiu Mei bows.", "She bows."),
        ("Xiu Mei eyes Widow Gao.|Xiu Mei bows.", "Xiu Mei bows."),
        ('Xiu Mei lands.|"Ushi Xiu Mei!"', '"Ushi Xiu Mei!"'),
        ("Xiu Mei lands.|A knife finds Xiu Mei's arm.", "A knife finds her arm."),
        ("Xiu Mei lands.|A bell rings.|But Xiu Mei is not done.", "But she is not done."),
        ("Xiu Mei lands.|A man cuts at Xiu Mei, who ducks.", "A man cuts at Xiu Mei, who ducks."),
        ("Cao Ming sighs.|Cao Ming stands.", "Cao Ming stands."),
    ],
)
def test_a_name_gives_way_to_a_pronoun_only_where_it_is_clear(told, expected):
    naming = Naming([MEI, CAO, Part("Widow Gao", pronouns="she")])
    assert naming.paragraph([*map(Clip, told.split("|"))], MEN).endswith(f". {expected}")


def test_the_full_name_comes_once_and_first():
    naming = Naming([MEI])
    told = [naming.paragraph([Clip(f"{name} waits.")], MEN) for name in ("Xiu Mei", "Ushi Xiu Mei")]
    assert told == ["Ushi Xiu Mei, an agent, waits.", "Xiu Mei waits."]


@pytest.mark.parametrize(
    ("billing", "told"),
    [
        ("Failed scholar and sorcerer", "failed scholar and sorcerer"),
        ("Inspector of Waterways", "Inspector of Waterways"),
        ("American spy", "American spy"),
    ],
)
def test_a_billing_keeps_only_the_capitals_that_it_needs(billing, told):
    naming = Naming([Part("Pei", billing=billing, star=True)])
    assert naming.paragraph([Clip("Pei waits.")], MEN) == f"Pei, {told}, waits."


def edited(*shots):
    return [
        each.text
        for each in chapters([Reel("Scene One", "", list(shots))], [MEI], "full")[0].paragraphs
    ]


def test_short_turns_share_a_paragraph_and_a_stock_line_is_heard_once():
    miss = Clip("A bottle sails past.", stock="miss")
    turns = [Shot([Clip(f"Xiu Mei {verb}."), miss], hero=MEI) for verb in ("ducks", "spins")]
    assert edited(*turns) == ["Ushi Xiu Mei, an agent, ducks. A bottle sails past. Xiu Mei spins."]


def test_a_busy_turn_loses_the_misses_that_nothing_leans_on():
    falls = [Clip(f"Guard {n} drops.") for n in range(5)]
    misses = [Clip("A pot flies.", stock="a"), Clip("A cook lunges.", stock="b")]
    (told,) = edited(Shot([*falls, *misses, Clip("Soup follows him.")], hero=MEI))
    assert told.endswith("Guard 4 drops. A cook lunges. Soup follows him.")


def test_a_paragraph_breaks_where_the_fight_turns():
    rout = [Clip(f"Guard {n} goes over the rail and into the harbour.") for n in range(12)]
    blow = Clip("A hook catches Xiu Mei from behind.", "reversal")
    assert edited(Shot([*rout[:6], blow], hero=MEI), Shot(rout[6:], hero=MEI))[1].startswith(
        "A hook catches"
    )


def test_a_trailer_never_opens_a_stunt_on_a_pronoun():
    stunt = "Xiu Mei leaps. She comes down on the far side of the long table."
    reel = Reel("Scene One", "a yard", [Shot([Clip("A guard drops.")], hero=MEI, stunt=stunt)])
    (chapter,) = chapters([reel], [MEI], "trailer")
    assert chapter.paragraphs[0].text.startswith("A yard. Ushi Xiu Mei, an agent, leaps.")
