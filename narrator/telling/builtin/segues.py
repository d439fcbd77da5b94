"""Ties a line to the one before it, with the start of a sentence: "But as she lands, ..."."""

import re

from narrator.language import lexicon
from narrator.telling.builtin.choose import content
from narrator.telling.builtin.phrasebook import Line

_VICTIM_FIRST = re.compile(r"\{(?:Foe|Many)\}")
_BLOW_FIRST = re.compile(r"\{(?:Weapon|Hero|Part)\}|(?:The|It|A) ")
_ATTACKER_FIRST = re.compile(r"\{(?:Foe|Arm|Count)\}")
_UNOWNED = re.compile(
    r"(?<!off at )(?<!out at )\b[Tt]he (\w+)\b(?! of | that (?:\{|$)| (?:from|(?:clean )?off) $)"
)
_LAST_CLAUSE = re.compile(r"(?:, and|;) (?=\{(?:foe|he)\} )")


def fits(segue: Line, line: Line) -> bool:
    """A line that comes late to its victim wants a segue that brings them on first."""
    place = {"next"} if segue.beat == "to-fall" else {"next", "first"}
    if line.guest or any(need <= place for need in line.condition.needs) or ":" in line.text:
        return False  # it has a way in of its own
    if content(segue.text) & content(line.text) or segue.text.split()[-1] in line.text.split():
        return False  # "a heartbeat later, within a heartbeat"
    if "arm" in segue.slots & line.slots or (line.wry and segue.beat == "to-fall"):
        return False
    if "arm" in segue.slots and line.text.startswith("It "):
        return False  # "it" would be the foe's own weapon
    if any(f"{{{slot}}}, who" in line.text for slot in segue.slots):  # it cannot be a pronoun
        return False
    if segue.beat != "to-fall":
        told = set().union(*segue.condition.needs) & set().union(*line.condition.needs)
        return bool(_ATTACKER_FIRST.match(line.text)) and told <= {"wound"}
    if line.beat == "fall" and _BLOW_FIRST.match(line.text):
        return "foe" in segue.slots
    opens = _VICTIM_FIRST.match(line.text) or _BLOW_FIRST.match(line.text)
    return bool(opens) and "foe" not in segue.slots


def joined(segue: Line, text: str) -> str:
    """With three clauses in hand, the last is better as a sentence of its own."""
    if "foe" in segue.slots:
        text = _LAST_CLAUSE.sub(". ", text, count=1)
    return f"{segue.text} {text[0].lower()}{text[1:]}"


def owned(text: str) -> str:
    """For a foe who is already in the picture, "breaks the jaw" is "breaks his jaw"."""
    before, foe, after = text.partition("{foe}")
    if "{Foe}" in before:
        return text
    mended = _UNOWNED.sub(
        lambda m: f"{{his}} {m[1]}" if lexicon.kind_of("part", m[1]) else m[0], before
    )
    return mended + foe + after


def with_part(text: str, part: str, *, shown: bool) -> str:
    """Where the player aimed is "his knee" once the foe is in the picture."""
    before, slot, _ = text.lower().partition("{part}")
    if not slot or not (shown or "{foe}" in before) or before.endswith(("{foe} in ", "{him} in ")):
        return text
    return f"{text[: len(before)]}{{his}} {part.removeprefix('the ')}{text[len(before + slot) :]}"
