"""Reads a whole line: what it is for, and who and what it names."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from narrator.language import lexicon
from narrator.language.reader import staging
from narrator.language.reader.spans import nouns, speech
from narrator.language.things import definite, mentions
from narrator.language.word_table import small_words
from rules.content import Hero, Scene, characters
from rules.reading import SURE, Reading
from rules.text import affirmed, stem, stems, without_dialogue, words

if TYPE_CHECKING:
    from narrator.language.reader.network import Guess

_READ = 1500  # characters; a longer line is read by its end, where the deed usually is
_FREE = 0.45  # low, since a wrong roll fells people, and one word turns a free beat into a roll
_WARY = 0.55  # scales the odds of an attack, which is what an unfamiliar line tends to look like
_MERCY = 0.35  # low, since sparing one foe too many is the smaller mistake
_LIMBS = {"fist": {"elbow": "elbow", "headbutt": "forehead"}, "foot": {"knee": "knee"}}
_SENDS = r"\b(?:kick|boot|punt|flick|toe|stomp|send)\w*"
_BLUNT_END = (
    r"\b(?:with|uses?|got|gets|(?:smash|slam|driv|ram|crack)\w*) (?:the|my|her|his) "
    r"(?P<end>hilt|pommel|flat(?= of))(?P<after>.*)"
)
_PINS_THEN_HITS = r"(?i)\bpin\w* .{,30}\b(?:sleeve|coat|collar|cuff|robe)s?\b.* (?:and|then) "
_CUTS = stems("cut slash slice stab thrust")
_UNTOLD = ("table", "surrender")  # these stop the game to ask, so they must be sure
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

    named = nouns(text, guessed, scene.faces, own, others)
    foes = [each.name for each in (scene.boss, *scene.cast) if each and not each.ally]
    if "target" in named and any(stems(named["target"][0]) <= stems(foe) for foe in foes):
        guessed = _without_rescue(guessed)
    chosen = _purpose(guessed) | named
    fields: dict[str, Any] = {name: value for name, (value, _) in chosen.items() if value}
    spoken = sum(chance for label, chance in guessed.labels.items() if label.startswith(_SPOKEN))
    reading = Reading(
        **fields,
        said=speech(text, own, bare=spoken > 0.5),
        sure={name: round(chosen[name][1], 2) for name in fields},
    )
    if reading.peaceful and not reading.trusts("intent"):
        violence = sum(odds for label, odds in guessed.labels.items() if label.startswith("attack"))
        reading = replace(reading, sure={**reading.sure, "peaceful": round(1 - violence, 2)})
    if reading.kind == "foot" and not _is_kicked(reading.means, text):
        reading = replace(reading, means="")
    unarmed = reading.intent == "attack" and not (reading.free or reading.trusts("means"))
    if unarmed and (means := _plainly_named(reading, text, scene, hero)):
        reading = reading.with_sure(means=means)
    if reading.intent == "attack" and stems(reading.means) & stems(scene.foes.rpartition(" ")[2]):
        reading = reading.with_sure(kind="bowled", means="")  # one of them is the weapon
    if reading.kind == "thrown" and re.search(_PINS_THEN_HITS, text):
        reading = reading.with_sure(kind="other", means="")
    if reading.intent == "attack" and (blunt := _blunt_end(reading, text)):
        reading = reading.with_sure(kind="blunt", means=blunt)
    if reading.intent == "attack" and (kind := _kind_by_weapon(reading, text, scene, hero)):
        reading = reading.with_sure(kind=kind)
    return staging.staged(reading, text, scene)


def _without_rescue(guessed: "Guess") -> "Guess":
    """The network does not know whose side a name is on. To "tackle Hong" is not to save him."""
    labels = dict(guessed.labels)
    labels["attack/grapple"] += labels.pop("aid/rescue") + labels.pop("aid/shield")
    return guessed._replace(labels=labels)


def _is_kicked(means: str, text: str) -> bool:
    """Whether a kick's means is a limb or is sent flying, and not a chain that is swung on."""
    sent = rf"{_SENDS}(?: \S+){{,3}} (?:{re.escape(means)}|it)\b"
    is_limb = lexicon.kind_of("part", means) or lexicon.kind_of("weapon", means) == "foot"
    return bool(is_limb or re.search(sent, text, re.IGNORECASE))


def _plainly_named(reading: Reading, text: str, scene: Scene, hero: Hero) -> str:
    """For a blow whose means the network missed: the one limb, or piece of gear, that is named."""
    deed, part = affirmed(without_dialogue(text)), staging.staged(reading, text, scene).part
    if reading.kind in _LIMBS and reading.trusts("kind"):
        limbs = _LIMBS[reading.kind].items()
        named = [limb for word, limb in limbs if stem(word) in stems(deed) and limb != part]
    elif reading.kind == "heavy":
        named = []  # the hero's gear only brings it down
    else:
        named = [definite(each).removeprefix("the ") for each in hero.gear if mentions(deed, each)]
    return named[0] if len(named) == 1 and stem("sheathed") not in stems(deed) else ""


def _blunt_end(reading: Reading, text: str) -> str:
    """ "Hilt", if the last that is said of a blade is that its hilt is used; else ""."""
    found = re.search(_BLUNT_END, without_dialogue(text), re.IGNORECASE)
    if not found or reading.kind not in ("edge", "point", "blunt") or _CUTS & stems(found["after"]):
        return ""
    return "flat of the blade" if found["end"].lower() == "flat" else found["end"].lower()


def _kind_by_weapon(reading: Reading, text: str, scene: Scene, hero: Hero) -> str:
    """The kind of an attack, where the weapons at hand settle it; else ""."""
    its_class = lexicon.kind_of("weapon", reading.means)
    is_no_gun = reading.kind == "gun" and its_class in ("thrown", "bow")
    if reading.trusts("means") and (is_no_gun or not reading.trusts("kind")):
        return "" if its_class == "improvised" else its_class  # a stool may be swung or thrown
    about = words(" ".join((text, *hero.gear, *scene.arms)))
    arms = {found.kind for found in lexicon.find("weapon", about)}
    shoots = reading.kind in ("gun", "other") and stems(text) & stems("fire shoot shot")
    has_arrows = "bow" in arms or scene.era == "period"
    return "bow" if shoots and has_arrows and arms.isdisjoint({"gun", "beam"}) else ""


def _purpose(guessed: "Guess") -> dict[str, tuple[str, float]]:
    """The intent, its kind, and any free beat or mercy, each with its chance."""
    totals: dict[str, float] = defaultdict(float)
    for label, chance in guessed.labels.items():
        totals[label.partition("/")[0]] += chance
    free = totals.pop("free")
    intent = max(totals, key=totals.__getitem__)
    if intent == "attack":  # which must be likelier than a free beat too
        attack, all_else = _WARY * totals[intent], 1 - totals[intent]
        sure = attack / (attack + all_else)
    else:
        sure = totals[intent] / sum(totals.values())
    kind, chance = _likeliest(guessed, intent)
    # A blow that "does not say how" is only half a rival to the likeliest that does.
    vague = guessed.labels["attack/other"] if intent == "attack" and kind != "other" else 0
    chosen = {"intent": (intent, sure), "kind": (kind, chance / (totals[intent] - vague / 2))}
    if free >= min(_FREE, totals[intent] * (_WARY if intent == "attack" else 1)):
        beat, chance = _likeliest(guessed, "free")
        chosen["free"] = ("gesture" if beat in _UNTOLD and chance < SURE else beat, free)
    spares = 1 - guessed.mercies[""]
    if intent == "attack" and "free" not in chosen and spares >= _MERCY:
        mercy = max(filter(None, guessed.mercies), key=guessed.mercies.__getitem__)
        chosen["mercy"] = (mercy, spares)
    return chosen


def _likeliest(guessed: "Guess", intent: str) -> tuple[str, float]:
    within = (label for label in guessed.labels if label.startswith(f"{intent}/"))
    label = max(within, key=guessed.labels.__getitem__)
    return label.partition("/")[2], guessed.labels[label]
