"""The beats, slots and tags that a phrasebook may use. docs/phrasebook.md explains each."""

from functools import cache
from typing import get_args

from narrator.language import lexicon
from rules.content import Era
from rules.events import Harm, Link, Outcome

# Whose pronoun each of these slots is, and which form of it.
PRONOUN_SLOTS = {
    "them": ("hero", "object"),
    "their": ("hero", "possessive"),
    "themself": ("hero", "reflexive"),
    "he": ("foe", "subject"),
    "him": ("foe", "object"),
    "his": ("foe", "possessive"),
    "himself": ("foe", "reflexive"),
}
COMMON_SLOTS = frozenset(
    ("hero", "weapon", "foes", "place", "ground", "prop", "scenery", "hazard", "title", "word")
)

# Each beat, with the slots that it offers beyond the common ones. With {foe} comes {arm}.
BEATS = {
    "move": "foe",
    "speech": "foe speech",
    "retort": "foe",
    "effect": "source",
    "blank": "foe part",
    "flourish": "foe",
    "reaction": "foe",
    "fall": "foe part fallen way goal",
    "fall-two": "foe other",
    "fall-many": "many count",
    "reel": "foe part",
    "boss-sinks": "foe",
    "boss-fall": "foe part way goal",
    "strike": "foe wound",
    "parry": "foe",
    "miss": "foe",
    "hit": "foe wound fallen",
    "hit-many": "foe wounds count",
    "block": "foe fallen",
    "block-two": "foe other",
    "block-many": "count",
    "dying-hit": "foe wound",
    "dying-block": "foe",
    "hazard-hit": "wound",
    "hazard-block": "",
    "to-fall": "foe",
    "to-hit": "",
    "to-block": "",
    "crossfire": "foe other",
    "mishap": "foe",
    "down": "foe",
    "feat": "foe name",
    "arrival": "foe many count",
    "headway": "",
    "stall": "",
    "grit": "wound",
    "old-wound": "wound",
    "flair": "",
    "left": "foe many count",
    "boss": "foe",
    "boss-says": "foe speech",
    "won": "villain",
    "won-dearly": "",
    "lost": "",
    "bridge": "before",
    "place": "",
    "enemy": "foe many",
    "boss-enters": "foe rank",
    "entrance": "party",
    "epilogue": "villain",
    "last-shot": "wound",
}

HARMS = frozenset(get_args(Harm))
WORDLESS = frozenset(("standing", "wits"))  # duels in which nobody lifts a hand
BODIES = frozenset(("human", "beast", "machine", "undead", "spirit"))
GAME_TAGS = ("move=", "feat=", "name=")  # each game has its own values
_SITUATIONS = """
    clean bloody pulp splatter  fight chase task  indoors outdoors  anyone wry
    thing grapple summon splash driven bowled turned stunt flee trick awe foil
    peaceful violent keen ranged armed unarmed hurled aimed retold spectacle  sent falling crash
    smoke follow-up bodyguard
    first next last named boss ally heavy-blow landed missed again desperate first-turn
    one two few many waiting alone  friend  rescue capture from-chase from-task
    vs-blade vs-blunt vs-gun vs-bow vs-chi vs-bare vs-other
"""


@cache
def tags() -> frozenset[str]:
    groups = ("weapon", "motion", "part", "place", "special", "work", "manner", "goal")
    return frozenset(
        [
            *_SITUATIONS.split(),
            *HARMS,
            *BODIES,
            *(tag for each in (Era, Link, Outcome) for tag in get_args(each)),
            *(kind for group in groups for kind in lexicon.kinds(group)),
        ]
    )


def game_tag(prefix: str, value: str) -> str:
    """As a phrasebook writes it: "name=iron-shirt"."""
    return f"{prefix}={'-'.join(value.casefold().split())}"
