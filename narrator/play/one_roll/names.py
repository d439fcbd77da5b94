"""The hero and the foes, where a description names them."""

import re
from pathlib import Path

from narrator.language.inflection import plural, singular
from narrator.language.lexicon import entries
from rules.content import Pronoun
from rules.text import without_dialogue

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_ACTS = re.compile(r"[a-z-]+(?:s|ed|ly)|ran|drew|threw|swung|spun|leapt|took|slid|dove|flew")
_NOT_A_NAME = re.compile(
    "i|s?he|they|it|we|you|an?|the|my|his|her|their|y?our|this|that|these|those|then|and|but|so|as"
    "|with|in|on|at|one|two|three|four|five|six|both|all|ok|okay|just|first|now|slow|when|while"
    r"|after|before|if|no|oh|\w{4,}ing|\w{5,}ly"
)


def hero_in(text: str) -> str | None:
    """The name that opens a third-person sentence: "Arika leaps", "Iron Fist Weng spins"."""
    told = without_dialogue(text)
    if re.search(r"\b(?:I|my)\b(?! character)", told, re.IGNORECASE):
        return None
    for sentence in re.split(r"[.!?,]", told)[:3]:
        words = _WORD.findall(sentence)[:5]
        length = next((n for n, word in enumerate(words) if word[0].islower()), 0)
        name = words[:length]
        if name and _ACTS.fullmatch(words[length]) and not _NOT_A_NAME.fullmatch(name[0].lower()):
            return " ".join(name)
    return None


def pronouns_in(text: str) -> Pronoun:
    """Only what must be the hero's counts: "his" and "him" are as often the foe's."""
    told = without_dialogue(text).casefold()
    if re.search(r"\b(?:i|my)\b", told):
        return "they"
    if re.search(r"\b(?:she|herself)\b|\bher (?!and\b|in\b|with\b)\w", told):
        return "she"
    own = r"\b(?:he|himself)\b|\b(?:with|draws|swings|spins|raises|throws|whips) his\b"
    return "he" if re.search(own, told) else "they"


def foes_in(text: str) -> str | None:
    lines = Path(__file__).with_name("foes.txt").read_text("utf-8").splitlines()
    known = {word for line in lines if not line.startswith("#") for word in line.split()}
    # "my ninja rope" is gear, not a foe.
    theirs = re.sub(r"\b(?:my|her|his|their|like an?) \w+", "", without_dialogue(text).casefold())
    theirs = re.sub(r"\b\w+ (?:cage|pit|statue|skin|mask|style|stance|claw)\b", "", theirs)
    # One archer or bouncer is a face in the crowd, and not the whole of it.
    nouns = (singular(w) for w in _WORD.findall(theirs) if w not in entries("person", "role"))
    return next((plural(noun) for noun in nouns if noun in known), None)


def foes_pronouns(text: str, heros: Pronoun) -> Pronoun:
    """Whichever the description uses that is not the hero's."""
    words = set(re.findall(r"\w+", text.casefold()))
    if words & {"he", "him", "his"} and (heros != "he" or "i" in words):
        return "he"
    return "she" if words & {"she", "her"} and (heros != "she" or "i" in words) else "they"
