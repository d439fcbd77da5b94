"""Turns are told one at a time. This joins them up, and varies what the heroes are called."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from narrator.english.grammar import Form, form_of, is_adverb
from narrator.english.pronouns import PRONOUNS
from narrator.english.sentences import without_dialogue
from narrator.english.words import capitalised
from narrator.recap.film import Part
from narrator.recap.shots import Sentence, Shot
from narrator.recap.vocabulary import lines


class Flow:
    """Remembers what one film has said, so that it does not say it again."""

    def __init__(self, cast: Sequence[Part]) -> None:
        self._stars = [part for part in cast if part.star]
        self._others = [part for part in cast if not part.star]
        self._bridges: Counter[str] = Counter()
        self._colour: set[str] = set()
        self._introduced: set[Part] = set()

    def through(self, shots: Sequence[Shot]) -> list[Shot]:
        """One scene's shots, with a bridge into every other move."""
        self._introduced.clear()
        joined: list[Shot] = []
        bridged = False
        for shot in shots:
            sentences = [each for each in shot.sentences if self._is_new(each)]
            bridge = "" if bridged or not joined else self._bridge(joined[-1], shot, sentences)
            if bridged := bool(bridge):
                sentences[0] = replace(sentences[0], text=f"{bridge} {sentences[0].text}")
            joined.append(replace(shot, sentences=sentences))
        return joined

    def named(self, sentences: Sequence[str]) -> str:
        """A paragraph: a full name once a scene, and a pronoun where no one else could be meant."""
        told: list[str] = []
        for sentence in sentences:
            for star in self._stars:
                sentence = self._shortened(sentence, star)
                if told and self._is_plain_who(told[-1], sentence, star):
                    sentence = capitalised(star.pronouns) + sentence[len(_short(star)) :]
            told.append(sentence)
        return " ".join(told)

    def _is_new(self, sentence: Sentence) -> bool:
        if sentence.job != "colour":
            return True
        new = sentence.text not in self._colour
        self._colour.add(sentence.text)
        return new

    def _bridge(self, last: Shot, shot: Shot, sentences: Sequence[Sentence]) -> str:
        if not (shot.hero and last.hero and sentences and shot.mood != "none" != last.mood):
            return ""
        if not any(_acts(sentences[0].text, name) for name in (shot.hero.name, _short(shot.hero))):
            return ""
        kind = last.mood if shot.hero == last.hero else "elsewhere"
        choices = lines(f"bridge {kind}")
        self._bridges[kind] += 1
        # When every bridge has been heard, go as long again without one.
        at = (self._bridges[kind] - 1) % (2 * len(choices))
        their = PRONOUNS[shot.hero.pronouns].possessive
        return choices[at].format(their=their) if at < len(choices) else ""

    def _shortened(self, sentence: str, star: Part) -> str:
        if star.name not in sentence:
            return sentence
        if star in self._introduced and without_dialogue(sentence) == sentence:
            return sentence.replace(star.name, _short(star))
        self._introduced.add(star)
        return sentence

    def _is_plain_who(self, last: str, sentence: str, star: Part) -> bool:
        name = _short(star)
        if star.pronouns not in ("she", "he") or not _acts(sentence, name) or name not in last:
            return False
        rivals = [each for each in (*self._stars, *self._others) if each != star]
        if any(each.pronouns == star.pronouns and _short(each) in last for each in rivals):
            return False
        if star.pronouns == "he":  # as most foes are
            return _acts(last, name) and not re.search(r"\b(?:him|he)\b", last + " " + sentence)
        return not re.search(r"\b(?:woman|girl|lady)\b", last)


def _short(part: Part) -> str:
    return part.short or part.name


def _acts(sentence: str, name: str) -> bool:
    """Whether the sentence opens with this person doing something, alone."""
    if not sentence.startswith(f"{name} "):
        return False
    word = sentence[len(name) + 1 :].partition(" ")[0].rstrip(",.")
    return form_of(word) is Form.THIRD or is_adverb(word)
