import pytest

from narrator.play.crew import Crew
from narrator.play.one_roll import duel, names
from narrator.play.one_roll.roll import OneRoll
from narrator.user.settings import Settings


@pytest.mark.parametrize("foes", ["Cao Ming", "the Jade Abbess", "Scarface"])
def test_one_name_is_somebody(foes):
    assert duel.is_somebody(foes)


@pytest.mark.parametrize("foes", ["", "thugs", "Ninja", "the Tiger Gang", "Red Lanterns"])
def test_a_crowd_is_not(foes):
    assert not duel.is_somebody(foes)


@pytest.mark.parametrize(("danger", "falls"), [(5, False), (2, True)])
def test_a_named_foe_is_worn_down_and_falls_with_the_last_of_the_danger(danger, falls):
    roll = OneRoll(text="I kick him in the ribs", foes="Cao Ming", danger=danger, dice=[1, 2, 5])
    _, brief = roll.resolve(Crew(Settings()))
    assert (brief.felled, brief.boss_falls) == (0, falls)
    assert [(blow.target.name, blow.where) for blow in brief.blows] == [("Cao Ming", "ribs")]


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("Lin spins through the debt collectors", "debt collectors"),
        ("I sweep my staff under the tax men", "tax men"),
        ("I punch three accountants", "accountants"),
        ("Old Fan hooks a bandit's ankle with his pipe", "bandits"),
        ("The monk's fist smashes into him", None),
        ("I kick the guys by the door", None),
        ("I kick him over the crates", None),
    ],
)
def test_the_foes_are_whatever_people_the_player_attacks(text, foes):
    assert names.foes_in(text) == foes


def test_the_hero_may_be_named_as_the_owner_of_the_weapon():
    assert names.hero_in("Zhao's spear punches through the horseman") == "Zhao"
    assert names.hero_in("Zhao's men run for the gate") is None


def test_one_archer_is_not_an_army_of_them():
    assert names.foes_in("I kick the archer") is None
    assert names.foes_in("I kick the archers") == "archers"
