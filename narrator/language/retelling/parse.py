"""A sentence's segments made into clauses: who does what, and what hangs on what."""

from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    is_adverb,
    is_content,
    is_person,
    is_plural,
    is_quote,
    opens_noun,
    opens_object,
    word_at,
)
from narrator.language.retelling.predicates import (
    with_predicate,
)
from narrator.language.retelling.segments import Segment, after_adverbs, subject_and_verb
from narrator.language.retelling.sharing import with_shared_subject
from narrator.language.retelling.structure import (
    attach,
    continues_lead,
    leads,
    promote_participles,
    settle_tense,
)

_REACH = 12  # how many clauses back a verb may look for its subject


def parse(segments: list[Segment]) -> list[Clause]:
    clauses: list[Clause] = []
    for at, segment in enumerate(segments):
        recent, following = clauses[-_REACH:], segments[at + 1 : at + 2]
        clause = (
            _with_hero(segment, recent)
            or _with_relative(segment, recent)
            or with_shared_subject(segment, recent, following)
            or _with_other(segment, recent)
            or _phrase(segment, recent)
            or _lead_in(segment, following)
        )
        if not clause:
            clauses[-1].rest += [*segment.link, *segment.body]
            continue
        _absorb_partner(clause, clauses)
        if continues_lead(clause, recent):
            clause.role = Role.SUBORDINATE
        clauses.append(clause)
    promote_participles(clauses)
    attach(clauses)
    settle_tense(clauses)
    return clauses


def _lead_in(segment: Segment, following: list[Segment]) -> Clause | None:
    """The first words of "and at the far end I jump"."""
    placed = segment.subordinate or among(segment.body[0], "prepositions")
    if not (
        placed
        and following
        and among(next((w for w in segment.link if w != ","), ""), "coordinators")
    ):
        return None
    subject_next = following[0].link in ([], [","]) and following[0].body[0] in ("I", "he", "she")
    return Clause(Role.PHRASE, segment.link, rest=segment.body) if subject_next else None


def _with_hero(segment: Segment, before: list[Clause]) -> Clause | None:
    body = segment.body
    at = after_adverbs(body)
    if [word.lower() for word in body[:2]] == ["let", "me"] and not before:
        body = ["I", *body[2:]]
    if body[at] != "I":
        return None
    link = [*segment.link, *(word.lower() for word in body[:at])]
    clause = with_predicate(Clause(_role(segment), link, ["I"]), body[at + 1 :])
    if before and not segment.link and _is_embedded(clause, before):
        return with_predicate(Clause(Role.SUBORDINATE, link, ["I"]), body[at + 1 :])
    if before and not segment.link and not is_quote(before[-1].words[-1]):
        brief = before[-1].role is Role.PHRASE and not before[-1].verb and len(before[-1].rest) < 4
        clause.link = link if brief else [",", *link]
    return clause


def _is_embedded(clause: Clause, before: list[Clause]) -> bool:
    """Whether a clause with no link is like the end of "the sword I stole"."""
    if not any(earlier.role is Role.MAIN for earlier in before) or leads(before[-1]):
        return clause.form is Form.PAST and len(before[-1].words) > 2 and not clause.rest
    last = before[-1].words[-1].lower()
    if among(last, "times", "relatives") or last in ("than", "like", "what", "all", "everything"):
        return True
    if is_quote(last) or among(last, "particles") or last in ("him", "it"):
        return False
    past = clause.form in (Form.PAST, Form.AUXILIARY)
    return past or not clause.hero or not (clause.rest and opens_object(clause.rest[0]))


def _with_relative(segment: Segment, before: list[Clause]) -> Clause | None:
    at = after_adverbs(segment.body)
    if not (segment.relative and before and form_of(segment.body[at]) not in (None, Form.ING)):
        return None
    clause = Clause(Role.SUBORDINATE, segment.link[:-1], segment.link[-1:])
    clause.plural = is_plural(before[-1].words[-1])
    return with_predicate(clause, segment.body)


def _with_other(segment: Segment, before: list[Clause]) -> Clause | None:
    start = after_adverbs(segment.body) if word_at(segment.body, 0) not in ("all", "both") else 0
    body = segment.body[start:]
    aside = body[:2] in (["the", "one"], ["all", "in"]) or (
        form_of(body[0]) is Form.ING and opens_object(word_at(body, 1))
    )
    if (aside and before and segment.link == [","]) or not (found := subject_and_verb(body)):
        return None
    at, plural = found
    if before and segment.link == [","] and _is_participle(body, at):
        return None
    if form_of(body[at]) is Form.PAST and _is_absolute(segment, body[at:], before):
        return None
    while at > 1 and is_adverb(body[at - 1]):
        at -= 1
    link = [*segment.link, *(word.lower() for word in segment.body[:start])]
    clause = with_predicate(Clause(_role(segment), link, body[:at], plural=plural), body[at:])
    if before and not segment.link and not is_quote(before[-1].words[-1]):
        clause.role = Role.SUBORDINATE if _is_embedded(clause, before) else Role.MAIN
        clause.link = [","] if clause.role is Role.MAIN and before[-1].verb else []
    elif segment.link == ["so"] and before:
        clause.role = Role.SUBORDINATE
    return clause


def _is_participle(body: list[str], verb: int) -> bool:
    """Whether this is "scattering smoke bombs on the way", where "bombs" only looks like a verb."""
    if form_of(body[0]) is not Form.ING or not (found := as_verb(body[verb])):
        return False
    sure = found[1] is Form.AUXILIARY or among(found[0], "only verbs", "scenery verbs")
    return not (sure or opens_object(word_at(body, verb + 1)))


def _is_absolute(segment: Segment, predicate: list[str], before: list[Clause]) -> bool:
    """Whether this is "sword raised" or "my eyes closed", which has no tense."""
    if segment.subordinate or "so" in segment.link or opens_object(word_at(predicate, 1)):
        return False
    if among(segment.body[0], "subject pronouns"):
        return False
    mains = [clause for clause in before if clause.role is Role.MAIN]
    if mains:
        return not any(main.form is Form.PAST for main in mains) or "and" not in segment.link
    return (
        not is_person(segment.body[-len(predicate) - 1])
        and len(predicate) < 3
        and (
            segment.body[0] != "the"
            and among(segment.body[-len(predicate) - 1].rstrip("s"), "things")
        )
    )


def _phrase(segment: Segment, before: list[Clause]) -> Clause | None:
    """A piece with no finite verb; None if it is only more of the last clause."""
    body = segment.body
    at = after_adverbs(body)
    clause = Clause(Role.PHRASE, segment.link, rest=body)
    verb = as_verb(body[at], guess=opens_object(word_at(body, at + 1)))
    last = before[-1] if before else None
    set_off = "," in segment.link or segment.subordinate
    modifier = last and last.rest and (opens_noun(last.rest[-1]) or _is_modifier(last.rest))
    if verb and verb[1] is Form.ING and (not last or set_off or last.form is Form.ING):
        if modifier and not segment.subordinate and is_content(word_at(body, at + 1)):
            return None
        clause.adverbs, clause.typed, clause.rest = body[:at], body[at].lower(), body[at + 1 :]
        clause.verb, clause.form = verb
        return clause
    absolute = segment.link == [","] and any(form_of(word) is Form.ING for word in body[1:4])
    return clause if not last or (absolute and not modifier) else None


def _is_modifier(words: list[str]) -> bool:
    """Whether the words break off inside a noun phrase, as "a long" does."""
    describes = among(words[-1], "adjectives") or form_of(words[-1]) in (Form.ING, Form.PAST)
    return describes and opens_noun(word_at(words, len(words) - 2))


def _role(segment: Segment) -> Role:
    return Role.SUBORDINATE if segment.subordinate else Role.MAIN


def _absorb_partner(clause: Clause, clauses: list[Clause]) -> None:
    """Join the two halves of "Jin and I leap" or "the cook and his son run"."""
    if not clauses or clause.link != ["and"] or clause.shares or not clause.subject:
        return
    last = clauses[-1]
    noun = last.role is Role.PHRASE and not last.verb and len(last.rest) <= 4
    if noun and not (among(last.rest[0], "prepositions") or is_quote(last.rest[0])):
        clause.subject = [*last.rest, "and", *(["me"] if clause.hero else clause.subject)]
        clause.link, clause.plural = clauses.pop().link, True
        clause.role = _role(Segment(clause.link, []))
