"""What the studio's lists say of a single word."""

import re
from collections.abc import Sequence
from typing import cast

from narrator.language.inflection import singular
from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among, form_of, lemma
from narrator.language.word_table import look_up
from narrator.library.studio.stock import WORDS
from rules.content import Pronoun
from rules.text import tokens, words

PLAYER = ("i", "we", "you")
LIVING = ("agents", "beings", "monsters", "animals")


def forms(word: str) -> set[str]:
    """The word in lower case, and what it may be an inflection or a misspelling of."""
    folded = word.casefold().removesuffix("'s")
    one = singular(folded) if grammar.is_plural(folded) else folded
    return {folded, one, root_of(folded), look_up(one).root if word.islower() else one}


def forms_in(text: str) -> frozenset[str]:
    """Every form of every word, and of each part of one with hyphens."""
    whole = [each.text for each in tokens(text) if each.is_word]
    return frozenset(form for word in (*whole, *words(text)) for form in forms(word))


def is_a(word: str, *lists: str) -> bool:
    """Whether some form of the word is in one of the studio's lists."""
    return any(forms(word) & WORDS.listing(name) for name in lists)


def is_person(noun: str) -> bool:
    """Whether it is a word for a human being, by the lists or by its ending: "stuntwoman"."""
    one = singular(noun) if grammar.is_plural(noun) else noun
    doer = re.fullmatch(r".{3,}(?:er|ist|ian)", one) and look_up(one).traits.get("person", 1) > 0.2
    return bool(
        doer
        or one.endswith(("man", "maker", "keeper", "smith"))
        or is_a(noun, "people", "she", "he")
    )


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


def root_of(verb: str) -> str:
    """Its dictionary form."""
    folded = verb.casefold()
    return look_up(folded).root if among(folded, "participles") else lemma(folded)


def form_in(word: str) -> Form | None:
    """Its form if it can be a verb, with a participle counted as past."""
    if among(word, "participles"):
        return Form.PAST
    return form_of(word, guess=bool(re.fullmatch("[nar]*v[nar]*", look_up(word.casefold()).role)))
