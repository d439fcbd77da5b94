"""Quotation marks for what a player has the hero say without them."""

from itertools import takewhile

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import (
    GAP,
    Form,
    among,
    form_of,
    holds,
    is_content,
    is_person,
    is_quote,
    is_stop,
    opens_noun,
    opens_object,
    word_at,
)

_LONGEST = 40  # tokens


def joined(tokens: list[str]) -> str:
    text = ""
    for token in tokens:
        closed_up = is_stop(token) or token in ",;:—" or text[-1:] in ("", "—", "$")
        text += token if closed_up else " " + token
    return text


def with_speech_quoted(tokens: list[str]) -> list[str]:
    """`I say , run ! And I kick` gives `I say , "Run!" and I kick`."""
    quoted: list[str] = []
    at = 0
    while at < len(tokens):
        verb_end, start = _speech_after(tokens, at)
        end = _end_of_speech(tokens, start) if start else 0
        words = ["I" if token == "i" else token for token in tokens[start:end] if token != GAP]
        if not any(word[0].isalnum() for word in words):
            quoted.append(tokens[at])
            at += 1
            continue
        goes_on = word_at(tokens, end) in ("and", "then", "as", "before", "while")
        speech = capitalised(joined(words)).rstrip(",.")
        stop = "" if speech[-1] in "!?" else "," if goes_on else "."
        quoted += [*tokens[at:verb_end], ",", f'"{speech}{stop}"']
        if goes_on:
            quoted.append(tokens[end].lower())
        at = end + goes_on
    return quoted


def _speech_after(tokens: list[str], at: int) -> tuple[int, int]:
    """Where the verb of speech at `at` ends, listener included, and where the speech starts."""
    if not among(tokens[at], "speech verbs", "cries"):
        return 0, 0
    noun = among(word_at(tokens, at - 1), "determiners", "prepositions", "adjectives")
    if (noun and tokens[at - 1] != "to") or any(map(is_quote, tokens[max(0, at - 3) : at])):
        return 0, 0
    end = at + 1 + (word_at(tokens, at + 1) == "out")
    listener = end + (word_at(tokens, end) in ("to", "at"))
    if word_at(tokens, listener) in ("him", "her", "them"):
        end = listener + 1
    elif opens_noun(word_at(tokens, listener)) and is_person(word_at(tokens, listener + 1)):
        end = listener + 2
    end = _after_manner(tokens, end)
    start = end
    while word_at(tokens, start) in (",", ":", GAP):
        start += 1
    marks = tokens[end:start]
    if start >= len(tokens) or is_quote(tokens[start]) or not _is_speech(tokens, at, start, marks):
        return 0, 0
    return end, start


def _after_manner(tokens: list[str], at: int) -> int:
    """Past the ", very pleasantly" or ", smiling" that can stand before what is said."""
    if word_at(tokens, at) != "," or "," not in tokens[at + 2 : at + 5]:
        return at
    end = tokens.index(",", at + 2)
    manner = tokens[end - 1].endswith("ly") or form_of(tokens[end - 1]) is Form.ING
    return end if manner and tokens[at + 1].islower() else at


def _is_reported(tokens: list[str], start: int) -> bool:
    """Whether the words are told of, as in "that he is late", and not given as they were said."""
    ahead = tokens[start : start + _LONGEST]
    words = [word.lower() for word in takewhile(lambda token: not is_stop(token), ahead)]
    asked = word_at(tokens, start + len(words)).endswith("?")
    if asked or {"you", "your", "you're"} & {*words} or tokens[start][0].isupper():
        return False
    inverted = form_of(word_at(words, 1)) is Form.AUXILIARY
    return among(word_at(words, 0), "openers of reports") and not inverted


def _is_speech(tokens: list[str], verb: int, start: int, marks: list[str]) -> bool:
    first, said = tokens[start], tokens[verb].lower()
    capital = first[0].isupper() and first != "I"
    if ":" in marks:
        return True
    if said in ("go", "goes") or first.lower() in ("and", "then", "as", "but", "before", "while"):
        return False
    if _is_reported(tokens, start):
        return False
    if "," in marks:
        if word_at(tokens, _end_of_speech(tokens, start) - 1) == "?" and not capital:
            return not holds(tokens[start : start + _LONGEST], "table talk")
        deed = form_of(first) is Form.ING or _is_deed(tokens, start)
        says = among(said, "speech verbs") and not deed
        return capital or says or (among(first, "openers of speech") and not form_of(first))
    takes_a_person = said.startswith(("tell", "told", "ask", "call"))
    return not takes_a_person and (capital or among(first, "openers of speech"))


def _end_of_speech(tokens: list[str], start: int) -> int:
    """Speech runs on until the hero does something again."""
    for at in range(start + 1, min(len(tokens), start + _LONGEST)):
        word, new_sentence = tokens[at].lower(), is_stop(tokens[at - 1])
        if is_quote(tokens[at]):
            return at
        if word in ("and", "then", "as", "before", "while"):
            after = at + 1 + (word_at(tokens, at + 1) == "then")
            if word_at(tokens, after) == "i" or _is_deed(tokens, after):
                return at
        if new_sentence and (word in ("i", "he", "she", "they", "my") or _is_deed(tokens, at)):
            return at
    return min(len(tokens), start + _LONGEST)


def _is_deed(tokens: list[str], at: int) -> bool:
    word, following = word_at(tokens, at), word_at(tokens, at + 1)
    if not (is_content(word) and form_of(word)) or following in (
        "you",
        "your",
        "me",
        "this",
        "that",
    ):
        return False
    return opens_object(following) or among(word, "action verbs")
