from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.reader import likeness, read_line, similarity
from rules.content import Character, Hero, Scene

GARAGE = Scene(
    location="A garage",
    danger=6,
    foes="punks",
    props=("a paper screen",),
    faces=("the punk with the mohawk", "the punk with the handgun"),
)
MEI = Hero(name="Ushi Xiu Mei", short="Xiu Mei", pronouns="she")


def read(text, scene=GARAGE, hero=MEI):
    return read_line(text, scene, hero)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("I cut the power to the warehouse and wait in the rafters", "meddle/dark"),
        ("I light the dry grass with my lighter to smoke them out", "meddle/fire"),
        ('I put my katana to his throat and use him as a shield. "Drop it."', "talk/hostage"),
        ('"Dan Hong! DEA! Put the guns down."', "talk/authority"),
        ("Kaspar fires his fireball into the crowd of goblins.", "attack/chi"),
        ("I smash the lock of the cage and hug Lian", "aid/free"),
        ("I don't draw my sword, I just glare at them", "talk/threat"),
        ("I creep past the sentries", "sneak/creep"),
        ("I throw shuriken", "attack/thrown"),
        ("I shoot the rope so the bell falls on them", "attack/heavy"),
        ("I drop my sword and punch him", "attack/fist"),
        ("kick the crowbar guy", "attack/foot"),
    ],
)
def test_a_deed_is_read_surely_and_rolls(text, label):
    reading = read(text)
    assert (f"{reading.intent}/{reading.kind}", reading.free) == (label, "")
    assert reading.trusts("intent")


@pytest.mark.parametrize("text", ["I attack", "attack", "hit him again", "I kick number 7"])
def test_a_terse_attack_rolls(text):
    assert (read(text).intent, read(text).free) == ("attack", "")


@pytest.mark.parametrize(
    ("text", "free", "addressed"),
    [
        ("I radio Tang and tell him to bring the chopper round", "say", "Tang"),
        ('"Madam White Brow! Why did you take my daughter?"', "ask", "Madam White Brow"),
        ("I drop my katana and surrender", "surrender", ""),
        ("I search the desk", "look", ""),
    ],
)
def test_a_line_that_tries_to_beat_nobody_is_free(text, free, addressed):
    assert (read(text).free, read(text).addressed) == (free, addressed)


@pytest.mark.parametrize(
    ("text", "field", "words"),
    [
        ("bonk flute guy w/ ladle", "means", "ladle"),
        ("kick the crowbar guy", "means", ""),
        ("kick the crowbar guy", "target", "the crowbar guy"),
        ("I open fire with the AK-47", "means", "AK-47"),
        ("She whips her kusari-gama at the punks", "means", "kusari-gama"),
        ("I throw the cook's wok of boiling oil at them", "target", ""),
        ("Xiu Mei strikes the punk with the handgun", "target", "the punk with the handgun"),
        ("Xiu Mei strikes the punk with the handgun", "means", ""),
        ("I cut the fuel lines", "thing", "fuel lines"),
        ("I kick him in the ribs", "part", "ribs"),
        ("I kick him at the foot of the stairs", "part", ""),
        ("I kick him in the chest out the window", "way", "out of the window"),
        ("I throw my knife through the window", "way", ""),
        ("I somersault off the screen and kick his knees", "scenery", "the paper screen"),
        ("Dan Hong! DEA! Put the guns down.", "said", "Dan Hong! DEA! Put the guns down."),
        ("I shout, get down! And I shoot the leader.", "said", "get down!"),
        ("I ask him where the lab is?", "said", ""),
    ],
)
def test_the_players_own_words_are_picked_out(text, field, words):
    assert getattr(read(text), field) == words


def test_mercy_is_heard():
    assert read("I throw the net over the rest and tie them up, I dont want to hurt anybody").spares
    assert not read("I cut his head off").spares


def test_to_fire_is_to_use_a_bow_where_there_are_no_guns():
    fortress = replace(GARAGE, era="period")
    assert read("I fire at the archers", fortress).kind == "bow"
    assert read("I fire at the archers", fortress, replace(MEI, gear=("a musket",))).kind != "bow"


def test_tense_gender_and_name_change_nothing():
    lines = ("Kaspar swings his sword", "Xiu swung her sword", "Okonkwo swings her sword")
    assert len({repr(read(line)) for line in lines}) == 1


@pytest.mark.parametrize("text", ["", "?!", "我一拳打倒他", "qwxz vbnk"])
def test_what_is_not_english_rolls_and_claims_nothing(text):
    assert not read(text).free
    assert not read(text).trusts("intent")


_PIECES = [
    "I",
    "the",
    "one",
    "guy",
    "'s",
    "Wu's",
    "my",
    "sword",
    "at",
    "-",
    '"',
    ".",
    ",",
    "!",
    "say,",
    "kick",
    "him",
    "into",
    "İ",
    "ß",
    "我",
    "with",
    "of",
]


@settings(max_examples=150, deadline=None)
@given(st.text() | st.lists(st.sampled_from(_PIECES)).map(" ".join))
def test_any_text_has_a_reading_in_its_own_words(text):
    reading = read(text)
    assert all(0 <= chance <= 1 for chance in reading.sure.values())
    assert reading.means.casefold() in text.casefold()
    assert reading.thing.casefold() in text.casefold()


def test_a_target_is_likest_the_foe_whom_it_describes():
    mohawk, handgun = GARAGE.faces
    assert likeness("the gunman", handgun) > likeness("the gunman", mohawk) == 0


def test_texts_of_like_meaning_are_similar():
    assert similarity("my daughter", "the child") > similarity("my daughter", "the engine") + 0.1
    assert similarity("of the", "sword") == 0


@pytest.mark.parametrize(
    "text",
    [
        "I put my respirator on the chemist who's choking on the fumes",
        "i throw my katana at the guy whos reaching for the alarm",
        "punch the biggest one right in the throat",
        "I stab the guy hiding behind the drums",
    ],
)
def test_a_person_is_never_cut_off_in_the_middle_of_a_clause(text):
    target = read(text).target
    assert target
    assert target.split()[-1] in ("chemist", "guy", "one")


def test_what_a_kicker_swings_on_is_not_what_is_kicked():
    assert not read("I swing in on a cargo chain and kick the guard in the chest").means
    assert read("I kick a stool into his face").means == "stool"


def test_part_of_a_sum_is_no_thing():
    assert "thousand" not in read("I offer the guard five thousand dollars to walk away").thing


def test_an_owner_is_neither_the_thing_nor_the_hearer():
    assert read("I tie the woodcutter's rope across the path").thing != "woodcutter"
    assert not read("I order the rest to stand down in the Chancellor's name").addressed


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("I break his nose with the hilt of my katana", "hilt"),
        ("I smash the pommel of my sword into his face", "pommel"),
        ("I smack him with the flat of my blade", "flat of the blade"),
    ],
)
def test_the_blunt_end_of_a_blade_cuts_nobody(text, means):
    reading = read(text)
    assert (reading.kind, reading.means) == ("blunt", means)


def test_a_foe_is_known_by_a_name_in_small_letters_and_is_not_rescued():
    scene = replace(GARAGE, boss=Character(name="Dan Hong"))
    reading = read("i tackle dan hong before he gets to his car", scene)
    assert (reading.intent, reading.target) == ("attack", "Dan Hong")
