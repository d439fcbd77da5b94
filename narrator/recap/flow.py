"""Turns are told one at a time. This joins them up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from narrator.english.pronouns import PRONOUNS
from narrator.recap.naming import acts
from narrator.recap.shots import Sentence, Shot
from narrator.recap.vocabulary import lines, listing


class Flow:
    """Remembers what one film has said, so that it does not say it again."""

    def __init__(self) -> None:
        self._bridges: Counter[str] = Counter()
        self._heard: set[str] = set()

    def through(self, shots: Sequence[Shot]) -> list[Shot]:
        """One scene's shots, with a bridge into every other move."""
        joined: list[Shot] = []
        bridged = False
        for shot in shots:
            sentences = list(self._fresh(shot.sentences))
            bridge = "" if bridged or not joined else self._bridge(joined[-1], shot, sentences)
            if bridged := bool(bridge):
                sentences[0] = replace(sentences[0], text=f"{bridge} {sentences[0].text}")
            joined.append(replace(shot, sentences=sentences))
        return joined

    def _fresh(self, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
        """Without the stock lines heard before, unless the next sentence leans on one."""
        sentences = list(dict.fromkeys(sentences))
        for sentence, following in zip_longest(sentences, sentences[1:]):
            needed = following and following.text.split()[0] in listing("leaning words")
            if needed or sentence.stock not in self._heard:
                yield sentence
            self._heard.update(filter(None, [sentence.stock]))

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
