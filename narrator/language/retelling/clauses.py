"""Cuts a sentence into clauses, finds each one's subject and verb, and joins them up again.

Nothing is reordered, so whatever is not understood comes back as it was typed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from narrator.language.retelling.grammar import (
    Form,
    after_adverbs,
    among,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
    is_name,
    is_number,
    is_person,
    is_plural,
    is_quote,
    lemma,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from rules.text import quotations, tokens

MARKS = frozenset((",", ";", ":", "—", "–", "…"))
_PERSONS = ("i", "we", "you", "he", "she", "they")
LONGEST_SENTENCE = 120  # words and marks; nobody could read more aloud, and parsing is quadratic
_LONGEST_SUBJECT = 8  # words


@dataclass(eq=False)
class Clause:
    """The words from one comma or conjunction to the next. It may have no verb."""

    link: list[str]  # ", and", "because"
    subject: list[str] = field(default_factory=list)
    adverbs: list[str] = field(default_factory=list)
    verb: str = ""
    rest: list[str] = field(default_factory=list)
    shares: "Clause | None" = None  # the clause that has this one's subject

    @property
    def words(self) -> list[str]:
        """All but the link."""
        return [*self.subject, *self.adverbs, *filter(None, [self.verb]), *self.rest]

    @property
    def head(self) -> "Clause":
        return self.shares.head if self.shares else self

    @property
    def doer(self) -> str:
        """The subject that it has or shares, in lower case."""
        return " ".join(self.head.subject).lower()

    @property
    def form(self) -> Form | None:
        return form_of(self.verb, guess=True) if self.verb else None

    @property
    def is_relative(self) -> bool:
        return among(self.doer, "relatives")

    @property
    def is_main(self) -> bool:
        depends = self.is_relative or any(among(word, "subordinators") for word in self.head.link)
        return bool(self.verb) and not depends

    @property
    def is_plural(self) -> bool:
        """Whether its verb agrees as for many."""
        subject = self.head.subject
        noun = next((at for at, w in enumerate(subject) if at and among(w, "prepositions")), None)
        return "and" in subject or any(map(is_plural, subject[:noun][-1:]))


def split(text: str) -> list[str]:
    """Words and the marks between clauses. A quotation is one word, and so is "AK-47" or ".45"."""
    found: list[list[str]] = []  # the pieces of each word
    quoted, end = dict(quotations(text)), 0
    for token in tokens(text):
        if token.start < end:
            continue
        word = text[token.start : quoted.get(token.start, token.end)]
        in_figure = text[token.start - 1 : token.end + 1].replace(word, "").isdigit()
        after_mark = bool(found) and len(found[-1]) == 1 and found[-1][0] in MARKS
        apart = (word in MARKS or after_mark) and not in_figure
        if found and token.start == end and not apart:
            found[-1].append(word)
        else:
            found.append([word])
        end = token.start + len(word)
    return ["".join(pieces) for pieces in found]


def joined(words: Iterable[str]) -> str:
    """The text that `split` would give these words for."""
    spaced = (word if word in MARKS - {"–"} else f" {word}" for word in words)
    return re.sub("— ", "—", "".join(spaced)).strip()


def written(clauses: Iterable[Clause]) -> str:
    """The clauses as text."""
    return joined(word for clause in clauses for word in (*clause.link, *clause.words))


def parse(words: Sequence[str]) -> list[Clause]:
    """The clauses of one sentence, which hold all of its words in order."""
    if len(words) > LONGEST_SENTENCE:
        return [Clause([], rest=list(words))]
    clauses: list[Clause] = []
    for link, piece in _pieces(words):
        last = clauses[-1] if clauses else None
        if last and link == ["and"] and not last.verb and _is_half_a_subject(last, piece):
            link, piece = clauses.pop().link, [*last.rest, "and", *piece]
        clause = _sharing(link, piece, clauses) or _with_subject(link, piece)
        if clause:
            clauses.append(clause)
        elif clauses and MARKS.isdisjoint(link) and word_at(piece, 0) != "i":
            clauses[-1].rest += [*link, *piece]
        else:
            clauses.append(Clause(link, rest=piece))
    return clauses


def _pieces(words: Sequence[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each run of marks and conjunctions, with the words up to the next."""
    link: list[str] = []
    piece: list[str] = []
    for at, word in enumerate(words):
        links = word in MARKS or among(word, "coordinators", "subordinators")
        links &= word_at(words, at - 1) not in ("a", "the")  # "for a while"
        if piece and (links or _starts_clause(words, at)):
            yield link, piece
            link, piece = [], []
        (link if links else piece).append(word)
    if link or piece:
        yield link, piece


def _starts_clause(words: Sequence[str], at: int) -> bool:
    word, before = word_at(words, at), word_at(words, at - 1)
    if word == "you":
        governed = among(before, "prepositions") or form_of(before) is not None
        auxiliary = form_of(word_at(words, at + 1)) is Form.AUXILIARY
        return not governed or (auxiliary and not among(before, "prepositions"))
    relative = among(word, "relatives") and form_of(word_at(words, at + 1)) is not None
    return word in _PERSONS or (relative and is_content(before) and not form_of(before))


def _is_half_a_subject(phrase: Clause, piece: list[str]) -> bool:
    """As "Jin" is in "Jin and I charge"."""
    first = word_at(phrase.rest, 0)
    named = is_name(phrase.rest[0]) and not form_of(first) if phrase.rest else False
    fits = len(phrase.rest) <= 3 and (named or opens_noun(first) or first in ("me", *_PERSONS))
    whole = _with_subject([], [*phrase.rest, "and", *piece])
    return fits and not is_adverb(first) and whole is not None and "and" in whole.subject


def _with_subject(link: list[str], piece: list[str]) -> Clause | None:
    first = word_at(piece, 0)
    if first in _PERSONS and word_at(piece, 1) != "and":
        at = after_adverbs(piece, 1)
        verb = word_at(piece, at)
        guess = (first in ("i", "we") or verb.endswith("s")) and not among(verb, "prepositions")
        found = form_of(verb, guess=guess) not in (None, Form.ING)
        return Clause(link, piece[:1], piece[1:at], piece[at], piece[at + 1 :]) if found else None
    if among(first, "prepositions") or form_of(first) is Form.ING or (piece and is_quote(first)):
        return None
    for end in range(1, min(len(piece), _LONGEST_SUBJECT + 1)):
        at = after_adverbs(piece, end)
        if at < len(piece):
            clause = Clause(link, piece[:end], piece[end:at], piece[at], piece[at + 1 :])
            if _agrees(clause):
                return clause
    return None


def _agrees(clause: Clause) -> bool:
    """Whether a guess at a noun and its verb reads as one."""
    noun, following = clause.subject[-1], word_at(clause.rest, 0)
    pronoun = among(noun, "subject pronouns", "relatives") or noun in ("I", "me")
    lone = len(clause.subject) == 1 and among(noun, "relatives", "subject pronouns")
    if not (lone or ((pronoun or is_content(noun)) and not opens_noun(noun) and "'" not in noun)):
        return False
    form = form_of(clause.verb, guess=is_name(noun) and opens_object(following))
    if form is Form.AUXILIARY:
        return True
    if is_name(clause.verb) or following == "of" or among(noun, "adjectives"):
        return False
    if form is Form.PAST:
        return following != "by"
    if form is Form.THIRD:
        one = is_name(noun) or not clause.is_plural
        return one and form_of(following) is not Form.AUXILIARY
    many = clause.is_plural or clause.is_relative
    return form is Form.BASE and many and (is_chiefly_verb(clause.verb) or opens_object(following))


def _sharing(link: list[str], piece: list[str], before: list[Clause]) -> Clause | None:
    """A verb that goes on from an earlier subject: "and kick him"."""
    at = after_adverbs(piece, 0)
    if not before or at == len(piece) or not link or link[-1] == "so" or piece[0] == "not":
        return None
    clause = Clause(link, [], piece[:at], piece[at], piece[at + 1 :])
    if among(link[-1], "subordinators") or ":" in link or not _is_verb(clause, before[-1]):
        return None
    if _goes_on_from_an_infinitive(clause, before[-1]):
        return None
    closed = not MARKS.isdisjoint(link)  # "as they pass, and run": the aside is over
    # A later clause with no link only describes something: "the one we knocked out".
    heads = [c.head for c in reversed(before) if c.verb and (c.link or not _describes(c, before))]
    for head in sorted(heads, key=lambda each: closed and (not each.is_main or "so" in each.link)):
        if _takes(head, clause):
            clause.shares = head
            return clause
        if among(head.verb, "modals") and head.rest and not closed:
            break
    return None


def _describes(clause: Clause, clauses: list[Clause]) -> bool:
    return clause.form is Form.PAST and any(each.verb for each in clauses[: clauses.index(clause)])


def _is_verb(clause: Clause, before: Clause) -> bool:
    """Whether the word after "and" is another deed, and not one more thing in a list."""
    word, following, form = clause.verb, word_at(clause.rest, 0), form_of(clause.verb)
    if form is Form.AUXILIARY or phrase_at([word, following], 0, "verbs despite"):
        return True
    describes = among(word, "participles") or (form is Form.PAST and following == "by")
    if not is_content(word) or is_name(word) or describes or following == "of":
        return False
    if before.rest[1:] and opens_noun(before.rest[-2]) and among(before.rest[-1], "adjectives"):
        return opens_object(following)  # not "his upper and lower jaw"
    if clause.link == [","] and clause.rest == ["first"]:  # ", ladle first"
        return False
    plain = not among(word, "adjectives", "particles")
    if opens_object(following) and clause.rest not in (["all"], ["one"]):
        if clause.link[-1] == ",":  # not ", back the way we came"
            counts = is_number(following) and not is_content(word_at(clause.rest, 1))
            return bool(form) and (plain or not opens_noun(following)) and not counts
        return bool(form) or plain
    if clause.rest and is_name(clause.rest[0]):  # "and knee Yan", but not "and boss Wang"
        return plain and (bool(form) or among(word, "striking parts")) and not is_person(word)
    return bool(form) and plain and ("then" in clause.link or _is_likelier_a_verb(clause, before))


def _is_likelier_a_verb(clause: Clause, before: Clause) -> bool:
    """For a word that can be a noun too, and has no object to show which it is."""
    word, following = clause.verb, word_at(clause.rest, 0)
    last = word_at(before.rest, len(before.rest) - 1)
    if (among(word, "blows") and among(last, "blows")) or word in clause.rest[1:2]:
        return False  # "a jab, cross and uppercut", "link by link"
    inflected = form_of(following) in (Form.THIRD, Form.ING)  # ", and time slows", ", paint flying"
    if inflected and not among(lemma(word), "action verbs", "handling", "verbs before ing"):
        return is_chiefly_verb(lemma(word)) and clause.link == ["and"]
    surely = among(lemma(word), "action verbs", "handling", "only verbs")
    if is_chiefly_verb(lemma(word)) and not (is_person(word) and is_person(last)):
        alone = clause.link == [","] and not following  # ", seal and all"
        return form_of(following) is not Form.AUXILIARY and (surely or not alone)
    after_noun = is_content(last) and not among(last, "particles")
    directed = among(following, "prepositions", "particles") and not among(word, "things")
    return clause.link[-1] == "and" and (not after_noun or (directed and clause.form is Form.BASE))


def _goes_on_from_an_infinitive(clause: Clause, before: Clause) -> bool:
    """As in "I tell him to get down and stay quiet", or "I watch it spin and fall"."""
    if clause.link not in (["and"], ["or"]) or clause.form is not Form.BASE:
        return False
    verb, rest = before.verb.lower().removesuffix("s"), before.rest
    has_object = opens_object(word_at(clause.rest, 0))
    if among(verb, "causatives"):
        return not has_object and bool(rest[1:]) and among(rest[-2], "object pronouns")
    infinitives = [at for at in range(len(rest)) if _is_infinitive(rest, at)]
    if verb == "pretend" and "be" in rest:  # "I pretend to be a waiter and knock"
        return False
    bound = among(verb, "catenatives", "commands") or before.doer not in ("i", "we", "you")
    return bool(infinitives) and (bound or (infinitives[-1] == len(rest) - 2 and not has_object))


def _is_infinitive(words: list[str], at: int) -> bool:
    return words[at] == "to" and form_of(word_at(words, at + 1)) is Form.BASE


def _takes(head: Clause, clause: Clause) -> bool:
    """Whether a verb is in a form that could follow this subject's first."""
    form, speaker = clause.form, head.doer in ("i", "we", "you")
    if form is Form.ING or among(head.verb, "modals"):
        return False
    if form is Form.AUXILIARY:
        of_others = ("is", "has", "does", *(("are", "were") if head.doer == "i" else ()))
        return speaker != (clause.verb.lower() in of_others)
    if head.form is Form.PAST or among(head.verb, "unchanging pasts"):
        if form is Form.PAST or among(clause.verb, "unchanging pasts"):
            # ", spun, and" or ", leapt over the cart, and"
            moves = not clause.rest or among(clause.rest[0], "particles")
            listed = moves and among(lemma(clause.verb), "action verbs")
            return clause.link[-1] != "," or listed or opens_object(word_at(clause.rest, 0))
        if not (speaker and head.is_main):
            return False
    if form is Form.BASE:
        return speaker or head.form is Form.BASE or among(head.verb, "unchanging pasts")
    return form is Form.THIRD and (head.form is Form.THIRD or not (speaker or head.is_plural))
