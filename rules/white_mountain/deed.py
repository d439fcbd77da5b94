"""One fighter's turn, fully decided."""

from dataclasses import dataclass

from rules.white_mountain.words import ATTACK

ROLLS = ("action", "damage", "defence", "soak")  # what a virtue may be invoked on


@dataclass(frozen=True)
class Deed:
    who: str
    move: str = ATTACK
    target: str = ""
    flair: int = 0  # dice for the description
    chi: int = 0  # on the attack
    soak: int = 0  # chi on soak, until the next turn
    stance: str = ""
    elements: tuple[str, ...] = ()
    virtue: str = ""
    on: tuple[str, ...] = ("action",)
    shrug: str = ""  # the pool that pays for shrugging off an effect
    defend: str = ""
    stat: str = ""  # in a task
    spell: str = ""  # the one on their sheet that a Cast names
    watchful: bool = False  # offer a reroll of every roll
