"""Which of a table's sentences are surely story."""

import re
from collections.abc import Iterator

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, among, form_of
from narrator.language.sentences import sentences
from narrator.recap.vocabulary import pattern
from rules.text import quotations, without_dialogue, words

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
    terse = len(kept.split()) < fewest and kept.isascii() and not _has_verb(kept)
    return "" if terse or _is_talk(kept) else kept


def _has_verb(text: str) -> bool:
    said = words(text)
    return len(said) > 1 and not among(said[0], "determiners") and form_of(said[1]) is Form.THIRD


def _is_talk(text: str, *, whole: bool = True) -> bool:
    plain = without_dialogue(text).replace("’", "'")
    if is_table_talk(text) or pattern("gm talk").search(plain):
        return True
    return whole and plain.rstrip("!").endswith("?")
