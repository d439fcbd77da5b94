"""Blows that draw no blood, and foes who take more than one."""

from dataclasses import replace

import pytest

from narrator.story.brief import Blow, Fall, Figure, Headway
from tests.continuity.support import brief, first_reason

MEI = brief().hero
SHEN = Figure("Prefect Shen", "Shen", "he", "boss")
LAN = Figure("Lan", "Lan", "she", "ally")
GUARD = Figure("the guard", "the guard", "he", "foe", named=False)


def duel(*facts, **changes):
    falls = any(isinstance(fact, Fall) and fact.who == SHEN for fact in facts)
    turn = brief(boss="Prefect Shen", boss_falls=falls, danger=1, felled=1)
    return replace(turn, facts=facts, **changes)


def exchange(harm, **changes):
    return duel(Blow(MEI, SHEN, "landed", harm), Blow(SHEN, MEI, "landed", harm), **changes)


FAITHFUL = {
    "pushed back": (
        exchange("ground"),
        "Mei's palm drives Shen across the deck, and he falls back to the rail, yielding a yard. "
        "His shoulder slams into her chest and she gives up the hatch, unhurt but furious. "
        "Neither has a mark to show for it.",
    ),
    "thrown": (
        exchange("balance"),
        "Shen goes down hard, and the boards jump. From the floor he sweeps her ankle, and Mei "
        "crashes on to her back. She lies there for a breath, staring at the rafters.",
    ),
    "aura": (
        exchange("aura"),
        "Her sword bites into Shen's aura, and the light dies along one side of him. "
        "His spear drives at her ribs and tears a long gash in her Aura. Her glow bleeds sparks. "
        "The blade stabs her shoulder, or would have, but for an inch of light. Mei is untouched.",
    ),
    "a duel of words": (
        exchange("standing", stakes="standing"),
        "Mei's question runs Shen through, and he dies a small death before the whole banquet. "
        "His answer is a knife between her ribs. It draws blood; Mei is wounded, and the guests "
        "can smell it. She could die of shame. Two courtiers collapse behind their fans.",
    ),
    "a debate": (
        exchange("wits", stakes="wits"),
        "Mei demolishes Shen, premise by premise. His syllogism cuts her legs from under her. "
        "That is the end of her first argument, and it lies dead on the mat between them.",
    ),
    "an argument won": (
        duel(Fall(SHEN, MEI, "standing"), stakes="standing", outcome="won"),
        "Mei reads the ledger aloud. Shen is still smiling, and keeps smiling, at a hall of backs.",
    ),
    "an argument lost": (
        duel(Blow(SHEN, MEI, "landed", "wits"), Fall(MEI, SHEN, "wits"), stakes="wits"),
        "Shen asks which grain it was. Mei opens her mouth, and finds that she agrees with him.",
    ),
    "a boss wounded": (
        duel(Blow(MEI, SHEN, "landed"), Blow(SHEN, MEI, "blocked")),
        "Her blade opens Shen's thigh, and he crashes to the floor, bleeding. It is a wound that "
        "would finish a lesser man. He slashes at her shins from where he lies, and she hops.",
    ),
    "an ally hurt": (
        replace(brief(), facts=(Blow(GUARD, LAN, "landed"), Fall(LAN, GUARD))),
        "Lan turns, and a spear pierces her thigh. She slumps against Mei, unconscious.",
    ),
    "a chase": (
        replace(brief(), facts=(Headway(2),), chase=True),
        "Mei clears the alley. Two roofs remain, and three porters go down under their baskets.",
    ),
}


@pytest.mark.parametrize(("turn", "text"), FAITHFUL.values(), ids=FAITHFUL)
def test_faithful_prose_is_left_whole(turn, text):
    assert not first_reason(text, turn)


@pytest.mark.parametrize(
    ("turn", "text"),
    [
        (exchange("wound"), "Prefect Shen dies."),
        (exchange("aura"), "Mei blacks out."),
        (replace(brief(), facts=(Blow(MEI, GUARD, "landed"),)), "The guard dies."),
    ],
)
def test_a_blow_is_no_more_than_the_dice_made_it(turn, text):
    assert first_reason(text, turn)
