"""Ties a line to the one before it, with the start of a sentence: "But as she lands, ..."."""

import re

from narrator.offline import lexicon
from narrator.offline.phrasebook import Line

_VICTIM_FIRST = re.compile(r"\{(?:Foe|Many)\}")
_BLOW_FIRST = re.compile(r"\{(?:Weapon|Hero|Part)\}|(?:The|It|A) ")
_ATTACKER_FIRST = re.compile(r"\{(?:Foe|Arm|Count)\}")
_UNOWNED = re.compile(r"\b[Tt]he (\w+)\b(?! of| from| off| that)")


def fits(segue: Line, line: Line) -> bool:
    """A line that comes late to its victim wants a segue that brings them on first."""
    if line.guest or {"next"} in line.condition.needs or ":" in line.text:
        return False  # it has a way in of its own
    if "arm" in segue.slots & line.slots or (line.wry and segue.beat == "to-fall"):
        return False
    if segue.beat != "to-fall":
        told = set().union(*segue.condition.needs) & set().union(*line.condition.needs)
        return bool(_ATTACKER_FIRST.match(line.text)) and told <= {"wound"}
    if line.beat == "fall" and _BLOW_FIRST.match(line.text):
        return "foe" in segue.slots
    opens = _VICTIM_FIRST.match(line.text) or _BLOW_FIRST.match(line.text)
    return bool(opens) and "foe" not in segue.slots


def joined(segue: Line, text: str) -> str:
    return f"{segue.text} {text[0].lower()}{text[1:]}"


def owned(text: str) -> str:
    """For a foe who is already in the picture, "breaks the jaw" is "breaks his jaw"."""
    for found in _UNOWNED.finditer(text.partition("{foe}")[0]):
        if lexicon.kind_of("part", found[1]):
            return f"{text[: found.start()]}{{his}} {text[found.start(1) :]}"
    return text
