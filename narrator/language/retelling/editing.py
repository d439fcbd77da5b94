"""Joins up what is left of a line once it is cut, with quotation marks round the hero's speech."""

import re
from itertools import groupby

from narrator.language.inflection import capitalised
from narrator.language.retelling.cuts import CUT, HERO, JOINTS, STOPS, Talk, tagged
from narrator.language.retelling.grammar import (
    after_adverbs,
    among,
    is_chiefly_verb,
    lemma,
    word_at,
)
from narrator.language.retelling.shift import without_stop
from narrator.language.retelling.tidy import ASIDE, plain_words
from narrator.language.sentences import sentences
from rules.text import words

_LEAD = 7  # words; how far speech may stand from its "I say"
_FILLER = 3  # words; a sentence cannot simply close up over a longer cut
_TAKEN_BACK = (
    r"(?is)^[^\"]*(?:[.,!-] (?:\w+, )?actually,|\b(?:no,? wait|wait,? no|scratch that)[,.!]?)"
    r"(?: [\w' ]{1,16},)? (?=i\b)"
)
_DOERS = (*HERO, "he", "she", "we")


def edited(line: str, talk: Talk = "") -> str:
    """The story and speech in a line; "" if it has none. What the player quoted is kept whole."""
    line = re.sub(_TAKEN_BACK, "", line)
    told = cut = ""
    for tag, run in groupby(tagged(line, talk), lambda pair: pair[1]):
        tokens = [token for token, _ in run]
        text = line[tokens[0].start : tokens[-1].end]
        if tag == CUT or not words(text):
            cut += f" {text}"
        else:
            told, cut = (_with_story, _with_speech)[tag](told, cut, text), ""
    return _before(told, cut)


def _with_story(told: str, cut: str, text: str) -> str:
    """What is told so far and then more story, unless it hangs on the words that were cut."""
    told, text = _before(told, cut), text.lstrip(",.;:!?-– ")
    first, *rest = said = words(text)
    opening = word_at(said, after_adverbs(said, first in JOINTS))
    has_subject, has_verb = opening in _DOERS, is_chiefly_verb(lemma(opening))
    lost = words(re.split(r"[.!?] ", cut)[-1])
    anothers = has_verb and not {"he", "she", "they", "it"}.isdisjoint(lost)
    stands = has_subject or has_verb or first in JOINTS or not text[0].islower() or _is_open(told)
    if anothers or (len(lost) > _FILLER and not stands):
        return _without_this_sentence(told, text)
    if told.endswith('"') and (text[0].islower() or _introduces(rest[:1])):
        told = re.sub(r'\."$', ',"', told)
    elif _is_closed(told):
        text = capitalised(text) if told else text
    elif (has_subject or has_verb) and first not in JOINTS and not _is_open(told):
        told += ","
    return f"{told} {text}".lstrip()


def _without_this_sentence(told: str, text: str) -> str:
    return " ".join([_before(told, "."), *sentences(text)[1:]]).strip()


def _with_speech(told: str, cut: str, text: str) -> str:
    """What is told so far, and then these words in quotation marks."""
    if words(text)[0] in JOINTS and not (
        _is_closed(_before(told, cut)) or _introduces(words(told))
    ):
        return _with_story(told, cut, text)  # "I strike, because he lied" says nothing aloud
    said = " ".join(re.sub(ASIDE, "", text).replace('"', "'").split())
    said = re.sub(r"^I\S* (?:\w+ ){,3}say, ", "", said)
    body, stop = without_stop(re.sub(r"\bi\b", "I", said).lstrip(".!? ").strip(",:*_- "))
    if not (plain_words(body) or (words(body) and _introduces(words(told)))):  # a stray "Okay."
        return _before(told, f"{cut} {text}")
    asks = among(words(body)[0], "question words")
    quoted = f'"{capitalised(body)}{stop or ("?" if asks else ".")}"'
    if told.endswith('"'):
        return f"{told[:-1]} {quoted[1:]}"
    lead = re.sub(r"(?:\b(?:go|goes)|['’]?m like| am like)$", _says, _before(told, cut))
    if not _is_closed(lead):
        is_tag = re.search(r'" \w+ \w+$', lead)  # the "I say" of what was said before
        lead += "," if _introduces(words(lead)) and not is_tag else "."
    return f"{lead} {quoted}".lstrip()


def _introduces(lead: list[str]) -> bool:
    """Whether speech may follow these words, as it may "I ask the monk, softly"."""
    return any(among(word, "speech verbs", "cries") for word in lead[-_LEAD:])


def _before(told: str, cut: str) -> str:
    """What is told, with a stop if the cut has taken its own."""
    told = told.removesuffix(" '").rstrip(",;:- ")  # as of "'cause"
    ends = not STOPS.isdisjoint(re.sub(ASIDE, "", cut))
    return f"{told}." if ends and not _is_closed(told) else told


def _says(verb: re.Match[str]) -> str:
    return {"go": "say", "goes": "says"}.get(verb[0], " say")


def _is_closed(told: str) -> bool:
    return told.rstrip('*_"”')[-1:] in ("", *STOPS)


def _is_open(told: str) -> bool:
    """Whether its last word needs another after it."""
    last = "" if _is_closed(told) else words(told)[-1]
    return last in ("i", "to", *JOINTS) or among(last, "unfinished", "modals")
