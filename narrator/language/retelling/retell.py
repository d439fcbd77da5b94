"""A player's line, retold as a film would have it: third person, present tense, no table talk.

The line is tidied into tokens, cut into segments, parsed into clauses, pruned, and written out
again. What the parser is unsure of is left out, since a gap reads better than a broken sentence.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from narrator.language.inflection import singular
from narrator.language.pronouns import PRONOUNS, Pronouns
from narrator.language.retelling import table_talk
from narrator.language.retelling.clauses import Clause, Role, Sentence
from narrator.language.retelling.foes import anchor
from narrator.language.retelling.grammar import Form, is_stop
from narrator.language.retelling.kills import hold_to
from narrator.language.retelling.parse import parse
from narrator.language.retelling.prose import Writer
from narrator.language.retelling.repair import censor, drop_fragments, run_together
from narrator.language.retelling.segments import segments
from narrator.language.retelling.shorthand import with_blow_struck
from narrator.language.retelling.tidy import tokenised
from narrator.language.retelling.voice import in_first_person


@dataclass(frozen=True)
class Retold:
    sentences: tuple[str, ...]
    complete: bool  # nothing but table talk was left out

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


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
    if (deed := table_talk.proposed(text)) and is_question(text):
        text = deed
    sentences = _read(text, [*aliases, *_names(name)], pronouns)
    substance = [clause for sentence in sentences for clause in sentence.kept]
    for sentence in sentences:
        drop_fragments(sentence)
    if kills is not None:
        foe_words = frozenset(f"{foes} {singular(foes)}".lower().split() if foes else ())
        hold_to(kills, [sentence.clauses for sentence in sentences], foe_words)
    if keep:
        censor(sentences, keep, pronouns)
    told = [sentence for sentence in sentences if sentence.kept]
    if told and all(sentence.is_speech for sentence in told):
        speech = told[0].clauses[0]
        told[0].clauses = [Clause(Role.MAIN, [], ["I"], verb="say", rest=[",", *speech.rest])]
    if foes and foes.strip():
        told_of = any(clause.hero and clause.form is not Form.BASE for clause in substance)
        own = pronouns.possessive if told_of and not re.search(r"(?i)\b(?:i|my)\b", text) else ""
        anchor(foes.strip(), [clause for sentence in told for clause in sentence.kept], own)
    writer = Writer(name, pronouns)
    written = tuple(writer.sentence(each.clauses, each.stop) for each in run_together(told))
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


def is_move(text: str) -> bool:
    """Whether anyone does or says something in it, unlike in "I'm free after eight"."""
    return any(
        sentence.is_speech or any(map(table_talk.is_deed, sentence.clauses))
        for sentence in _read(text, (), PRONOUNS["it"])
    )


def _names(name: str | None) -> list[str]:
    """A name and its likely short forms: "Ushi Xiu Mei" is also "Xiu Mei" and "Mei"."""
    words = name.split() if name else []
    return [" ".join(words[at:]) for at in range(len(words))]


def _read(text: str, names: Iterable[str], pronouns: Pronouns) -> list[Sentence]:
    sentences = []
    for tokens in in_first_person(tokenised(text), names, pronouns):
        stop = tokens.pop() if tokens and is_stop(tokens[-1]) else ""
        stated, asks = table_talk.without_question(table_talk.without_fillers(tokens), stop)
        clauses = parse(segments(with_blow_struck(stated)))
        table_talk.prune(clauses)
        if asks and not any(clause.hero and table_talk.is_deed(clause) for clause in clauses):
            clauses = []
        sentences.append(Sentence(clauses, stop, asks))
    return sentences
