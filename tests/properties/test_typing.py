"""Whatever is typed, the command gives a result or a clear error, and the save stays sound."""

from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.play.session.commands import COMMANDS
from narrator.story import journal
from narrator.user.config import NAMES as READERS
from rules.system import system_keys
from tests.properties.strategies import MARKS, NUMBERS, few, soup
from tests.support import objects

WORDS = ("I kick", "him", "Arika", "boss", "danger", "chi", "sword", "she", "not", "punks", "on")
# /branch writes where it is told to, and /model would reach for a provider.
TRIED = sorted(COMMANDS.keys() - {"branch", "model", "quit"})


def lines(game):
    moves = game.moves()
    names = [*(move.key for move in moves), *game.world.fighters, *game.world.zones]
    options = sorted({"bonus", "target", "move", *(name for m in moves for name in m.options)})
    rest = soup(*WORDS, *names, most=5)
    value = st.sampled_from([*names, *NUMBERS, *MARKS])
    setting = st.builds("{}={} ".format, st.sampled_from(options), value) | st.just("")
    command = st.sampled_from([f"/{name} " for name in (*TRIED, *(move.key for move in moves))])
    line = st.tuples(command | st.just(""), setting, rest).map("".join)
    return st.lists(line, min_size=4, max_size=12)


def assert_clear(done):
    assert done.code in (0, 2)
    assert done.code == 0 or "Error: " in done.err
    assert "\x1b" not in done.out + done.err


@pytest.mark.parametrize("system", system_keys())
@few(10)
@given(data=st.data(), flags=st.sets(st.sampled_from(["--json", "--table", "--plain"])))
def test_any_lines_in_play(wuxia, tmp_path, system, data, flags):
    save = Path(mkdtemp(dir=tmp_path), "game.jsonl")
    with narrator.open_game(system=system, seed=1, save=save) as game:
        game.advance()
        typed = data.draw(lines(game))
    done = wuxia("play", "--save", save, *flags, typed=typed)
    assert_clear(done)
    assert done.code == 0
    assert not any(moment.untold for moment in journal.read(save).story.moments)
    if "--json" in flags:
        assert {each["type"] for each in objects(done.out)} <= {"scene", "turn", "note", "end"}
    assert wuxia("recap", save).code == 0


ROLL = "hero foes boss setting skill danger chi chi-stat bonus dice chi-dice successes threats hits"
FLAGS = st.sampled_from([*ROLL.split(), "seed", "rule", "takes", "avoid", "gore"])
VALUES = st.sampled_from(NUMBERS) | soup(*WORDS, most=3)


@few(100)
@given(soup(*WORDS, most=12), st.dictionaries(FLAGS, VALUES, max_size=3))
def test_any_roll(wuxia, text, flags):
    done = wuxia("narrate", "--json", *(f"--{k}={v}" for k, v in flags.items()), "--", text)
    assert_clear(done)
    assert done.code or objects(done.out)[0]["narration"].strip()


@few(60)
@given(st.sampled_from(list(READERS)), soup("http://", "localhost", "on", "pulp", "[::", most=4))
def test_a_setting_that_was_kept_reads_back(wuxia, name, value):
    assert_clear(wuxia("config", "--", "set", name, value))
    assert wuxia("config").code == 0
