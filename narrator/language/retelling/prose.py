"""Clauses put back into words, with the hero in the third person and the present tense."""

from dataclasses import dataclass

from narrator.language.inflection import capitalised
from narrator.language.pronouns import Pronouns
from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    among,
    is_person,
    is_quote,
    opens_noun,
    present,
    word_at,
)
from narrator.language.retelling.lexicon import pairs
from narrator.language.retelling.segments import MARKS
from narrator.language.retelling.speech import joined

_OURS = {"us": "them", "our": "their", "ours": "theirs", "ourselves": "themselves"}


@dataclass
class Writer:
    """Writes the sentences of one line, remembering whether a pronoun would now be clear."""

    name: str | None
    pronouns: Pronouns
    named: bool = False
    contested: bool = False  # the hero's pronoun could mean whoever acted last
    party_named: bool = False
    written: int = 0

    def sentence(self, clauses: list[Clause], stop: str) -> str:
        tokens: list[str] = []
        plural: dict[int, bool] = {}  # by subject, the agreement that it was last written with
        main: Clause | None = None
        for at, clause in enumerate(clauses):
            previous = clauses[at - 1] if at else None
            introduced = previous is not None and previous.leads_into is clause
            understood = not introduced and _is_understood(clause, main, previous)
            if previous is None:
                tokens += self._opening(clause.link)
            else:
                tokens += clause.link if introduced else _link(clauses, at, understood)
            key = 0 if clause.hero and clause.role is Role.MAIN else id(clause.subject)
            if not understood:
                subject, plural[key] = self._subject(clause)
                tokens += subject
            tokens += self._predicate(clause, plural.get(key, clause.plural))
            main = clause if clause.role is Role.MAIN else main
        self.written += 1
        # After "he grabs him", the next sentence's "he" could be either.
        self.contested |= self.pronouns.subject == "he" and any("him" in c.rest for c in clauses)
        return _finished(tokens, stop)

    def alone(self, clause: Clause) -> str:
        """One clause as the reader would meet it, for a caller to judge."""
        subject, plural = self._subject(clause)
        return joined([*subject, *self._predicate(clause, plural)])

    def _opening(self, link: list[str]) -> list[str]:
        spare = (*MARKS, "and", "so", "or", *(() if self.written else ("then", "but", "also")))
        return [word for word in link if word not in spare]

    def _subject(self, clause: Clause) -> tuple[list[str], bool]:
        words = [word.lower() for word in clause.subject]
        if clause.hero:
            if self.name and (self.contested or not self.named):
                self.named, self.contested = True, False
                return [self.name], False
            return [self.pronouns.subject], self.pronouns.plural
        if words == ["we"]:
            first, self.party_named = not self.party_named, True
            self.contested = self.pronouns.plural
            hero = self._hero(self.pronouns.subject)
            return ([hero, "and the others"] if first else ["they"]), True
        self.contested |= self._shares_pronoun(clause)
        subject = [
            self._hero(self.pronouns.subject) if w == "me" and words[-2:] == ["and", "me"] else w
            for w in clause.subject
        ]
        return self._third_person(subject, names=clause.role is not Role.PHRASE), clause.plural

    def _shares_pronoun(self, clause: Clause) -> bool:
        head = "".join(clause.subject[-1:]).lower()
        if head == self.pronouns.subject:
            return True
        alike = self.pronouns.subject == ("they" if clause.plural else "he")
        return alike and is_person(head)

    def _predicate(self, clause: Clause, plural: bool) -> list[str]:
        if clause.role is Role.PHRASE or clause.as_typed:
            verb = "were" if clause.typed == "was" and plural else clause.typed
        elif clause.role is Role.INFINITIVE:
            verb = clause.verb
        elif not clause.hero and clause.typed in ("is", "are", "has", "have", "does", "do"):
            verb = clause.typed
        else:
            verb = present(pairs("past modals").get(clause.verb, clause.verb), plural=plural)
        rest = self._third_person(clause.rest, names=clause.role is not Role.PHRASE)
        if rest and is_quote(rest[0]) and among(clause.verb, "speech verbs", "cries"):
            rest.insert(0, ",")
        return [*clause.adverbs, *([verb] if verb else []), *rest]

    def _third_person(self, words: list[str], *, names: bool) -> list[str]:
        told = []
        for at, token in enumerate(words):
            word, before = token.lower(), word_at(words, at - 1)
            if word == "my":
                told.append(
                    self._hero(self.pronouns.possessive, "'s")
                    if names
                    else self.pronouns.possessive
                )
            elif word == "me" or token == "I":
                told.append(self._hero(self.pronouns.object) if names else self.pronouns.object)
            elif word == "myself":
                told.append(self.pronouns.reflexive)
            elif word == "mine" and not _is_noun(
                before, word_at(words, at - 2), word_at(words, at + 1)
            ):
                told.append(self.pronouns.independent)
            else:
                told.append(_OURS.get(token, token))
        return told

    def _hero(self, pronoun: str, ending: str = "") -> str:
        if not self.name or (self.named and not (self.contested and not ending)):
            return pronoun
        self.named = True
        return self.name + ending


def _is_noun(before: str, earlier: str, after: str) -> bool:
    """Whether "mine" is the kind that explodes or is dug."""
    modified = before in ("land", "gold", "coal", "old", "proximity") or earlier in ("a", "an")
    return opens_noun(before) or modified or after in ("cart", "shaft", "entrance")


def _same(one: Clause, other: Clause) -> bool:
    return one.subject is other.subject or (one.hero and other.hero)


def _link(clauses: list[Clause], at: int, understood: bool) -> list[str]:
    """Mend a run of deeds, so that it reads "leaps, spins and kicks"."""
    clause, previous = clauses[at], clauses[at - 1]
    link = clause.link
    if clause.role is not Role.MAIN or is_quote(previous.words[-1]):
        return link
    later = (other for other in clauses[at + 1 : at + 6] if other.role is Role.MAIN)
    following = next(later, None)
    more = following is not None and _same(clause, following)
    if link == [","] and not more:
        if not understood or previous.role is not Role.MAIN:
            listed = following is not None and following.link == [","]
            return link if listed else [",", "and"]
        return [",", "then"] if previous.link[-1:] == ["and"] and at > 1 else ["and"]
    if link == ["then"]:
        return [",", "then"]
    chained = more and following is clauses[at + 1] and following.link == ["and"]
    return [","] if understood and link == ["and"] and chained and clause.rest else link


def _is_understood(clause: Clause, main: Clause | None, previous: Clause | None) -> bool:
    """Whether the subject goes without saying, as in "she leaps and [she] kicks"."""
    if previous is None or not clause.subject:
        return False
    if clause.role is not Role.MAIN:
        return clause.shares is not None and not clause.shares.gone
    if main is None or not _same(clause, main):
        return False
    joins = clause.link and all(word in (",", "and", "then") for word in clause.link)
    interrupted = previous.role is Role.SUBORDINATE or "," in previous.rest
    return clause.shares is not None or (bool(joins) and not interrupted)


def _finished(tokens: list[str], stop: str) -> str:
    kept: list[str] = []
    for token in tokens:
        after_speech = bool(kept) and is_quote(kept[-1]) and not kept[-1][-2].isalnum()
        if not (token in MARKS and (after_speech or not kept or kept[-1] in MARKS)):
            kept.append(token)
    stop = "!" if "!" in stop else "."
    if not is_quote(last := kept[-1]):
        kept.append(stop)
    elif last[-2].isalnum() or last[-2] == ",":
        kept[-1] = last[:-1].rstrip(",") + stop + last[-1]
    return capitalised(joined(kept))
