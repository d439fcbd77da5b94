"""What the built-in narrator is left to tell."""

from dataclasses import replace

import pytest

from narrator.story.brief import Blow
from narrator.story.telling import Covered
from narrator.telling.continuity.check import Continuity
from tests.continuity.support import GUARD, brief, told


def test_a_failing_sentence_changes_nothing():
    continuity = told("A guard falls.", brief(felled=2))
    before = continuity.covered
    assert continuity.check("Four more guards die.")
    assert continuity.covered == before
    assert not continuity.check("Another crumples.")


def test_covered_follows_the_telling():
    turn = brief(felled=2, hits=1, blocked=1)
    assert Continuity(turn).covered == Covered()
    assert told("Mei leaps. The fat guard drops.", turn).covered == Covered(move=True, felled=1)
    whole = "Two guards drop. She ducks a club. A spear gashes her arm. Four remain."
    assert told(whole, turn).covered == Covered(True, felled=2, hits=1, blocked=1, standing=True)


@pytest.mark.parametrize(
    ("text", "felled"),
    [
        ("Mei wades into the guards.", 0),
        ("Her chain scythes through the guards.", 0),
        ("One guard laughs, and another raises his spear.", 0),
        ("Mei springs at the nearest guard.", 0),
        ("Three guards play dice by the gate.", 0),
        ("The bald guard loses interest in the evening.", 1),
        ("The bald guard retires. His friend follows him under a cart.", 2),
        ("The chain introduces three guards to the concrete.", 3),
    ],
)
def test_a_fall_is_told_in_whatever_words_but_a_mere_mention_is_not(text, felled):
    assert told(text, brief(felled=3, danger=3)).covered.felled == felled


@pytest.mark.parametrize(
    ("text", "hits"),
    [
        ("Mei drops her shoulder and charges.", 0),
        ("A spear whistles past her ribs.", 0),
        ("A spear autographs the left thigh.", 1),
        ("One slug tears through her shoulder, a second through the meat of her calf.", 2),
    ],
)
def test_so_is_a_wound(text, hits):
    turn = brief()
    blows = [Blow(GUARD, turn.hero, "landed", where=where) for where in ("left thigh", "scalp")]
    assert told(text, replace(turn, facts=tuple(blows))).covered.hits == hits


@pytest.mark.parametrize(
    ("facts", "oblique"),
    [
        ({"felled": 2}, "Two of them lie down to dream of other careers."),
        ({"hits": 1}, "Her sleeve turns red."),
        ({"hits": 1, "chi": 1}, "Pain, and then the floor."),
        ({"boss": "Cao Ming", "boss_falls": True}, "Cao Ming's reign is done."),
    ],
)
def test_only_a_change_with_no_sign_at_all_is_untold(facts, oblique):
    assert told("Mei twirls a fan.", brief(**facts)).untold()
    assert not told(f"Mei twirls a fan. {oblique}", brief(**facts)).untold()


def test_foes_whom_the_dice_felled_are_not_left_standing():
    text, turn = "Two guards drop. The other five back away.", brief(danger=7, felled=4)
    continuity = told(text, turn)
    assert continuity.untold()
    assert (continuity.covered.felled, continuity.covered.standing) == (2, False)
    assert not told(f"{text} The well takes two of them.", turn).untold()
