"""What the table wants to hear: how much gore, how many words, and which subjects never."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, get_args

from narrator.language import lexicon
from narrator.language.sentences import sentences
from narrator.user.settings import Gore, Length, Settings

T = TypeVar("T")


@dataclass(frozen=True)
class Taste:
    gore: Gore = "pulp"
    length: Length = "medium"
    avoid: tuple[str, ...] = ()

    @classmethod
    def of(cls, settings: Settings, steer: str = "") -> "Taste":
        """The settings, nudged by a steer such as "gorier". Nothing overrides `--gore none`."""
        words = lexicon.words_of(steer)
        asked = set()
        for found in lexicon.find("steer", words):
            denied = {"less", "no", "not", "too", "without"} & {*words[: found.start][-2:]}
            asked.add(_OPPOSITES[found.kind] if denied else found.kind)
        gore = settings.gore
        if gore != "none":
            gore = _nudged(get_args(Gore), gore, ("gorier" in asked) - ("milder" in asked))
        step = ("longer" in asked) - ("shorter" in asked)
        taste = cls(gore, _nudged(get_args(Length), settings.length, step), settings.avoid)
        return cls("none", taste.length, taste.avoid) if taste.shuns("blood") else taste

    @property
    def tags(self) -> set[str]:
        return {"clean"} if self.gore == "none" else {"bloody", self.gore}

    def allows(self, text: str) -> bool:
        """Whether a player's own words may be repeated: a `keep` filter for `retell`."""
        if self.gore == "none" and any(lexicon.find("adult", lexicon.words_of(text))):
            return False
        return not self.shuns(text)

    def censor(self, text: str) -> str:
        """Prose written elsewhere, without the sentences that `allows` would refuse."""
        if self.allows(text):
            return text
        kept = (" ".join(filter(self.allows, sentences(each))) for each in text.split("\n\n"))
        return "\n\n".join(filter(None, kept))

    def shuns(self, text: str) -> bool:
        """Whether the text touches a subject given to `--avoid`."""
        if not self.avoid:
            return False
        folded = text.casefold()
        single, phrases = self._avoided
        return any(phrase in folded for phrase in phrases) or any(
            not single.isdisjoint(lexicon.stems(word)) for word in lexicon.words_of(text)
        )

    @cached_property
    def _avoided(self) -> tuple[frozenset[str], tuple[str, ...]]:
        words = {word for topic in self.avoid for word in _subjects(lexicon.words_of(topic))}
        # Scripts that put no space between words can only be searched as they stand.
        return frozenset(words), tuple(each.casefold() for each in self.avoid if not each.isascii())


_OPPOSITES = {"gorier": "milder", "milder": "gorier", "longer": "shorter", "shorter": "longer"}


def _subjects(words: Iterable[str]) -> Iterable[str]:
    """In "harm to eyes": eye, and all that the lexicon files with it."""
    meant = [word for word in words if word.isalnum() and word not in lexicon.entries("small")]
    for word in [word for word in meant if word not in lexicon.entries("vague")] or meant:
        yield from lexicon.stems(word)
        for topic in lexicon.kinds("topic"):
            if not set(topic.split()).isdisjoint(lexicon.stems(word)):
                yield from lexicon.entries("topic", topic)


def _nudged(scale: Sequence[T], value: T, step: int) -> T:
    return scale[max(0, min(len(scale) - 1, scale.index(value) + step))]
