import sys

from benchmarks.kills import kill_many
from narrator.story import journal
from tests.support import start


def test_no_kill_loses_a_turn_that_was_shown(tmp_path):
    tally = kill_many(10, seed=1, scratch=tmp_path)
    assert tally.faults == []
    assert tally.turns


def test_a_new_save_is_absent_or_whole_after_every_system_call(tmp_path):
    """The window is too brief for a random kill to find."""
    save, seen = tmp_path / "game.jsonl", set()

    def look(_frame, event, called):
        if event == "c_return" and called.__module__ in ("posix", "nt", "io", "_io"):
            seen.add(save.read_bytes() if save.exists() else None)

    sys.setprofile(look)
    try:
        start(save=save).close()
    finally:
        sys.setprofile(None)
    seen.remove(None)
    for left in seen:
        save.write_bytes(left)
        assert journal.read(save).story.header.movie.title == "Trouble"


def test_a_save_is_made_on_a_drive_with_no_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("os.link", refuse)
    start(save=tmp_path / "game.jsonl").close()
    assert journal.read(tmp_path / "game.jsonl").story.world.in_play
    assert not list(tmp_path.glob("*.tmp"))
