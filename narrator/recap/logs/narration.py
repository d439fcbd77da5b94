"""Which of a table's sentences are surely story."""

import re
from collections.abc import Iterator, Sequence

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
)
from narrator.language.retelling.retell import is_move
from narrator.language.sentences import sentences
from narrator.recap.vocabulary import pattern
from rules.errors import Refused
from rules.text import quotations, without_dialogue, words

_CLAUSE_BREAK = re.compile(r"([,;:] (?:so |and |but )?| [-–—]{1,2} |—| so )")
_LONGEST = 1500  # characters in a sentence
_FEWEST_WORDS = 3
_ENOUGH_TO_JUDGE = 6  # posts
_TELLING_WORDS = 7  # in speech, a shorter sentence is as likely to be a remark
# Unscripted speech has fillers in a fifth to a third of its posts, and story in about a quarter.
_SPOKEN, _SCRIPTED = 0.1, 0.45
_FEWEST_FILLERS = 3  # anyone may type one "okay"


def check_readable(posts: Sequence[str]) -> None:
    """Raises `Refused` for a log in which these rules would take too much talk for story."""
    if len(posts) < _ENOUGH_TO_JUDGE:
        return
    advice = "It needs a model: name one with --model NAME (see docs/models.md)."
    if not pattern("english").search(" ".join(posts)):
        raise Refused(f"Only a log in English can be read by rule. {advice}")
    spoken = sum(bool(pattern("speech").search(without_dialogue(text))) for text in posts)
    story = sum(any(map(_is_telling, sentences(without_brackets(text)))) for text in posts)
    if spoken >= max(_SPOKEN * len(posts), _FEWEST_FILLERS) and story < _SCRIPTED * len(posts):
        raise Refused(
            f"Only {story / len(posts):.0%} of this log's posts are surely story, which is too "
            f"little to make a film. {advice}"
        )


def _is_telling(sentence: str) -> bool:
    """Whether it could be a move or a result, whoever says it."""
    if len(words(sentence)) < _TELLING_WORDS or is_table_talk(sentence):
        return False
    return any(narration(sentence)) or is_move(sentence[:_LONGEST])


def narration(text: str) -> Iterator[str]:
    """The sentences that belong to the story."""
    for sentence in sentences(without_brackets(text)):
        if len(sentence) <= _LONGEST and (kept := _story(sentence)):
            closed = kept.rstrip("\"'”’")[-1:] in tuple(".!?…。！？-—")
            yield capitalised(kept if closed else f"{kept.rstrip(',;: ')}.")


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
