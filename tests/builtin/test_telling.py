import re
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice, product
from random import Random
from typing import get_args

import pytest

from narrator.language.sentences import sentences
from narrator.story.brief import Arrival, Blow, Bridge, Fall, Figure, Headway, Memory, Wound
from narrator.story.telling import Listener
from narrator.telling.builtin import phrasebook
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.continuity.check import Continuity
from narrator.user.settings import Settings
from rules.content import Character, Hero, Scene
from rules.events import Harm, Result
from rules.reading import Reading
from tests.builtin.briefs import BANDITS, BOSS, LIN, TEA_HOUSE, evening, tell, turn
from tests.builtin.seeded import endless, play

LINES = {line.id: line for line in phrasebook.bundled()}
BLOOD = r"\b(?:blood\w*|bleed\w*|dead(?! centre)|dies|skull|spine|throat|fuck\w*)\b"
SWORD = Reading(kind="edge", means="sword")
ACTIONS = [
    "I slash at him with my sabre",
    "I vault the railing and kick the nearest one in the chest",
    "I punch him",
    "I throw the table at them",
    "I empty my revolver into the crowd",
    'I hook his ankle with my umbrella. "Looks like rain."',
    "I leap over the fence",
    "I fling a handful of shuriken",
    "I stare them down",
    "I sweep my staff through their legs",
    "I pour myself a cup of tea",
    "I suplex the big one",
    "I hurl a fireball",
]


def beats(telling):
    told = [LINES[id].beat for id in telling.lines if id in LINES]
    return [beat for beat in told if not beat.startswith("to-")]


def heard(brief, takes=25, **settings):
    return " ".join(telling.text for telling in evening(brief, takes, **settings))


@pytest.mark.parametrize(
    ("seed", "gore", "pronouns"), [(1, "none", "they"), (2, "pulp", "she"), (3, "splatter", "he")]
)
def test_forty_turns_tell_every_fact_contradict_none_and_repeat_no_sentence(seed, gore, pronouns):
    actions = list(islice(cycle(ACTIONS), 40))
    Random(seed).shuffle(actions)
    said = Counter()
    for brief, telling in play(
        actions, seed=seed, scenes=endless(seed), gore=gore, pronouns=pronouns
    ):
        check, told = Continuity(brief), " ".join(beats(telling))
        assert [why for each in sentences(telling.text) if (why := check.check(each))] == [], (
            telling
        )
        assert bool(brief.felled) == bool(re.search(r"(?<!-)fall", told))
        assert bool(brief.hits) == ("hit" in told)
        assert bool(brief.blocked) == ("block" in told)
        assert all(blow.where in telling.text for blow in brief.blows if blow.target == brief.hero)
        # What the hero says is quoted as often as the player types it.
        quote = brief.reading.said
        own = (each for each in sentences(telling.text) if not (quote and quote in each))
        said.update(each for each in own if len(each.split()) > 5)
    assert len(said) > 150
    assert [each for each, times in said.items() if times > 1] == []


def test_the_same_brief_gets_the_same_words_and_another_take_does_not():
    brief = turn(felled=3, hits=1)
    assert tell(brief) == tell(brief)
    assert len({tell(replace(brief, take=take)).text for take in range(5)}) == 5


def test_one_line_typed_twenty_times_is_never_told_with_the_same_words():
    tellings = evening(
        turn("I vault the rail and slash at him with my sword", reading=SWORD, felled=2, blocked=1),
        20,
    )
    segues = {id for id, line in LINES.items() if line.beat.startswith("to-")}
    ids = [id for telling in tellings for id in telling.lines if id not in segues]
    assert len(ids) == len(set(ids))
    assert all(re.search("sword", telling.text) for telling in tellings)


def test_a_turn_opens_with_the_players_own_stunt():
    telling = tell(turn("I swing from the lantern and kick him through the screen"))
    assert telling.move == "Lin Bao swings from the lantern and kicks him through the screen."
    assert telling.text.startswith(telling.move + " ")


def test_the_passages_cover_the_text_and_say_what_each_part_tells():
    telling = tell(turn("I swing from the lantern and kick him", felled=1, hits=1))
    parts = [telling.text[each.start : each.end] for each in telling.passages]
    assert " ".join(parts) == telling.text
    assert [each.role for each in telling.passages][:3] == ["stunt", "fall", "hit"]
    assert all(LINES[each.line].beat == each.role for each in telling.passages[1:])


@pytest.mark.parametrize("weapon", ["umbrella", "accordion", "rubber chicken", "AK-47"])
@pytest.mark.parametrize("felled", [0, 1, 5])
def test_the_players_weapon_is_named(weapon, felled):
    tellings = evening(turn("", reading=Reading(kind="blunt", means=weapon), felled=felled), 6)
    assert all(weapon in telling.text for telling in tellings)


@pytest.mark.parametrize(
    ("kind", "means", "unfit"),
    [
        ("heavy", "table", r"\bsevers?\b|slash|arter|bullet|blade"),
        ("gun", "pistol", "slash|blade|fist"),
    ],
)
def test_the_result_suits_the_action(kind, means, unfit):
    brief = turn("", reading=Reading(kind=kind, means=means), felled=3)
    assert not re.search(unfit, heard(brief, 6, gore="splatter"))


@pytest.mark.parametrize("gore", ["pulp", "splatter"])
@pytest.mark.parametrize(
    ("reading", "result"),
    [
        (Reading(kind="gun", part="knee"), "knee|leg"),
        (Reading(part="knee"), "knee|leg"),
        (Reading(kind="blunt", means="ladle", part="jaw"), "jaw|teeth|tooth|chin"),
        (Reading(kind="foot", way="out of the window", details=("sent", "plunge")), "window"),
        (Reading(kind="grapple", way="into the pond", details=("sent", "splashdown")), "pond"),
        (Reading(kind="heavy", means="awning", details=("falling",)), "awning"),
        (Reading(kind="summon", means="spirit tiger"), "tiger"),
    ],
)
def test_the_first_casualty_follows_from_what_the_player_said(reading, result, gore):
    for seed in range(8):
        text = tell(turn("", reading=reading, seed=seed), gore=gore).text
        assert re.search(result, text), text


def test_a_weapon_that_may_not_be_the_heros_is_not_named_or_guessed_at():
    party = (Hero(name=LIN.name, gear=("a staff",)),)
    unsure = Reading(kind="blunt", means="flute", sure={"means": 0.4})
    assert not re.search("flute|staff", heard(turn("", reading=unsure, party=party), 6))
    assert "staff" in heard(turn("", reading=Reading(kind="blunt"), party=party), 6)


def test_a_telling_has_at_most_one_joke_and_its_sentences_are_tied_together():
    brief = turn("I slash at them with my sword", reading=SWORD, felled=3, hits=1)
    used = [
        [LINES[id] for id in tell(replace(brief, seed=seed)).lines if id in LINES]
        for seed in range(30)
    ]
    assert max(sum(line.wry for line in lines) for lines in used) <= 1
    assert sum(any(line.beat.startswith("to-") for line in lines) for lines in used) > 20


@pytest.mark.parametrize(
    ("kind", "means", "fit", "unfit"),
    [
        ("blast", "propane tank", "blast|explo|fire|propane|wreckage", "bullet"),
        ("driven", "forklift", "forklift|wheels|out of the way", "fist|thrust"),
        ("bowled", "", "head first|forehead|face to face|collide", "fist"),
        ("foot", "gong", "gong", "backswing of the gong"),
        ("foot", "axe kick", "heel|kick|blow|Lin", "axe|blade"),
        ("blunt", "ladle", "ladle", "blade|bullet"),
    ],
)
def test_a_set_piece_is_told_as_what_it_is(kind, means, fit, unfit):
    for seed, gore in product(range(6), ("pulp", "splatter")):
        told = tell(
            turn("", reading=Reading(kind=kind, means=means), felled=3, seed=seed), gore=gore
        )
        assert re.search(fit, told.text), told.text
        assert not re.search(unfit, told.text), told.text


@pytest.mark.parametrize("crowd", [0, 2])
def test_a_boss_falls_last_and_by_name_and_the_win_is_over_them(crowd):
    scene = replace(TEA_HOUSE, boss=Character(name=BOSS.name))
    facts = (Fall(BOSS, LIN), *(Fall(foe, LIN) for foe in BANDITS[:crowd]))
    brief = turn("I kick the gong at Cao Ming", facts=facts, scene=scene, foes=[], outcome="won")
    for seed in range(10):
        telling = tell(replace(brief, seed=seed))
        assert beats(telling)[-3:] == ["boss-sinks" if crowd else "boss-fall", "hush", "won"]
        assert telling.text.count("Cao Ming") >= 3, telling.text


def test_a_leap_and_a_hazard_are_each_told_of_once():
    scene = replace(TEA_HOUSE, hazards=("a rotten plank",))
    blows = (Blow(None, LIN, "blocked"), Blow(None, LIN, "landed", where="hip"))
    brief = turn(
        "", reading=Reading(kind="foot", details=("leap",)), felled=3, blocked=1, scene=scene
    )
    for seed in range(20):
        text = tell(replace(brief, seed=seed, facts=(*brief.facts, *blows))).text
        assert text.count("rotten plank") <= 1
        assert len(re.findall(r"(?:Lin|she) (?:lands|comes down|still in the air),", text)) <= 1


def test_the_hero_is_introduced_only_once():
    assert "Lin Bao" in tell(turn()).text
    assert "Lin Bao" not in tell(turn(memory=Memory(last_telling="Lin Bao walks in."))).text


@pytest.mark.parametrize("kind", ["opening", "epilogue"])
def test_a_hero_whom_the_script_leaves_out_gets_a_line(kind):
    party = (Hero(name="Lin Bao", short="Lin"), Hero(name="Old Gao"))
    brief = turn("", felled=0, kind=kind, party=party, script="Lin walks in.", outcome="won")
    assert re.fullmatch(r"Lin walks in\. [^.]*Old Gao[^.]*\.", tell(brief).text)


def test_gore_none_is_bloodless_whatever_the_player_types():
    brief = turn(
        "I leap the rail, slit his fucking throat with my knife and bathe in blood",
        reading=Reading(kind="edge", means="knife", part="throat"),
        felled=3,
        hits=1,
    )
    assert not re.search(BLOOD, heard(replace(brief, steer="gorier"), gore="none"))
    assert re.search(BLOOD, heard(brief, gore="pulp"))


def test_a_steer_moves_gore_and_length():
    brief = turn("I slash him with my sword", reading=SWORD, felled=5, hits=1, blocked=2)
    assert tell(replace(brief, steer="gorier")) == tell(brief, gore="splatter")
    assert tell(replace(brief, steer="less gory")) == tell(brief, gore="none")
    assert tell(replace(brief, steer="shorter please")) == tell(brief, length="short")
    short, medium, long = (
        len(heard(brief, 5, length=each)) for each in ("short", "medium", "long")
    )
    assert short < medium * 0.8 < long * 0.64


def test_avoided_subjects_are_left_out():
    stab = Reading(kind="point", means="dagger", part="eye")
    brief = turn("I jump the rail and stab him in the eye with my dagger", reading=stab, felled=3)
    assert re.search(r"\beye", heard(brief, gore="splatter"))
    assert not re.search(
        r"\beye(?:s|ball)?\b|socket", heard(brief, gore="splatter", avoid=("harm to eyes",))
    )


def test_an_old_wound_is_remembered():
    brief = turn(memory=Memory(wounds=(Wound(LIN.name, "left thigh"),)))
    assert "left thigh" in tell(brief, length="long").text


def test_a_plural_foe_takes_plural_verbs():
    twins = Figure("the Twin Vipers", "the Vipers", "they", "boss")
    facts = (Blow(LIN, twins, "blocked"), Blow(twins, LIN, "landed", where="hip"), Fall(twins, LIN))
    text = heard(turn("I punch", facts=facts, foes=[]), 40)
    assert not re.search(
        r"(?:^|[.,;] |and )[Tt]he (?:Twin )?Vipers (?!as\b)\w+[^s]s\b|themself|Vipers's", text
    )


@pytest.mark.parametrize("harm", get_args(Harm))
def test_every_blow_between_any_two_parties_is_told_and_only_wounds_bleed(harm):
    ally = Figure("Old Gao", "Gao", "he", "ally", "a staff")
    drone = Figure("the rusty drone", "the drone", "it", "foe", named=False)
    parties = [
        (LIN, BOSS),
        (BOSS, LIN),
        (ally, drone),
        (drone, ally),
        (BOSS, drone),
        (None, BOSS),
        (None, LIN),
    ]
    for (by, target), result in product(parties, (*get_args(Result), "fall")):
        where = "hip" if harm == "wound" else ""
        fact = Fall(target, by, harm) if result == "fall" else Blow(by, target, result, harm, where)
        brief = turn("", facts=(fact,), kind="opening", script="A hall.")
        text = tell(brief, gore="splatter").text
        assert target.short.split()[-1] in text.removeprefix("A hall."), (fact, text)
        assert harm == "wound" or not re.search(BLOOD, text)


def test_the_listener_hears_the_whole_text():
    class Ear(Listener):
        text = ""

        def hear(self, text):
            self.text += text

    assert OfflineNarrator(Settings()).tell(turn(), ear := Ear()).text == ear.text


def test_an_opening_prefers_the_movies_own_words():
    bridge = Bridge(TEA_HOUSE, "won", "easy", script="Somebody {talks}.")
    brief = turn("", felled=0, kind="opening", bridge=bridge)
    assert tell(replace(brief, script="Rain.")).text == "Somebody {talks}.\n\nRain."
    assert re.search("tea house.*[Nn]ine bandits", tell(brief).text)


@pytest.mark.parametrize(
    ("kind", "outcome"),
    [
        ("epilogue", "won"),
        ("epilogue", "lost"),
        ("epilogue", "cut"),
        ("flourish", None),
        ("turn", None),
    ],
)
def test_there_is_something_to_say_about_a_scene_with_no_details(kind, outcome):
    bare = Scene(location="", danger=1)
    assert tell(turn("", felled=0, foes=[], scene=bare, kind=kind, outcome=outcome)).text


def test_an_answer_passes_through():
    assert (
        tell(turn("Is it locked?", kind="answer", script="Yes, but badly.")).text
        == "Yes, but badly."
    )


def test_a_task_has_progress_and_no_casualties():
    vault = Scene(location="A vault", danger=4, fight=False)
    brief = turn("I pick the lock", scene=vault, foes=[], facts=(Headway(2),), left=2)
    assert "headway" in beats(tell(brief))
    assert "stall" in beats(tell(replace(brief, facts=())))
    assert not re.search(BLOOD + "|thug", heard(brief, gore="splatter"))


def test_reinforcements_and_a_win_at_the_cost_of_the_hero():
    assert "hree more bandits" in tell(turn(facts=(Arrival(3),))).text
    facts = (
        Fall(BANDITS[0], LIN),
        Blow(BANDITS[0], LIN, "landed", where="hip"),
        Fall(LIN, BANDITS[0]),
    )
    telling = tell(turn(facts=facts, foes=[], outcome="won"))
    assert beats(telling)[-3:] == ["dying-hit", "down", "won-dearly"]


def test_a_chase_begins_at_once_and_a_defeat_is_not_passed_over():
    def bridges(outcome, link, **more):
        brief = turn("", felled=0, kind="opening", bridge=Bridge(TEA_HOUSE, outcome, link), **more)
        return [LINES[telling.lines[0]] for telling in evening(brief, 12)]

    assert all({"chase"} in line.condition.needs for line in bridges("won", "chase", chase=True))
    scripted = turn("", felled=0, kind="opening", chase=True, script="A car bursts out.")
    assert tell(replace(scripted, bridge=Bridge(TEA_HOUSE, "won", "chase"))).text == scripted.script
    assert all({"lost"} in line.condition.needs for line in bridges("lost", None))
