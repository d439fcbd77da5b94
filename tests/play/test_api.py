"""What a program can do to a game that a player at the keyboard cannot."""

import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

import narrator
from narrator import Hero, Movie, Refused, Scene, WuxiaError
from tests.support import hero, roll, scene, start


def test_turns_from_several_threads_queue(tmp_path):
    with start(scene(900), heroes=[hero(chi=5)], save=tmp_path / "a") as game:
        game.override("chi", 900)
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(game.play, ["bonus=1 I kick"] * 20))
    with narrator.open_game(save=tmp_path / "a") as game:
        assert (game.story.turn, game.warnings) == (20, [])


def test_a_proposal_from_another_scene_is_refused():
    game = narrator.open_game(system="xia", seed=1)
    game.advance()
    proposal = game.propose("I kick him")
    game.cut()
    with pytest.raises(Refused, match="another scene"):
        game.act(proposal)


def test_a_proposal_outlives_a_ruling_but_not_its_hero():
    game = start(scene(30), heroes=[hero(), hero("Bo")])
    hers, his = game.propose("I kick"), game.propose("Bo: I kick")
    game.override("chi", 0, "Arika")
    with pytest.raises(Refused, match="Arika is down"):
        game.act(hers)
    assert game.act(his).step.action.hero == "Bo"


def test_a_closed_game_writes_nothing(tmp_path):
    game = start(save=tmp_path / "a")
    game.close()
    before = (tmp_path / "a").read_bytes()
    with pytest.raises(Refused, match="closed"):
        game.play("I kick")
    assert (tmp_path / "a").read_bytes() == before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"seed": "channel-42"}, "seed.*whole number"),
        ({"rules": {"bonus_cap": "lots"}}, "bonus_cap.*whole number"),
        ({"movie": 7}, "A movie is"),
        ({"heroes": [None]}, "A hero is"),
        ({"heroes": [Hero(name="Mei", pronouns="xe", sheet=hero().sheet)]}, "pronouns"),
        ({"movie": Movie(title="T", scenes=(Scene(location="A", danger="many"),))}, "danger"),
    ],
)
def test_what_a_save_could_not_hold_is_refused(tmp_path, given, cause):
    with pytest.raises(WuxiaError, match=cause):
        narrator.open_game(**given, save=tmp_path / "a")
    assert not (tmp_path / "a").exists()


def test_names_and_paths_are_taken_as_the_command_line_takes_them(tmp_path):
    with narrator.open_game("garage", "arika", seed="7") as game:
        game.advance()
        assert (game.story.header.seed, game.moves("arika")) == (7, game.moves())
        with pytest.raises(Refused, match="no hero"):
            game.moves("nobody")
        game.branch(str(tmp_path / "b.jsonl"))
    assert (tmp_path / "b.jsonl").exists()


def test_an_answer_before_the_first_scene_is_true():
    game = narrator.open_game("garage")
    assert narrator.answer(game, "How many are left?").text.startswith("Six punks")
    assert not game.story.moments


def test_the_turn_that_ended_a_scene_can_be_retold():
    game = start(scene(1), scene())
    turn = roll(game, [1, 1, 1])
    (opening,) = game.advance()
    assert game.retell().index == turn.index
    assert game.story.moments[-1] == opening


@pytest.mark.parametrize("name", narrator.__all__)
def test_every_public_name_has_a_docstring(name):
    public = getattr(narrator, name)
    if not (inspect.isclass(public) or inspect.isroutine(public) or inspect.ismodule(public)):
        return  # a type alias
    assert not (public.__doc__ or f"{name}(").startswith(f"{name}(")
    members = vars(public).items() if inspect.isclass(public) else ()
    calls = [
        (key, each) for key, each in members if inspect.isroutine(each) or type(each) is property
    ]
    assert [key for key, each in calls if not key.startswith("_") and not each.__doc__] == []
