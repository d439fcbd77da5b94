import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator import Pool, WuxiaError
from narrator.play.throws import looks_like_dice, read_throw
from rules.wuxia_de.roll import action_pool, chi_pool

FOUR = action_pool("Arika", "Fist", 3, 4)


@pytest.mark.parametrize(
    "typed",
    [
        "1 2 3 6",
        "1,2,3,6",
        " 1, 2, 3, 6 ",
        "[1, 2, 3, 6]",
        "1236",
        "1-2-3-6",
        "⚀⚁⚂⚅",
        "rolled 1 2 3 and 6",
        "one two three six",
    ],
)
def test_faces(typed):
    assert looks_like_dice(typed, FOUR)
    assert read_throw(typed, FOUR).seen == (1, 2, 3, 6)


@pytest.mark.parametrize(
    "typed",
    [
        "3 1",
        "3/1",
        "3 successes, 1 six",
        "1 threat and 3 successes",
        "3s 1six",
        "3 succ 1 sixes",
        "three successes and one six",
        "successes: 3, sixes: 1",
        "3 hits 1 six",
        "3s 1t",
        "3 succeses 1 threat",
    ],
)
def test_totals(typed):
    assert looks_like_dice(typed, FOUR)
    throw = read_throw(typed, FOUR)
    assert (sorted(throw.faces), throw.seen) == ([1, 1, 1, 6], ())


@pytest.mark.parametrize(
    ("typed", "count", "faces"),
    [
        ("4", 1, (4,)),
        ("0", 1, (1,)),
        ("1 hit", 1, (6,)),
        ("no hits", 2, (1, 1)),
        ("1", 2, (1,)),
        ("blocked", 1, (1,)),
        ("fail", 1, (6,)),
        ("six", 1, (6,)),
        ("none", 2, (1, 1)),
        ("all blocked", 2, (1, 1)),
        ("2 blocked", 3, (1, 1, 6)),
        ("35", 2, (3, 5)),
    ],
)
def test_chi_dice(typed, count, faces):
    assert read_throw(typed, chi_pool("Arika", count)).faces == faces


@pytest.mark.parametrize("line", ["3 quick jabs", "360 spin kick", "I hit him", "I hit 2 punks"])
def test_an_action_with_a_number_in_it_is_not_dice(line):
    assert not looks_like_dice(line)
    assert not looks_like_dice(line, FOUR)


def test_a_d10_may_show_a_nought():
    assert read_throw("0 10 3", Pool(3, 10)).faces == (10, 10, 3)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 2 3 7", "not 7"),
        ("1 2 3", "needs 4"),
        ("3 2", "add up to 5"),
        ("1 2 -3 4", "not -3"),
        ("5 successes", "from 0 to 4"),
        ("lots", "Type the faces"),
    ],
)
def test_bad_dice(typed, cause):
    with pytest.raises(WuxiaError, match=cause):
        read_throw(typed, FOUR)


@given(st.text() | st.text("0123456 ,-/six²٣"), st.integers(1, 8))
def test_any_text_is_a_whole_throw_or_our_own_error(typed, count):
    try:
        throw = read_throw(typed, action_pool("Arika", "Fist", 3, count))
    except WuxiaError:
        return
    assert len(throw.faces) == count
    assert set(throw.faces) <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "printed",
    [
        "5d6 (1, 2, 3, 4, 5)",
        "5d6 (**1**, 2, 3, 4, 5) = `15`",
        "@Bo **Result**: 5d6 (1, 2, 3, 4, 5) **Total**: 15",
        "Bo rolled 3d6 [1, 2, 3] + 2d6 [4, 5]",
        "` 15 ` ⟵ [1, 2, 3, 4, 5] 5d6",
    ],
)
def test_dice_as_a_bot_prints_them(printed):
    assert looks_like_dice(printed)
    assert read_throw(printed, Pool(5, 6)).faces == (1, 2, 3, 4, 5)


def test_a_description_that_mentions_a_roll_is_not_dice():
    assert not looks_like_dice("I slash at him 1d20 (15)")
