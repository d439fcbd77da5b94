"""How likely each fitting line is: the more of the moment it tells, and the less it echoes."""

import re
from functools import cache, lru_cache

from narrator.facts.brief import Figure
from narrator.offline import lexicon
from narrator.offline.phrasebook import SLOT, Line, slot_name
from narrator.offline.reading import Reading
from narrator.offline.realise import Cast, Page
from narrator.offline.things import Thing
from narrator.offline.vocabulary import PRONOUN_SLOTS

_PER_TAG = 3.0  # how much likelier a line is for each tag that it needs
_SIGNATURE = 6.0  # and more again if that tag is from the player's words, or is splatter
_OWN_NOUN = 10.0  # and if it uses a noun of the player's or the movie's
_ECHO = 0.15  # a line that repeats a word of this telling
_SINGSONG = 0.3  # a line with the same shape as the last
_MUDDLE = 0.1  # a line in which "his" could be either of two people


def weights(lines: list[Line], cast: Cast, page: Page, reading: Reading) -> list[float]:
    text, last = page.text, "".join(page.passages[-1:])
    said = content(text)
    worn = {role for role, thing in cast.items() if _is_worn(role, thing, text, said)}
    signs = {reading.kind, *reading.details, "splatter"}
    hero, foe = cast["hero"], cast.get("foe")
    led = isinstance(hero, Figure) and last.startswith((hero.name, hero.short or hero.name))
    alike = isinstance(hero, Figure) and isinstance(foe, Figure) and hero.pronouns == foe.pronouns

    def weight(line: Line) -> float:
        echoes = len(said & content(line.text)) + len(worn & line.slots)
        echoes += led and line.text.lower().startswith("{hero")
        singsong = ", and " in line.text and ", and " in last
        muddle = alike and _uses_both_pronouns(line.text)
        return _aptness(line, signs) * _ECHO**echoes * _SINGSONG**singsong * _MUDDLE**muddle

    return list(map(weight, lines))


@lru_cache(maxsize=4096)
def content(text: str) -> frozenset[str]:
    """The words that a listener would notice twice."""
    words = set(re.findall(r"[a-z]{3,}", SLOT.sub("", text).lower())) - _small_words()
    return frozenset(word.removesuffix("s") for word in words)


def _aptness(line: Line, signs: set[str]) -> float:
    needs = line.condition.needs
    signatures = sum(not signs.isdisjoint(need) for need in needs)
    nouns = len(line.slots & {"part", "scenery", "hazard"})
    tags = len(needs) + ("weapon" in line.slots)
    return _PER_TAG**tags * _SIGNATURE**signatures * _OWN_NOUN**nouns


def _is_worn(role: str, thing: object, text: str, said: frozenset[str]) -> bool:
    """Whether a thing has been named enough. The weapon bears saying twice."""
    if not isinstance(thing, Thing) or thing.alias:
        return False
    if role == "weapon":
        return text.count(thing.name.rpartition(" ")[2]) > 1
    return not said.isdisjoint(content(thing.name))


@lru_cache(maxsize=4096)
def _uses_both_pronouns(text: str) -> bool:
    slots = (slot_name(slot)[0] for slot in SLOT.findall(text))
    return len({PRONOUN_SLOTS[slot][0] for slot in slots if slot in PRONOUN_SLOTS}) > 1


@cache
def _small_words() -> frozenset[str]:
    return frozenset((*lexicon.entries("small"), *lexicon.entries("preposition")))
