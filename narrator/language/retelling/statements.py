"""A typed line as tidy sentences, each cut into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from narrator.language.retelling import table_talk
from narrator.language.retelling.clauses import Clause, parse, split
from narrator.language.retelling.grammar import WORDS, is_quote, word_at
from narrator.language.retelling.shift import without_stop
from narrator.language.retelling.shorthand import mended, with_subject
from narrator.language.retelling.speech import IN_THE_SCENE, YOU, Talk, with_speech_quoted
from narrator.language.retelling.spelling import respelt
from narrator.language.retelling.tidy import as_last_meant, is_emoted, plain_words, without_markup
from narrator.language.sentences import sentences
from rules.text import without_dialogue, words

_CIRCUMSTANCES = ("there", "there's", "it", "it's", "not", "so")


@dataclass
class Statement:
    """One sentence, without any question that it turns into."""

    clauses: list[Clause]
    stop: str
    asks: bool
    composed: bool  # written out with a capital, or about the hero by name
    rambles: bool  # it had fillers, a false start, an "I'm going to" or a question
    in_prose: bool  # among others about the hero, where a fragment is meant as one

    @property
    def is_speech(self) -> bool:
        return any(is_quote(word) for clause in self.clauses for word in clause.words)


def statements(
    text: str, names: set[str], *, talk: Talk = "", quoting: bool = True
) -> Iterator[Statement]:
    """Each sentence of a line. `names` are the hero's. With `quoting`, speech gets its marks."""
    line = without_markup(text)
    if quoting and not is_emoted(text):
        line = with_speech_quoted(line, names, talk)
    typed_small = line[:1].islower()
    in_first_person, is_prose = False, _is_prose(line, names)
    for sentence in as_last_meant(line):
        body, stop = without_stop(sentence)
        plain = [*map(respelt, plain_words(body))] if quoting else plain_words(body)
        stated, asks = table_talk.without_question(plain, stop)
        unparted = asks and stated == plain
        rambles = asks or len(stated) < len(split(body)) or "--" in body
        if word_at(stated, 0) == "you" and quoting:  # or it would have been quoted
            stated = [WORDS.pairs("you as I").get(word.lower(), word) for word in stated]
        of_the_hero = word_at(stated, 0).removesuffix("'s") in names
        small = typed_small or "".join(stated[:1]).islower()
        order = stated if of_the_hero or is_prose else with_subject(stated, typed_small=small)
        if order != stated:
            # After "I", a bare "Get on the dragon" may as well be speech as a deed.
            unsure = in_first_person and body[:1].isupper() and IN_THE_SCENE.isdisjoint(stated)
            stated = [] if unsure else order
        in_first_person |= "i" in words(body)
        clauses = parse(_with_company(mended(stated)))
        if unparted:  # the question could start anywhere, so only the opening deeds are safe
            more = takewhile(lambda each: each.verb and not each.subject, clauses[1:])
            clauses = [clauses[0], *more] if "I" in stated[:2] and clauses else []
        if word_at(stated, 0) == "if" and word_at(stated, 1) in _CIRCUMSTANCES:
            clauses = []  # the player does not know whether it happens
        if asks and not any(each.doer == "i" and table_talk.is_deed(each) for each in clauses):
            clauses = []
        composed = stated[:1] == split(body)[:1] and body[:1].isupper() and stop in (".", "")
        yield Statement(clauses, stop, asks, composed or of_the_hero, rambles, is_prose)


def _is_prose(line: str, names: set[str]) -> bool:
    """Whether it is several sentences about the hero, or round the hero's speech."""
    told = without_dialogue(line)
    said = {*words(told)}
    of_the_hero = told != line or "she" in said or not said.isdisjoint(names)
    several = len(sentences(line)) > 2 and not line[:1].islower()
    return several and of_the_hero and said.isdisjoint(("i", "i'm", "i'll", "my", "we", *YOU))


def _with_company(words: list[str]) -> list[str]:
    """ "We charge, the monk and I" gives "I and the monk charge"."""
    if word_at(words, 0) == "we" and words[-2:] in (["and", "I"], ["and", "me"]) and "," in words:
        comma = len(words) - 1 - words[::-1].index(",")
        return ["I", "and", *words[comma + 1 : -2], *words[1:comma]]
    return words
