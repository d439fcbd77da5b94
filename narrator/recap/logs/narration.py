"""Which of a table's sentences are surely story."""

import re
from collections.abc import Iterator
from itertools import pairwise

from narrator.language.inflection import capitalised
from narrator.language.retelling.clauses import parse, split
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_content,
    is_name,
    is_number,
    is_plural,
)
from narrator.language.retelling.retell import is_question
from narrator.language.sentences import sentences
from narrator.language.word_table import look_up
from narrator.recap.vocabulary import pattern
from rules import limits
from rules.text import quotations, without_dialogue

_CLAUSE_BREAK = re.compile(r"([,;:] (?:so |and |but )?| [-–—]{1,2} |—| so )")
_LONGEST = 1500  # characters in a sentence
_FEWEST_WORDS = 3


def narration(text: str) -> Iterator[str]:
    """The sentences that belong to the story."""
    for sentence in sentences(without_brackets(text)):
        if len(sentence) <= _LONGEST and (kept := _story(sentence)):
            closed = kept.rstrip("\"'”’")[-1:] in tuple(".!?…。！？-—")
            kept = kept if closed else f"{kept.rstrip(',;: ')}."
            yield kept if kept.startswith(("..", "…")) else capitalised(kept)  # it goes on


def without_brackets(text: str) -> str:
    """At a table, brackets hold rules, asides and a transcriber's notes."""
    return re.sub(r" ?(?:\([^()]{0,500}\)|\[[^\[\]]{0,500}\])", "", text)


def is_table_talk(text: str) -> bool:
    """Whether the words outside quotation marks are about the rules or the players' lives."""
    plain = without_dialogue(text).replace("’", "'")
    return bool(pattern("rules talk").search(plain) or pattern("chatter").search(plain))


def has_verb(sentence: str) -> bool:
    """Whether a verb follows what could be its subject, as none does in a fragment."""
    said = split(sentence.rstrip(".!?… "))
    for before, word in pairwise(said):
        form = form_of(word, guess="v" in look_up(word.lower()).role)
        subject = is_content(before) or is_number(before) or among(before, "subject pronouns")
        agrees = form is Form.THIRD or (
            form is Form.BASE and (is_plural(before) or is_name(before))
        )
        if form is Form.AUXILIARY or (subject and agrees and word.islower()):
            return True
    return any(clause.verb for clause in parse(said))


def is_remark(text: str, *, by_gm: bool) -> bool:
    """Whether a post is one unclosed sentence in the past tense, or a GM's unclosed fragment.

    "I missed the match" and "about ten feet" are remarks.
    """
    if not text[-1:].isalnum() or sentences(text)[1:] or any(quotations(text)):
        return False
    verbs = [clause for clause in parse(split(text)) if clause.verb][:1]
    past = any(each.form is Form.PAST or each.verb in ("was", "were", "did") for each in verbs)
    return past or (by_gm and not has_verb(text))


def _story(sentence: str) -> str:
    sentence = re.sub(r"^[~>•–—\s\U0001f300-\U0001faff\ufe0f-]+", "", sentence)
    if pattern("chatter").search(without_dialogue(sentence)):
        return ""  # the rest of "one sec, feeding the cat" is no more of the story
    if len(sentence.split()) < 6 and _is_talk(sentence) and pattern("fillers").match(sentence):
        return ""  # "No, you used it" answers a question that is gone
    if filler := pattern("fillers").match(sentence):
        sentence = sentence[filler.end() :]
    if any(quotations(sentence)) and not _is_talk(sentence):
        return sentence
    # "Two successes, so the door gives way" keeps its second half.
    pieces = _CLAUSE_BREAK.split(sentence)
    while len(pieces) > 1 and _is_talk(pieces[0], whole=False):
        del pieces[:2]
    while len(pieces) > 1 and _is_talk(pieces[-1], whole=False):
        del pieces[-2:]
    kept = "".join(pieces)
    fewest = _FEWEST_WORDS if kept == sentence else _FEWEST_WORDS + 1
    acts = has_verb(kept) and not among(kept.partition(" ")[0], "determiners")  # not "That hits."
    terse = len(kept.split()) < fewest and kept.isascii() and not acts
    return "" if terse or _is_talk(kept) else kept


def _is_talk(text: str, *, whole: bool = True) -> bool:
    plain = without_dialogue(text).replace("’", "'")
    if is_table_talk(text) or pattern("gm talk").search(plain):
        return True
    unmarked = whole and plain[-1:].isalnum() and is_question(plain[: limits.ACTION_CHARACTERS])
    return unmarked or (whole and plain.rstrip("!").endswith("?"))
