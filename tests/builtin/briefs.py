"""Briefs made by hand, for when a test needs particular dice."""

from dataclasses import replace

from narrator.story.brief import Blow, Brief, Fall, Figure
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.settings import Settings
from rules.content import Hero, Movie, Scene
from rules.reading import Reading

LIN = Figure("Lin Bao", "Lin", "she", "hero")
BOSS = Figure("Cao Ming", "Cao Ming", "he", "boss", "a jade fan")
TEA_HOUSE = Scene(
    location="A tea house", danger=9, foes="bandits", props=("a paper screen",), era="period"
)
LOOKS = ("tall", "bald", "wiry", "squat", "young", "gaunt", "burly", "lanky", "pale")
BANDITS = [Figure(f"the {look} bandit", "the bandit", "he", "foe", named=False) for look in LOOKS]


def turn(action="I punch him", *, felled=1, hits=0, blocked=0, hero=LIN, foes=BANDITS, **more):
    scene = more.pop("scene", TEA_HOUSE)
    standing = foes[felled:]
    places = ("left shoulder", "ribs", "hip", "right thigh")
    facts = (
        *(Fall(foe, hero) for foe in foes[:felled]),
        *(Blow(standing[at], hero, "blocked") for at in range(blocked)),
        *(Blow(standing[-1 - at], hero, "landed", where=places[at]) for at in range(hits)),
    )
    fields = {
        "kind": "turn",
        "seed": 1,
        "system": "wuxia-de",
        "movie": Movie(title="Jade", scenes=(scene,)),
        "party": (Hero(name=hero.name, pronouns=hero.pronouns),),
        "reading": Reading(kind="fist"),
        "facts": facts,
        "left": len(standing),
        "on_stage": len(standing),
        "foes": tuple(standing[:3]),
    }
    return Brief(scene=scene, hero=hero, action=action, **{**fields, **more})


def tell(brief, **settings):
    return OfflineNarrator(Settings(**settings)).tell(brief)


def evening(brief, takes, **settings):
    """The same brief told again and again, each time remembering the lines already heard."""
    narrator, heard, tellings = OfflineNarrator(Settings(**settings)), (), []
    for seed in range(takes):
        memory = replace(brief.memory, lines=heard)
        tellings.append(narrator.tell(replace(brief, seed=seed, memory=memory)))
        heard += tellings[-1].lines
    return tellings
