"""Taking clauses out of a sentence, and joining up what is left."""

from collections.abc import Callable
from itertools import pairwise

from narrator.language.pronouns import Pronouns
from narrator.language.retelling.clauses import Clause, Role, Sentence
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_adverb,
    is_content,
    is_quote,
)
from narrator.language.retelling.prose import Writer


def drop_fragments(sentence: Sentence) -> None:
    """Drop what did not parse: a sentence with no main clause, a heap of nouns, a stray opening."""
    kept = sentence.kept
    if not kept or sentence.is_speech:
        return
    first, main = kept[0], kept[0].leads_into
    unread = not any(clause.role is Role.MAIN for clause in kept)
    unread |= any(_is_heap(clause.words) for clause in kept)
    if main and first.role is Role.PHRASE and not (first.verb or is_quote(first.words[0])):
        # An opening that is no phrase was probably a clause, with a subject of its own.
        unread |= main.implied and "and" in main.link and main.form is not Form.BASE
        if not _is_opening(first):
            first.dropped = True
            fronted = not (main.link or main.rest)  # "the first one I kick"
            unread |= fronted or not main.hero or (main.implied and main.form is not Form.BASE)
    if unread:
        for clause in kept:
            clause.dropped = True


def _is_heap(words: list[str]) -> bool:
    run = 0
    for at, word in enumerate(words):
        bare = is_content(word) and (word.islower() or not at) and not is_adverb(word)
        run = run + 1 if bare and not among(word, "adjectives", "particles") else 0
        if run > 5:
            return True
    return False


def _is_opening(phrase: Clause) -> bool:
    """Whether a phrase can open a sentence: "with a grin", "sword in hand"."""
    first, *others = words = phrase.words
    if phrase.link or first in ("there", "here") or "as" in others or is_adverb(first.lower()):
        return True
    inflected = any(form_of(word) in (Form.ING, Form.PAST) for word in words[:4])
    placed = len(words) <= 5 and any(
        among(word, "prepositions", "particles") and word != "again" for word in others[:2]
    )
    return inflected or placed or among(first, "prepositions", "adjectives", "participles")


def censor(sentences: list[Sentence], keep: Callable[[str], bool], pronouns: Pronouns) -> None:
    writer = Writer(None, pronouns)
    lost = False  # whether an "it" may have lost the thing that it stood for
    for sentence in sentences:
        for clause in sentence.clauses:
            if clause.gone:
                continue
            orphaned = lost and any(word in ("it", "them") for word in clause.words[:4])
            clause.dropped = orphaned or not keep(writer.alone(clause))
            lost = clause.dropped


def _mended(sentence: Sentence) -> list[Clause]:
    """The clauses that are left, joined up again where one has gone."""
    for clause, following in pairwise(sentence.clauses):
        if following.gone and "so" in clause.rest[-3:-1]:  # "so hard that he dies" leaves "hard"
            at = len(clause.rest) - clause.rest[::-1].index("so") - 1
            clause.rest[at:] = clause.rest[at + 1 : at + 2]
        if clause.gone and clause.link and clause.role is following.role is Role.MAIN:
            following.link = clause.link if following.link == ["and"] else following.link
        elif clause.gone and following.shares and following.link == [",", "and"]:
            following.link = ["and"]
    return sentence.kept


def run_together(sentences: list[Sentence]) -> list[Sentence]:
    """Make one sentence of up to three clipped ones: "*leaps* *spins* *kicks*"."""
    joined: list[Sentence] = []
    for sentence in sentences:
        sentence.clauses = _mended(sentence)
        run = [*joined[-1].clauses, *sentence.clauses] if joined else []
        first = sentence.clauses[0]
        plain = all(c.hero and c.role is Role.MAIN and not is_quote(c.words[-1]) for c in run)
        if run and len(run) <= 3 and plain and first.implied and "!" not in joined[-1].stop:
            first.link = [",", "then"] if "then" in first.link else [","]
            joined[-1].clauses, joined[-1].stop = run, sentence.stop
        else:
            joined.append(sentence)
    return joined
