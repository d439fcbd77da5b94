"""What the narrator makes of deeds that hurt nobody, and whom it tells apart."""

import re
from dataclasses import replace

import pytest

from narrator.language.things import Thing
from narrator.story.brief import Blow, Earlier, Fall, Figure, Headway
from narrator.telling.builtin import phrasebook, schema
from narrator.telling.builtin.realise import Page
from narrator.telling.builtin.setting import body_tag, read_setting
from narrator.telling.builtin.spotlight import Extra
from rules.content import Character, Scene
from rules.reading import Reading
from tests.builtin.briefs import BANDITS, BOSS, LIN, LOOKS, evening, tell, turn

LINES = {line.id: line for line in phrasebook.bundled()}
HURT = r"\b(?:blood\w*|bleed\w*|dead|dies|skull|senseless|knocked out|out cold|trips)\b"
KINDS = {
    "talk": "threat hostage authority bluff bribe plead charm",
    "sneak": "hide creep disguise decoy smoke steal",
    "meddle": "dark fire flood barrier vehicle alarm lock hack trap wreck mend",
    "aid": "rescue shield free heal",
    "move": "flee chase climb leap dodge drive",
}
DEEDS = [(intent, kind) for intent, kinds in KINDS.items() for kind in kinds.split()]
VAULT = Scene(location="A vault", danger=4, fight=False)


def needed(telling, *beats):
    """For each line of these beats that was told, the tags that it asked for."""
    lines = (LINES[each.line] for each in telling.passages if each.role in beats)
    return [set().union(*line.condition.needs) for line in lines]


@pytest.mark.parametrize(("intent", "kind"), DEEDS)
def test_a_peaceful_deed_has_its_own_results_and_hurts_nobody(intent, kind):
    reading, own = Reading(intent=intent, kind=kind), {f"kind={kind}", f"intent={intent}"}
    for felled, beats in ((0, ["blank"]), (1, ["fall"]), (5, ["fall", "fall-many"])):
        telling = tell(turn("", reading=reading, felled=felled, hits=1), gore="splatter")
        assert needed(telling, *beats)
        assert all(own & tags for tags in needed(telling, *beats)), telling.text
        assert not re.search(HURT, telling.text)


@pytest.mark.parametrize(("intent", "kind"), DEEDS)
def test_a_roll_with_no_foes_is_told_by_its_kind(intent, kind):
    reading = Reading(intent=intent, kind=kind)
    brief = turn("", reading=reading, scene=VAULT, foes=[], facts=(Headway(2),), left=2)
    tellings = evening(brief, 2)
    assert any(f"kind={kind}" in tags for each in tellings for tags in needed(each, "headway"))
    assert not any(re.search("thug", each.text) for each in tellings)


@pytest.mark.parametrize("system", ["wuxia-de", "xia", "hermit-crab", "seln-alora"])
@pytest.mark.parametrize("harm", sorted(schema.HARMS))
def test_a_sneak_that_comes_as_blows_is_still_a_sneak(system, harm):
    facts = (
        Blow(LIN, BOSS, "landed", harm, "hip", move="strike"),
        Blow(LIN, BOSS, "blocked", harm),
    )
    telling = tell(turn("", reading=Reading(intent="sneak"), facts=facts, system=system))
    assert ["intent=sneak" in tags for tags in needed(telling, "strike", "blank")] == [True, True]


@pytest.mark.parametrize("mercy", ["stun", "bind", "disarm"])
def test_the_spared_are_whole_at_any_gore_however_often_it_is_done(mercy):
    reading = Reading(kind="edge", means="sabre", mercy=mercy)
    tellings = evening(turn("", reading=reading, felled=4), 20, gore="splatter")
    assert not re.search("blood|dead|skull|slash|severs", " ".join(each.text for each in tellings))
    assert all(f"mercy={mercy}" in tags for tags in needed(tellings[0], "fall", "fall-many"))


def test_a_foe_who_is_needed_later_survives_a_lethal_attack():
    dan = Figure("Dan Hong", "Dan Hong", "he", "foe")
    brief = turn("", reading=Reading(kind="edge"), facts=(Fall(dan, LIN, alive=True),))
    for telling in evening(brief, 4, gore="splatter"):
        assert ["alive" in tags for tags in needed(telling, "fall")] == [True]


def test_the_less_sure_the_reading_the_less_is_claimed():
    def told(**sure):
        reading = Reading(intent="meddle", kind="fire", thing="haystack", sure=sure)
        tellings = [tell(turn("", reading=reading, felled=3, seed=seed)) for seed in range(15)]
        tags = set().union(*(tags for each in tellings for tags in needed(each, "fall")))
        return " ".join(each.text for each in tellings), tags

    assert "the haystack" in told()[0]
    assert "haystack" not in told(thing=0.3)[0]
    assert {"intent=meddle", "kind=fire"} & told(kind=0.3)[1] == {"intent=meddle"}
    text, tags = told(intent=0.3)
    assert tags & schema.HARMLESS == {"unsure"}
    assert not re.search(HURT + "|haystack|flame", text)


def test_a_deed_that_fails_has_no_effect():
    brief = turn("", reading=Reading(intent="meddle", kind="dark"))
    assert needed(tell(brief), "effect")
    assert not needed(tell(replace(brief, facts=())), "effect")


@pytest.mark.parametrize("length", ["medium", "long"])
def test_at_most_two_foes_are_told_apart(length):
    for seed in range(20):
        brief = turn("", reading=Reading(kind="edge"), felled=5, hits=2, blocked=1, seed=seed)
        text = tell(brief, length=length).text
        assert 1 <= sum(f"the {look} " in text.lower() for look in LOOKS) <= 2, text


def test_a_long_label_is_kept_for_a_foe_whom_the_audience_has_met():
    labels = ("the bandit with the flute", "the bandit with the limp")
    foes = [replace(foe, name=name) for foe, name in zip(BANDITS, labels, strict=False)]
    brief = turn("", felled=1, hits=1, foes=foes)
    met = replace(brief, past=[Earlier("opening", 1, "", "", "One bandit has a limp.")])
    assert not any("limp" in each.text for each in evening(brief, 6))
    assert all("with the limp" in each.text for each in evening(met, 6))


@pytest.mark.parametrize(("target", "falls"), [("the big bandit", True), ("the cook", False)])
def test_the_player_may_describe_a_foe_but_a_bystander_never_falls(target, falls):
    text = tell(
        turn("", reading=Reading(kind="fist", target=target), facts=(Fall(BANDITS[0], LIN),))
    ).text
    assert (target in text.lower()) == falls


def test_the_count_is_given_only_when_it_is_news():
    def counted(felled):
        return any(needed(tell(turn("", felled=felled, seed=seed)), "left") for seed in range(5))

    assert [felled for felled in range(1, 9) if counted(felled)] == [5, 6, 7, 8]


def test_a_merciful_shot_sends_nobody_to_sleep():
    reading = Reading(kind="gun", means="pistol", mercy="stun")
    for telling in evening(turn("", reading=reading, felled=4), 3):
        assert needed(telling, "fall", "fall-many")
        assert not re.search("sleep|snor|out cold|blood", telling.text)


def test_nobody_is_cut_with_what_has_no_edge():
    tellings = evening(turn("", reading=Reading(kind="edge", means="grenade"), felled=2), 5)
    assert not any("grenade" in each.text for each in tellings)


def test_an_unnamed_machine_is_still_a_machine():
    assert body_tag(Extra("one of the rest", "the robot", "it", "foe", named=False)) == "machine"


def test_two_men_do_not_share_one_his():
    page, thug = Page(), Figure("the thug", "the thug", "he", "foe", named=False)
    wei = Figure("Wei", "Wei", "he", "hero")
    page.add("Wei kicks.", wei)
    page.write(
        "{Weapon} breaks {his} jaw.", {"hero": wei, "foe": thug, "weapon": Thing("heel", own=True)}
    )
    assert page.text == "Wei kicks. Wei's heel breaks his jaw."


def test_a_part_of_something_goes_by_the_name_of_the_whole():
    scene = Scene(location="The outside of a space lift", danger=4)
    assert read_setting(turn("", scene=scene)).place == "the space lift"


def test_nobody_strikes_in_a_darkness_that_failed_to_fall():
    brief = turn("", reading=Reading(intent="meddle", kind="dark"), felled=0, hits=1)
    for telling in evening(brief, 3):
        assert not any("kind=dark" in tags for tags in needed(telling, "hit", "block"))


@pytest.mark.parametrize("gore", ["none", "pulp", "splatter"])
@pytest.mark.parametrize("kind", ["edge", "point", "gun", "fist", "foot", "grapple", "other"])
def test_a_blow_that_the_player_has_described_is_not_struck_again(kind, gore):
    line = "I run along the wall and come down on him with all my weight"
    for seed in range(5):
        telling = tell(turn(line, reading=Reading(kind=kind), seed=seed), gore=gore)
        assert "shown" in needed(telling, "fall")[0], telling.text


def test_a_bare_attack_leaves_the_blow_to_the_narrator():
    telling = tell(turn("I punch him"))
    assert "shown" not in needed(telling, "fall")[0]


def test_a_deed_that_is_surely_peaceful_is_told_so_whatever_its_intent():
    reading = Reading(intent="move", sure={"intent": 0.4, "peaceful": 0.95})
    for telling in evening(turn("I get closer", reading=reading), 5):
        assert "unsure" not in needed(telling, "fall")[0]
        assert not re.search(HURT, telling.text)


def test_two_nameless_foes_are_not_called_by_one_name():
    foes = [replace(foe, name=f"the bandit with the {foe.name.split()[1]} hat") for foe in BANDITS]
    for felled in range(4):
        for telling in evening(turn(felled=felled, hits=1, blocked=2, foes=foes), 10):
            assert not re.search(r"(?i)another bandit\b[^.]*\banother bandit", telling.text)


def test_a_boss_who_is_tied_up_had_his_blow_beforehand():
    facts = (Fall(BOSS, LIN), Blow(BOSS, LIN, "blocked"))
    reading = Reading(kind="cord", mercy="bind")
    telling = tell(turn("I tie his wrists with his own cord", reading=reading, facts=facts))
    assert [each.role for each in telling.passages if "block" in each.role] == ["dying-block"]


def results(line, reading, **more):
    """What follows the player's own words, in twenty tellings."""
    tellings = (tell(turn(line, reading=reading, seed=seed, **more)) for seed in range(20))
    return " ".join(each.text.removeprefix(each.move) for each in tellings)


@pytest.mark.parametrize("felled", [0, 1, 2, 5])
def test_an_attack_of_no_known_kind_claims_no_blow(felled):
    told = results("I let them have it from right here", Reading(kind="other"), felled=felled)
    assert not re.search(r"\b(?:blows?|crack\w*|ribs|thrown|knock\w*|out cold|screen)\b", told)


@pytest.mark.parametrize("kind", ["edge", "point", "gun", "fist", "blunt"])
@pytest.mark.parametrize("part", ["", "knee"])
def test_no_other_part_is_struck_than_the_player_named(kind, part):
    told = results("In the popliteal fossa, as hard as it goes", Reading(kind=kind, part=part))
    assert not re.search(r"\b(?:skull|jaw|throat|neck|chest|belly|ribs|forehead)\b", told)


@pytest.mark.parametrize(
    ("line", "reading", "unsaid"),
    [
        ("I bite his hand as hard as I can", Reading(kind="claw", details=("bite",)), "claw|slash"),
        ("I shoot through the crate at him", Reading(kind="heavy", means="crate"), "crate|weight"),
        (
            "I grab a chain and swing across, kicking",
            Reading(kind="chain", means="chain", details=("swing",)),
            "chain",
        ),
        ("I headbutt the nearest of them", Reading(kind="fist", means="forehead"), "throw"),
    ],
)
def test_no_weapon_is_told_that_was_not_used(line, reading, unsaid):
    assert not re.search(unsaid, results(line, reading, felled=3))


@pytest.mark.parametrize(("place", "solid"), [("the millrace", False), ("the wall", True)])
def test_only_what_is_known_to_be_solid_is_crashed_into(place, solid):
    reading = Reading(kind="foot", way=f"into {place}", details=("sent", "crash"))
    telling = tell(turn(f"I kick him into {place}", reading=reading))
    assert ("crash" in needed(telling, "fall")[0]) == solid


def test_a_hero_who_has_been_caught_is_not_then_merely_suspected():
    reading = Reading(intent="sneak", kind="steal")
    told = results("I swipe the ledger", reading, felled=0, blocked=1)
    assert not re.search("suspicion|half sees|senses something|corner of", told)


@pytest.mark.parametrize("manner", ["behead", "choke", "trip"])
def test_a_manner_keeps_its_own_lines_though_they_name_a_part(manner):
    reading = Reading(kind="edge", details=(manner,))
    telling = tell(turn("I do it to the nearest of them", reading=reading))
    assert manner in needed(telling, "fall")[0]


def test_a_miss_is_dodged_by_the_one_who_was_named():
    scene = Scene(location="A dock", danger=4, people=(Character(name="Dan Hong", stance="foe"),))
    reading = Reading(kind="point", target="Dan Hong")
    told = tell(turn("Stab Dan Hong.", felled=0, scene=scene, reading=reading)).text
    assert not any(foe.short in told.lower() for foe in BANDITS)
    assert "Dan Hong" in told
