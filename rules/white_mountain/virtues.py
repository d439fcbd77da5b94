"""Invoking a virtue: which one a description appeals to, and what it adds to a roll."""

import re

from rules import events as ev
from rules.matching import best_fit, overlap
from rules.stage import Stage
from rules.white_mountain.deed import ROLLS, Deed
from rules.white_mountain.sheet import sheet
from rules.white_mountain.words import VIRTUES
from rules.world import World

# Where a description turns from what is done to why. "Go for his legs" gives no reason.
_REASON = (
    r"\b(?:(?:go|reach|dive|aim|lunge|wait|look|search|head|make|ask|call|watch|listen)\w* for\b|"
    r"for (?:an? |some |cover)|"
    r"(for|because|since|so that|in the name of|sake|owes?|swore|promised|remember\w*|"
    r"won['’]?t let|will not let|\w+ taught|will pay|ha(?:ve|s) (?:suffered|endured|borne)|"
    r"thinking of|to (?=protect|save|avenge|honou?r|prove|show|keep|defend|spare|uphold))\b)"
)
_REASON_LENGTH = 80


def uses_left(world: World, who: str, virtue: str) -> int:
    return sheet(world, who).virtues[virtue] - world[who].number(f"_used {virtue}")


def ready(world: World, who: str) -> list[str]:
    """The virtues that could be invoked now, highest first."""
    own = sheet(world, who).virtues if world[who].meter("willpower") else {}
    return sorted((name for name in own if uses_left(world, who, name)), key=lambda v: -own[v])


def appeals(text: str, virtue: str) -> bool:
    return overlap(text, _cues(virtue)) > 0


def suggested(world: World, who: str, text: str) -> str:
    """The ready virtue that the words come nearest to, if any."""
    return best_fit(text, {name: _cues(name) for name in ready(world, who)}) or ""


def reasons_in(text: str) -> str:
    found = re.finditer(_REASON, text, re.IGNORECASE)
    return " ".join(text[at.start() : at.end() + _REASON_LENGTH] for at in found if at[1])


def appealed_to(world: World, who: str, text: str) -> str:
    """A ready virtue that the description names, or gives as its reason."""
    reasons = reasons_in(text)
    for name in ready(world, who):
        spellings = "Valor Valour" if name == "Valor" else name
        # "Force" is too common a word in a fight to be an appeal by itself.
        if overlap(reasons if name == "Force" else text, spellings):
            return name
    return suggested(world, who, reasons)


def swear(stage: Stage, deed: Deed) -> None:
    """Hold the virtue ready for the rolls that it is meant for, until the next turn."""
    for roll in ROLLS:
        stage.mark(deed.who, f"_sworn {roll}", deed.virtue if roll in deed.on else None)


def invoke(stage: Stage, who: str, roll: str) -> int:
    """The dice from a virtue sworn on this roll, for 1 Willpower. A foe's has gone bad."""
    world = stage.world
    virtue = world[who].word(f"_sworn {roll}")
    if virtue not in ready(world, who):
        return 0
    stage.mark(who, f"_sworn {roll}", None)
    stage.shift(who, "willpower", -1)
    stage.mark(who, f"_used {virtue}", world[who].number(f"_used {virtue}") + 1)
    told = ev.Performed(who, "virtue", "{who} draws strength from {name}.", virtue)
    if world[who].hostile:
        told = ev.Performed(who, "corruption", "{name} drives {who}.", VIRTUES[virtue].corruption)
    if told not in stage.events:
        stage.emit(told)
    return sheet(world, who).virtues[virtue]


def falter(stage: Stage, deed: Deed) -> None:
    """When a hero's virtue has not been enough, its corruption beckons. It costs nothing."""
    fighter = stage.world[deed.who]
    if deed.virtue and "action" in deed.on and fighter.role == "hero" and fighter.standing:
        says = "For a moment, {who} is tempted by {name}."
        stage.emit(ev.Performed(deed.who, "tempted", says, VIRTUES[deed.virtue].corruption))


def _cues(virtue: str) -> str:
    return f"{virtue} {VIRTUES[virtue].cues}"
