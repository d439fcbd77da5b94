"""How likely each fitting line is: the more of the moment it tells, and the less it echoes."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import prod

from narrator.language import lexicon
from narrator.language.things import Thing
from narrator.story.brief import Figure
from narrator.telling.builtin.deed import Deed
from narrator.telling.builtin.phrasebook import SLOT, Line, slot_name
from narrator.telling.builtin.realise import Cast, Page
from narrator.telling.builtin.schema import (
    INTENTS,
    KINDS,
    MANNERS,
    MERCIES,
    NOTES,
    OCCASIONS,
    PRONOUN_SLOTS,
    WORKS,
)
from rules.text import stems, words

# How much likelier a line is for each tag that it needs, by what the tag is about.
_ANY_TAG = 2.0
_DETAIL = 10.0  # the player's movement, or their particular weapon
_MEANS = 30.0  # the class of their weapon, the foe's weapon, or the gore that was asked for
_MANNER = 1e9  # what they said would happen: a choke, a trip, a window
_INTENT, _KIND = 2e3, 1e5  # what a deed that hurts nobody is, and its kind
_SHOWN = 1e4  # a line that goes on from the player's own blow, against one that invents another
_OWN_NOUN = 3.0  # a line that uses the player's own word for something
_SET_UP = 1000.0  # a danger that the movie or the player has set up, against one from nowhere
_SAME_SPOT, _NAMES_IT = 1e5, 1e3  # a line written for where the player aimed, and one with {part}
_WRY, _WRY_AGAIN = 0.04, 1e-4  # a joke, and a second joke in one telling
_SIMILE_AGAIN = 0.05
_ECHO = 0.15  # a line that repeats a word of this telling
_SINGSONG = 0.4  # a line with the same shape as the last
_MUDDLE = 0.1  # a line in which "his" could be either of two people
_NOUNS = ("thing", "means", "target")
_SIMILE = re.compile(r"\blike (?:an?|some\w*)\b|\bas (?:if|though)\b")


def weights(lines: list[Line], cast: Cast, page: Page, deed: Deed, *, joked: bool) -> list[float]:
    """The odds on each line, relative to the others."""
    said = content(page.text)
    worn = {role for role, thing in cast.items() if _is_worn(role, thing, page.text, said)}
    worth = _worth(deed)
    hero, foe, aimed = cast["hero"], cast.get("foe"), "part" in cast
    led = isinstance(hero, Figure) and page.last.startswith((hero.name, hero.short or hero.name))
    alike = isinstance(hero, Figure) and isinstance(foe, Figure) and hero.pronouns == foe.pronouns
    likened, compound = _SIMILE.search(page.text), ", and " in page.last
    spot = lexicon.kind_of("spot", deed.part) or None
    merit = {each: _merit(each.needs, worth) for each in {line.condition for line in lines}}

    def weight(line: Line) -> float:
        factors = (
            (_ECHO, led and line.text.lower().startswith("{hero")),
            (_OWN_NOUN, not line.slots.isdisjoint(("scenery", *_NOUNS))),
            (_NAMES_IT, "part" in line.slots),
            (_SAME_SPOT, aimed and _spot(line.text) == spot),
            (_SET_UP, not line.slots.isdisjoint(("hazard", "source"))),
            (_WRY_AGAIN if joked else _WRY, line.wry),
            (_SIMILE_AGAIN, likened and _SIMILE.search(line.text)),
            (_SINGSONG, compound and ", and " in line.text),
            (_MUDDLE, alike and _uses_both_pronouns(line.text)),
        )
        odds = merit[line.condition] * prod(factor for factor, applies in factors if applies)
        return odds * _ECHO ** (len(said & content(line.text)) + len(worn & line.slots))

    return list(map(weight, lines))


def on_target(lines: list[Line], part: str) -> list[Line]:
    """Those that strike no part of the body but this one. With "", those that strike none."""
    spot = lexicon.kind_of("spot", part) or None
    return [line for line in lines if _spot(line.text) in ("", spot)]


@lru_cache(maxsize=4096)
def content(text: str) -> frozenset[str]:
    """The words that a listener would notice twice."""
    return stems(SLOT.sub("", text)) - _small_words()


def _merit(needs: Iterable[Iterable[str]], worth: Mapping[str, float]) -> float:
    """A tag counts once, though both a line and its heading need it."""
    met = {max(sorted(need), key=lambda tag: worth.get(tag, _ANY_TAG)) for need in needs}
    return prod(worth.get(tag, _ANY_TAG) for tag in sorted(met))


def _worth(deed: Deed) -> dict[str, float]:
    manners = {*MANNERS, "sent", "falling", "smoke", "bodyguard", "follow-up"}
    worth = {tag: _MANNER if tag in manners else _DETAIL for tag in deed.details}
    threats = ("vs-blade", "vs-blunt", "vs-gun", "vs-bow", "vs-chi", "vs-bare")
    bodies = ("beast", "machine", "undead", "spirit")
    means = (deed.kind, *WORKS, *threats, *bodies, "last")
    worth |= dict.fromkeys(("fire", "lightning", "ice"), _MEANS**2)
    worth |= dict.fromkeys(means, _MEANS) | dict.fromkeys(("driven", "bowled", "turned"), _MANNER)
    worth |= dict.fromkeys((*INTENTS, *MERCIES, "alive"), _INTENT) | dict.fromkeys(KINDS, _KIND)
    worth |= dict.fromkeys((*NOTES, *OCCASIONS), _MEANS)
    return worth | {"splatter": _MEANS**2, "bloody": _DETAIL, "shown": _SHOWN}


@lru_cache(maxsize=4096)
def _spot(text: str) -> str:
    """Where a line strikes, which is taken to be the first part of the body that it names."""
    named = words(SLOT.sub("", text.partition("{part}")[0]))
    found = next(lexicon.find("part", named), None)
    return (lexicon.kind_of("spot", named[found.start]) or found.kind) if found else ""


def _is_worn(role: str, thing: object, text: str, said: frozenset[str]) -> bool:
    """Whether a thing has been named enough. The player's own bears saying twice."""
    if not isinstance(thing, Thing) or role in ("part", "goal"):
        return False
    if role in ("weapon", *_NOUNS):
        names = {thing.name, thing.alias or thing.name}
        return sum(text.count(name.rpartition(" ")[2]) for name in names) > 1
    return not said.isdisjoint(content(thing.name))


@lru_cache(maxsize=4096)
def _uses_both_pronouns(text: str) -> bool:
    slots = (slot_name(slot)[0] for slot in SLOT.findall(text))
    return len({PRONOUN_SLOTS[slot][0] for slot in slots if slot in PRONOUN_SLOTS}) > 1


@cache
def _small_words() -> frozenset[str]:
    return stems(" ".join((*lexicon.entries("small"), *lexicon.entries("preposition"))))
