"""The footage before it is edited, whether it came from a save or from a table's log."""

from dataclasses import dataclass
from typing import Literal

from narrator.language.retelling.grammar import is_content
from narrator.recap.film import DiceNote, Part
from rules.text import stem, words

Cut = Literal["full", "short", "trailer"]
Job = Literal[
    "stunt", "result", "speech", "colour", "ending",
    "fall", "pair", "rout",  # one foe is out, or two, or several who share a fate
    "reversal", "reprisal",  # a blow lands on the hero; a last blow by a foe who has just fallen
    "effect", "wound",  # what a deed does to the place; a blow lands on a foe, who is not yet out
    "failure",  # the move comes to nothing
    "twist",  # something turns that no die decided
    "tally",  # who is left
    "lead",  # the way on from the scene before
    "typed",  # someone's own text, which nothing may alter
]  # fmt: skip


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
    written: bool = False  # a player or a model wrote it as prose, so it keeps its own paragraphs
    join: str = ""  # words that lead from the shot before into the hero's name
    caused: bool = False  # and they give a reason, so they are always worth saying
    note: DiceNote | None = None
    facts: tuple[str, ...] = ()  # what any other telling of it must keep


@dataclass(frozen=True)
class Reel:
    """All the shots of one scene."""

    heading: str
    place: str
    shots: list[Shot]
    crowd: frozenset[str] = frozenset(("she", "he"))  # the pronouns that its nameless may take
    coda: Shot | None = None  # the lead to the next scene, found before leaving this one


def overlap(text: str, other: str) -> float:
    """The share of the content words of `text` that `other` has too; 0 if it has under two."""
    own = content_stems(text)
    return len(own & content_stems(other)) / len(own) if len(own) > 1 else 0.0


def echoes(text: str, other: str) -> bool:
    """Whether the two have a content word in common."""
    return not content_stems(text).isdisjoint(content_stems(other))


def content_stems(text: str) -> set[str]:
    """The stems of its nouns, verbs and adjectives."""
    return {stem(word) for word in words(text) if is_content(word)}
