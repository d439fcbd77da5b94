"""Weapons, props and places as noun phrases that a line can use."""

import re
from dataclasses import dataclass
from functools import lru_cache

from narrator.language import lexicon
from narrator.language.inflection import singular
from rules.text import words

_WHEREABOUTS = re.compile(r" (?:at|by|in|on|over|under|beneath|near|above|behind|outside|during) ")
_SEARCHED = 1500  # characters at the end of a text


@dataclass(frozen=True)
class Thing:
    """Something that a telling can name."""

    name: str  # "the katana"; or "heel", if it is `own`
    alias: str = ""  # for when it has just been named: "the blade"
    own: bool = False  # part of the hero: "her heel"

    @property
    def plural(self) -> bool:
        return is_plural(self.name)


@lru_cache(maxsize=512)
def is_plural(phrase: str) -> bool:
    """Whether a noun phrase takes "are": "the twin hooks", but not "a rack of spears"."""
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


def with_apostrophe(name: str) -> str:
    """A name as an owner: "the heroes'", but "Jones's"."""
    many = name.endswith("s") and name.lower().startswith("the ") and is_plural(name)
    return f"{name}'" if many else f"{name}'s"


def place_name(location: str, *, full: bool = False) -> str:
    """The location without its trimmings: "A tea house by the river" gives "the tea house"."""
    name = re.split(r"[,;:(]|\.$| [-–—] ", location)[0].strip() or location
    head = _WHEREABOUTS.split(name)[0]
    name = name if full or not lexicon.kind_of("place", head) else head
    first = name.partition(" ")[0]
    common = lexicon.kind_of("place", name) and head[1:].islower() and "'" not in first
    return definite(name[0].lower() + name[1:] if common else name)


def mentions(text: str, phrase: str) -> bool:
    """Whether the text has the noun of a phrase: "the brazier", for "an overturned brazier"."""
    noun = singular("".join(words(phrase)[-1:]))
    return any(lexicon.is_form_of(word, noun) for word in words(text[-_SEARCHED:]))


def is_sturdy(prop: str) -> bool:
    """Whether someone could be thrown into it, or hide behind it."""
    portable = lexicon.kind_of("weapon", prop) not in ("", "heavy")
    return not portable and not any(lexicon.find("flimsy", lexicon.words_of(prop)))


def weapon_thing(name: str) -> Thing:
    """A weapon or a limb, with its article and any shorter name for it."""
    if lexicon.kind_of("limb", name):
        return Thing(name, own=True)
    alias = "" if is_plural(name) else lexicon.kind_of("alias", name)
    # An AK-47 takes "the", and Green Destiny does not.
    known = lexicon.kind_of("weapon", name) and not (name.istitle() and " " in name)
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
    named = words(lexicon.head_of(foes))
    # "Tiger Gang thugs" are people, and "robot thugs" are not.
    bodies = [each.kind for each in lexicon.find("body", named) if each.end == len(named)]
    hinted = [each.kind for each in lexicon.find("made-of", named)]
    return next(iter(hinted + bodies), "human")
