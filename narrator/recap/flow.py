"""Turns are told one at a time. This joins them up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from narrator.english.pronouns import PRONOUNS
from narrator.recap.naming import acts
from narrator.recap.shots import Sentence, Shot
from narrator.recap.vocabulary import lines


class Flow:
    """Remembers what one film has said, so that it does not say it again."""

    def __init__(self) -> None:
        self._bridges: Counter[str] = Counter()
        self._colour: set[str] = set()

    def through(self, shots: Sequence[Shot]) -> list[Shot]:
        """One scene's shots, with a bridge into every other move."""
        joined: list[Shot] = []
        bridged = False
        for shot in shots:
            sentences = [each for each in shot.sentences if self._is_new(each)]
            bridge = "" if bridged or not joined else self._bridge(joined[-1], shot, sentences)
            if bridged := bool(bridge):
                sentences[0] = replace(sentences[0], text=f"{bridge} {sentences[0].text}")
            joined.append(replace(shot, sentences=sentences))
        return joined

    def _is_new(self, sentence: Sentence) -> bool:
        if sentence.job != "colour":
            return True
        new = sentence.text not in self._colour
        self._colour.add(sentence.text)
        return new

    def _bridge(self, last: Shot, shot: Shot, sentences: Sequence[Sentence]) -> str:
        if not (shot.hero and last.hero and sentences and shot.mood != "none" != last.mood):
            return ""
        if not any(acts(sentences[0].text, name) for name in (shot.hero.name, shot.hero.called)):
            return ""
        kind = last.mood if shot.hero == last.hero else "elsewhere"
        choices = lines(f"bridge {kind}")
        self._bridges[kind] += 1
        # When every bridge has been heard, go as long again without one.
        at = (self._bridges[kind] - 1) % (2 * len(choices))
        their = PRONOUNS[shot.hero.pronouns].possessive
        return choices[at].format(their=their) if at < len(choices) else ""
