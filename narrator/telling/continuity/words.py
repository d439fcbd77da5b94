"""A sentence as tagged words, and the people whom they stand for."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from narrator.language.inflection import number_values
from narrator.telling.continuity.vocabulary import sections, tags_of

Side = Literal["HERO", "BOSS", "FRIEND", "FOE", "OTHER"]

# Each ideograph is a word, so that a name is found with no space round it.
_WORD = r"[\u3040-\u9fff]|[.$]?\d+(?:[.,:]\d+)*(?![\w-])|[^\W_]+(?:-[^\W_]+)*|'s\b|[,;:.!?()]"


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
    capital: bool = False

    def is_(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def number(self) -> int | None:
        short = self.text.isdecimal() and len(self.text) < 4
        return int(self.text) if short else number_values().get(self.text)


NOTHING = Word("", frozenset({"$"}))


def words_of(text: str) -> list[Word]:
    text = unicodedata.normalize("NFKC", text.replace("…", ",").replace("’", "'"))
    capitals = {word.casefold() for word in re.findall(_WORD, text) if not word.islower()}
    plain = text.casefold()
    for rule in sections("grammar.txt")["rewrites"]:
        written, _, read = rule.partition(" ->")
        plain = re.sub(written, read.removeprefix(" "), plain)
    words = re.findall(_WORD, plain)
    return [Word(word, tags_of(word), capital=word in capitals) for word in words]


def standing_for(who: Mention, *, owner: bool, pronoun: bool) -> Word:
    """The one word that replaces a name, a noun phrase or a pronoun."""
    suffix = "'S" if owner else ""
    tags = {who.side + suffix, "WHO" + suffix, f"PRONOUN{suffix}" if pronoun else "NEW"}
    if who.side in ("FOE", "BOSS"):
        tags.add("ENEMY" + suffix)
    return Word("", frozenset(tags | (who.tags & {"ONLY", "none", "=every", "=all"})), who)


def at(words: list[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else NOTHING
