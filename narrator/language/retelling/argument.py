"""In a duel of words, players type what the hero says as often as what the hero does."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, among, form_of, holds, is_adverb
from narrator.language.sentences import sentences

_ME = frozenset(("i", "me", "my", "mine", "myself", "we", "us", "our"))
_YOU = frozenset(("you", "your", "yours", "yourself", "yourselves"))
_LEADS = frozenset(("then", "and", "so", "ok", "okay", "now", "next", "finally"))
_CLAIMS = frozenset(("think", "believe", "know", "doubt", "wonder", "suppose", "swear", "saw"))
_SAYING = r"(?i)i (?:say|reply|answer|ask|shout|tell)(?: (?:to )?(?:him|her|them))?(?: that)?[,:]? "
_REPORTED = r"(?i) (?:that|why|whether|how|who|where|what) "
_AN_ASIDE = 8  # words; "Can I use the bowl?" is for the GM, but a longer question is rhetoric
STAND_IN = "all is well"


@dataclass(frozen=True)
class Part:
    text: str
    spoken: bool


def parts(line: str, names: Iterable[str]) -> Iterator[Part]:
    """Runs of deeds, as typed, and runs of speech that had no quotation marks."""
    for spoken, run in _runs(line, names):
        yield Part(" ".join(_as_said(each) if spoken else each for each in run), spoken)


def with_quotation_marks(line: str, names: Iterable[str]) -> str:
    """The line with its speech marked, and not a word changed."""
    runs = ((spoken, " ".join(run)) for spoken, run in _runs(line, names))
    return " ".join(f'"{text}"' if spoken else text for spoken, text in runs)


def reported(deed: str) -> tuple[str, str]:
    """A deed with a stand-in for the claim that ends it, and that claim, which needs no retelling.

    "I tell her that he sold the rice" must not be moved into the present tense.
    """
    found = re.search(_REPORTED, deed)
    claim = deed[found.end() :].rstrip(".!? ") if found else ""
    if (
        not found
        or len(claim.split()) < 3
        or _ME & {*_words(claim)}
        or re.search(r'[.!?"“]', claim)
    ):
        return deed, ""
    return deed[: found.end()] + STAND_IN, claim


def is_put_to_a_foe(question: str) -> bool:
    """Whether a question in the middle of an argument is part of it, and not one for the GM."""
    words = _words(question)
    if holds(words, "table talk") or {"yin", "yang", "chi", "resilience"} & {*words}:
        return False
    return bool(_YOU & {*words}) or not _ME & {*words} or len(words) > _AN_ASIDE


def _runs(line: str, names: Iterable[str]) -> Iterator[tuple[bool, Iterator[str]]]:
    own = {word for name in names for word in _words(name)}
    return groupby(sentences(line), lambda sentence: _is_speech(sentence, own))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _is_speech(sentence: str, names: set[str]) -> bool:
    words = _words(sentence)
    if not words or re.search(r'["“”「]|(?:^|\s)[\'‘]\w', sentence) or holds(words, "table talk"):
        return False
    if _YOU & {*words} or sentence.rstrip().endswith("?"):
        return True
    first = next((word for word in words if word not in _LEADS and not is_adverb(word)), "")
    if first in names or form_of(first) is Form.THIRD:
        return False
    # "I" makes a deed at the start, or after "With a smile,". In "I have seen it" it makes a claim.
    for clause in sentence.split(","):
        subject, *rest = [word for word in _words(clause) if word not in _LEADS] or [""]
        verb = next((word for word in rest if not is_adverb(word)), "")
        if subject == "i" and verb not in _CLAIMS and not among(verb, "statives"):
            past = form_of(verb) in (Form.AUXILIARY, Form.PAST) or verb in ("m", "ve", "don")
            if not past:
                return False
    return True


def _as_said(sentence: str) -> str:
    said = sentence[found.end() :] if (found := re.match(_SAYING, sentence)) else sentence
    said = capitalised(re.sub(r"\bi\b", "I", said.strip()))
    return said if said.endswith((*".!?…。！？",)) else f"{said}."
