"""Weapons, props and places as noun phrases that a line can use."""

import re
from dataclasses import dataclass
from functools import lru_cache

from narrator.language import lexicon
from narrator.language.inflection import singular


@dataclass(frozen=True)
class Thing:
    name: str  # "the katana"; or "heel", if it is `own`
    alias: str = ""  # for when it has just been named: "the blade"
    own: bool = False  # part of the hero: "her heel"

    @property
    def plural(self) -> bool:
        return is_plural(self.name)


@lru_cache(maxsize=512)
def is_plural(phrase: str) -> bool:
    head = re.split(r" (?:of|with|in|on|at|from|for|that|full) ", phrase)[0]
    last = head.rpartition(" ")[2]
    return " and " in head or (
        singular(last) != last and last.lower().endswith(("s", "men", "eet", "eeth"))
    )


def definite(phrase: str) -> str:
    """With "the" for "a", or for no article at all. A proper name is left as it is."""
    phrase = phrase.strip().rstrip(".")
    first, _, rest = phrase.partition(" ")
    if rest and first.lower() in ("a", "an", "the", "some", "his", "her", "their", "its", "my"):
        return f"the {rest}"
    return f"the {phrase}" if first[:1].islower() and first.isascii() else phrase


def place_name(location: str, *, full: bool = False) -> str:
    """The location without its trimmings: "A tea house by the river" gives "the tea house"."""
    name = re.split(r"[,;:(]|\.$| [-–—] ", location)[0].strip() or location
    head = re.split(r" (?:at|by|in|on|over|under|beneath|near|above|behind|outside|during) ", name)[
        0
    ]
    name = name if full or not lexicon.kind_of("place", head) else head
    first = name.partition(" ")[0]
    common = lexicon.kind_of("place", name) and head[1:].islower() and "'" not in first
    return definite(name[0].lower() + name[1:] if common else name)


def mentions(text: str, phrase: str) -> bool:
    """Whether the text has the noun of a phrase: "the brazier", for "an overturned brazier"."""
    noun = set(lexicon.stems("".join(lexicon.words_of(phrase)[-1:])))
    return any(not noun.isdisjoint(lexicon.stems(word)) for word in lexicon.words_of(text[-1500:]))


def is_sturdy(prop: str) -> bool:
    """Whether someone could be thrown into it, or hide behind it."""
    portable = lexicon.kind_of("weapon", prop) not in ("", "heavy")
    return not portable and not any(lexicon.find("flimsy", lexicon.words_of(prop)))


def weapon_thing(name: str) -> Thing:
    if lexicon.kind_of("limb", name):
        return Thing(name, own=True)
    alias = "" if is_plural(name) else lexicon.kind_of("alias", name)
    known = (
        lexicon.kind_of("weapon", name) and not name.istitle()
    )  # an AK-47, but not Green Destiny
    name = definite(name)
    name = f"the {name}" if known and not name.startswith("the ") and "'s " not in name else name
    return Thing(name, f"the {alias}" if alias else "")


@lru_cache(maxsize=512)
def trails(name: str) -> bool:
    """Whether words follow the noun, as in "the punk with the handgun"."""
    return any(
        word in (*lexicon.entries("preposition"), "who", "holding") for word in name.split()[1:]
    )


def body_of(foes: str) -> str:
    """Human, beast, machine, undead or spirit."""
    words = lexicon.words_of(lexicon.head_of(foes))
    # "Tiger Gang thugs" are people, and "robot thugs" are not.
    bodies = [each.kind for each in lexicon.find("body", words) if each.end == len(words)]
    hinted = [each.kind for each in lexicon.find("made-of", words)]
    return next(iter(hinted + bodies), "human")
