"""What people are called: a full name once, then a short one, and a pronoun where it is clear."""

import re
from collections.abc import Iterable, Sequence

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
)
from narrator.recap.film import Part
from rules.text import quotations

_MEMORY = 4  # sentences for which a reader keeps hold of who "she" is


class Naming:
    def __init__(self, cast: Sequence[Part]) -> None:
        self._cast = cast
        self._introduced: set[Part] = set()

    def paragraph(self, sentences: Iterable[tuple[str, frozenset[str]]]) -> str:
        """Each sentence comes with the pronouns of the nameless people who may be in it."""
        told: list[str] = []
        crowd_before: frozenset[str] = frozenset()
        for sentence, crowd in sentences:
            last, lately = "".join(told[-1:]), " ".join(told[-_MEMORY:])
            present = [part for part in self._cast if _is_in(f"{lately} {sentence}", part)]
            for part in present:
                sentence = self._introduce(sentence, part)
                rivals = [p for p in present if p != part and p.pronouns == part.pronouns]
                if part.pronouns in ("she", "he") and not any(_is_in(last, p) for p in rivals):
                    alone = part.star and not rivals and part.pronouns not in crowd | crowd_before
                    sentence = _varied(sentence, lately if alone else last, part, alone=alone)
            told.append(sentence)
            crowd_before = crowd
        return " ".join(told)

    def _introduce(self, sentence: str, part: Part) -> str:
        if part.called == part.name or part.called not in part.name:
            return sentence
        for found in reversed(mentions := _mentions(sentence, part.name, part.called)):
            first = found is mentions[0] and part not in self._introduced
            full = part.name if part.star else found[0]  # a script knows how to bring on its own
            sentence = _put(sentence, found.start(), found.end(), full if first else part.called)
        if mentions:
            self._introduced.add(part)
        return sentence


def acts(sentence: str, name: str) -> bool:
    """Whether the sentence opens with this person doing something, alone."""
    word = sentence.removeprefix(f"{name} ").partition(" ")[0].rstrip(",.")
    return sentence.startswith(f"{name} ") and (_is_finite(word) or is_adverb(word))


def _is_in(text: str, part: Part) -> bool:
    return any(name in text or capitalised(name) in text for name in (part.name, part.called))


def _varied(sentence: str, last: str, part: Part, *, alone: bool) -> str:
    """With pronouns for someone who has just been named. `alone`: nobody else takes them."""
    name = part.called
    if not alone or (part.pronouns == "he" and re.search(r"\bhim\b", sentence)):
        others = "(?:he|him)" if part.pronouns == "he" else "(?:she|woman|girl|lady)"
        plain = acts(last, name) and acts(sentence, name) and not re.search(rf"\b{others}\b", last)
        return capitalised(part.pronouns) + sentence[len(name) :] if plain else sentence
    mentions = _mentions(sentence, name)
    for found in reversed(mentions if name in last else mentions[1:]):
        before, after = sentence[: found.start()], sentence[found.end() :]
        if case := _case(before[-30:].split(), after[:30]):
            pronoun = getattr(PRONOUNS[part.pronouns], case)
            end = found.end() + 2 * (case == "possessive")
            opens = not before.strip()
            sentence = _put(
                sentence, found.start(), end, capitalised(pronoun) if opens else pronoun
            )
    return sentence


def _case(before: list[str], after: str) -> str:
    """Subject, object or possessive; or nothing, where the words around leave doubt."""
    lead, following = "".join(before[-1:]).lower(), re.findall(r"^ (\w+)", after)
    if (before[1:] and before[-1][0].isupper()) or among(lead, "determiners", "adjectives"):
        return ""  # part of a longer name, or "the wounded Mei"
    if re.match(r",? (?:who|whose|the|a)\b", after):
        return ""  # "Mei, who ducks"
    if after.startswith(("'s ", "’s ")):
        word = "".join(after.split()[1:2])  # "Mei's been shot" owns nothing
        return (
            "possessive"
            if is_content(word) and form_of(word) is not Form.ING and word != "been"
            else ""
        )
    finite = bool(following) and _is_finite(following[0])
    if among(lead, "prepositions") and not among(lead, "subordinators"):
        return "" if finite or following == ["and"] else "object"
    if is_chiefly_verb(lemma[0] if (lemma := as_verb(lead)) else ""):
        ends = after[:1] in ",." or among("".join(following), "prepositions")
        return "object" if ends else ""
    opens = not lead or lead[-1] in ",:;" or among(lead, "subordinators", "coordinators")
    return "subject" if opens and finite else ""


def _is_finite(word: str) -> bool:
    guessed = as_verb(word, guess=True) if word.islower() else None
    return guessed is not None and guessed[1] in (Form.THIRD, Form.AUXILIARY)


def _mentions(sentence: str, *names: str) -> list[re.Match[str]]:
    """Where someone is named, other than in speech."""
    spoken = list(quotations(sentence))
    found = re.finditer(rf"(?<![\w-])(?:{'|'.join(map(re.escape, names))})(?![\w-])", sentence)
    return [each for each in found if not any(a < each.start() < b for a, b in spoken)]


def _put(text: str, start: int, end: int, words: str) -> str:
    return text[:start] + words + text[end:]
