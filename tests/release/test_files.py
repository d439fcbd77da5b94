"""What users stored or wrote for the release still loads, and is used."""

import os
import shutil

import pytest

import narrator
from tests.release.surface import DATA, GAMES, STUNT, cast, frozen, lines, told, within
from tests.support import ROOT, objects, run

STORED = frozen("stored.json")


@pytest.fixture(params=GAMES)
def save(request, tmp_path):
    """Mid-movie, after an undo, an edit, a retelling, an oracle and any flourish."""
    return shutil.copyfile(
        DATA / "saves" / f"{request.param}.jsonl", tmp_path / f"{request.param}.jsonl"
    )


def test_a_save_opens_whole(save):
    before, then = save.read_bytes(), frozen(f"saves/{save.stem}.json")
    with narrator.open_game(save=save) as game:
        assert (game.warnings, game.world.ended) == ([], False)
        assert within(told(narrator, game), then) == then
    assert save.read_bytes() == before


def test_a_save_plays_on(save, wuxia):
    then = frozen(f"saves/{save.stem}.json")
    last = max(moment["report"].get("turn", 0) for moment in then)
    printed = lines(wuxia, "play", "--save", save, typed=[STUNT])
    assert [line["turn"] for line in printed if line["type"] == "turn"] == [last + 1]
    with narrator.open_game(save=save) as game:
        assert within(told(narrator, game)[: len(then)], then) == then


@pytest.mark.parametrize("form", ["md", "fountain", "html"])
def test_a_save_recaps(save, wuxia, form):
    done = wuxia("recap", save, "--format", form)
    assert (done.code, done.err) == (0, "")
    assert "vermilion" in done.out  # from the player's edit
    assert "marmalade" not in done.out  # from the turn that was undone


@pytest.mark.parametrize("command", STORED)
def test_heroes_and_config_keep_their_values(wuxia, home, command):
    shutil.copytree(DATA / "home", home)
    released = {line.get("setting") for line in STORED[command]}  # later settings are additions
    printed = [line for line in lines(wuxia, *command.split()) if line.get("setting") in released]
    assert within(printed, STORED[command]) == STORED[command]


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_hero_plays_a_stored_movie(wuxia, home, game):
    shutil.copytree(DATA / "home", home)
    then = frozen("casts.json")[game]
    assert within(cast(narrator, game), then) == then
    chosen = (f"{game}-movie", "--hero", f"{game}-hero", "--system", game)
    printed = lines(wuxia, "play", *chosen, "--seed", 1, typed=[STUNT])
    assert [line["hero"] for line in printed if line["type"] == "turn"] == ["Mei Lin"]


def test_a_phrasebook_loads_and_is_used(wuxia, home):
    shutil.copytree(DATA / "phrases", home / "phrases")
    roll = ("I slash at the bandit with my sword", "--hero", "Lin", "--bonus", 0, "--dice", "1,5,5")
    [turn] = lines(wuxia, "narrate", *roll, "--seed", 1, "--takes", 3)
    assert turn["warnings"] == []
    assert any("persimmon" in take for take in turn["takes"])


def test_the_teacups_plug_in_plays_and_recaps(tmp_path):
    site = shutil.copytree(DATA / "plugin", tmp_path / "site")
    path = {"PYTHONPATH": os.pathsep.join((str(site), str(ROOT)))}
    save = tmp_path / "tea.jsonl"
    typed = b"I bump the nearest waiter with my hip\n" * 20
    game = ("--system", "teacups", "--seed", 1, "--save", save)
    done = run("play", *game, "--json", typed=typed, **path)
    assert done.returncode == 0, done.stderr
    printed = objects(done.stdout)
    turns = [line for line in printed if line["type"] == "turn"]
    assert (printed[0]["type"], printed[-1]["type"]) == ("scene", "end")
    assert all(turn["hero"] == "Madam Oolong" and turn["narration"] for turn in turns)
    assert sum(turn["roll"]["spilt"] for turn in turns) == 6  # two waiters, three cups each
    recap = run("recap", save, **path)
    assert (recap.returncode, recap.stderr) == (0, b"")
    assert b"Tea Time" in recap.stdout
    assert b"Oolong" in recap.stdout
