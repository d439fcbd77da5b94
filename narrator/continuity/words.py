"""A sentence as tagged words, and the people whom they stand for."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from narrator.continuity.vocabulary import tags_of
from narrator.english.words import number_values

Side = Literal["HERO", "BOSS", "FRIEND", "FOE", "OTHER"]

# Each ideograph is a word, so that a name is found with no space round it.
_WORD = r"[\u3040-\u9fff]|[.$]?\d+(?:[.,:]\d+)*(?![\w-])|[^\W_]+(?:-[^\W_]+)*|'s\b|[,;:.!?()]"
_SPELT_OUT = (
    (r"[’ʼ]", "'"),
    (r"[—–…]|--| - ", ","),
    (r"\bcan(?:not|'t)\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
    (r"\b(he|she|it|that|there|what)'s\b", r"\1 is"),
    (r"s'(?!\w)", "s's"),
    (r"\bno[ -]one\b", "nobody"),
    (r"\b(?:half a|a half)[ -]dozen\b", "six"),
    (r"\b(?:a )?dozen\b", "twelve"),
    (r"\ba (?:pair|couple|brace) of\b", "two"),
    (r"\ba trio of\b", "three"),
    (r"\bevery (?:last |single )?one of\b|\bthe last of(?= the)", "all of"),
    (r"\bone (?:by one|after (?:another|the other)|at a time)\b", "successively"),
    (r"\b(?:one another|each other)\b", "themselves"),
    (r"\ball (?:at once|together)\b|\bas one\b", "together"),
    (r"\bat last\b", "finally"),
    (r"\b(?:no longer|any longer|any more)\b", "no-longer"),
)


@dataclass(frozen=True, eq=False)
class Mention:
    """One person or a group. A pronoun shares the mention that it points back to."""

    side: Side
    count: int = 1  # 0: several, but the text does not say how many
    pronouns: frozenset[str] = frozenset()  # those that could stand for them
    head: str = ""  # "guard"; empty in "a third" and "the other two"
    tags: frozenset[str] = frozenset()  # of the words before the head: "remaining", "another"
    looks: frozenset[str] = frozenset()  # what tells them apart: "bald", "handgun"


@dataclass(frozen=True)
class Word:
    text: str
    tags: frozenset[str]
    who: Mention | None = None

    def is_(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def number(self) -> int | None:
        short = self.text.isdecimal() and len(self.text) < 4
        return int(self.text) if short else number_values().get(self.text)


NOTHING = Word("", frozenset({"$"}))


def words_of(text: str) -> list[Word]:
    plain = unicodedata.normalize("NFKC", text.replace("…", ",")).casefold()
    for short, long in _SPELT_OUT:
        plain = re.sub(short, long, plain)
    return [Word(word, tags_of(word)) for word in re.findall(_WORD, plain)]


def standing_for(who: Mention, *, owner: bool = False) -> Word:
    """The one word that replaces a name, a noun phrase or a pronoun."""
    suffix = "'S" if owner else ""
    return Word("", frozenset({who.side + suffix, "WHO" + suffix}), who)


def at(words: list[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else NOTHING
