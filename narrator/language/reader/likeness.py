"""How alike two texts are."""

from typing import TYPE_CHECKING

from narrator.language import lexicon
from narrator.language.lexicon import entries
from rules.text import words

if TYPE_CHECKING:
    from narrator.language.reader.vectors import Array


def meaning(text: str) -> "Array":
    """A unit vector for a text, blind to word order; zeros if it has no known word."""
    from narrator.language.reader.vectors import mean_vector

    return mean_vector(text)


def similarity(one: str, other: str) -> float:
    """The cosine of two texts' meanings: about 0 if they are unrelated, and 1 at most."""
    return float(meaning(one) @ meaning(other))


def likeness(target: str, face: str) -> int:
    """How well a Reading's target fits a description of a foe; 0 if they share nothing telling."""
    return len(_clues(target) & _clues(face))


def _clues(description: str) -> set[str]:
    """The telling words, and what they amount to: a handgun is a gun, and hulking is big."""
    idle = (*entries("small"), *entries("person", "any"))
    telling = [word for word in words(description) if word not in idle]
    found = (each for group in ("weapon", "like") for each in lexicon.find(group, telling))
    return {*telling, *(f"<{each.kind}>" for each in found)}
