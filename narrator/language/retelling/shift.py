"""Shifts "I" or "you" to a named hero, and the future or the past to the present."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS, Pronouns
from narrator.language.retelling.clauses import Clause, joined, parse, split, written
from narrator.language.retelling.grammar import (
    WORDS,
    Form,
    among,
    as_verb,
    form_of,
    is_adverb,
    is_content,
    opens_noun,
    present,
    word_at,
)
from narrator.language.sentences import sentences
from narrator.language.things import with_apostrophe


def in_third_person(
    text: str, name: str, pronouns: Pronouns, *, named: bool = False, many: bool = False
) -> str:
    """The text with "you" as the hero, and its verbs made to agree. Tense and quotations stay.

    The first mention is `name`, unless the hero is `named` already. `many` says that the name
    is a party's.
    """
    hero = Shifter(name, pronouns, "you", named=named, many=many)
    return _each_sentence(text, hero.shift)


def in_present(text: str) -> str:
    """The text with "will" and the simple past made present, wherever that is sure."""

    def shift(clauses: list[Clause]) -> None:
        for clause in clauses:
            _drop_will(clause)
        past_to_present(clauses)

    return _each_sentence(text, shift)


def without_stop(sentence: str) -> tuple[str, str]:
    """A sentence, and the marks that close it; those inside a quotation do not count."""
    body = sentence.rstrip(".!?… ")
    return body, sentence[len(body) :].strip()


def spelt_out(words: list[str]) -> list[str]:
    """With "I'm" as "I am", "you'll" as "you will" and so on."""
    long = WORDS.pairs("contractions")
    return [part for w in words for part in split(long.get(w.lower().replace("’", "'"), w))]


def past_to_present(clauses: list[Clause]) -> None:
    """Move a story told in the simple past, unless a verb would be left behind."""
    told = [each for each in clauses if each.verb and not each.is_relative]
    pasts = [each for each in told if each.form is Form.PAST or each.verb in ("was", "were")]
    others = [each for each in told if each not in pasts]
    if not any(each.is_main for each in pasts) or any(map(_hides_a_past, clauses)):
        return
    if all(among(each.verb, "unchanging pasts") for each in others):
        for clause in told:
            _conjugate(clause, plural=clause.is_plural or clause.doer == "i")


@dataclass
class Shifter:
    """Turns one `person`, "I" or "you", into the hero, sentence after sentence."""

    name: str
    pronouns: Pronouns
    person: str = "I"
    named: bool = False
    many: bool = False
    _rivalled: bool = False  # someone else has been given the hero's pronoun

    def shift(self, clauses: list[Clause]) -> None:
        """Rewrite the clauses of the next sentence in place."""
        subject_to_come = any(clause.doer == self.person.lower() for clause in clauses)
        plural: dict[Clause, bool] = {}
        for clause in clauses:
            if clause.subject and clause.doer == self.person.lower():
                plural[clause] = self._write_subject(clause)
                subject_to_come = False
            elif clause.subject:
                self._rivalled |= clause.doer == self.pronouns.subject
                if "and" in clause.subject:  # "Jin and you", "me and Jin"
                    alone = (self.person.lower(), "me" if self.person == "I" else "")
                    own = self.name or self.pronouns.subject
                    clause.subject = [own if w.lower() in alone else w for w in clause.subject]
                clause.subject = self._mentions(clause.subject, early=False)
            if clause.head in plural:
                _agree(clause, plural=plural[clause.head])
            clause.rest = self._mentions(clause.rest, early=subject_to_come)
            self.named |= self.name in joined(clause.words)

    def _write_subject(self, clause: Clause) -> bool:
        """Returns whether the verb must be plural."""
        by_name = self.name and (self._rivalled or not self.named)
        clause.subject = [self.name if by_name else self.pronouns.subject]
        self.named, self._rivalled = True, False
        return self.many if by_name else self.pronouns.plural

    def _mentions(self, words: list[str], *, early: bool) -> list[str]:
        """`early` words come before the subject, which is the better place for the name."""
        cases, told = WORDS.pairs(f"cases of {self.person}"), []
        for at, word in enumerate(words):
            a_noun = word == "mine" and _is_in_a_noun_phrase(words[:at])
            if (case := cases.get(word.lower())) and not a_noun:
                word = self._mention(case, early=early)
            elif self.person == "I" and word == "us" and "them" in words:  # not "them and them"
                word = self._mention("object", early=early)
            elif self.person == "I" and (case := WORDS.pairs("cases of we").get(word.lower())):
                word = getattr(PRONOUNS["they"], case).replace("self", "selves")
            told.append(word)
        return told

    def _mention(self, case: str, *, early: bool) -> str:
        due = (case == "object" and self._rivalled) or not (self.named or early)
        if not (self.name and due) or case in ("reflexive", "independent"):
            return str(getattr(self.pronouns, case))
        self.named = True
        return with_apostrophe(self.name) if case == "possessive" else self.name


def _is_in_a_noun_phrase(before: list[str]) -> bool:
    """As after "the" or "the limpet"."""
    return any(map(opens_noun, before[-2:])) and (opens_noun(before[-1]) or is_content(before[-1]))


def _each_sentence(text: str, shift: Callable[[list[Clause]], None]) -> str:
    done, rest = "", text
    for sentence in sentences(text):
        gap, _, rest = rest.partition(sentence)
        body, stop = without_stop(sentence)
        clauses = parse(spelt_out(split(body)))
        before = written(clauses)
        shift(clauses)
        after = written(clauses)
        done += gap + (sentence if after == before else capitalised(after) + stop)
    return done + rest


def _agree(clause: Clause, *, plural: bool) -> None:
    """As the third person, in the same tense."""
    if clause.verb in ("was", "were"):
        clause.verb = "were" if plural else "was"
    elif clause.form is not Form.PAST and not re.fullmatch("(?:had|did|was)(?:n't)?", clause.verb):
        _conjugate(clause, plural=plural)


def _conjugate(clause: Clause, *, plural: bool) -> None:
    if verb := as_verb(clause.verb, guess=True):
        clause.verb = present(verb[0], plural=plural)


def _drop_will(clause: Clause) -> None:
    """ "The guards will run and hide" gives "The guards run and hide"."""
    while clause.verb == "will" and clause.rest[1:] and is_adverb(clause.rest[0]):
        if clause.rest[0] == "not":
            clause.verb = present("do", plural=clause.is_plural)
            return
        clause.adverbs.append(clause.rest.pop(0))
    if clause.verb != "will" or form_of(word_at(clause.rest, 0)) not in (Form.BASE, Form.AUXILIARY):
        return
    verb, *others = parse(["I", *clause.rest])
    for each in (verb, *others):
        if each.head is verb:
            _conjugate(each, plural=clause.is_plural)
    clause.verb, clause.rest = verb.verb, [*verb.rest, *split(written(others))]


def _hides_a_past(clause: Clause) -> bool:
    """Whether a past verb stands where the parser found no subject for it."""
    return any(
        form_of(word) is Form.PAST
        and not among(word, "particles")
        and (is_content(before) or among(before, "coordinators", "subject pronouns"))
        and not among(before, "adjectives")
        for before, word in zip(clause.rest, clause.rest[1:], strict=False)
    )
