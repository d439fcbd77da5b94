from dataclasses import replace

import pytest

from narrator.language.reader import read_line
from narrator.language.things import body_of, place_name
from narrator.story import casting
from rules.content import Hero, Scene

GARAGE = Scene(
    location="A garage",
    danger=6,
    foes="punks",
    arms=("a knife", "a handgun"),
    faces=("the punk with the mohawk", "the punk with the briefcase", "the punk with the handgun"),
)


@pytest.mark.parametrize(
    ("foes", "body"),
    [
        ("Tiger Gang thugs", "human"),
        ("the bull-necked monk", "human"),
        ("men with dogs", "human"),
        ("grey wolves", "beast"),
        ("robot samurai", "machine"),
        ("hopping vampires", "undead"),
    ],
)
def test_what_foes_are_made_of(foes, body):
    assert body_of(foes) == body


@pytest.mark.parametrize(
    ("location", "name"),
    [
        ("A tea house by the river, at dusk", "the tea house"),
        ("Underground garage", "the underground garage"),
        ("Madam Wu's", "Madam Wu's"),
    ],
)
def test_a_place_is_named_briefly(location, name):
    assert place_name(location) == name


@pytest.mark.parametrize(
    ("action", "face"),
    [
        ("I kick the guy with the gun", "the punk with the handgun"),
        ("I go for the gunman", "the punk with the handgun"),
        ("I shoot them with my handgun", "the punk with the mohawk"),
    ],
)
def test_the_foe_whom_the_player_singles_out_falls_first(action, face):
    target = read_line(action, GARAGE, Hero(name="Lin")).target
    assert casting.pick_foe(GARAGE, casting.standing(GARAGE, []), target) == face


def test_only_the_punk_with_the_handgun_has_the_handgun():
    armed = {face: casting.extra(GARAGE, face).weapon for face in casting.standing(GARAGE, [])}
    assert [face for face in armed if armed[face] == "a handgun"] == ["the punk with the handgun"]


@pytest.mark.parametrize(("foes", "pronouns"), [("drones", "it"), ("nuns", "she"), ("punks", "he")])
def test_extras_suit_their_kind(foes, pronouns):
    scene = replace(GARAGE, foes=foes, faces=())
    faces = casting.standing(scene, [])
    assert {casting.extra(scene, face).pronouns for face in faces} == {pronouns}
    assert any("tooth" in face for face in faces) == (pronouns != "it")
