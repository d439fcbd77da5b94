from dataclasses import replace

import pytest

from narrator.language.reader import read_line
from narrator.language.reader.blow import read_action
from narrator.language.things import body_of, place_name
from narrator.story import casting
from rules.content import Hero, Scene
from tests.builtin.briefs import TEA_HOUSE

GARAGE = Scene(
    location="A garage",
    danger=6,
    foes="punks",
    arms=("a knife", "a handgun"),
    faces=("the punk with the mohawk", "the punk with the briefcase", "the punk with the handgun"),
)


@pytest.mark.parametrize(
    ("action", "kind", "weapon"),
    [
        ("I whack him with my umbrella", "improvised", "the umbrella"),
        ("I snatch up a lantern, whirl it and hurl it at them", "improvised", "the lantern"),
        ("I catch a chair with my toe and flick it at him", "improvised", "the chair"),
        ("I scoop up a fish and toss it in his face", "improvised", "the fish"),
        ("I swing on my claw rope and fling a fan of shuriken", "thrown", "the shuriken"),
        ("I let them punch the air, then kick low", "foot", "heel"),
        ("I play a deafening chord on my accordion", "improvised", "the accordion"),
        ("I tip the burning oil over the raiders", "splash", "the burning oil"),
        ("I drop my sword and punch him", "fist", "fist"),
        ("I use him as a human shield and shoot the rest", "gun", "the gun"),
        ("I cut the rope holding the crates", "heavy", "the crates"),
        ("I dodge the truck and ram my elbow into his ribs", "fist", "elbow"),
        ("I set fire to my sword and charge", "edge", "the sword"),
        ("I set the curtains on fire", "chi", "the fire"),
        ("I shoot the rope so the bell falls on them", "heavy", "the bell"),
        ("I whack him with my rifle", "blunt", "the rifle"),
        ("I stab him with my sabre", "point", "the sabre"),
        ("I hit him with my rubber chicken", "thing", "the rubber chicken"),
        ("I kick the table into them", "heavy", "the table"),
        ("I leap over the table and kick him", "foot", "heel"),
        ("I punch the guy with the gun", "fist", "fist"),
        ("I kick the punk with the briefcase", "foot", "heel"),
        ("I duck his sword and punch him", "fist", "fist"),
        ("I grab his AK-47 and open fire", "gun", "the AK-47"),
        ("I throw my knife at him", "thrown", "the knife"),
        ("She whips her kusari-gama at the punks", "edge", "the kusari-gama"),
        ("I don't draw my sword, I just glare at them", "awe", None),
        ("I drive him back with a flurry of punches", "fist", "fist"),
        ("I snap my towel like a whip", "cord", "the towel"),
        ("I level the mop like a lance and charge", "improvised", "the mop"),
        ("I smash a frozen tuna over his skull", "thing", "the frozen tuna"),
        ("I pick up the goose and swing it at them", "thing", "the goose"),
        ("I shoot the chandelier so it falls on them", "heavy", "the chandelier"),
        ("I raise my staff and bring it down on the leader", "blunt", "the staff"),
        ("I pour boiling soup over his head", "splash", "the boiling soup"),
        ("I summon a swarm of bees", "summon", "the bees"),
        ("I knock the gun out of his hand", "grapple", None),
        ("I put my sword away and bow", "foil", None),
        ("I land on his shoulders, snapping his neck", "grapple", None),
        ("I throw sand in his eyes and stab him", "point", "the blade"),
        ("I breathe fire at them", "chi", "the fire"),
        ("I headbutt him", "fist", "forehead"),
        ("I sit down and finish my noodles", "foil", None),
        ("I leap over the fence", "flee", None),
        ("I pour myself some tea", "foil", None),
        ('"Put down the sword."', "awe", None),
        ("我一拳打倒他", "stunt", None),
    ],
)
def test_what_an_action_is_done_with(action, kind, weapon):
    reading = read_action(action, GARAGE)
    assert (reading.kind, reading.weapon and reading.weapon.name) == (kind, weapon)


def test_a_weapon_that_goes_unnamed_comes_from_the_heros_gear():
    assert (
        read_action("I slash at him", TEA_HOUSE, gear=["a bow", "a jian"]).weapon.name == "the jian"
    )


def test_aim_movement_and_scenery():
    reading = read_action("I somersault off the screen and kick his knees", TEA_HOUSE)
    assert (reading.part, reading.scenery) == ("knee", "the paper screen")
    assert "leap" in reading.details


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


def test_a_long_stunt_is_read_for_its_own_weapon_and_not_the_foes():
    reading = read_action(
        "Arika hooks her sickle on a pipe and swings over the punk with the gun, kicking the rest. "
        "With a twist of her wrist she sends the blade into the face of the gun wielding punk.",
        TEA_HOUSE,
    )
    assert (reading.kind, reading.part) == ("edge", "face")
