"""Descriptions that are not in English, where only their shape can be judged."""

from collections.abc import Sequence

from narrator.scoring.clauses import GLUE, Clause, Word, cues, quote
from narrator.scoring.tally import Candidate

ROUGH = "The built-in scorer reads English, so this score is rough. Change it as you see fit."

_FULL_WORDS = 3
_FULL_CHARACTERS = 4
_MOST_BEATS = 3


def is_certain(words: Sequence[Word]) -> bool:
    """Whether its script or its small words are another language's."""
    signs = {
        word.text
        for word in words
        if "foreign" in cues([word]) or (word.role == "?" and not word.text.isascii())
    }
    return len(signs) > _english(words) and len(signs) >= min(2, len(words))


def is_possible(words: Sequence[Word]) -> bool:
    """Whether it is too unlike English to be trusted, though it may only be noise."""
    unknown = sum(word.role == "?" and word.text.isalpha() for word in words)
    return is_certain(words) or (unknown > len(words) / 3 and _english(words) <= len(words) / 10)


def is_unspaced(text: str) -> bool:
    """Whether it is in a script, such as Chinese, that leaves no spaces between words."""
    return any(character >= "\u2e80" and character.isalpha() for character in text)


def candidates(text: str, clauses: Sequence[Clause]) -> list[Candidate]:
    """Each full clause counts, unless it stands alone as a bare action does."""
    full = [
        Candidate(typed, clause.words, "line" if clause.spoken else "flourish")
        for clause in clauses
        if len(typed := quote(text, clause.words)) >= _FULL_CHARACTERS
        and (len(clause.words) >= _FULL_WORDS or is_unspaced(typed))
    ]
    return full[:_MOST_BEATS] if len(full) > 1 else []


def _english(words: Sequence[Word]) -> int:
    return sum(word.role in GLUE and len(word.text) > 1 for word in words)
