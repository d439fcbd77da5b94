"""The GM's words without the rules talk, and with "you" turned into the hero."""

import re
from collections.abc import Iterator

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
    present,
)
from narrator.language.sentences import sentences
from narrator.recap.film import Part
from narrator.recap.vocabulary import listing, pairs, pattern
from rules.text import quotations, without_dialogue

_CLAUSE_BREAK = re.compile(r"([,;:] (?:so |and |but )?| [-–—]{1,2} |—| so )")
_LONGEST = 1500  # characters in a sentence
_FEWEST_WORDS = 3


def narration(text: str) -> Iterator[str]:
    """The sentences that belong to the story."""
    for sentence in sentences(text):
        if len(sentence) <= _LONGEST and (kept := _story(sentence)):
            closed = kept.rstrip("\"'”’")[-1:] in tuple(".!?…。！？")
            yield capitalised(kept if closed else f"{kept.rstrip(',;: ')}.")


def without_asides(text: str) -> str:
    """Without what is marked as out of character, links, emoji codes and chat markup."""
    text = pattern("asides").sub("", text)
    return re.sub(r"(?<![\w*])([*_]{1,3})(?=\S)([^*_\n]{1,1000})(?<=\S)\1(?![\w*])", r"\2", text)


def is_table_talk(text: str) -> bool:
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
    fewest = _FEWEST_WORDS + (kept != sentence)
    terse = len(kept.split()) < fewest and kept.isascii() and not _has_verb(kept)
    return "" if terse or _is_talk(kept) else kept


def _has_verb(text: str) -> bool:
    words = re.findall(r"\w+", text)
    noun = len(words) < 2 or among(words[0], "determiners")
    return not noun and form_of(words[1]) is Form.THIRD


def _is_talk(text: str, *, whole: bool = True) -> bool:
    plain = without_dialogue(text).replace("’", "'")
    if is_table_talk(text) or pattern("gm talk").search(plain):
        return True
    return whole and plain.rstrip("!").endswith("?")


def about(sentence: str, hero: Part, *, named: bool) -> str:
    """The sentence with its "you" as `hero`, who is `named` already or else is named here."""
    told, at = [], 0
    turner = _Turner(hero, named)
    for start, end in quotations(sentence):
        told += [turner.turned(sentence[at:start]), sentence[start:end]]
        at = end
    return capitalised("".join([*told, turner.turned(sentence[at:])]))


class _Turner:
    def __init__(self, hero: Part, named: bool) -> None:
        self.hero, self.named = hero, named
        self.pronouns = PRONOUNS[hero.pronouns]

    def turned(self, text: str) -> str:
        text = re.sub(r"\b([Yy]ou)['’](re|ve|ll|d)\b", _spelt_out, text)
        parts = re.split(r"([\w'’-]+|[,;:—])", text)
        words = [word.lower() for word in parts[1::2]]
        for at, word in enumerate(words):
            if word == "you" and words[at + 1 : at + 2] == ["and"] and _is_subject(words, at):
                parts[2 * at + 1], self.named = self.hero.name, True
            elif word == "you" and _is_subject(words, at):
                parts[2 * at + 1], plural = self._subject()
                for verb in _verbs(words, at + 1):
                    parts[2 * verb + 1] = present(words[verb], plural=plural)
                    if words[verb] == "were" and not plural:
                        parts[2 * verb + 1] = "was"
            elif word in pairs("you"):
                parts[2 * at + 1] = self._word(pairs("you")[word])
            self.named |= parts[2 * at + 1] == self.hero.name.rpartition(" ")[2]
        return "".join(parts)

    def _subject(self) -> tuple[str, bool]:
        plural = self.pronouns.plural if self.named else not self.hero.star  # or the whole party
        return self._word("subject"), plural

    def _word(self, case: str) -> str:
        if self.named or case in ("reflexive", "independent"):
            return str(getattr(self.pronouns, case))
        self.named = True
        return f"{self.hero.name}'s" if case == "possessive" else self.hero.name


def _spelt_out(found: re.Match[str]) -> str:
    return f"{found[1]} {pairs('contractions')[found[2]]}"


def _is_subject(words: list[str], at: int) -> bool:
    before = words[at - 1] if at else ","
    verb = _next_word(words, at + 1)
    if verb == len(words):
        return False
    if before in ",;:—" or among(before, "subordinators") or before in listing("before subjects"):
        return not (among(before, "prepositions") and not form_of(words[verb]))
    if form_of(words[verb]) is Form.AUXILIARY:
        return not among(before, "prepositions")
    governed = among(before, "prepositions") or form_of(before) is not None
    return not governed and form_of(words[verb]) in (Form.BASE, Form.PAST)


def _next_word(words: list[str], at: int) -> int:
    while at < len(words) and (is_adverb(words[at]) or words[at] in ("both", "all", "then")):
        at += 1
    return at


def _verbs(words: list[str], start: int) -> Iterator[int]:
    """The verbs of one "you", as in "you duck, roll and come up"."""
    first = _next_word(words, start)
    if form_of(words[first]) is Form.PAST or among(words[first], "modals"):
        return
    if is_content(words[first]) or form_of(words[first]):
        yield first
    for at in range(first + 1, len(words) - 1):
        if words[at] in ("you", ";", "he", "she", "they") or among(words[at], "subordinators"):
            return
        if words[at] == "to" and form_of(words[at + 1]) is Form.BASE:
            return
        if words[at] in (",", "and", "but") and (verb := _next_word(words, at + 1)) < len(words):
            if form_of(words[verb]) is Form.BASE and is_chiefly_verb(words[verb]):
                yield verb
            elif among(words[verb], "determiners"):
                return
