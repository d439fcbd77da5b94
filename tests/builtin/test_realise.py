import pytest

from narrator.language.things import Thing
from narrator.story.brief import Figure
from narrator.telling.builtin.realise import Page, awkward_roles, can_realise
from tests.builtin.briefs import BANDITS, LIN

ASH = Figure("Ash Noor", "Ash", "they", "boss")
TWINS = Figure("the Twin Vipers", "the Vipers", "they", "boss")
GUNMAN = Figure("the bandit with the musket", "the bandit", "he", "foe", named=False)


def written(*lines, **cast):
    page = Page()
    for line in lines:
        page.write(line, {"hero": LIN, "foe": BANDITS[0], **cast})
    return page.text


@pytest.mark.parametrize(
    ("line", "cast", "expected"),
    [
        ("{Foe} sways, and {he} falls.", {"foe": ASH}, "Ash Noor sways, and they fall."),
        ("{Foe} sways; {he} sits and stays.", {"foe": ASH}, "Ash Noor sways; Ash sits and stays."),
        (
            "As {hero} lands, {foe} hits {hero} hard.",
            {"hero": Figure("Wei", "Wei", "he", "hero"), "foe": GUNMAN},
            "As Wei lands, the bandit with the musket hits him hard.",
        ),
        (
            "As {hero} lands, {foe} trips, and the bench hits {hero}.",
            {"hero": Figure("Wei", "Wei", "he", "hero"), "foe": GUNMAN},
            "As Wei lands, the bandit with the musket trips, and the bench hits Wei.",
        ),
        ("{Hero} sits. Only now does {hero} rest.", {}, "Lin Bao sits. Only now does Lin rest."),
        ("{Foe} simply flies.", {"foe": TWINS}, "The Twin Vipers simply fly."),
        ("{Their} {wound} is sore.", {"wound": Thing("ribs")}, "Her ribs are sore."),
        (
            "The cut on {their} {wound} is deep.",
            {"wound": Thing("ribs")},
            "The cut on her ribs is deep.",
        ),
        ("It is a {name}.", {"name": "Iron Shirt"}, "It is an Iron Shirt."),
        ("The jaw of {foe} aches.", {}, "The tall bandit's jaw aches."),
        (
            "The jaw of {foe} aches.",
            {"foe": GUNMAN},
            "The jaw of the bandit with the musket aches.",
        ),
        ("{Foe} drops {arm}.", {"arm": Thing("the axe")}, "The tall bandit drops his axe."),
        ("Before {he} can duck, {foe} falls.", {}, "Before he can duck, the tall bandit falls."),
        ("{Hero} shouts {name}.", {"name": "{foe}"}, "Lin Bao shouts {foe}."),
    ],
)
def test_grammar(line, cast, expected):
    assert written(line, **cast) == expected


def test_a_name_shortens_and_becomes_a_pronoun_only_when_nobody_else_could_be_meant():
    lines = ("{Hero} bows.", "{Foe} glares at {hero}.", "{Hero} smiles.")
    assert written(*lines) == "Lin Bao bows. The tall bandit glares at her. She smiles."
    rival = Figure("Madam Xu", "Xu", "she", "boss")
    assert written(*lines, foe=rival) == "Lin Bao bows. Madam Xu glares at Lin. Lin smiles."


@pytest.mark.parametrize(
    ("line", "foe"), [("{Foe} sits and stays.", TWINS), ("{Foe's} jaw aches.", GUNMAN)]
)
def test_a_line_that_would_come_out_wrong_is_passed_over(line, foe):
    def fits(who):
        return can_realise(line, {"foe": who}, awkward_roles({"foe": who}, Page()))

    assert fits(BANDITS[0])
    assert not fits(foe)
