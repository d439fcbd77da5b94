"""A player's line, retold as a film would have it: third person, present tense, no table talk.

The line is tidied into tokens, cut into segments, parsed into clauses, pruned, and written out
again. What the parser is unsure of is left out, since a gap reads better than a broken sentence.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from narrator.english import table_talk
from narrator.english.clauses import Clause, Role
from narrator.english.foes import anchor
from narrator.english.grammar import Form, among, form_of, is_adverb, is_content, is_quote, is_stop
from narrator.english.kills import hold_to
from narrator.english.parse import parse
from narrator.english.pronouns import PRONOUNS, Pronouns
from narrator.english.prose import Writer
from narrator.english.segments import segments
from narrator.english.tidy import in_first_person, tokenised
from narrator.english.words import singular


@dataclass(frozen=True)
class Retold:
    sentences: tuple[str, ...]
    complete: bool  # nothing but table talk was left out

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass
class _Sentence:
    clauses: list[Clause]
    stop: str
    asks: bool

    @property
    def kept(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.gone]

    @property
    def is_speech(self) -> bool:
        return len(self.clauses) == 1 and all(map(is_quote, self.clauses[0].words))


def retell(
    text: str,
    *,
    name: str | None,
    pronouns: Pronouns,
    aliases: Iterable[str] = (),
    kills: int | None = None,
    foes: str | None = None,
    keep: Callable[[str], bool] | None = None,
) -> Retold | None:
    """Retell a line, or return None if none of it can be retold safely.

    The hero is `name` at the first mention and `pronouns` after, or throughout if `name` is None;
    `aliases` are what else the player may call them. Claims to fell more than `kills` foes become
    attempts. `foes` names a "him" or "them" that the player left unnamed. `keep` is shown each
    clause as it would be written, and those that it refuses are left out.
    """
    sentences = _read(text, [*aliases, *_names(name)], pronouns)
    substance = [clause for sentence in sentences for clause in sentence.kept]
    for sentence in sentences:
        _drop_fragments(sentence)
    if kills is not None:
        foe_words = frozenset(f"{foes} {singular(foes)}".lower().split() if foes else ())
        hold_to(kills, [sentence.clauses for sentence in sentences], foe_words)
    if keep:
        _censor(sentences, keep, pronouns)
    told = [sentence for sentence in sentences if sentence.kept]
    if told and all(sentence.is_speech for sentence in told):
        speech = told[0].clauses[0]
        told[0].clauses = [Clause(Role.MAIN, [], ["I"], verb="say", rest=[",", *speech.rest])]
    if foes and foes.strip():
        told_of = any(clause.hero and clause.form is not Form.BASE for clause in substance)
        own = pronouns.possessive if told_of and not re.search(r"(?i)\b(?:i|my)\b", text) else ""
        anchor(foes.strip(), [clause for sentence in told for clause in sentence.kept], own)
    writer = Writer(name, pronouns)
    written = tuple(writer.sentence(each.clauses, each.stop) for each in _run_together(told))
    return Retold(written, not any(clause.gone for clause in substance)) if written else None


def is_question(text: str) -> bool:
    """Whether the line asks the GM something and does nothing."""
    sentences = _read(text, (), PRONOUNS["it"])
    acts = any(
        table_talk.is_deed(clause) and (clause.hero or not sentence.asks)
        for sentence in sentences
        for clause in sentence.clauses
    )
    return not acts and any(sentence.asks for sentence in sentences)


def _names(name: str | None) -> list[str]:
    """A name and its likely short forms: "Ushi Xiu Mei" is also "Xiu Mei" and "Mei"."""
    words = name.split() if name else []
    return [" ".join(words[at:]) for at in range(len(words))]


def _read(text: str, names: Iterable[str], pronouns: Pronouns) -> list[_Sentence]:
    sentences = []
    for tokens in in_first_person(tokenised(text), names, pronouns):
        stop = tokens.pop() if tokens and is_stop(tokens[-1]) else ""
        stated, asks = table_talk.without_question(table_talk.without_fillers(tokens), stop)
        clauses = parse(segments(stated))
        table_talk.prune(clauses)
        if asks and not any(clause.hero and table_talk.is_deed(clause) for clause in clauses):
            clauses = []
        sentences.append(_Sentence(clauses, stop, asks))
    return sentences


def _drop_fragments(sentence: _Sentence) -> None:
    """Drop what did not parse: a sentence with no main clause, a heap of nouns, a stray opening."""
    first = next(iter(sentence.kept), None)
    if first is None or sentence.is_speech:
        return
    unread = any(_is_heap(clause.words) for clause in sentence.kept)
    if first.role is Role.PHRASE and first.leads_into and not _is_opening(first):
        first.dropped = True
        unread |= first.leads_into.implied and first.leads_into.form is not Form.BASE
    if unread or not any(clause.role is Role.MAIN for clause in sentence.kept):
        for clause in sentence.clauses:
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
    """Whether a phrase can open a sentence: "spinning", "with a grin", "sword in hand"."""
    first, *others = words = phrase.words
    if (
        phrase.verb
        or phrase.link
        or first in ("there", "here")
        or "as" in others
        or is_quote(first)
        or is_adverb(first.lower())
    ):
        return True
    inflected = any(form_of(word) in (Form.ING, Form.PAST) for word in words[:4])
    placed = len(words) <= 5 and any(
        among(word, "prepositions", "particles") for word in others[:2]
    )
    return inflected or placed or among(first, "prepositions", "adjectives", "participles")


def _censor(sentences: list[_Sentence], keep: Callable[[str], bool], pronouns: Pronouns) -> None:
    writer = Writer(None, pronouns)
    lost = False  # whether an "it" may have lost the thing that it stood for
    for sentence in sentences:
        for clause in sentence.clauses:
            if clause.gone:
                continue
            orphaned = lost and any(word in ("it", "them") for word in clause.words[:4])
            clause.dropped = orphaned or not keep(writer.alone(clause))
            lost = clause.dropped


def _mended(sentence: _Sentence) -> list[Clause]:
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


def _run_together(sentences: list[_Sentence]) -> list[_Sentence]:
    """Make one sentence of up to three clipped ones: "*leaps* *spins* *kicks*"."""
    joined: list[_Sentence] = []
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
