"""What the studio's lists say of a single word."""

import re
from collections.abc import Sequence
from typing import cast

from narrator.language.inflection import singular
from narrator.language.retelling.grammar import opens_noun, word_at
from narrator.language.word_table import look_up
from narrator.library.studio.stock import WORDS, stock
from rules.content import Pronoun
from rules.text import words


def forms_in(text: str) -> frozenset[str]:
    """Each word in lower case, with what it may be an inflection of."""
    folded = [word.removesuffix("'s") for word in words(text)]
    folded += re.findall(r"\w+(?:-\w+)+", text.casefold())
    return frozenset(form for w in folded for form in (w, singular(w), look_up(w).root))


def is_a(word: str, *lists: str) -> bool:
    """Whether the word, or its singular, is in one of the studio's lists."""
    folded = word.casefold().removesuffix("'s")
    return any({folded, singular(folded)} & WORDS.listing(name) for name in lists)


def table_for(noun: str) -> str:
    """The table in places.toml that is kept for this noun; "" if there is none."""
    tables = stock("places").items()
    return next((key for key, each in tables if noun.lower() in each.get("nouns", "").split()), "")


def word_before_phrase(said: Sequence[str], at: int) -> str:
    """For the noun there, the word before its determiner, or before itself if it has none."""
    opener = next((n for n in range(at - 1, max(at - 4, -1), -1) if opens_noun(said[n])), at)
    return word_at(said, opener - 1)


def in_first_person(text: str) -> bool:
    """Whether its writer is in it."""
    return not WORDS.listing("first person").isdisjoint(words(text))


def pronouns_in(said: Sequence[str]) -> Pronoun | None:
    """By the first word that tells. In "a widow's son", that is the son."""
    plain = (
        re.sub(
            r"^\w{3,}?((?:wo)?man|maid|girl|boy|sister|brother|daughter|wife)$",
            r"\1",
            word.casefold(),
        )
        for word in said
    )
    told = (key for word in plain for key in ("she", "he") if word in WORDS.listing(key))
    return cast(Pronoun | None, next(told, None))
