"""Whom the player singled out: "the big guy", "the punk with the gun", "the cook"."""

from dataclasses import dataclass
from functools import lru_cache

from narrator.language import lexicon
from narrator.language.inflection import singular
from narrator.language.lexicon import entries
from narrator.language.reader.blow import READ
from rules.text import without_dialogue


@dataclass(frozen=True)
class Target:
    name: str  # as a telling would put it: "the big punk"
    clues: frozenset[str]

    def likeness(self, face: str) -> int:
        return len(self.clues & _clues(lexicon.words_of(face)))


def likeness(target: str, face: str) -> int:
    """How well a Reading's target fits a description of a foe; 0 if they share nothing telling."""
    telling = [word for word in lexicon.words_of(target) if word not in entries("person", "any")]
    return len(_clues(telling) & _clues(lexicon.words_of(face)))


@lru_cache(maxsize=64)
def read_target(action: str, foes: str) -> Target | None:
    """The first foe whom the line tells apart from the rest."""
    words = lexicon.words_of(without_dialogue(action[-READ:]))
    one = singular(foes)
    own = set(lexicon.words_of(one))
    for at, written in enumerate(words):
        word = written.removesuffix("'s")
        kind = "any" if word in own - {*entries("small")} else _person(word)
        if not kind or (before := _before(words, at)) is None:
            continue
        after = _after(words, at) if word == written else []
        noun = [one] if kind == "any" else [word]
        before = [each for each in before if each not in own]
        if word == "one" and not any(lexicon.find("like", before)):
            before = []  # "the new one" is as likely a gun
        clues = _clues([*before, *after, *([] if kind == "any" else noun)])
        if clues:
            return Target(" ".join(["the", *before, *noun, *after]), clues)
    return _holder(words, one)


def _holder(words: list[str], one: str) -> Target | None:
    """ "I go for the handgun" means whoever is holding it."""
    for at, word in enumerate(words):
        if word == "the" and words[at - 2 : at] in (["go", "for"], ["goes", "for"]):
            weapon = "".join(words[at + 1 : at + 2])
            if lexicon.kind_of("weapon", weapon) in ("gun", "bow", "edge", "point", "blunt"):
                return Target(f"the {one} with the {weapon}", _clues([weapon]))
    return None


def _person(word: str) -> str:
    """Only the singular: "the guards" are nobody in particular."""
    return next((kind for kind in ("any", "role") if word in entries("person", kind)), "")


def _before(words: list[str], noun: int) -> list[str] | None:
    """The adjectives after "the", or None if there is no "the"."""
    for at in range(noun - 1, max(noun - 4, -1), -1):
        if words[at] in ("the", "that"):
            return [word for word in words[at + 1 : noun] if word not in entries("whichever")]
        if not words[at].isalpha() or (words[at] in entries("small") and words[at] != "first"):
            break
    return None


def _after(words: list[str], noun: int) -> list[str]:
    """As in "with the handgun" or "in the red hat", but not "in the face" or "with the chair"."""
    link, rest = words[noun + 1 : noun + 3], []
    if link not in (["with", "the"], ["in", "the"], ["holding", "the"]):
        return []
    for word in words[noun + 3 : noun + 6]:
        if not word.isalpha() or word in entries("small") or word in entries("preposition"):
            break
        rest.append(word)
    phrase = " ".join(rest)
    if link[0] == "in":
        return [*link, *rest] if lexicon.kind_of("clothes", phrase) else []
    improvised = lexicon.kind_of("weapon", phrase) in ("improvised", "heavy", "cord")
    return [] if improvised or not rest or "of" in words[noun + 4 : noun + 5] else [*link, *rest]


def _clues(words: list[str]) -> frozenset[str]:
    """The telling words, and what they amount to: a handgun is a gun, and hulking is big."""
    meant = [word for word in words if word not in entries("small")]
    kinds = [
        f"{group}/{each.kind}"
        for group in ("weapon", "like")
        for each in lexicon.find(group, meant)
    ]
    return frozenset([*meant, *(kind.replace("like/", "weapon/") for kind in kinds)])
