"""Cuts the player's own words out of a line: the nouns that the network tagged, and speech."""

import re
from typing import TYPE_CHECKING

from narrator.language.word_table import UNLISTED, look_up, small_words
from rules.text import Token, dialogue, words

if TYPE_CHECKING:
    from narrator.language.reader.network import Guess

_LEAST = 0.3  # the chance below which a token is no part of a phrase
_PEOPLE = ("target", "addressed")
# As in: I shout, get down! And I fire.
_REPORTED = re.compile(
    r"\b(?:say|shout|yell|whisper|scream|growl|mutter|snarl|bellow|roar|ask)s?(?: to \w+)?[,:] +"
    r"(?:\([^)]*\) *)?(?!and |then |\w+ing )(\w[^.!?*]*?)([.!?]+|$|(?=,? (?:and|as) I\b))",
    re.IGNORECASE,
)
_NARRATING = frozenset({"i", "i'm", "im", "we", "he", "she", "him", "them", "his", "their", "*"})


def noun_phrase(text: str, guessed: "Guess", tag: str) -> tuple[str, float]:
    """The likeliest run of words with a tag, and its chance; ("", 0) if there is none.

    A person keeps their article, and a thing loses it.
    """
    tokens = guessed.tokens
    chances = [p if each.is_word else 0 for each, p in zip(tokens, guessed.tags[tag], strict=True)]
    nouns = [at for at, token in enumerate(tokens) if not _is_small(token)]
    peak = max(nouns, key=chances.__getitem__, default=None)
    if peak is None or chances[peak] < _LEAST:
        return "", 0.0
    first = last = peak
    while first and _goes_with(text, tokens[first - 1], tokens[first], chances[first - 1]):
        first -= 1
    while tokens[last + 1 :] and _goes_with(text, *tokens[last : last + 2], chances[last + 1]):
        last += 1
    while _is_small(tokens[last]) and tokens[last].folded != "one":
        last -= 1
    while _is_small(tokens[first]):
        first += 1
    phrase = re.sub(r"['’][sS]$", "", text[tokens[first].start : tokens[last].end])
    common = first == 0 and tag not in _PEOPLE and phrase[1:].islower()
    if text.isupper() or (common and look_up(tokens[0].folded).traits):
        phrase = phrase.lower()
    if tag in _PEOPLE and not phrase[0].isupper() and _is_common_noun(tokens[first]):
        phrase = f"{'my' if first and tokens[first - 1].folded == 'my' else 'the'} {phrase}"
    return phrase, chances[peak]


def speech(text: str, hero: frozenset[str], *, bare: bool) -> str:
    """The hero's words: those in quotation marks, or else those after "I say,".

    With `bare`, an exclamation or a question that tells of nobody's deed is speech as a whole.
    """
    if quoted := dialogue(text):
        return " ".join(quoted)
    if reported := _REPORTED.search(text):
        return reported[1] + reported[2]
    narrates = not (_NARRATING | hero).isdisjoint(words(text, "*"))
    return text.strip() if bare and not narrates and re.search("[!?]", text) else ""


def _goes_with(text: str, one: Token, other: Token, chance: float) -> bool:
    return text[one.end : other.start] == "-" or chance >= _LEAST + 0.1


def _is_small(token: Token) -> bool:
    return not token.is_word or token.folded.replace("'", "") in small_words()


def _is_common_noun(token: Token) -> bool:
    """Unlike a name that was typed without its capital."""
    return look_up(token.folded.removesuffix("'s")).role not in (UNLISTED, "?")
