"""What the table wants to hear: how much gore, how many words, and which subjects never."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, get_args

from narrator.language import lexicon
from narrator.language.sentences import sentences
from narrator.user.settings import Gore, Length, Settings
from rules.text import is_negation, stem, words

T = TypeVar("T")


@dataclass(frozen=True)
class Taste:
    """The settings that bear on one telling."""

    gore: Gore = "pulp"
    length: Length = "medium"
    avoid: tuple[str, ...] = ()

    @classmethod
    def of(cls, settings: Settings, steer: str = "") -> "Taste":
        """The settings, nudged by a steer such as "gorier". Nothing overrides `--gore none`."""
        typed, asked = words(steer), set()
        for found in lexicon.find("steer", typed):
            before = typed[: found.start][-2:]
            denied = any(is_negation(word) or word in ("less", "too") for word in before)
            asked.add(_OPPOSITES[found.kind] if denied else found.kind)
        gore = settings.gore
        if gore != "none":
            gore = _nudged(get_args(Gore), gore, "gorier" in asked, "milder" in asked)
        length = _nudged(get_args(Length), settings.length, "longer" in asked, "shorter" in asked)
        taste = cls(gore, length, settings.avoid)
        return cls("none", taste.length, taste.avoid) if taste.shuns("blood") else taste

    @property
    def tags(self) -> set[str]:
        """The phrasebook's tags for this much gore."""
        return {"clean"} if self.gore == "none" else {"bloody", self.gore}

    def allows(self, text: str) -> bool:
        """Whether a player's own words may be repeated: a `keep` filter for `retell`."""
        if self.gore == "none" and any(lexicon.find("adult", words(text))):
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
            stem(word.removesuffix("'s")) in single for word in words(text)
        )

    @cached_property
    def _avoided(self) -> tuple[frozenset[str], tuple[str, ...]]:
        single = frozenset(stem(word) for topic in self.avoid for word in _subjects(topic))
        # Scripts that put no space between words can only be searched as they stand.
        return single, tuple(each.casefold() for each in self.avoid if not each.isascii())


_OPPOSITES = {"gorier": "milder", "milder": "gorier", "longer": "shorter", "shorter": "longer"}


def _subjects(avoided: str) -> Iterable[str]:
    """In "harm to eyes": eye, and all that the lexicon files with it."""
    meant = [word for word in words(avoided) if word not in lexicon.entries("small")]
    for word in [word for word in meant if word not in lexicon.entries("vague")] or meant:
        yield word
        for topic in lexicon.kinds("topic"):
            if stem(word) in map(stem, topic.split()):
                yield from lexicon.entries("topic", topic)


def _nudged(scale: Sequence[T], value: T, up: bool, down: bool) -> T:
    if up == down:
        return value
    at = scale.index(value)
    return scale[min(at + 1, len(scale) - 1) if up else max(at - 1, 0)]
