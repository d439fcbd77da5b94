import pytest

from narrator import Action, aim
from rules import events
from rules import events as ev
from rules.hermit_crab import style
from rules.hermit_crab.system import SYSTEM
from tests.rules.hermit_crab.bout import Bout, hero, sorcerer


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I press on", "Strike"),
        ("I duck, parry and kick him in the ribs", "Strike"),
        ("I throw a stool at Wu", "Strike"),
        ("I throw a punch", "Strike"),
        ("I sweep my sleeve across his eyes", "Strike"),
        ("I swing an iron pot", "Strike"),
        ("I throw Wu over my shoulder", "Throw"),
        ("I sweep his legs", "Throw"),
        ("I brace and wait", "Block"),
        ("Yulan parries", "Block"),
        ("I don't attack, I block", "Block"),
        ('I shout "I will cut you" and block', "Block"),
        ("I tuck into my shell and wait", "Block"),
        ("I jump in front of Auntie Gao", "Intercept"),
        ("I knock the anchor away from Hu", "Disarm"),
        ("I kick Hu's legs out", "Throw"),
        ("I step back and steady myself", "Focus"),
        ("I leap to protect Lan", "Intercept"),
        ("I kick the spear out of his hands", "Disarm"),
        ("I lob a fireball at him", "Fireball"),
        ("I cast a spell to shield myself", "Iron Skin"),
    ],
)
def test_a_description_picks_the_move(text, move):
    assert Bout(sorcerer(3), hero("Lan")).read(text).move == move


def test_any_attack_on_an_open_foe_is_the_finisher():
    bout = Bout(danger=3)
    bout.shove("Mei", "Wu", 5)
    action = bout.read("I trip Wu")
    assert (action.move, action.target, action.options["result"]) == ("Finish", "Wu", "knockout")
    assert bout.read("I cripple his arm").options["result"] == "injure"


def test_a_description_can_name_a_style_and_call_on_chi():
    bout = Bout(hero(styles={"Crane": 4, "Drunken Ox": 2}))
    options = bout.read("I pour my chi into a Drunken Ox punch").options
    assert (options["style"], options["chi"]) == ("Drunken Ox", "1")


def test_the_preview_says_what_a_finisher_will_do():
    bout = Bout()
    bout.shove("Mei", "Wu", 5)
    for text, result in [("I cripple his arm", "to injure"), ("I hit him", "for a knockout")]:
        assert result in SYSTEM.preview(bout.world, bout.read(text))


@pytest.mark.parametrize(
    ("text", "fizzles"), [("Fireball!", True), ("I meditate inside my Iron Skin", False)]
)
def test_without_chi_a_spell_fizzles_unless_it_is_already_in_force(text, fizzles):
    bout = Bout(sorcerer(3))
    bout.mei("iron-skin", 1)
    bout.set("Mei", "chi", 0)
    bout.mei("", text=text)
    feats = [event.feat for event in bout.events if isinstance(event, ev.Performed)]
    assert feats == ["fizzle"] * fizzles + ["focus"]


def test_each_style_is_narrated_once_a_scene():
    bout, told = Bout(hero(styles={"Crane": 4, "Ox": 2})), []
    for name in ("Ox", "Crane", "Ox"):
        bout.run(lambda stage, name=name: style.adopt(stage, "Mei", name))
        told += [event.name for event in bout.events if isinstance(event, events.Performed)]
    assert (told, style.current(bout.world, "Mei")) == (["Ox", "Crane"], "Ox")


@pytest.mark.parametrize(
    ("foes", "text", "boss"),
    [
        ("pirates", "I punch the pirate", False),
        ("boatmen", "I cut at the boatmen", False),
        ("boatmen", "I trip a boatman", False),
        ("pirates", "I land a slap that shames her pirates", True),
    ],
)
def test_the_word_for_the_crowd_is_not_aimed_at_their_boss(foes, text, boss):
    world = Bout(danger=6, foes=foes).world
    boss_first = [world["Wu"], *world.standing("foe")]
    assert (aim(world, Action(hero="Mei", text=text), boss_first) == "Wu") == boss


@pytest.mark.parametrize(("text", "told"), [("I cook a stew", 1), ("I creep past the dog", 0)])
def test_a_skill_is_narrated_only_if_the_words_called_for_it(text, told):
    bout = Bout(hero(skills={"Cooking": 4}), fight=False, boss=None, danger=9)
    bout.turn("", [7, 7, 7, 7], text=text)
    assert sum(isinstance(event, events.Performed) for event in bout.events) == told
