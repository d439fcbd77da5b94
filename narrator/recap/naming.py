"""What people are called: a full name once, then a short one, and a pronoun where it is clear."""

import re
from collections.abc import Sequence

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.grammar import Form, as_verb, is_adverb
from narrator.language.word_table import look_up
from narrator.recap.film import Part
from narrator.recap.shots import Clip
from narrator.recap.vocabulary import WORDS
from rules.text import quotations, words

_MEMORY = 3  # clips for which a reader keeps hold of who "she" is


class Naming:
    """Remembers whom one film has introduced."""

    def __init__(self, cast: Sequence[Part]) -> None:
        self._cast = cast
        self._introduced: set[Part] = set()

    def paragraph(self, clips: Sequence[Clip], crowd: frozenset[str]) -> str:
        """The clips as one paragraph, given the pronouns that nameless people in it may take."""
        told: list[str] = []
        for clip in clips:
            text, lately = clip.text, " ".join(told[-_MEMORY:])
            for part in self._cast if clip.job != "typed" else ():
                text = self._introduce(text, part)
                if part.called in lately and self._owns_pronoun(part, f"{lately} {text}", crowd):
                    text = _with_pronoun(text, part)
            told.append(text)
        return " ".join(told)

    def _introduce(self, text: str, part: Part) -> str:
        if part.called not in part.name:
            return text
        spoken = list(quotations(text))

        def due(found: re.Match[str]) -> str:
            if any(start < found.start() < end for start, end in spoken):
                return found[0]
            if part in self._introduced:
                return part.called
            self._introduced.add(part)
            if not part.star:
                return found[0]  # a script knows how to bring on its own
            acting = acts(text[found.start() :], found[0])
            return (
                f"{part.name}, {_inside(part.billing)}," if part.billing and acting else part.name
            )

        names = f"{re.escape(part.name)}|{re.escape(part.called)}"
        return re.sub(rf"(?<![\w-])(?:{names})(?![\w-])", due, text)

    def _owns_pronoun(self, part: Part, text: str, crowd: frozenset[str]) -> bool:
        """Whether a "she" or a "he" in this text could be nobody but `part`."""
        if part.pronouns not in {"she", "he"} - crowd:
            return False
        rivals = (each for each in self._cast if each != part and each.pronouns == part.pronouns)
        return not any(rival.called in text for rival in rivals)


def _inside(billing: str) -> str:
    """For mid-sentence: "Caravan guard" loses its capital, and a title or a name does not."""
    first, _, rest = billing.partition(" ")
    common = first.istitle() and look_up(first.lower()).is_listed
    return billing.lower() if common and rest.islower() else billing


def _with_pronoun(text: str, part: Part) -> str:
    """With a pronoun where the first sentence has them as its subject, or as an owner."""
    found = re.match(rf'(?:[^".]*? )??({re.escape(part.called)})(\'s (?!been|\w+ing\b))?', text)
    if not found:
        return text
    before, pronouns = text[: found.start(1)], PRONOUNS[part.pronouns]
    starts_clause = not before or "".join(words(before)[-1:]) in WORDS.listing("before subjects")
    if found[2]:
        word = f"{pronouns.possessive} "
    elif starts_clause and acts(text[found.start(1) :], part.called):
        word = pronouns.subject
    else:
        return text
    return before + (word if before else capitalised(word)) + text[found.end() :]


def acts(text: str, name: str) -> bool:
    """Whether the text opens with this person doing something, alone."""
    if not text.startswith(f"{name} "):
        return False
    word = "".join(words(text[len(name) :][:40])[:1])
    verb = as_verb(word, guess=True)
    return is_adverb(word) or (verb is not None and verb[1] in (Form.THIRD, Form.AUXILIARY))
