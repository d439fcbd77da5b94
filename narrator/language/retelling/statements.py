"""A typed line as tidy sentences, each cut into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from narrator.language.retelling import table_talk
from narrator.language.retelling.clauses import Clause, parse, split
from narrator.language.retelling.grammar import WORDS, is_quote, word_at
from narrator.language.retelling.shift import without_stop
from narrator.language.retelling.shorthand import mended, with_subject
from narrator.language.retelling.spelling import respelt
from narrator.language.retelling.tidy import plain_words, without_markup
from narrator.language.sentences import sentences
from rules.text import without_dialogue, words

_AT_THE_TABLE = ("i", "i'm", "i'll", "my", "we", *table_talk.YOU)


@dataclass
class Statement:
    """One sentence, without any question that it turns into."""

    clauses: list[Clause]
    stop: str
    asks: bool
    composed: bool  # written out with a capital, or about the hero by name
    in_prose: bool  # among others about the hero, where a fragment is meant as one

    @property
    def is_speech(self) -> bool:
        return any(is_quote(word) for clause in self.clauses for word in clause.words)


def statements(text: str, names: set[str], *, to_tell: bool = False) -> Iterator[Statement]:
    """Each sentence of a line, once. `names` are the hero's.

    In a line that is edited `to_tell`, "Can I duck?" and "You duck" are the hero's deeds.
    """
    line = without_markup(text)
    typed_small, is_prose = line[:1].islower(), _is_prose(line, names)
    for sentence, _ in groupby(sentences(line)):
        body, stop = without_stop((to_tell and table_talk.proposed(sentence)) or sentence)
        plain = [*map(respelt, plain_words(body))] if to_tell else plain_words(body)
        stated, asks = table_talk.without_question(plain, stop)
        if to_tell and word_at(stated, 0) == "you":
            stated = [WORDS.pairs("you as I").get(word.lower(), word) for word in stated]
        of_the_hero = word_at(stated, 0).removesuffix("'s") in names
        if not (of_the_hero or is_prose):
            stated = with_subject(stated, typed_small=typed_small or "".join(stated[:1]).islower())
        clauses = parse(_with_company(mended(stated)))
        if asks and not any(each.doer == "i" and table_talk.is_deed(each) for each in clauses):
            clauses = []
        composed = stated[:1] == split(body)[:1] and body[:1].isupper() and stop in (".", "")
        yield Statement(clauses, stop, asks, composed or of_the_hero, is_prose)


def _is_prose(line: str, names: set[str]) -> bool:
    """Whether it is several sentences about the hero, or round the hero's speech."""
    told = without_dialogue(line)
    said = {*words(told)}
    of_the_hero = told != line or "she" in said or not said.isdisjoint(names)
    several = len(sentences(line)) > 2 and not line[:1].islower()
    return several and of_the_hero and said.isdisjoint(_AT_THE_TABLE)


def _with_company(words: list[str]) -> list[str]:
    """ "We charge, the monk and I" gives "I and the monk charge"."""
    if word_at(words, 0) == "we" and words[-2:] in (["and", "I"], ["and", "me"]) and "," in words:
        comma = len(words) - 1 - words[::-1].index(",")
        return ["I", "and", *words[comma + 1 : -2], *words[1:comma]]
    return words
