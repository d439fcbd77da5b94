"""Stunts in which the harm is done by something other than what the hero is holding."""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from narrator.language import lexicon
from narrator.language.lexicon import Found

_REACH = 9  # words from a verb to the thing that it works on


class SetPiece(NamedTuple):
    kind: str
    weapon: str = ""  # what does the harm: "blast"
    source: str = ""  # what that comes from: "propane tank"


_Cues = defaultdict[str, list[Found]]


def set_piece(words: list[str]) -> SetPiece | None:
    cues: _Cues = defaultdict(list)
    for cue in lexicon.find("cue", words):
        cues[cue.kind].append(cue)
    return (_with_a_source(words, cues) or _without(words, cues)) if cues else None


def _with_a_source(words: list[str], cues: _Cues) -> SetPiece | None:
    if fuel := _worked_on(words, cues["ignite"] + cues["explode"], "fuel", "any", _REACH):
        return SetPiece("blast", "blast", fuel)
    if any(words[cue.start - 1] in lexicon.entries("explodes") for cue in cues["explode"]):
        return SetPiece("blast", "blast", "".join(_named(words, "fuel", "any")[:1]))
    drives = cues["steer"] + (cues["board"] + cues["run-down"] if cues["run-down"] else [])
    if vehicle := _worked_on(words, drives, "special", "vehicle", 5):
        return SetPiece("driven", vehicle)
    beast = _worked_on(words, cues["release"], "body", "beast", 3)
    return SetPiece("summon", beast) if beast else None


def _without(words: list[str], cues: _Cues) -> SetPiece | None:
    if cues["each-other"] or any("back" in words[cue.end :][:5] for cue in cues["deflect"]):
        return SetPiece("turned")
    if cues["heads"] or any(_throws_a_foe(words, cue) for cue in cues["company"]):
        return SetPiece("bowled")
    if any("my" not in words[max(cue.start - 2, 0) : cue.end + 2] for cue in cues["arson"]):
        return SetPiece("chi", "fire")  # but a sword that is set alight is still a sword
    if cues["shock"]:
        return SetPiece("chi", "current")
    return SetPiece("splash", "foam") if cues["spray"] and "extinguisher" in words else None


def _worked_on(words: list[str], verbs: list[Found], group: str, kind: str, reach: int) -> str:
    """The first such thing that one of the verbs works on, and that is not merely gone past."""
    passing = lexicon.entries("passing")
    near = (words[verb.end : verb.end + reach] for verb in verbs)
    ahead = (list(takewhile(lambda word: word not in passing, each)) for each in near)
    return next((name for each in ahead for name in _named(each, group, kind)), "")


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
