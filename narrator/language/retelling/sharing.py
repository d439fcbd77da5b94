"""Whose verb it is when the subject is left out, as in "he swings and I duck and run"."""

from itertools import pairwise

from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_chiefly_verb,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from narrator.language.retelling.predicates import (
    deed_starts,
    with_predicate,
)
from narrator.language.retelling.segments import Segment, after_adverbs


def with_shared_subject(
    segment: Segment, before: list[Clause], following: list[Segment]
) -> Clause | None:
    if segment.subordinate or (before and not segment.link):
        return None
    opening = not any(clause.role is Role.MAIN for clause in before)
    form = deed_starts(segment, None if opening else before[-1])
    if form is None or (opening and _describes(segment, form, following)):
        return None
    if form is Form.ING:
        leader = before[-1] if before else None
        going_to = phrase_at(segment.body, 0, "intentions")
        progressive = leader and leader.form is Form.ING and leader.role is Role.MAIN
        if not going_to and not (progressive and "and" in segment.link):
            return None
    elif before and form is Form.BASE and _continues_infinitive(segment, before[-1]):
        clause = with_predicate(Clause(Role.INFINITIVE, segment.link), segment.body)
        clause.parent = before[-1].parent if before[-1].role is Role.INFINITIVE else before[-1]
        return clause
    owner = _owner(segment, form, before)
    if not owner and form is Form.PAST and not opens_object(word_at(segment.body, 1)) and before:
        return None
    clause = Clause(Role.MAIN, segment.link, ["I"], implied=True)
    if owner:
        clause = Clause(owner.role, segment.link, owner.subject, plural=owner.plural)
        clause.shares = owner.shares or owner
    return with_predicate(clause, segment.body)


def _describes(segment: Segment, form: Form, following: list[Segment]) -> bool:
    """Whether an opening such as "covered in soot" or "calm as ever" waits for its subject."""
    if not following or following[0].link not in ([], [","]):
        return False
    body = following[0].body
    has_subject = body[0] == "I" or among(body[0], "subject pronouns", "determiners")
    participle = form is Form.PAST or among(segment.body[0], "unchanging pasts", "adjectives")
    plain = participle or word_at(segment.body, 1) == "as"
    return has_subject and plain and not opens_object(word_at(segment.body, 1))


def _continues_infinitive(segment: Segment, last: Clause) -> bool:
    """Whether "and run" goes with "to turn" rather than with the subject."""
    if segment.link not in (["and"], ["or"]):
        return False
    if among(last.verb, "modals"):
        return bool(last.rest) and (last.role is Role.MAIN or last.hero)
    infinitive = any(
        word == "to" and form_of(word_at(last.rest, at + 1)) is Form.BASE
        for at, word in enumerate(last.rest)
    )
    heros_own = any(word in ("him", "them", "my", "his", "their") for word in segment.body[:2])
    if last.role is Role.INFINITIVE:
        return not heros_own or (last.parent is not None and last.parent.verb == "try")
    if last.hero and last.form is Form.THIRD:
        return infinitive  # "Mei turns to duck and run" would have had "runs"
    if last.subject and not last.hero:
        return infinitive and not heros_own
    if among(last.verb, "catenatives") and word_at(last.rest, 0) == "to":
        return infinitive
    bare = among(last.verb, "causatives") and any(
        form_of(word) is Form.BASE and is_chiefly_verb(word) and not opens_noun(before)
        for before, word in pairwise(last.rest[:8])
        if not among(word, "particles")
    )
    return (bare or (infinitive and among(last.verb, "commands"))) and not heros_own


def _owner(segment: Segment, form: Form, before: list[Clause]) -> Clause | None:
    """The nearest clause whose subject could take this verb."""
    finite = [clause for clause in before if clause.role in (Role.MAIN, Role.SUBORDINATE)]
    has_main = any(clause.role is Role.MAIN for clause in finite)
    words = {word.lower() for word in segment.body}
    aside = segment.link != ["and"]
    timeless = among(segment.body[after_adverbs(segment.body)], "unchanging pasts")
    for clause in reversed(finite):
        if clause.role is Role.SUBORDINATE and aside and (has_main or "," in segment.link):
            continue
        if clause.hero:
            if form is Form.THIRD and clause.form is Form.BASE:
                continue
            if clause.role is Role.MAIN or not has_main:
                return clause
        elif form is Form.BASE and not (timeless and clause.form is Form.PAST):
            heros = words & {"my", "them", "myself"} or (
                clause.role is Role.SUBORDINATE
                and len(words) > 2
                and "other" not in words
                and any(main.hero and main.role is Role.MAIN for main in finite)
            )
            if (clause.plural or clause.form is Form.BASE) and (
                "me" in words or clause.subject == ["we"] or not heros
            ):
                return clause
        elif form is not Form.THIRD or not clause.plural:
            theirs = clause.role is Role.MAIN or not has_main or clause is finite[-1]
            third = any(main.form is form and main.role is Role.MAIN for main in finite)
            if theirs and not (clause.role is Role.SUBORDINATE and third):
                return clause
    return None
