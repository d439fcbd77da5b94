"""What a plain description is taken to mean."""

from dataclasses import replace

import pytest

from rules.errors import Refused
from rules.white_mountain.system import SYSTEM
from tests.rules.white_mountain.bout import Bout, task


@pytest.mark.parametrize(
    ("text", "move", "options"),
    [
        ("I duck under his guard and put him through a wall", "Attack", {}),
        ("I dodge, and put him through a wall", "Attack", {}),
        ("I block his attack and back away", "Guard", {}),
        ("I wait, and let the chi gather", "Guard", {"soak": "2"}),
        ("I use my inner strength to withstand the next strike", "Guard", {"soak": "2"}),
        ("I don't wait, and I do not need chi", "Attack", {}),
        ("I thrust with all my chi", "Attack", {"chi": "3", "element": "Pierce"}),
        ("I put one point of chi behind it", "Attack", {"chi": "1"}),
        ("I skewer Wu", "Attack", {"element": "Pierce"}),
        ("I knock the old man senseless", "Attack", {"element": "Stun"}),
        ("I knock his feet out from under him", "Attack", {"element": "Sweep"}),
        ("A flurry of blows from the Crane", "Flurry", {"stance": "Crane"}),
        ("I hack at him again and again", "Flurry", {}),
        ("I take my stance and punch", "Attack", {"stance": "Crane"}),
        ("I take the Eel stance and punch", "Attack", {}),  # he does not know it
        ("I try to talk him down", "Overawe", {}),
        ("I read out the charges against Kou", "Overawe", {}),
    ],
)
def test_a_description_picks_the_move_and_the_spending(text, move, options):
    action = Bout().read(text)
    assert (action.move, action.options) == (move, options)


def test_a_description_never_spends_the_last_chi():
    assert Bout().set(chi=2).act("Crane stance, and a headbutt with all my chi").left("chi") == 1


@pytest.mark.parametrize(
    ("text", "virtue"),
    [
        ("I cut him down for my master's good name", "Valor"),
        ("My teacher taught me to advance, so I do", "Valor"),
        ("I strike, because I swore an oath", "Duty"),
        ("Thinking of my wife, I charge", "Love"),
        ("I won't let him near my daughter", "Love"),
        ("With true valour I charge", "Valor"),
        ("I go for his heart", None),
        ("I kick the master of the school", None),
        ("I strike to protect the children", None),  # he has no Benevolence
    ],
)
def test_giving_a_reason_invokes_the_virtue_that_fits(text, virtue):
    assert Bout().read(text).options.get("virtue") == virtue


def test_a_reason_that_adds_no_dice_is_told_why():
    def verdict(bout, text):
        return SYSTEM.preview(bout.world, bout.read(text)).partition("\n")[2]

    assert "virtue=valor or virtue=duty" in verdict(Bout(), "For Minnow!")
    assert "Love is used up" in verdict(Bout().act(virtue="love"), "For my wife!")
    assert "no Willpower" in verdict(Bout().set(willpower=0), "For my wife!")
    assert not verdict(Bout(), "I pause for a moment")


def test_asking_for_a_reroll_too_late_costs_no_turn():
    with pytest.raises(Refused, match="reroll=ask"):
        Bout().read("I reroll that")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I climb", "Athletics"),
        ("I press on", "Survival"),
        ("I bind my wounds", "Rest"),
        ("I leap over the rest", "Athletics"),
    ],
)
def test_a_task_takes_its_skill_from_the_words_or_else_from_the_scene(text, move):
    scene = replace(task(), opening="Snow is filling the tracks.")
    assert Bout(scene, skills={"Melee": 4, "Athletics": 5, "Survival": 1}).read(text).move == move
