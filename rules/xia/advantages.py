"""The eight kinds of advantage, read from a line such as "Spy network (edge: +2 accuracy)"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules import limits
from rules.errors import Malformed, unknown, within
from rules.matching import best_fit, slug
from rules.xia import secrets
from rules.xia.secrets import SECRETS, Secret
from rules.xia.terms import ATTRIBUTES, TRIGRAMS

YANG_MASTERY, YIN_MASTERY, BALANCE = "Yang Mastery", "Yin Mastery", "Balance of Inner Harmony"
REVEAL, BURN_GHOST, THUNDERCLAP = (
    "Reveal True Form",
    "Burn the Hungry Ghost",
    "Thunderclap Movement",
)
BAN_GHOSTS, FAVOUR = "Ban Ghosts", "any other spell"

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
    BAN_GHOSTS: ("magic", "Drive out every ghost; a master is weakened, and can be struck"),
}
# A spell of the player's own works as the one that its name suggests.
_SPELL_CUES = {
    BAN_GHOSTS: "ban banish exorcise exorcism ghost",
    REVEAL: "reveal unmask true disguise",
    THUNDERCLAP: "blink teleport vanish",
}
MOST_CHANGE = 2
_ALIASES = {"defence": "interference", "defense": "interference", "spell": "magic"}


@dataclass(frozen=True)
class Advantage:
    name: str
    kind: str
    changes: tuple[tuple[str, int], ...] = ()  # of an item or an edge
    secret: Secret | None = None

    @property
    def spell(self) -> str:
        """Of magic: the known spell that it works as, or FAVOUR."""
        return self.name if self.name in KNOWN else best_fit(self.name, _SPELL_CUES) or FAVOUR

    @property
    def effect(self) -> str:
        if self.secret:
            return self.secret.effect
        if self.name in KNOWN:
            return KNOWN[self.name][1]
        if self.kind == "magic":
            return KNOWN[self.spell][1] if self.spell in KNOWN else "+2 Power on your next attack"
        return " ".join(f"{change:+} {attribute}" for attribute, change in self.changes)

    def __str__(self) -> str:
        if self.name in KNOWN:
            return self.name
        if self.secret:
            return f"{self.name} ({self.kind}: {self.secret.trigram})"
        effect = f": {self.effect}" if self.changes else ""
        return f"{self.name} ({self.kind}{effect})"


@lru_cache(maxsize=256)
def read_advantage(line: str) -> Advantage:
    """Raises `Malformed`, naming the rule that the line breaks."""
    within("The length of an advantage", len(line), 1, limits.NAME_CHARACTERS)
    name, _, note = (part.strip() for part in line.partition("("))
    if known := next((each for each in KNOWN if _key(each) == _key(name)), None):
        return Advantage(known, KNOWN[known][0], secret=SECRETS.get(known))
    tokens = re.findall(r"[+-]?\d+|[a-z]+", note.casefold().replace("−", "-"))
    words = [_ALIASES.get(token, token) for token in tokens]
    kind = next((word for word in words if word in KINDS), "")
    if not kind or not slug(name):
        fix = "For your own, add (skill), (mastery), (magic), (wushu: ...), (item: ...) and so on."
        raise Malformed(f"{unknown('advantage', name, KNOWN)} {fix}")
    for conflict in (each for each in secrets.KINDS if secrets.KINDS[each] == kind):
        if not (trigram := next((word for word in words if word in TRIGRAMS), "")):
            fix = f"For a secret of your own, give its trigram: '{name} ({kind}: fire)'."
            raise Malformed(f"{unknown(KINDS[kind], name, SECRETS)} {fix}")
        return Advantage(name, kind, secret=secrets.taught(name, conflict, trigram))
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
