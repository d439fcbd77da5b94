"""Stunts in which the harm is done by something other than what the hero is holding."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.offline import lexicon
from narrator.offline.lexicon import Found

_REACH = 9  # words from a verb to the thing that it works on


class SetPiece(NamedTuple):
    kind: str
    weapon: str = ""  # what does the harm: "blast"
    source: str = ""  # what that comes from: "propane tank"


def set_piece(words: list[str]) -> SetPiece | None:
    return next(_set_pieces(words), None)


def _set_pieces(words: list[str]) -> Iterator[SetPiece]:
    """The likeliest first."""
    cues = list(lexicon.find("cue", words))

    def cued(kind: str) -> list[Found]:
        return [cue for cue in cues if cue.kind == kind]

    def after(verbs: list[Found], group: str, kind: str, reach: int = _REACH) -> list[str]:
        ahead = (words[verb.end : verb.end + reach] for verb in verbs)
        return [name for each in ahead for name in _named(each, group, kind)]

    explodes = [cue for cue in cued("explode") if words[max(cue.start - 1, 0)] != "i"]
    for fuel in after(cued("ignite") + cued("explode"), "fuel", "any"):
        yield SetPiece("blast", "blast", fuel)
    if any(words[cue.start - 1] in lexicon.entries("explodes") for cue in explodes):
        yield SetPiece("blast", "blast", "".join(_named(words, "fuel", "any")[:1]))
    vehicles = _named(words, "special", "vehicle")
    if vehicles and (after(cued("steer"), "special", "vehicle", 3) or cued("run-down")):
        yield SetPiece("driven", vehicles[0])
    if cued("each-other") or any("back" in words[cue.end :][:5] for cue in cued("deflect")):
        yield SetPiece("turned")
    if cued("heads") or any(_throws_a_foe(words, cue) for cue in cued("company")):
        yield SetPiece("bowled")
    if cued("arson"):
        yield SetPiece("chi", "fire")
    if cued("shock"):
        yield SetPiece("chi", "current")
    if "extinguisher" in words and cued("spray"):
        yield SetPiece("splash", "foam")
    for beast in after(cued("release"), "body", "beast", 3):
        yield SetPiece("summon", beast)


def _named(words: list[str], group: str, kind: str) -> list[str]:
    found = (each for each in lexicon.find(group, words) if each.kind == kind)
    return [" ".join(words[each.start : each.end]) for each in found]


def _throws_a_foe(words: list[str], company: Found) -> bool:
    """As in "I hurl him into the others", but not "I hurl a bench into the others"."""
    lead = words[max(company.start - 5, 0) : company.start]
    if lead[-1:] not in (["into"], ["at"], ["onto"]):
        return False
    moved = [word for verb in lexicon.find("propel", lead) for word in lead[verb.end : -1]]
    return not {"him", "her", "them"}.isdisjoint(moved[-1:]) or any(lexicon.find("person", moved))
