"""A sentence's segments made into clauses: who does what, and what hangs on what."""

from itertools import pairwise, takewhile

from narrator.english.clauses import Clause, Role
from narrator.english.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
    is_person,
    is_plural,
    is_quote,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from narrator.english.predicates import (
    deed_starts,
    with_predicate,
)
from narrator.english.segments import Segment, after_adverbs, subject_and_verb

_REACH = 12  # how many clauses back a verb may look for its subject


def parse(segments: list[Segment]) -> list[Clause]:
    clauses: list[Clause] = []
    for at, segment in enumerate(segments):
        recent, following = clauses[-_REACH:], segments[at + 1 : at + 2]
        clause = (
            _with_hero(segment, recent)
            or _with_relative(segment, recent)
            or _with_shared_subject(segment, recent, following)
            or _with_other(segment, recent)
            or _phrase(segment, recent)
            or _lead_in(segment, following)
        )
        if not clause:
            clauses[-1].rest += [*segment.link, *segment.body]
            continue
        _absorb_partner(clause, clauses)
        if _continues_lead(clause, recent):
            clause.role = Role.SUBORDINATE
        clauses.append(clause)
    _attach(clauses)
    _settle_tense(clauses)
    return clauses


def _continues_lead(clause: Clause, before: list[Clause]) -> bool:
    """Whether this is the end of "as he turns and the door opens", with the main clause to come."""
    if clause.role is not Role.MAIN or clause.link[-1:] != ["and"]:
        return False
    since_main = list(takewhile(lambda other: other.role is not Role.MAIN, reversed(before)))
    subordinates = [other for other in since_main if other.role is Role.SUBORDINATE]
    return any(len(since_main) == len(before) or _leads(other) for other in subordinates)


def _leads(clause: Clause) -> bool:
    """Whether a dependent clause opens a new thought, as "and when he turns" does."""
    words = [word for word in clause.link if word.isalpha()]
    if not words or not among(words[0], "coordinators") or clause.shares:
        return False
    if clause.role is Role.PHRASE and not clause.verb:
        return True
    return len(words) > 1 and words != ["so", "that"] and Segment(words, []).subordinate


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
    if not any(earlier.role is Role.MAIN for earlier in before) or _leads(before[-1]):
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


def _with_shared_subject(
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


def _with_other(segment: Segment, before: list[Clause]) -> Clause | None:
    start = after_adverbs(segment.body) if word_at(segment.body, 0) not in ("all", "both") else 0
    body = segment.body[start:]
    aside = body[:2] == ["the", "one"] or (
        form_of(body[0]) is Form.ING and opens_object(word_at(body, 1))
    )
    if (aside and before and segment.link == [","]) or not (found := subject_and_verb(body)):
        return None
    at, plural = found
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


def _attach(clauses: list[Clause]) -> None:
    """Hang each dependent clause on a main one: the last, or the next if it leads into that."""
    main: Clause | None = None
    waiting: list[Clause] = []
    for at, clause in enumerate(clauses):
        if clause.role is Role.MAIN:
            for early in waiting:
                early.parent = early.leads_into = clause
            main, waiting = clause, []
        elif clause.parent is None:
            if main is None or waiting or _leads(clause):
                waiting.append(clause)
            clause.parent = clauses[at - 1] if main and clause not in waiting[-1:] else main


def _settle_tense(clauses: list[Clause]) -> None:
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
