"""A whole played movie of each game. These files are never remade: old saves must keep loading."""

import json
import shutil
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from narrator.play.game import Game
from narrator.story import codec, journal
from narrator.story.records import Header, Record
from rules.system import system_keys
from tests.support import objects

FROZEN = Path(__file__).parent / "frozen"
SAVES = [FROZEN / f"{key}.jsonl" for key in system_keys()]


@pytest.fixture(params=SAVES, ids=lambda save: save.stem)
def save(request, tmp_path):
    return Path(shutil.copy(request.param, tmp_path))


def test_every_stored_value_is_read(save):
    """Reading ignores a key that it does not know, so a renamed field would be lost silently."""
    for number, line in enumerate(save.read_bytes().splitlines()):
        again = codec.encode(codec.decode(line, number), number)
        stamps = {"crc": "", "version": 0}
        assert json.loads(again) | stamps == json.loads(line) | stamps


def test_it_opens_whole_and_unchanged(save):
    before = save.read_bytes()
    with Game.resume(save) as game:
        assert (game.system.about.key, game.warnings) == (save.stem, [])
        assert game.world.ended
        assert not any(moment.untold for moment in game.story.moments)
    assert save.read_bytes() == before


def test_it_can_be_played_on(save, wuxia):
    with Game.resume(save) as game:
        last = game.undo()
    done = wuxia("play", "--save", save, "--json", typed=["I press on"])
    turns = [each["turn"] for each in objects(done.out) if each["type"] == "turn"]
    assert (done.code, done.err, turns) == (0, "", [last.turn])


@pytest.mark.parametrize("form", ["md", "fountain", "html"])
def test_it_can_be_recapped(save, wuxia, form):
    story = journal.read(save).story
    done = wuxia("recap", save, "--format", form)
    assert (done.code, done.err) == (0, "")
    assert story.header.movie.title in done.out
    assert all((hero.short or hero.name) in done.out for hero in story.header.heroes)


def test_every_kind_of_record_folds_as_it_did(wuxia):
    """Two heroes, an oracle, a flourish, an undo, a retelling, an edit, a ruling and a cut."""
    story = journal.read(save := FROZEN / "wuxia-de.jsonl").story
    kinds = "scene ruling aside turn turn turn ruling turn scene scene turn scene"
    assert [moment.step.kind for moment in story.moments[:12]] == kinds.split()
    assert [moment.takes for moment in story.moments[3:6]] == [1, 2, 2]
    assert (story.turn, story.world.number, story.world.outcome) == (10, 4, "lost")
    assert story.moments[1].memory.facts == ("Is the loading door unlocked? No.",)
    assert [story.moments[n].after.setting.meter("danger") for n in (0, 5, 6, 7)] == [10, 5, 1, 0]
    movie = " ".join(wuxia("recap", save).out.split())
    assert "with both pistols talking" in movie
    assert "own feet" not in movie


def defaults(form):
    if is_dataclass(form):
        for field in fields(form):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            if default is not MISSING:
                yield f"{form.__name__}.{field.name}", json.dumps(default, default=lambda _: {})
    for inner in get_type_hints(form).values() if is_dataclass(form) else get_args(form):
        yield from defaults(inner)


def test_no_default_has_changed():
    """A save leaves out whatever is at its default, so a new default would rewrite old games."""
    rows = (FROZEN / "defaults.txt").read_text("utf-8").splitlines()
    assert {tuple(row.split(" = ")) for row in rows} <= set(defaults(Header | Record))
