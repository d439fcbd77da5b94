"""The footage before it is edited, whether it came from a save or from a table's log."""

from dataclasses import dataclass
from typing import Literal

from narrator.language.retelling.grammar import is_content
from narrator.recap.film import DiceNote, Part
from rules.text import stem, words

Cut = Literal["full", "short", "trailer"]
# A "reversal" is a blow that lands on the hero, a "tally" counts who is left, a "lead" is the way
# on from the scene before, and "typed" is someone's own text, which nothing may alter.
Job = Literal["stunt", "result", "reversal", "tally", "colour", "ending", "lead", "typed"]


@dataclass(frozen=True)
class Clip:
    """One or more whole sentences, which are kept or cut together."""

    text: str
    job: Job = "result"
    stock: str = ""  # names the stock line that it came from, if the story can spare it
    breaks: bool = False  # its author began a paragraph here


@dataclass(frozen=True)
class Shot:
    """An opening, or one hero's move and all that comes of it."""

    clips: list[Clip]
    hero: Part | None = None
    opens: bool = False
    stunt: str = ""  # the player's own words, retold
    weight: int = 0  # how much style it has
    vital: bool = False  # the story makes no sense without it
    upshot: str = ""  # how it leaves things, in words that need no others
    note: DiceNote | None = None
    facts: tuple[str, ...] = ()  # what any other telling of it must keep


@dataclass(frozen=True)
class Reel:
    """All the shots of one scene."""

    heading: str
    place: str
    shots: list[Shot]
    coda: Shot | None = None  # the lead to the next scene, found before leaving this one


def overlap(text: str, other: str) -> float:
    """The share of the content words of `text` that `other` has too; 0 if it has under two."""
    own, others = ({stem(w) for w in words(each) if is_content(w)} for each in (text, other))
    return len(own & others) / len(own) if len(own) > 1 else 0.0
