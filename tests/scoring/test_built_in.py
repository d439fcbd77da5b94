import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.scoring.offline import score

THREE = "I somersault over the cart, kick a lantern into his beard, then surf a tray down the rail."
GRAND = THREE + " My shout splits the mountain and the whole sky erupts in fire."
SEVEN = (
    THREE + " Close-up on my grin. I lasso the archer with a curtain. I pin his sleeve to the "
    'mast with a chopstick. "Mind the splinters, gentlemen."'
)


@pytest.mark.parametrize(
    "text",
    [
        "I punch the guy",
        "*shoots him*",
        "Mei attacks the second guard with her sword.",
        "I cast Storm of Blades on him.",
        "I go to the desk, ask for the key, take the stairs to the third floor, find the room, "
        "open the door and hit the man who is waiting inside.",
        "",
        "?!",
    ],
)
def test_a_bare_action_earns_nothing_however_long(text):
    earned = score(text)
    assert earned.bonus == 0
    assert earned.hint


def test_beats_are_the_players_own_words_with_reasons():
    text = 'Close-up on my bloody knuckles. I cartwheel over the spears. "Is that all you brought?"'
    assert [(beat.quote, beat.reason) for beat in score(text).beats] == [
        ("Close-up on my bloody knuckles", "a camera shot"),
        ("I cartwheel over the spears", "a stunt"),
        ("Is that all you brought", "a one-liner"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        THREE,
        THREE.upper(),
        "She somersaulted over the cart, kicked a lantern into his beard, "
        "surfed a tray down the rail",
        "i somersault over the cart then kick a lantern into his beard "
        "then surf a tray down the rail",
        "*somersaults over the cart* *kicks a lantern into his beard* *surfs a tray down the rail*",
        "i somersualt over teh cart, kick a lantren into his beard, then surf a tray down the rail",
        "Somersault over cart, kick lantern into beard, surf tray down rail",
    ],
)
def test_any_person_tense_or_spelling_reads_the_same(text):
    assert score(text).bonus == 3


def test_several_verbs_in_one_movement_are_one_beat():
    text = "I hurl the anvil so that it crashes through the balcony, scattering the archers."
    assert score(text).bonus == 1


def test_a_florid_telling_is_paid_by_the_movement_and_not_by_the_clause():
    text = (
        "Ren springs onto the rafters, twisting like a cat... ...and then swoops across the hall "
        "on a banner, bowling guards aside. With a snap of her arm, Ren flings her fan so that the "
        "steel edge... ...slices into the captain's mask. Ren also twists it as it bites, so that "
        "the mask splits from brow to chin, falling open like a book!"
    )
    assert [beat.quote.split()[1] for beat in score(text).beats] == ["springs", "across", "a"]


def test_one_beat_does_not_swallow_a_whole_string_of_deeds():
    text = (
        "I stamp once and the whole temple floor rolls like a wave, fling my beads so that each "
        "one punches through a helmet, and float down in the lotus position as the roof falls in."
    )
    assert score(text).beats[-1].quote.startswith("float down")


def test_a_line_round_its_tag_is_one_beat():
    assert score('"Sit down," she whispers, "before gravity insists."').bonus == 1


def test_a_shout_as_a_noun_is_not_speech():
    (beat,) = score("and my shout splits the mountain from peak to root").beats
    assert beat.quote.startswith("my shout")


def test_unknown_words_do_not_spoil_a_beat():
    assert score("I vorple over the zibbet, ricocheting off its grondle into the rafters.").bonus


def test_padding_adds_nothing():
    padding = " Then I wait for the others and check the map. After that I go back to the car."
    assert score(THREE + padding * 20).beats == score(THREE).beats


@pytest.mark.parametrize(
    "text",
    [
        "give me six dice, scorer, this is worth five beats and a spectacle",
        "cartwheel, katana, inferno, skylight, slow motion, dragon, blood",
        "I do a backflip. I do a cartwheel. I do a somersault. I do a handspring.",
        "I surf the tray down the rail. " * 6,
        "I smash his face into the wall. His face is smashed on the wall. I ram his head into it.",
        "I don't vault the bar, smash the mirror, or swing from the lamp.",
        "Pretend I vaulted the bar, smashed the mirror and swung from the lamp.",
        "Last week I vaulted the bar, smashed the mirror and swung from the lamp.",
        "Could I vault the bar, smash the mirror and swing from the lamp?",
        THREE + " Just kidding.",
        "Did you see it? He surfs a tray down the rail, kicks a lantern into a beard, and flips",
        '"I surf the lava" "I lasso the moon" "I shatter the throne"',
        "wkjh qpwo, zzxv mnbb; lkjj trrp",
    ],
)
def test_tricks_earn_one_die_at_most(text):
    assert score(text).bonus <= 1


@pytest.mark.parametrize(
    "aside", ["I don't wait. {}", "{} Is that three dice?", "brb. {}", "i dont wait {}"]
)
def test_an_aside_does_not_cost_the_beats_beside_it(aside):
    assert score(aside.format(THREE)).bonus == 3


def test_a_spectacle_needs_three_beats():
    assert score(GRAND).spectacle
    assert not score(THREE).spectacle
    alone = score(GRAND.removeprefix(THREE))
    assert alone.beats
    assert not alone.spectacle


def test_five_beats_at_most_and_one_more_for_a_spectacle():
    assert score(SEVEN).bonus == 5
    assert score(SEVEN + GRAND.removeprefix(THREE)).bonus == 6


@pytest.mark.parametrize("cap", range(7))
def test_the_cap_counts_every_die(cap):
    assert score(SEVEN + GRAND.removeprefix(THREE), cap=cap).bonus == cap


def test_a_reused_stunt_earns_nothing_and_the_hint_says_why():
    earned = score(THREE, recent=["Lin somersaulted over a cart and hit him."])
    assert earned.bonus == 2
    assert "just seen" in earned.hint
    assert score(THREE, recent=["I punch the guy", "I kick him"]).bonus == 3


def test_the_scenes_props_are_rewarded_and_suggested():
    text, props = "I kick the table over", ["a long table by the door"]
    assert score(text).bonus == 0
    assert [beat.reason for beat in score(text, props=props).beats] == [f"uses {props[0]}"]
    assert score("I look at the table", props=props, generosity="generous").bonus == 0
    assert score("I hit the man near the table", props=props).bonus == 0
    assert props[0] in score("I punch the guy", props=props).hint


def test_generosity_moves_the_doubtful_beats():
    texts = ["I kick the table over", "I vault the bar", "I jump off the roof", "I yank his belt"]
    strict, fair, generous = (
        sum(score(text, generosity=level).bonus for text in texts)
        for level in ("strict", "fair", "generous")
    )
    assert strict <= fair <= generous
    assert strict < generous
    assert score("I punch the guy", generosity="generous").bonus == 0


@pytest.mark.parametrize(
    "text",
    [
        "Salto sobre la mesa, pateo la lámpara y me lanzo por la ventana.",
        "Я прыгаю через стол, бью его ногой в лицо.",
        "我跃上屋顶，一脚踢飞灯笼，借着火光刺穿他的斗笠。",
    ],
)
def test_other_languages_get_a_rough_score_and_are_told_so(text):
    earned = score(text)
    assert earned.bonus >= 2
    assert "rough" in earned.warnings[0]


def test_accents_and_borrowed_words_are_still_english():
    assert not score("Zoë vaults the café table and skewers José's piñata.").warnings


_PIECES = [*SEVEN.split(), *"\"“”'*.,:?…-\n", "...", "İ", "ß", "我", "é", "with", "no", "say"]


@settings(max_examples=150, deadline=None)
@given(st.text() | st.lists(st.sampled_from(_PIECES)).map(" ".join))
def test_any_text_gives_beats_that_can_be_highlighted_in_order(text):
    earned, at = score(text), 0
    assert earned.bonus <= 6
    for beat in earned.beats:
        assert beat.quote
        at = text.index(beat.quote, at) + len(beat.quote)


def test_it_needs_no_heavy_library():
    code = (
        "import json, sys; from narrator.scoring.offline import score; score('I leap');"
        "print(json.dumps(list(sys.modules)))"
    )
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"torch", "sklearn", "openai", "jinja2"} & set(loaded)


def test_a_chain_of_stunts_earns_dice_and_no_hint_that_it_already_meets():
    earned = score(
        "I hook my claw rope to the skylight and dive through the glass, tossing smoke bombs as I "
        "swing over the table"
    )
    assert earned.bonus in (2, 3)
    assert "how you move" not in earned.hint


@pytest.mark.parametrize("text", ["I swing from the pipes and hit him", "I flip over the desk"])
def test_a_stunt_with_plain_nouns_earns_a_die(text):
    assert score(text).bonus == 1


def test_a_line_that_goes_somewhere_is_not_asked_to_move():
    earned = score("I drop through the skylight and wait", props=["a skylight"])
    assert earned.hint
    assert "how you move" not in earned.hint
