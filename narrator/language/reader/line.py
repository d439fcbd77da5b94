"""Reads a whole line: what it is for, and who and what it names."""

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from narrator.language import lexicon
from narrator.language.reader import staging
from narrator.language.reader.phrases import nouns, speech
from narrator.language.word_table import small_words
from rules.content import Hero, Scene, characters
from rules.reading import Reading
from rules.text import words

if TYPE_CHECKING:
    from narrator.language.reader.network import Guess

_READ = 1500  # characters; a longer line is read by its end, where the deed usually is
# How likely a free beat must be. In a fight, a roll that is missed costs more than one too many.
_FREE_IN_A_FIGHT, _FREE_IN_A_TASK = 0.62, 0.55
_MERCY = 0.35  # low, since sparing one foe too many is the smaller mistake
_SPOKEN = ("talk/", "free/say", "free/ask", "free/taunt")


def guess(text: str, *, any_person: bool = False, names: frozenset[str] = frozenset()) -> "Guess":
    """The trained models' chances for each label of a text, and for each tag on its tokens.

    With `any_person`, "I", "she" and a name all look alike. `names` are folded words of names.
    """
    from narrator.language.reader.network import run

    return run(text, any_person, names)


def labels() -> list[str]:
    """Every "intent/kind" and "free/kind" that a line can be read as."""
    return list(guess("I wait").labels)


def read_line(text: str, scene: Scene, hero: Hero) -> Reading:
    """What the hero's player means by the text. Any text has a reading."""
    text = text[-_READ:]
    own = frozenset(words(f"{hero.name} {hero.short}")) - frozenset(small_words())
    others = [each.name for each in (*characters(scene).values(), *scene.people)]
    guessed = guess(text, names=own | frozenset(words(" ".join(others))))
    if not guessed.labels:
        return Reading(said=speech(text, own, bare=False), sure={"intent": 0.0})

    chosen = _purpose(guessed, scene) | nouns(text, guessed, scene.faces, own)
    fields: dict[str, Any] = {name: value for name, (value, _) in chosen.items() if value}
    spoken = sum(chance for label, chance in guessed.labels.items() if label.startswith(_SPOKEN))
    reading = Reading(
        **fields,
        said=speech(text, own, bare=spoken > 0.7),
        sure={name: round(chosen[name][1], 2) for name in fields},
    )
    if reading.kind == "gun" and _has_only_arrows(text, scene, hero):
        reading = replace(reading, kind="bow")
    return staging.staged(reading, text, scene)


def _has_only_arrows(text: str, scene: Scene, hero: Hero) -> bool:
    """Whether "I fire" must mean a bow: no gun is about, and there is a bow or the time for one."""
    about = words(" ".join((text, *hero.gear, *scene.arms)))
    arms = {found.kind for found in lexicon.find("weapon", about)}
    return "gun" not in arms and ("bow" in arms or scene.era == "period")


def _purpose(guessed: "Guess", scene: Scene) -> dict[str, tuple[str, float]]:
    """The intent, its kind, and any free beat or mercy, each with its chance."""
    totals: dict[str, float] = defaultdict(float)
    for label, chance in guessed.labels.items():
        totals[label.partition("/")[0]] += chance
    free = totals.pop("free")
    intent, chance = max(totals.items(), key=lambda total: total[1])
    kind, its_chance = _likeliest(guessed, intent)
    # Violence must be likelier than a free beat too. A peaceful telling of one does no harm.
    sure = chance if intent == "attack" else chance / sum(totals.values())
    chosen = {"intent": (intent, sure), "kind": (kind, its_chance / chance)}
    if free >= (_FREE_IN_A_FIGHT if scene.fight else _FREE_IN_A_TASK):
        chosen["free"] = (_likeliest(guessed, "free")[0], free)
    spares = 1 - guessed.mercies[""]
    if intent == "attack" and spares >= _MERCY:
        mercy = max(filter(None, guessed.mercies), key=guessed.mercies.__getitem__)
        chosen["mercy"] = (mercy, spares)
    return chosen


def _likeliest(guessed: "Guess", intent: str) -> tuple[str, float]:
    within = (label for label in guessed.labels if label.startswith(f"{intent}/"))
    label = max(within, key=guessed.labels.__getitem__)
    return label.partition("/")[2], guessed.labels[label]
