"""What a model is told of the story, and how that is trimmed."""

from dataclasses import replace
from statistics import median

import pytest

from benchmarks.live_relay import prefix_shares
from narrator.story.brief import Earlier
from narrator.story.notes import Note
from narrator.telling.model.wording import prompt_for
from narrator.user.settings import Settings
from rules.content import Character, Movie, Scene, Secret
from tests.model.garage import ARIKA, GARAGE, known

CODE = Secret(about="the code", says="It's 1234!", when="beaten", fact="The vault code is 1234.")
VALET = Character(name="Wen", wants="a day off", manner="weary", knows=(CODE,))
VAULT = Scene(location="The vault", danger=3, boss=Character(name="Madam Zero"))
FIRST = replace(GARAGE, people=(VALET,), lead="The wok is in the vault.")
MOVIE = Movie(title="Heist", goal="{hero} must get the wok back.", scenes=(FIRST, VAULT))


def told(number, scene=1, **more):
    narration = f"Telling {number}. " + "Rain drums on the roof. " * 20
    return Earlier("turn", scene, "Arika", f"Line {number}.", narration, **more)


def prompt(context=20_000, **changes):
    brief = replace(known(), **{"movie": MOVIE, "scene": FIRST, **changes})
    return str(prompt_for(brief, Settings(context=context)))


def test_the_model_is_told_the_plot_and_who_knows_what():
    text = prompt(party=(replace(ARIKA, backstory="She owes everyone.", gear=("a ladle",)),))
    for part in ("Arika must get the wok", "Madam Zero", "a day off", "She owes", "a ladle"):
        assert part in text
    assert "once earned: The wok is in the vault." in text
    assert "only once beaten: The vault code is 1234." in text


def test_this_scene_is_given_in_full_and_earlier_ones_in_summary():
    last = told(2, outcome="won", place="The docks", beaten=("Dan Hong",))
    text = prompt(past=[told(1, place="The docks"), last, told(3, scene=2), told(4, scene=2)])
    assert "Scene 1, The docks: won. Beaten: Dan Hong." in text
    assert told(3).narration in text
    assert "Line 1." in text
    assert "Telling 1." not in text


@pytest.mark.parametrize("context", [4_000, 9_000, 20_000])
def test_the_oldest_goes_first_and_never_a_fate_or_an_open_thread(context):
    past = [told(0, outcome="won", beaten=("Cao Ming",))]
    past += [told(n, scene=min(n + 1, 40)) for n in range(1, 200)]
    notes = [Note("thread", "the debt", "Arika owes Wen a bowl of noodles.", "open", 1)]
    notes += [Note("person", "Cao Ming", "Pinned to the wall.", "dead", 1)]
    notes += [Note("person", f"Extra {n}", "Ran off home.", "fled", 2) for n in range(300)]
    notes += [Note("thing", f"lamp {n}", f"Lamp {n} is smashed.", "carried", 2) for n in range(300)]
    text = prompt(context, past=past, notes=tuple(notes))
    assert len(text) <= context
    for kept in ("Pinned to the wall", "bowl of noodles", "Telling 199."):
        assert kept in text
    for gone in ("Telling 50.", "Lamp 3 is"):
        assert gone not in text


def test_a_note_stays_where_it_was_made_until_it_is_struck():
    spared = Note("person", "Lefty", "He ran off.", "fled", 1, "model")
    lamp = Note("thing", "the lamp", "It is smashed.", "broken", 1, "model")
    back = replace(spared, text="He is back.", state="present", scene=2)
    past = [told(1, notes=(spared, lamp)), told(2, scene=2), told(3, scene=2, notes=(back,))]
    before, after = (
        prompt(past=past[:2], notes=(spared, lamp)),
        prompt(past=past, notes=(lamp, back)),
    )
    assert after.startswith(before.partition("\n# Now")[0])
    assert after.index("He ran off.") < after.index("He is back.")
    assert "smashed" not in after
    assert "Lefty" not in prompt(past=past, notes=(lamp,))


def test_a_long_scene_is_trimmed_in_steps_so_that_prompts_share_their_start():
    past = [told(n) for n in range(80)]
    shares = prefix_shares([prompt(past=past[:n]) for n in range(1, 80)])
    assert median(shares) > 0.9
    assert 0 < sum(share < 0.7 for share in shares) <= 8
