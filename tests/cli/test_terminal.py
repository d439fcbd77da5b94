"""Interactive play, through a pseudo-terminal."""

import pytest

from narrator.story import journal, saves
from tests.support import WUXIA, environment

pexpect = pytest.importorskip("pexpect")


def sit_down(*arguments):
    env = environment(TERM="xterm", NO_COLOR="1", PROMPT_TOOLKIT_NO_CPR="1")
    command, *flags = [*WUXIA, "play", *arguments]
    return pexpect.spawn(command, flags, env=env, encoding="utf-8", timeout=60)


def exchange(terminal, *pairs):
    for prompt, keys in pairs:
        terminal.expect_exact(prompt)
        terminal.send(keys)


def test_second_thoughts_with_the_dice_in_hand():
    terminal = sit_down("--seed", "1")
    exchange(
        terminal,
        ("Xiu Mei>", "I punch the guy\r"),
        ("Enter rolls", "/status\r"),
        ("Scene 1, turn 0", ""),
        ("Enter rolls", "How many are left?\r"),
        ("Ten gangsters", ""),
        ("Enter rolls", "I draw my katana and slash at him\r"),
        ("Ninja Skills 3", ""),
        ("Enter rolls", "\r"),
        ("Danger", ""),
        ("Xiu Mei>", "\x04"),
    )
    terminal.expect(pexpect.EOF)
    (save,) = saves.paths()
    moments = journal.read(save).story.moments
    assert [m.step.action.text for m in moments if m.step.action] == [
        "I draw my katana and slash at him"
    ]


def test_a_gm_may_type_the_dice_without_first_accepting_the_bonus():
    terminal = sit_down("garage", "--table")
    exchange(
        terminal,
        ("Arika>", "I punch the guy\r"),
        ("Enter rolls", "1 2 5\r"),
        ("2 successes", ""),
        ("Arika>", "\x04"),
    )
    terminal.expect(pexpect.EOF)


def test_play_stop_and_continue():
    terminal = sit_down("--seed", "1")
    exchange(
        terminal,
        ("each cool beat earns a die", ""),
        ("Xiu Mei>", "I punch the guy\r"),
        ("Enter rolls", "ninja\r"),
        ("Ninja Skills 3 = 3 dice", ""),
        ("Enter rolls", "2\r"),
        ("= 5 dice", ""),
        ("Enter rolls", "\r"),
        ("Danger", ""),
        ("Xiu Mei>", "/stat\t"),
        ("us", "\r"),
        ("Scene 1, turn 1", ""),
        ("Xiu Mei>", "\x03"),
        ("Saved.", ""),
    )
    terminal.expect(pexpect.EOF)

    terminal = sit_down()
    exchange(
        terminal,
        ("Continue Feather Phoenix", ""),
        ("Enter for yes", "\r"),
        ("Previously", ""),
        ("Xiu Mei>", "\x1b[A\x1b[A"),
        ("I punch the guy", "\r"),
        ("Enter rolls", "\r"),
        ("Danger", ""),
        ("Xiu Mei>", "\x04"),
        ("Saved.", ""),
    )
    terminal.expect(pexpect.EOF)
    terminal.close()

    (save,) = saves.paths()
    actions = [m.step.action for m in journal.read(save).story.moments if m.step.action]
    assert [(action.move, action.bonus) for action in actions] == [
        ("Ninja Skills", 2),
        ("Monkey Palm Martial Arts", 0),
    ]
    assert terminal.exitstatus == 0


def test_a_mistyped_save_is_offered_and_a_throw_can_be_cancelled(wuxia):
    wuxia("play", "garage")
    terminal = sit_down("--save", "the-garag", "--table")
    exchange(
        terminal,
        ("Continue The Garage", ""),
        ("Enter for yes", "\r"),
        ("Arika>", "I punch the guy\r"),
        ("Enter rolls", "\r"),
        ("backs out", "cancel\r"),
        ("Nothing was rolled", ""),
        ("Arika>", "\x04"),
        ("--save the-garage", ""),
    )
    terminal.expect(pexpect.EOF)


@pytest.mark.parametrize("ending", ["", "\r"])
def test_a_plain_paste_is_one_action_that_awaits_enter(ending):
    terminal = sit_down("--plain", "--seed", "1")
    exchange(terminal, ("Xiu Mei>", f"I vault the bar.\rI grab a stool.\rI swing it.{ending}"))
    if not ending:
        assert terminal.expect(["Enter rolls", pexpect.TIMEOUT], timeout=1) == 1
        terminal.send("\r")
    terminal.expect_exact("Enter rolls")
    (save,) = saves.paths()
    assert journal.read(save).story.turn == 0
    exchange(terminal, ("", "\r"), ("Xiu Mei>", "\x04"))
    terminal.expect(pexpect.EOF)
    (action,) = (m.step.action for m in journal.read(save).story.moments if m.step.action)
    assert action.text == "I vault the bar. I grab a stool. I swing it."
