"""Holds a player's claims that foes fall to the number that the dice granted."""

import re
from dataclasses import dataclass

from narrator.language.inflection import NOUNS, number_values
from narrator.language.retelling.clauses import Clause
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    holds,
    is_name,
    is_number,
    is_person,
    is_plural,
    is_quote,
    lemma,
    opens_object,
    word_at,
)

_EVERYONE = 10**6  # nothing here knows how many stand, so "all of them" is never granted
_REMAINS = frozenset(("it", "body", "bodies", "corpse", "remains", "halves", "pieces", "head"))


@dataclass
class Tally:
    """Counts the claims in one line. `foes` are the scene's words for them: "ronin", "droids"."""

    left: int
    foes: frozenset[str]
    _granted: bool = False
    _refused: bool = False

    def admits(self, clause: Clause, *, by_hero: bool) -> bool:
        """Whether the next clause may be told. A hero's kill too many is first made an attempt."""
        words = [word.lower() for word in clause.words if not is_quote(word)]
        victim = self._victim(clause)
        if victim is None:
            aftermath = not _REMAINS.isdisjoint(words) or (clause.subject and not by_hero)
            return not (self._refused and aftermath)
        same_foe = self._granted and word_at(victim, 0) in ("", "he", "him", "his", "her", "it")
        claimed = 0 if same_foe else _count(victim)
        if claimed <= self.left:
            self.left -= claimed
            self._granted = True
            return True
        self._refused = True
        own_deed = by_hero and clause.is_main and clause.form is not Form.AUXILIARY
        if not own_deed or self._felled(lemma(clause.verb), clause.rest) is None:
            return False
        as_attempt(clause)
        return True

    def _victim(self, clause: Clause) -> list[str] | None:
        """The words for whoever is said to fall, if anyone is."""
        words = [word for word in clause.words if not is_quote(word)]
        if clause.is_relative and clause.form is Form.PAST:
            return None  # "the man who killed my father"
        if self._dies(clause):
            return clause.subject
        for at, word in enumerate(words):
            verb = as_verb(word)
            before = words[at - 1] if at else "and"
            acts = word == clause.verb or before in ("and", "then", "he", "she") or is_name(before)
            if not verb or not (acts or verb[1] is Form.ING):
                continue
            if (victim := self._felled(verb[0], words[at + 1 :])) is not None:
                return victim
        handled = clause.doer == "i" and word_at(clause.rest, 0) == "the"  # "I search the bodies"
        claims = holds(clause.rest[2:] if handled else words, "death words")
        return [] if claims and "play" not in words else None

    def _dies(self, clause: Clause) -> bool:
        verb, subject = lemma(clause.verb), clause.head.subject
        if any(among(word, "vitals") for word in subject) and "my" not in clause.doer:
            return verb in ("roll", "fly", "come") or among(verb, "ruining verbs")
        down = verb in ("fall", "drop", "go") and clause.rest[-1:] in ([], ["down"], ["floor"])
        someone = clause.doer in ("he", "they") or any(map(is_person, subject))
        return someone and (down or among(verb, "dying verbs") or holds(clause.rest, "fatal ends"))

    def _felled(self, verb: str, rest: list[str]) -> list[str] | None:
        if among(verb, "tries", "modals") or verb in ("don't", "doesn't"):
            return None
        particle = word_at(rest, 0) if among(word_at(rest, 0), "particles") else ""
        person = self._person(rest[bool(particle) :])
        after = rest[bool(particle) + len(person) :]
        manner = after[: after.index("that")] if "that" in after else after
        final = among(f"{verb} {particle or word_at(after, 0)}", "killing phrases")
        final = (final and word_at(after, 1) != "of") or (
            among(verb, "killing verbs") and not particle
        )
        if (person and (final or holds(manner, "fatal ends"))) or among(verb, "always fatal"):
            return person
        if holds([verb, *rest], "fatal phrases"):
            return person
        return _vital(verb, rest)

    def _person(self, words: list[str]) -> list[str]:
        """The words that open with someone, up to the noun: "three of the guards"."""
        for end, word in enumerate(words[:6], 1):
            following = word_at(words, end)
            if word == "my" or (among(word, "prepositions", "coordinators") and word != "of"):
                break
            pronoun = word in ("him", "them", "everyone", "everybody") or (word, following) == (
                "her",
                "",
            )
            noun = word.lower() in self.foes or is_person(word) or is_name(word)
            if (pronoun or noun) and following not in ("of", "all") and not is_person(following):
                return [] if word.endswith("'s") else words[:end]
            if word == "all" and end > 1:
                return words[:end]
        return []


def as_attempt(clause: Clause) -> None:
    """Make "kicks him" into "tries to kick him"."""
    tries = {Form.THIRD: "tries", Form.PAST: "tried"}.get(clause.form or Form.BASE, "try")
    clause.rest = ["to", *clause.adverbs, lemma(clause.verb), *clause.rest]
    clause.adverbs, clause.verb = [], tries


def claims_a_result(clause: Clause) -> bool:
    """Whether a deed says that it works: "knock the sword away", but not "swing at him"."""
    verb, words = lemma(clause.verb.lower()), [word.lower() for word in clause.rest]
    if not clause.is_main or clause.form is Form.AUXILIARY or "at" in words or "to" in words[:1]:
        return False
    if among(verb, "speech verbs", "cries", "statives", "commands", "tries") or "my" in words[:2]:
        return False
    theirs = word_at(words, 0) in ("him", "his", "them", "their", "past")
    at_someone = any(is_person(word) or is_name(word) for word in clause.rest[:3])
    direct = opens_object(word_at(words, 0)) or any(map(is_name, clause.rest[:1]))
    changes = among(verb, "ruining verbs", "killing verbs", "removing verbs")
    parts = re.search(r"^(\w+ )?(free|loose)\b|\b(out of|from) (his|her|\S+'s) ", " ".join(words))
    return theirs or bool(parts) or (direct and (at_someone or changes))


def _vital(verb: str, words: list[str]) -> list[str] | None:
    """As in "snap his neck", "take his head off" and "put it through his heart"."""
    for at, word in enumerate(words):
        owner = words[max(0, at - 2) : at]
        if not among(word, "vitals") or "my" in owner:
            continue
        way = next((w for w in reversed(words[:at]) if among(w, "prepositions")), "")
        parted = not {"off", "out", "flying"}.isdisjoint([way, *words[at + 1 : at + 3]])
        ruined = among(verb, "ruining verbs") and way in ("", "off", "out", "through", "in")
        pierced = among(verb, "piercing verbs") and way in ("through", "into", "in")
        if ruined or pierced or (parted and among(verb, "removing verbs")):
            return [*owner[-1:], word]
    return None


def _count(victim: list[str]) -> int:
    words = [word.lower() for word in victim]
    if number := next(filter(is_number, words), ""):
        return int(number[:9]) if number.isdecimal() else number_values().get(number, 1)
    if any(among(word, "everyone") or word in NOUNS.listing("groups") for word in words):
        return _EVERYONE
    return 2 if any(word in ("them", "their") or is_plural(word) for word in words) else 1
