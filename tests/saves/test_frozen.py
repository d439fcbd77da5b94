"""A whole played movie of each game. These files are never remade: old saves must keep loading."""

import shutil
from pathlib import Path

import pytest

from narrator.play.game import Game

SAVES = sorted((Path(__file__).parent / "frozen").glob("*.jsonl"))


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_a_frozen_save_loads_whole_and_can_be_played_on(save, tmp_path):
    with Game.resume(Path(shutil.copy(save, tmp_path))) as game:
        assert (game.system.about.key, game.warnings) == (save.stem, [])
        assert game.world.ended
        assert not any(moment.untold for moment in game.story.moments)
        last = game.undo()
        assert game.play("I press on")[0].turn == last.turn
