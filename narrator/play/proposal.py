"""A typed line, read and scored but not yet played."""

from dataclasses import dataclass, field
from typing import Literal

from narrator.story.score import Score
from rules.action import Action, Move
from rules.content import Character
from rules.reading import Reading
from rules.world import World

# A "move" is one of the game's own that takes no turn, and "table" is talk to the GM. The last
# three belong to an interlude: going on, giving chase, and an attack with nobody left to fight.
Kind = Literal["roll", "move", "beat", "surrender", "table", "onward", "chase", "fight"]

_DOING = {
    "attack": "Attacking",
    "talk": "Talking",
    "sneak": "Sneaking",
    "meddle": "Meddling",
    "aid": "Helping",
    "move": "Moving",
    "say": "Speaking",
    "ask": "Asking",
    "look": "Looking",
    "take": "Handling something",
    "tend": "Tending",
    "taunt": "Taunting",
    "prepare": "Getting ready",
    "surrender": "Surrendering",
}


@dataclass(frozen=True)
class Proposal:
    """An action that is read and scored, and can still be changed."""

    asked: Action  # what the player settled themselves
    action: Action
    score: Score | None
    free: bool  # it takes no turn
    preview: str  # how it was understood, and what will be rolled
    kind: Kind = "roll"
    rivals: tuple[Move, ...] = ()  # the moves to offer, if there is real doubt
    helper: str = ""  # another hero, who joins in
    world: World | None = field(default=None, repr=False, compare=False)  # that it was made in


def rolled_preview(reading: Reading, helper: str, dice: str) -> str:
    """As in "Sneaking: Ninja Skills 3 + 2 bonus = 5 dice"."""
    if reading.trusts("move") and not helper:
        return dice  # the name of the game's own move says it better
    doing = "Subduing" if reading.mercy else _DOING[reading.intent]
    return f"{doing} with {helper}: {dice}" if helper else f"{doing}: {dice}"


def unrolled_preview(reading: Reading, kind: Kind, listener: Character | None) -> str:
    """As in "Asking Tang: no roll"."""
    doing = _DOING.get(reading.free, "A free beat")
    if listener:
        doing += f" {'to ' if reading.free == 'say' else ''}{listener.short or listener.name}"
    return f"{doing}: {'the scene is lost' if kind == 'surrender' else 'no roll'}"
