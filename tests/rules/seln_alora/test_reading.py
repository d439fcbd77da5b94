"""From plain words to a move."""

from dataclasses import replace

import pytest

from rules.errors import Refused
from rules.seln_alora.system import SYSTEM
from tests.rules.seln_alora.arena import Arena, foe


@pytest.fixture(scope="module")
def arena():
    friend = replace(foe("Old Fan"), ally=True)
    return Arena(foe("Captain Wu", hidden=True), foe("Red Sash", zone="the briars"), friend)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I press on", "Attack"),
        ("I throw a punch at his jaw", "Attack"),
        ("I throw myself at him", "Attack"),
        ("I throw an elbow into his ribs", "Attack"),
        ("I throw the teapot at his head", "Attack"),
        ("I toss the basket into the air and fling her shawl across the lamp", "Attack"),
        ("I push off the wall and kick him", "Attack"),
        ("I kick him through the toll gong", "Attack"),
        ('"Let me explain," I say, and stab him', "Attack"),
        ("I feint left and cut right", "Attack"),
        ("I break his grip on the spear with a chop", "Attack"),
        ("I hurl my sword at the captain", "Hurl weapon"),
        ("I fling him over my shoulder", "Throw"),
        ("She tosses Captain Wu across the road", "Throw"),
        ("I grab the captain and throw the old fool into the ditch", "Throw"),
        ("I sweep his legs", "Trip"),
        ("I kick his feet out from under him", "Trip"),
        ("I shove him back with both palms", "Shove"),
        ("I put him in a headlock", "Grapple"),
        ("I pin him against the rail", "Grapple"),
        ("I topple the stone lantern onto him", "Smash object"),
        ("I cut through the gong and let it drop", "Smash object"),
        ("I stamp and send a shockwave through the lot", "Area attack"),
        ("I distract him so that Fan can get behind", "Feint"),
        ("I study his stance", "Assess"),
        ("I size him up", "Assess"),
        ("I crack my knuckles and glare", "Intimidate"),
        ("I tell him to run or else", "Intimidate"),
        ("I explain that nobody has paid him since spring", "Reason"),
        ("I ask why he would strike a guest", "Reason"),
        ("I try to convince him that attacking me is pointless", "Reason"),
        ('"Would you strike an unarmed woman?"', "Reason"),
        ("I send my sword spinning at his head", "Hurl weapon"),
        ("I take the captain's legs out with my scabbard", "Trip"),
        ("I throw the captain's hat at him", "Attack"),
        ("I drive him back with both palms", "Shove"),
        ("I seize his wrist and twist it behind his back", "Grapple"),
        ("I catch the sword behind my back", "Attack"),
        ("A gale howls down the road, sweeping all of them away", "Area attack"),
        ("I jab at his eyes so that Fan can get behind", "Feint"),
        ("I pretend to lunge", "Feint"),
        ("I circle, looking for a gap", "Assess"),
        ("I let my killing intent wash over him", "Intimidate"),
        ("I threaten to cut off his ears", "Intimidate"),
        ('"Run, while you still can."', "Intimidate"),
        ("I tell the old captain that his master is dead", "Reason"),
        ("I tell him I will not strike first", "Reason"),
        ("I run to the briars", "Sprint"),
        ("I kick Red Sash", "Sprint"),
    ],
)
def test_the_move(arena, text, move):
    assert arena.read(text=text).move == move


@pytest.mark.parametrize(
    ("text", "element"),
    [
        ("I punch with a fist of flame", "Fire"),
        ("I strike like a mountain", "Earth"),
        ("I punch with the weight of a mountain", "Earth"),
        ("I cut at the glowing Air seal", "Air"),
        ("Fire blazes behind me as I cut", "Water"),
        ("I leap into the air and slash", "Water"),
        ("I dodge its fire with both pistols blazing", "Water"),
        ("I fire off three kicks", "Water"),
    ],
)
def test_the_element(arena, text, element):
    assert arena.read(text=text).options["element"] == element


def test_the_preview_says_why_the_described_move_is_not_made():
    arena = Arena(foe(mindless=True))
    said = SYSTEM.preview(arena.world, arena.read(text="I explain that its master is dead"))
    assert said.startswith("Reason needs a foe who can follow an argument. Attack on Wu")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I hold up my seal of office", "Reason"),
        ("I ask why he would kill a guest", "Reason"),
        ('"Stand aside," I say, a hand on my sword', "Reason"),
        ("I knock the sword out of his hand", "Initiate hostilities"),
        ("I stab him", "Initiate hostilities"),
        ("I run up the spear and drive a boot into his jaw", "Initiate hostilities"),
    ],
)
def test_a_standoff_lasts_until_the_words_are_violent(text, move):
    assert Arena(standoff=3).read(text=text).move == move


def test_a_pronoun_picks_the_target():
    arena = Arena(replace(foe("Wu"), pronouns="he"), replace(foe("Lady Mirror"), pronouns="she"))
    action = arena.read(text="I remind her that the valley is dying")
    assert (action.move, action.target) == ("Reason", "Lady Mirror")


def test_so_does_it():
    arena = Arena(foe("Wu"), replace(foe("the Automaton"), pronouns="it"))
    assert arena.read(text="I punch it").target == "the Automaton"


def test_a_prop_may_share_a_word_with_a_foe():
    arena = Arena(foe("Stone Wu"))
    assert arena.read(text="I topple the stone lantern").move == "Smash object"
    assert arena.read(text="I kick that Stone Wu").move == "Attack"


def test_a_described_move_comes_before_the_action(arena):
    assert arena.read(text="I back up to the bridge and explain").options["to"] == "the bridge"


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"move": "attack", "target": "Red"}, "Try Captain Wu"),
        ({"move": "reason", "element": "fire"}, "takes no element"),
        ({"move": "attack", "element": "wood"}, "no element"),
        ({"move": "attack", "to": "briars"}, "cannot reach"),
        ({"move": "attack", "to": "bridge"}, "reach nobody"),
        ({"move": "shove", "into": "briars"}, "adjacent"),
        ({"move": "attack", "penalty": "lots"}, "whole number"),
        ({"move": "attack", "ki": "3"}, "ki=spend"),
        ({"move": "initiate"}, "already begun"),
        ({"move": "challenge"}, "no fight"),
    ],
)
def test_a_refusal_says_why(arena, asked, message):
    with pytest.raises(Refused, match=message):
        arena.read(**asked)
