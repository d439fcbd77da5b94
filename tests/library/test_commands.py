import json

import pytest
from typer.testing import CliRunner

from narrator.cli.app import build
from narrator.library.studio.interview import interview
from rules.errors import WuxiaError
from rules.system import find_system, system_keys


def run(*words, typed=None):
    result = CliRunner().invoke(
        build(), [str(word) for word in words], typed, catch_exceptions=False
    )
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def test_a_hero_is_made_from_piped_answers_and_found_again():
    run("hero", "new", typed="徐梅\nshe/her\nCook\nWok Fu 4, Gossip (2)\n")
    hero = json.loads(run("hero", "check", "徐梅", "--json"))
    assert (hero["name"], hero["skills"], hero["chi"]) == ("徐梅", {"Wok Fu": 4, "Gossip": 2}, 3)
    assert "徐梅, Cook" in run("hero", "list")


def test_a_bad_answer_is_asked_again_and_the_good_ones_are_kept():
    answers = iter(["", "Bo", "xe", "he", "", "Guns", "Guns 9", "2", "Guns 3"])
    complaints = []
    given = dict.fromkeys(["name", "pronouns", "title"])
    hero = interview(find_system(), {}, 1, given, lambda *_: next(answers), complaints.append)
    assert (hero.name, hero.pronouns, hero.sheet) == ("Bo", "he", {"skills": {"Guns": 3}, "chi": 2})
    assert len(complaints) == 4


@pytest.mark.parametrize("game", system_keys())
@pytest.mark.parametrize("how", [["a wandering monk"], ["a monk", "--model", "mock"], []])
def test_every_game_can_make_a_hero_and_read_it_back(game, how):
    made = json.loads(run("hero", "new", *how, "--name", "Bo", "--system", game, "--json"))
    path = made.pop("path")
    assert json.loads(run("hero", "check", path, "--json")) == made


@pytest.mark.parametrize("model", ["offline", "mock"])
def test_a_new_movie_can_be_checked_and_played(model):
    made = json.loads(run("movie", "new", "Cop in Paris", "--seed", 1, "--model", model, "--json"))
    assert made["source"] == ("offline" if model == "offline" else "model")
    first, *_, last = json.loads(run("movie", "check", "cop in paris", "--json"))["chances"]
    assert 0 < last < first < 1
    assert "Montmartre" in run("play", "cop-in-paris", typed="I kick a chair at them\n")


def test_with_no_premise_it_asks_and_says_what_it_understood():
    shown = run("movie", "new", typed="Vikings kidnapped my sister\n\n")
    assert "Shape: rescue" in shown
    assert "At stake: the hero's sister" in shown
    with pytest.raises(WuxiaError, match="needs a premise"):
        run("movie", "new", typed="")


def test_a_movie_for_any_game_is_played_by_another_game_s_hero():
    run("movie", "new", "Kite")
    assert run("play", "kite", "--system", "xia", typed="")


def test_nothing_is_overwritten_unasked(home, tmp_path):
    for _ in range(2):
        run("movie", "new", "Kite")
    assert {path.name for path in (home / "movies").iterdir()} == {"kite.toml", "kite-2.toml"}
    mine = tmp_path / "mine.toml"
    mine.write_text("precious")
    with pytest.raises(WuxiaError, match="already exists"):
        run("movie", "new", "Kite", "-o", mine)
    assert mine.read_text() == "precious"


def test_check_reads_a_pipe_in_any_encoding():
    card = "Renée\r\nÉpée (3)\r\nKi 2\r\n".encode("utf-16")
    assert json.loads(run("hero", "check", "-", "--json", typed=card))["skills"] == {"Épée": 3}


@pytest.mark.parametrize("kind", ["hero", "movie"])
def test_help_has_examples_and_all_fits_the_screen(kind):
    helps = [run(kind, *command, "--help") for command in ([], ["new"], ["check"], ["list"])]
    assert all("Example: wuxia" in text for text in helps)
    shown = run(kind, "list") + run(kind, "check", "arika" if kind == "hero" else "nine-winters")
    assert max(map(len, "".join([*helps, shown]).splitlines())) <= 80
