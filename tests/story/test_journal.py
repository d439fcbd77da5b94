import errno
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import narrator
from narrator import Refused, Unreadable, Unwritable, WuxiaError
from narrator.story import journal
from tests.support import hero, run, scene, start


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.jsonl"
    with start(scene(60), heroes=[hero("徐梅", chi=5)], save=path) as game:
        for _ in range(3):
            game.play("I strike with my [/sword]")
    return path


def turns(path):
    with narrator.open_game(save=path) as game:
        return game.story.turn, game.warnings


def zeroed(data, start, end):
    return data[:start] + bytes(end - start) + data[end:]


def test_loading_equals_playing(tmp_path):
    with narrator.open_game(save=tmp_path / "a", seed=4) as game:
        while not game.world.ended:
            game.play("I kick him")
        game.undo()
        game.retell()
    assert journal.read(tmp_path / "a").story.moments == game.story.moments


@pytest.mark.parametrize("tail", [b'{"n": 9, "type": "st', b"\0" * 4096, b"\xe5\xbe\n\0\0\n"])
def test_a_torn_tail_is_set_aside(save, tail):
    whole = save.read_bytes()
    save.write_bytes(whole + tail)
    played, (warning,) = turns(save)
    assert (played, save.read_bytes()) == (3, whole)
    assert "game.jsonl.damaged" in warning
    assert save.with_name("game.jsonl.damaged").read_bytes() == tail


def test_an_end_of_zeros_may_cover_several_turns(save):
    data = save.read_bytes()
    save.write_bytes(zeroed(data, data.index(b'{"n": 5') + 20, len(data)))
    assert turns(save)[0] == 1


def test_a_save_cut_at_any_byte_keeps_every_whole_turn(save):
    data = save.read_bytes()
    for cut in range(data.index(b"\n"), len(data), 97):
        save.write_bytes(data[:cut])
        whole = data[: cut + 1].rpartition(b"\n")[0]
        with narrator.open_game(save=save) as game:
            assert game.story.turn == whole.count(b'"kind": "turn"')
            game.play("I go on")
        assert turns(save)[1] == []


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.rstrip(),
        lambda data: data.replace(b"\n", b" \n\n"),
    ],
)
def test_a_save_that_an_editor_touched_still_opens(save, resave):
    save.write_bytes(resave(save.read_bytes()))
    with narrator.open_game(save=save) as game:
        game.play("I go on")
    assert turns(save) == (4, [])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b'"value": 60', b'"value": 61', 1), "damaged at line 2"),
        (lambda data: b"\n".join(data.split(b"\n")[:3] + data.split(b"\n")[4:]), "missing"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "newer version"),
        (lambda data: data.replace(b"I strike", b"I stroke").replace(b"told", b"sold"), "line 3"),
        (lambda data: zeroed(data, len(data) // 2, data.rindex(b'{"n": ')), "damaged at line"),
        (lambda data: b"?".join(data.rstrip().rsplit(b"\n", 1)), "damaged at line 8"),
        (lambda data: data + data.splitlines()[-1], "out of order"),
        (lambda data: data[:100], "damaged at line 1"),
        (lambda data: b"Dear diary,\n", "not a wuxia save"),
        (lambda data: b"", "not a wuxia save"),
    ],
)
def test_other_damage_is_refused_and_left_untouched(save, damage, cause):
    save.write_bytes(damaged := damage(save.read_bytes()))
    with pytest.raises(Unreadable, match=cause):
        turns(save)
    assert save.read_bytes() == damaged


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0), st.integers(0, 50), st.binary(max_size=20))
def test_any_damage_gives_true_moments_or_our_own_error(save, place, length, junk):
    data, damaged = save.read_bytes(), save.with_name("damaged")
    place %= len(data)
    damaged.write_bytes(data[:place] + junk + data[place + length :])
    try:
        steps = [moment.step for moment in journal.read(damaged).story.moments]
    except WuxiaError:
        return
    assert steps == [moment.step for moment in journal.read(save).story.moments][: len(steps)]


def test_two_processes_cannot_write_one_save(save):
    with narrator.open_game(save=save):
        second = run("play", "--save", save, typed=b"I kick\n")
    assert (second.returncode, b"in use" in second.stderr) == (2, True)
    assert turns(save)[0] == 3


def test_a_save_that_changes_during_play_is_not_written_to(save):
    with narrator.open_game(save=save) as game:
        save.write_bytes(older := b"".join(save.read_bytes().splitlines(keepends=True)[:5]))
        with pytest.raises(Unwritable, match="Another program"):
            game.play("I kick")
        game.branch(save.with_name("copy.jsonl"))
        game.play("I kick")
    assert (save.read_bytes(), turns(save.with_name("copy.jsonl"))) == (older, (4, []))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_no_save(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="not a wuxia save"):
        turns(tmp_path / "pipe")


def test_a_save_may_be_named_like_the_home_of_nobody(wuxia, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert wuxia("recap", "~no-such-user").code == 2


def test_a_full_disk_loses_nothing_and_play_goes_on(save, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    whole = save.read_bytes()
    with narrator.open_game(save=save) as game:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with pytest.raises(Unwritable, match="disk is full"):
                game.play("I kick")
        assert (save.read_bytes(), game.story.turn) == (whole, 3)
        game.play("I kick")
    assert turns(save) == (4, [])


@pytest.mark.parametrize(
    "wish", [{"seed": 2}, {"movie": "garage"}, {"heroes": ["arika"]}, {"rules": {"hard_boss": 1}}]
)
def test_wishes_that_differ_from_the_save_are_refused(save, wish):
    with pytest.raises(Refused, match="Leave that out"):
        narrator.open_game(save=save, **wish)
