"""The beats, slots and tags that a phrasebook may use. docs/phrasebook.md explains each."""

from collections.abc import Iterable, Mapping
from typing import get_args

from rules.content import Era, Occasion, Stance
from rules.events import Harm, Link, Outcome
from rules.reading import Free, Intent, Mercy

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
) | {"thing", "means", "target"}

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
    "boss-sinks": "foe part",
    "boss-fall": "foe part way goal",
    "showdown": "foe",
    "hush": "",
    "followers": "villain",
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
    "aside": "foe",
    "dialogue": "foe speech",
    "lull": "",
    "epilogue": "villain",
    "last-shot": "wound",
}
# These tell what the deed does, so a `harmless` deed has lines of its own for them.
_OF_THE_DEED = """
    move effect blank to-fall fall fall-two fall-many boss-fall strike parry miss dying-hit
    dying-block flair left won
"""
DEED_BEATS = frozenset(_OF_THE_DEED.split())
# These hold whatever is at stake, and whatever the foes are made of.
NEUTRAL_BEATS = frozenset(("showdown", "hush", "aside", "dialogue", "lull"))

HARMS = frozenset(get_args(Harm))
MENTAL = frozenset(("morale", "standing", "wits"))
BODIES = frozenset(("human", "beast", "machine", "undead", "spirit"))
GAME_TAGS = ("move=", "feat=", "name=")  # each game has its own values
MOTIONS = frozenset(("leap", "swing", "slide", "spin", "rush", "climb", "drop"))
MANNERS = frozenset(("choke", "trip", "disarm", "behead", "stun", "bite", "wrench"))
GOALS = frozenset(("plunge", "splashdown", "crash"))
_WORKS = "tech lock wire haul search cross scale talk sneak force mend brace swim drive"
WORKS = frozenset(_WORKS.split())
_OTHERS = """
    clean bloody pulp splatter  fight chase task  indoors outdoors  anyone wry  failed
    edge point blunt chain cord thrown gun bow beam blast chi improvised heavy fist foot claw
    thing grapple summon splash driven bowled turned stunt flee trick awe foil
    umbrella fan instrument cookware crockery vehicle staff axe shotgun fire lightning ice
    peaceful violent keen ranged armed unarmed hurled aimed retold shown spectacle  sent falling
    smoke follow-up bodyguard  head neck trunk arm leg
    first next last named boss ally heavy-blow landed missed again desperate first-turn
    one two few many waiting alone  friend  rescue capture from-chase from-task
    vs-blade vs-blunt vs-gun vs-bow vs-chi vs-bare vs-other
    teahouse bar kitchen garage warehouse lab temple hall cave starship rooftop forest ship
    market street wild
"""
_KINDS = """
    threat hostage authority bluff bribe plead charm  hide creep disguise decoy smoke steal
    dark fire flood barrier vehicle alarm lock hack trap wreck mend  rescue shield free heal
    flee chase climb leap dodge drive
"""
_STATES = "dark burning flooded barred broken open worn carried spared captive rescued fled"


def _labels(name: str, values: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{name}={value}" for value in values if value)


KINDS = _labels("kind", _KINDS.split())
INTENTS = _labels("intent", get_args(Intent)) - {"intent=attack"}
MERCIES = _labels("mercy", get_args(Mercy))
NOTES = _labels("note", _STATES.split())
OCCASIONS = _labels("occasion", ("answer", *get_args(Occasion)))
# A line that needs one of these hurts nobody.
HARMLESS = KINDS.union(
    *(INTENTS, MERCIES, ("flee", "trick", "awe", "foil")),
    ("harmless", "alive", "stun", "peaceful", "unsure"),
)
TAGS = frozenset(_OTHERS.split()).union(
    *(HARMS, BODIES, MOTIONS, MANNERS, GOALS, WORKS, HARMLESS, NOTES, OCCASIONS),
    *(_labels("free", get_args(Free)), _labels("stance", get_args(Stance))),
    *map(get_args, (Era, Link, Outcome)),
)


def tags_if(conditions: Mapping[str, object]) -> set[str]:
    """The tags whose conditions hold."""
    return {tag for tag, holds in conditions.items() if holds}


def game_tag(prefix: str, value: str) -> str:
    """As a phrasebook writes it: "name=iron-shirt"."""
    return f"{prefix}={'-'.join(value.casefold().split())}"
