"""The notes that follow a model's prose."""

import pytest

from narrator.model.mock import Mock
from narrator.story.notes import Note
from narrator.telling.model.narrator import ModelNarrator
from narrator.user.settings import Settings
from tests.model.garage import ACTION, GOOD, Screen, act, known, start
from tests.model.server import DONE, raw, says, words

ROWS = (
    "person | Dr. Lefty | captive | He knows the code. He will trade it.\n"
    "thing | the lamp | broken | Arika's chain smashed it.\n"
)
NOTES = f"<notes>\n{ROWS}</notes>"
LEFTY = Note("person", "Dr. Lefty", "He knows the code. He will trade it.", "captive", 1, "model")
FORMS = {
    "as asked": NOTES,
    "no tag": ROWS,
    "a heading": f"**Notes:**\n{ROWS}",
    "a fence": f"```\n{NOTES}\n```",
    "a rule and bullets": "---\nNOTES\n" + "".join(f"- {row}\n" for row in ROWS.splitlines()),
    "a table": "| **Person** | **Dr. Lefty** | Captive | He knows the code. He will trade it. |",
    "a colon": "person: Dr. Lefty | captive | He knows the code. He will trade it.",
    "one line": f"<notes>{ROWS.splitlines()[0]}</notes>",
}


def tell(reply):
    screen = Screen()
    telling = ModelNarrator(Settings(model="m"), Mock(reply)).tell(known(), screen)
    assert (telling.text, telling.warnings, " ".join(screen.ever)) == (GOOD, (), GOOD)
    return telling.notes


@pytest.mark.parametrize("gap", ["\n\n", " "])
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_notes_are_kept_and_never_shown(form, gap):
    assert tell(f"{GOOD}{gap}{form}")[0] == LEFTY


def test_notes_may_come_first_or_touch_the_prose():
    assert tell(f"{NOTES}\n{GOOD}")[0] == tell(f"{GOOD}{NOTES}")[0] == LEFTY


def test_notes_cut_off_anywhere_are_never_shown():
    for end in range(len(NOTES)):
        tell(f"{GOOD}\n{NOTES[:end]}")


@pytest.mark.parametrize(
    "mangled",
    [
        "<notes>\nLefty is a captive now. He knows the code.",
        "Notes for my future self:\nLefty is a captive now.",
        '{\n  "notes": ["Lefty is a captive now."]\n}',
        "Person: Lefty, who is a captive now.",
        "Lefty | a captive now.",
        "[notes]\nnone",
        "[Noted: Lefty (captive): He gave up.]",
        "<notes>\nperson | NAME | present | a short sentence\nperson | Arika | dead | She died.",
        "<notes>\nperson | Lefty | captive\nthing | | broken | It broke.",
        "<notes>\nperson | Lefty | present, elsewhere, captive, spared or dead | not yet noted\n",
    ],
)
def test_unsound_notes_are_neither_kept_nor_shown(mangled):
    assert tell(f"{GOOD}\n\n{mangled}") == ()


@pytest.mark.parametrize(
    "prose",
    ["Three notes.", "A note: COME ALONE.", "Notes drift from a flute: a dirge.", "Things."],
)
def test_prose_about_notes_is_prose(prose):
    reply = f"{GOOD}\n{prose} The lamp swings."
    assert ModelNarrator(Settings(model="m"), Mock(reply)).tell(known()).text.endswith("swings.")


def game_on(server):
    return start(Settings(model="m", score_model="offline", base_url=server.url))


def test_a_note_that_the_length_limit_cut_is_dropped(chat):
    game = game_on(chat(says(f"{GOOD}\n<notes>\n{ROWS[:-8]}", "length")))
    assert act(game).telling.notes == (LEFTY,)


def test_slow_notes_are_waited_for(serve):
    reply = raw(*words(f"{GOOD}\n<notes>\npers"), 0.6, *words(ROWS[4:]), DONE)
    assert act(game_on(serve(reply))).telling.notes[0] == LEFTY


def test_a_note_comes_back_in_later_prompts_until_its_telling_is_undone(chat):
    server = chat(says(f"{GOOD}\n{NOTES}"), says("Dust settles."))
    game = game_on(server)
    act(game)
    game.play(ACTION)
    assert "Dr. Lefty (captive)" in str(server.bodies[1])
    game.undo()
    game.undo()
    act(game)
    assert "Lefty" not in str(server.bodies[-1])
