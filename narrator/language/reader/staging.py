"""How a deed is staged: its movement, its scenery, where a blow lands and where it sends a foe.

These come from the lexicon, and each is left out unless the line is plain about it.
"""

import re
from dataclasses import replace

from narrator.language import lexicon
from narrator.language.inflection import singular
from narrator.language.lexicon import entries
from narrator.language.things import definite, mentions
from rules.content import Scene
from rules.reading import Reading
from rules.text import affirmed, without_dialogue

_SIMILE = re.compile(r"\b(?<!'d )(?<!would )(?<!i )like an? [\w-]+")
_LEG = re.compile(r"\b(out of|out|off|over|through|into|onto|down|against|across) (?:the|an?) ")
_SPOKEN_OF = {"tooth": "mouth", "rib": "ribs", "brain": "skull", "eye socket": "eye"}
_SPOKEN_OF |= {"eyesocket": "eye", "entrail": "belly", "achille": "ankle"}
_STRUCK = ("at", "in", "into", "to", "through", "across", "between", "for", "under", "over")


def staged(reading: Reading, text: str, scene: Scene) -> Reading:
    """The reading with its `part`, `way`, `scenery` and `details`."""
    words = lexicon.words_of(_SIMILE.sub("", affirmed(without_dialogue(text)).casefold()))
    details = _kinds("motion", words) | (set() if scene.fight else _kinds("work", words))
    if reading.kind == "smoke" or _kinds("screen", words):
        details.add("smoke")
    reading = replace(reading, part="", way="", scenery=_scenery(words, scene, reading.means))
    if reading.intent == "attack":
        way, landing = _way(words, scene.foes)
        details |= _manner(reading, words) | ({"sent", landing} if way else set())
        reading = replace(reading, part=_part(words, reading.means), way=way)
    return replace(reading, details=tuple(sorted(details - {""})))


def _kinds(group: str, words: list[str]) -> set[str]:
    return {found.kind for found in lexicon.find(group, words)}


def _manner(reading: Reading, words: list[str]) -> set[str]:
    details = _kinds("manner", words) | {lexicon.kind_of("special", reading.means)}
    if reading.kind == "chi" and not reading.trusts("means"):
        details |= _kinds("special", words) & {"fire", "lightning", "ice"}
    if reading.kind == "heavy" and _kinds("falling", words):
        details.add("falling")
    if reading.mercy in ("stun", "disarm"):
        details.add(reading.mercy)
    return details - {"behead"} if reading.mercy else details


def _part(words: list[str], means: str) -> str:
    """The last part of a body that is struck and is not the hero's."""
    # In the third person, "his hand" may well be the hero's own.
    others = ("their", "its", "his") if {"i", "my", "she"} & {*words} else ("their", "its")
    for found in reversed(list(lexicon.find("part", words))):
        part = singular(" ".join(words[found.start : found.end]))
        before = [word for word in words[: found.start] if word not in ("left", "right", "good")]
        lead, owner = ["", "", *before][-2:]
        struck = owner in _STRUCK or (lead in _STRUCK and owner in ("the", "his", "her", "their"))
        owned = (owner in others or owner.endswith("'s")) and lead not in ("with", "of", "from")
        after = words[found.end : found.end + 4]
        figurative = after[:1] == ["of"] and not _kinds("person", after)  # the foot of the stairs
        if (struck or owned) and not figurative and not mentions(means, part):
            return _SPOKEN_OF.get(part, part)
    return "".join([found.kind for found in lexicon.find("lands-on", words)][-1:])


def _way(words: list[str], foes: str) -> tuple[str, str]:
    """Where a foe is sent, as in "I kick him out the window", and how that ends."""
    for verb in lexicon.find("propel", words):
        clause = re.split(
            r" (?:[.,;:!?]|and|then|with|so|as|but) ", " ".join([*words[verb.end :], ". "])
        )[0]
        who, *legs = _LEG.split(clause)
        sent = who.split()[:4]
        if "my" in sent or sent[:1] in (["at"], ["past"]):
            continue
        someone = _kinds("person", sent) or mentions(" ".join(sent), foes) or "rest" in sent
        if not ({"him", "them"} & {*sent[:1]} or sent == ["her"] or someone):
            continue
        places = [(link, _place(rest)) for link, rest in zip(legs[::2], legs[1::2], strict=True)]
        places = [("out of" if link == "out" else link, place) for link, place in places if place]
        if places:
            return " ".join(map(" ".join, places[-2:])), _landing(*places[-1])
    return "", ""


def _place(rest: str) -> str:
    """The noun phrase that these words start with, if it is somewhere that a foe could go."""
    noun: list[str] = []
    for word in rest.split()[:4]:
        if word in (*entries("small"), *entries("preposition")) or word.endswith("ly"):
            break
        noun.append(word)
    nowhere = any(_kinds(group, noun) for group in ("part", "person", "abstract"))
    return " ".join(["the", *noun]) if noun and not nowhere else ""


def _landing(link: str, place: str) -> str:
    kind = lexicon.kind_of("goal", place)
    if kind == "splashdown" or (link, kind) == ("through", "plunge"):
        return kind
    return "crash" if link in ("into", "against", "onto", "through") else kind


def _scenery(words: list[str], scene: Scene, means: str) -> str:
    """The prop that the player used, or else the fixture that they leapt from or ran along."""
    props = [definite(prop) for prop in scene.props if mentions(" ".join(words), prop)]
    fixtures = [f"the {word}" for word in words if singular(word) in entries("fixture", "solid")]
    return next((each for each in (*props, *fixtures) if not mentions(means, each)), "")
