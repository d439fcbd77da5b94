"""The part of a rambling sentence that is surely story.

Someone who thinks aloud mixes deeds with reasons, afterthoughts and false starts, and what is left
between them seldom parses. Only what the hero plainly does or says is kept.
"""

from collections.abc import Collection

from narrator.language.retelling.clauses import Clause
from narrator.language.retelling.grammar import (
    Form,
    after_adverbs,
    among,
    form_of,
    is_quote,
    word_at,
)
from narrator.language.retelling.table_talk import is_deed


def gist(clauses: list[Clause], heroes: Collection[str]) -> list[Clause]:
    """The clauses up to the first that strays from the deed; none, if there is no deed."""
    first = next((each for each in clauses if each.is_main), None)
    if not first or first.doer not in heroes or not is_deed(first):
        return []
    start = clauses.index(first) + 1
    strays = (at for at in range(start, len(clauses)) if clauses[at].verb and _strays(clauses[at]))
    kept = clauses[: next(strays, None)]
    while _strays(kept[-1]) and len(kept) > start:
        kept.pop()
    return kept


def without_preamble(clauses: list[Clause]) -> list[Clause]:
    """From the "I" of the first deed, in a run-on such as "its a barn, so I grab a rake"."""
    deed = next((c for c in clauses if c.subject == ["I"] and c.is_main and is_deed(c)), None)
    if deed is None or "," not in deed.link or _leads_in(clauses[0]):
        return clauses
    at = clauses.index(deed)
    if any(is_quote(word) for each in clauses[:at] for word in each.words):
        return clauses
    deed.link = []
    return clauses[at:]


def _leads_in(clause: Clause) -> bool:
    """As "with a yell", "grinning" and "when he turns" do."""
    opening = word_at(clause.words, 0)
    depends = bool(clause.verb) and not clause.is_main
    return depends or among(opening, "prepositions") or form_of(opening) is Form.ING


def _strays(clause: Clause) -> bool:
    if not clause.link:  # "the book that he was holding"
        return False
    if not clause.verb:  # unlike "through the window" or "sending him flying"
        first = word_at(clause.rest, after_adverbs(clause.rest, 0))
        return not among(first, "prepositions", "particles") and form_of(first) is not Form.ING
    if form_of(clause.verb) is None:  # "and I Thunderwave him"
        return True
    if clause.is_main:
        return not is_deed(clause)
    return any(among(word, "reasons") for word in clause.head.link)
