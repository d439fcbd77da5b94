"""How the clauses of a sentence hang together, and what tense they are told in."""

from itertools import takewhile

from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_chiefly_verb,
    opens_object,
    word_at,
)
from narrator.language.retelling.segments import Segment


def continues_lead(clause: Clause, before: list[Clause]) -> bool:
    """Whether this is the end of "as he turns and the door opens", with the main clause to come."""
    if clause.role is not Role.MAIN or clause.link[-1:] != ["and"]:
        return False
    since_main = list(takewhile(lambda other: other.role is not Role.MAIN, reversed(before)))
    subordinates = [other for other in since_main if other.role is Role.SUBORDINATE]
    return any(len(since_main) == len(before) or leads(other) for other in subordinates)


def leads(clause: Clause) -> bool:
    """Whether a dependent clause opens a new thought, as "and when he turns" does."""
    words = [word for word in clause.link if word.isalpha()]
    if not words or not among(words[0], "coordinators") or clause.shares:
        return False
    if clause.role is Role.PHRASE and not clause.verb:
        return True
    return len(words) > 1 and words != ["so", "that"] and Segment(words, []).subordinate


def promote_participles(clauses: list[Clause]) -> None:
    """A sentence that is only "swinging my sword at him" is the hero's deed."""
    if not clauses or not all(c.role is Role.PHRASE and c.form is Form.ING for c in clauses):
        return
    first = clauses[0]
    following = word_at(first.rest, 0)
    aimed = opens_object(following) or among(following, "prepositions", "particles")
    verbs = any(form_of(word) is Form.AUXILIARY for word in first.rest)
    if aimed and is_chiefly_verb(first.verb) and not (verbs or first.link):
        for clause in clauses:
            if not Segment(clause.link, []).subordinate:
                clause.role, clause.subject, clause.implied = Role.MAIN, ["I"], True
                clause.shares = None if clause is first else first


def attach(clauses: list[Clause]) -> None:
    """Hang each dependent clause on a main one: the last, or the next if it leads into that."""
    main: Clause | None = None
    waiting: list[Clause] = []
    for at, clause in enumerate(clauses):
        if clause.role is Role.MAIN:
            for early in waiting:
                early.parent = early.leads_into = clause
            main, waiting = clause, []
        elif clause.parent is None:
            if main is None or waiting or leads(clause):
                waiting.append(clause)
            clause.parent = main
            if main and clause not in waiting[-1:]:
                previous = clauses[at - 1]
                # Two deep at most, so that asking whether a clause has gone stays cheap.
                clause.parent = previous if main in (previous, previous.parent) else previous.parent


def settle_tense(clauses: list[Clause]) -> None:
    """A past stays past where the sentence round it is in the present."""
    mains = [clause for clause in clauses if clause.role is Role.MAIN]
    told_in_past = any(_is_past(clause) for clause in mains) and not any(
        clause.form in (Form.BASE, Form.THIRD) and not among(clause.verb, "unchanging pasts")
        for clause in mains
    )
    for clause in clauses:
        if clause.role is Role.SUBORDINATE and _is_past(clause):
            earlier = clause.subject == ["who"] or not (clause.link or clause.subject == ["that"])
            clause.as_typed = not told_in_past or earlier


def _is_past(clause: Clause) -> bool:
    auxiliary = clause.verb.removesuffix("n't") in ("was", "were", "had", "did", "could")
    return clause.form is Form.PAST or auxiliary
