"""The footage before it is edited, whether it came from a save or from a table's log."""

import re
from dataclasses import dataclass
from typing import Literal

from narrator.language.retelling.grammar import as_verb, is_content
from narrator.recap.film import DiceNote, Part

Cut = Literal["full", "short", "trailer"]
# A reversal is a blow that lands on the hero, and a tally counts who is left.
Job = Literal["result", "reversal", "tally", "colour", "ending"]


@dataclass(frozen=True)
class Sentence:
    text: str
    job: Job = "result"
    stock: str = ""  # names the stock line that it came from, if the story can spare it
    breaks: bool = False  # its author began a paragraph here


@dataclass(frozen=True)
class Shot:
    """An opening, or one hero's move and all that comes of it."""

    sentences: list[Sentence]
    hero: Part | None = None
    opens: bool = False
    stunt: str = ""  # the player's own words, retold
    weight: int = 0  # how much style it has
    vital: bool = False  # the story makes no sense without it
    upshot: str = ""  # how it leaves things, in words that need no others
    crowd: frozenset[str] = frozenset(("she", "he"))  # the pronouns that its nameless may take
    note: DiceNote | None = None
    facts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reel:
    heading: str
    place: str
    shots: list[Shot]
    coda: Shot | None = None  # the lead to the next scene, found before leaving this one


def overlap(text: str, other: str) -> float:
    """The share of the telling words of `text` that `other` has too."""
    words = _stems(text)
    return len(words & _stems(other)) / len(words) if len(words) > 1 else 0.0


def _stems(text: str) -> set[str]:
    words = filter(is_content, re.findall(r"\w+", text.lower()))
    return {verb[0] if (verb := as_verb(word)) else word.removesuffix("s") for word in words}
