"""What people are called: a full name once, then a short one, and a pronoun where it is clear."""

import re
from collections.abc import Sequence

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, as_verb, is_adverb
from narrator.recap.film import Part
from narrator.recap.shots import Clip
from rules.text import quotations, without_dialogue, words


class Naming:
    """Remembers whom one film has introduced."""

    def __init__(self, cast: Sequence[Part]) -> None:
        self._cast = cast
        self._introduced: set[Part] = set()

    def paragraph(self, clips: Sequence[Clip]) -> str:
        """The clips as one paragraph. What someone typed is left as it is."""
        told: list[str] = []
        for clip in clips:
            text = clip.text
            for part in self._cast if clip.job != "typed" else ():
                text = self._introduce(text, part)
                if told and acts(text, part.called) and self._is_only_about(told[-1], part):
                    text = capitalised(part.pronouns) + text.removeprefix(part.called)
            told.append(text)
        return " ".join(told)

    def _introduce(self, text: str, part: Part) -> str:
        if part.called == part.name or part.called not in part.name:
            return text
        spoken = list(quotations(text))

        def due(found: re.Match[str]) -> str:
            if any(start < found.start() < end for start, end in spoken):
                return found[0]
            if part in self._introduced:
                return part.called
            self._introduced.add(part)
            return part.name if part.star else found[0]  # a script knows how to bring on its own

        names = f"{re.escape(part.name)}|{re.escape(part.called)}"
        return re.sub(rf"(?<![\w-])(?:{names})(?![\w-])", due, text)

    def _is_only_about(self, text: str, part: Part) -> bool:
        """Whether a "she" or "he" after this text could be nobody but `part`."""
        others = {"he": {"he", "him"}, "she": {"she", "woman", "girl", "lady"}}.get(part.pronouns)
        rivals = (each for each in self._cast if each != part and each.pronouns == part.pronouns)
        return (
            others is not None
            and (acts(text, part.name) or acts(text, part.called))
            and others.isdisjoint(words(without_dialogue(text)))
            and not any(rival.called in text for rival in rivals)
        )


def acts(text: str, name: str) -> bool:
    """Whether the text opens with this person doing something, alone."""
    if not text.startswith(f"{name} "):
        return False
    word = "".join(words(text[len(name) :][:40])[:1])
    verb = as_verb(word, guess=True)
    return is_adverb(word) or (verb is not None and verb[1] in (Form.THIRD, Form.AUXILIARY))
