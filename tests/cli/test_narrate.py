import json

import pytest

from tests.support import run

ARIKA = "Arika whips her kusari-gama at the punks"


def turn(wuxia, *flags, text=ARIKA):
    result = wuxia("narrate", text, "--json", *flags)
    assert result.code == 0, result.err
    return json.loads(result.out)


def test_the_contract(wuxia):
    told = turn(wuxia, "--danger", 6, "--dice", "1,2,3,4,5,6", "--chi-dice", 4)
    expected = {"bonus": 3, "banked": 0, "faces": [1, 2, 3, 4, 5, 6], "target": 3, "successes": 3}
    assert told["roll"].items() >= {**expected, "threats": 1, "chi_faces": [4], "hits": 1}.items()
    assert told["meters"] == {"danger": {"before": 6, "after": 3}, "chi": {"before": 3, "after": 2}}
    head = {"type": "turn", "turn": 1, "scene": 1, "hero": "Arika", "action": ARIKA, "score": None}
    assert told.items() >= {**head, "source": "offline", "warnings": []}.items()
    assert "kusari-gama" in told["narration"]
    assert "punk" in told["narration"]


def test_missing_chi_dice_are_rolled(wuxia):
    faces = turn(wuxia, "--dice", "6 6 1", "--chi-dice", 2)["roll"]["chi_faces"]
    assert (len(faces), faces[0]) == (2, 2)


def test_totals_invent_no_faces(wuxia):
    roll = turn(wuxia, "--successes", 4, "--threats", 2, "--hits", 1)["roll"]
    assert [roll[key] for key in ("successes", "threats", "hits", "faces")] == [4, 2, 1, []]


def test_a_seed_repeats_and_takes_differ(wuxia):
    told = turn(wuxia, "--seed", 5, "--takes", 3)
    assert told == turn(wuxia, "--seed", 5, "--takes", 3)
    assert len(set(told["takes"])) == 3


@pytest.mark.parametrize(
    ("text", "hero"),
    [
        ("Iron Fist Weng spins", "Iron Fist Weng"),
        ("I punch Grog", "the hero"),
        ("She leaps", "the hero"),
    ],
)
def test_the_hero_comes_from_the_text(wuxia, text, hero):
    assert turn(wuxia, text=text)["hero"] == hero


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([ARIKA, "--dice", "1,7"], "not 7"),
        ([ARIKA, "--skill", 6], "not 6"),
        ([ARIKA, "--danger", -1], "Danger"),
        ([ARIKA, "--danger", 1001], "1,000"),
        ([ARIKA, "--bonus", 500], "--bonus"),
        ([ARIKA, "--chi", 0], "Chi"),
        ([ARIKA, "--dice", "1,6", "--chi-dice", "1,2"], "threat"),
        ([ARIKA, "--successes", 1, "--threats", 0, "--hits", 1], "threat"),
        ([ARIKA, "--successes", 1, "--dice", "1"], "not both"),
        ([ARIKA, "--gore", "lots"], "splatter"),
        ([" "], "empty"),
    ],
)
def test_bad_input_gets_one_line(wuxia, arguments, cause):
    result = wuxia("narrate", *arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_text_stays_text(wuxia):
    out = wuxia("narrate", "I draw my [/sword] {{7*7}} \x1b[31m", "--hero", "徐梅").out
    assert all(each in out for each in ("[/sword]", "{{7*7}}", "徐梅"))
    assert "\x1b" not in out


def test_a_cp1252_console():
    text = run("narrate", ARIKA, "--hero", "徐梅", PYTHONIOENCODING="cp1252")
    data = run("narrate", ARIKA, "--hero", "徐梅", "--json", PYTHONIOENCODING="cp1252")
    assert (text.returncode, b"Danger" in text.stdout) == (0, True)
    assert json.loads(data.stdout)["hero"] == "徐梅"


def test_a_description_may_be_unquoted_or_piped(wuxia):
    for ran in (
        wuxia("narrate", "I", "kick", "--json"),
        wuxia("narrate", "-", "--json", typed=["I kick"]),
    ):
        assert json.loads(ran.out)["action"] == "I kick"


@pytest.mark.parametrize("flags", [("--dice", 1, 2, 3), ("--hero", "Xiu", "Mei")])
def test_the_rest_of_an_unquoted_value_does_not_join_the_description(wuxia, flags):
    ran = wuxia("narrate", "I kick", *flags)
    assert ran.code == 2
    assert "quotation marks" in ran.err
