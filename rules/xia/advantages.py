"""The eight kinds of advantage, read from a line such as "Spy network (edge: +2 accuracy)"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules import limits
from rules.errors import Malformed, unknown, within
from rules.matching import slug
from rules.xia import secrets
from rules.xia.secrets import SECRETS
from rules.xia.terms import ATTRIBUTES

YANG_MASTERY, YIN_MASTERY, BALANCE = "Yang Mastery", "Yin Mastery", "Balance of Inner Harmony"
REVEAL, BURN_GHOST, THUNDERCLAP = (
    "Reveal True Form",
    "Burn the Hungry Ghost",
    "Thunderclap Movement",
)

KINDS = {
    "wushu": "Wushu secret",
    "heart": "Heart secret",
    "shen": "Shen secret",
    "mastery": "Inner mastery",
    "skill": "Specialised skill",
    "item": "Quality item",
    "edge": "Major edge",
    "magic": "Magic",
}
# The advantages that have rules of their own: the kind of each, and what it does.
KNOWN = {
    **{name: (secrets.KINDS[each.conflict], each.effect) for name, each in SECRETS.items()},
    YANG_MASTERY: ("mastery", "Add Thunder to your Yang"),
    YIN_MASTERY: ("mastery", "Add Mountain to your Yin"),
    BALANCE: ("mastery", "Turn Yin into Yang, or Yang into Yin"),
    REVEAL: ("magic", "End every disguise on the stage"),
    BURN_GHOST: ("magic", "Your blows can touch ghosts for this scene"),
    THUNDERCLAP: ("magic", "Blink across the scene: +2 Evasion until you next attack"),
}
MOST_CHANGE = 2
_ALIASES = {"defence": "interference", "defense": "interference", "spell": "magic"}


@dataclass(frozen=True)
class Advantage:
    name: str
    kind: str
    changes: tuple[tuple[str, int], ...] = ()  # of an item or an edge

    @property
    def effect(self) -> str:
        if self.name in KNOWN:
            return KNOWN[self.name][1]
        return " ".join(f"{change:+} {attribute}" for attribute, change in self.changes)

    def __str__(self) -> str:
        if self.name in KNOWN:
            return self.name
        effect = f": {self.effect}" if self.changes else ""
        return f"{self.name} ({self.kind}{effect})"


@lru_cache(maxsize=256)
def read_advantage(line: str) -> Advantage:
    """Raises `Malformed`, naming the rule that the line breaks."""
    within("The length of an advantage", len(line), 1, limits.NAME_CHARACTERS)
    name, _, note = (part.strip() for part in line.partition("("))
    if known := next((each for each in KNOWN if _key(each) == _key(name)), None):
        return Advantage(known, KNOWN[known][0])
    tokens = re.findall(r"[+-]?\d+|[a-z]+", note.casefold().replace("−", "-"))
    words = [_ALIASES.get(token, token) for token in tokens]
    kind = next((word for word in words if word in KINDS), "")
    if kind in secrets.KINDS.values():
        taught = (each for each in SECRETS if KNOWN[each][0] == kind)
        raise Malformed(unknown(KINDS[kind], name, taught))
    if not kind or not slug(name):
        fix = "For one of your own, add (skill), (mastery), (magic), (item: ...) or (edge: ...)."
        raise Malformed(f"{unknown('advantage', name, KNOWN)} {fix}")
    rest = [word for word in words[words.index(kind) + 1 :] if word != "and"]
    return Advantage(name, kind, _changes(name, kind, rest) if kind in ("item", "edge") else ())


def _key(name: str) -> str:
    return slug(name).removeprefix("the-")


def _changes(name: str, kind: str, words: list[str]) -> tuple[tuple[str, int], ...]:
    numbers = [int(word) for word in words if not word.isalpha()]
    attributes = [word for word in words if word.isalpha()]
    if len(numbers) != len(attributes) or len(set(attributes)) != len(attributes):
        example = f"{name} ({kind}: +2 accuracy -1 defence)"
        raise Malformed(f"Give each attribute once, with its number, as in '{example}'.")
    for attribute, change in zip(attributes, numbers, strict=True):
        if attribute not in ATTRIBUTES:
            raise Malformed(unknown("attribute", attribute, ATTRIBUTES))
        within(f"{name}'s {attribute}", change, -MOST_CHANGE, MOST_CHANGE)
    if sum(numbers) != 1:
        raise Malformed(f"A {KINDS[kind].lower()} nets +1, and {name} nets {sum(numbers):+}.")
    return tuple(zip(attributes, numbers, strict=True))
