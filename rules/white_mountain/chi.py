"""Chi and Willpower: spending them, losing them, and what it means to have none."""

from rules import events as ev
from rules.stage import Stage
from rules.white_mountain import wounds
from rules.white_mountain.deed import Deed
from rules.white_mountain.roll import Side, check
from rules.white_mountain.sheet import sheet
from rules.white_mountain.words import CAST, ELEMENTS, POISONED, STAMINA
from rules.world import Fighter, World

MOST = 3  # on one attack, or on soak
LETHARGIC, SEALED, PASSED_OUT = "lethargic", "chi sealed", "passed out"
_BURNT = "_burnt"  # Willpower spent as chi in this scene
_MINUTES_EACH = 5


def usable(fighter: Fighter) -> int:
    return 0 if fighter.number(SEALED) else fighter.meter("chi")


def spare(fighter: Fighter) -> int:
    """What can be spent unbidden: the last point would bring lethargy."""
    return max(usable(fighter) - 1, 0)


def cost(world: World, deed: Deed) -> int:
    beyond = 1 if len(deed.elements) > sheet(world, deed.who).element_limit else 0
    elements = sum(ELEMENTS[name].chi for name in deed.elements)
    activated = [each for each in (deed.stance, deed.move == CAST) if each]
    return deed.chi + deed.soak + len(activated) + elements + beyond


def spend(stage: Stage, who: str, points: int) -> None:
    """Willpower makes up any shortfall, at the risk of passing out.

    Lethargy waits for `show`, so that the last point still buys a whole die.
    """
    short = points + stage.shift(who, "chi", -points) if points else 0
    if not short:
        return
    stage.shift(who, "willpower", -short)
    stage.mark(who, _BURNT, burnt := stage.world[who].number(_BURNT) + short)
    stage.emit(ev.Performed(who, "burn", "{who} has no chi left, and burns willpower instead."))
    stamina = Side(who, "holds on", sheet(stage.world, who).stat(STAMINA), STAMINA)
    if check(stage, stamina, burnt) < burnt:
        stage.mark(who, PASSED_OUT, 1)
        stage.emit(ev.Fell(who, harm="aura"))


def drain(stage: Stage, who: str, points: int) -> None:
    if "chi" in stage.world[who].meters:
        stage.shift(who, "chi", -points)
        show(stage, who)


def drain_willpower(stage: Stage, who: str) -> None:
    """A drain past 0 seals their chi."""
    if "willpower" in stage.world[who].meters and not stage.shift(who, "willpower", -1):
        if not stage.world[who].number(SEALED):
            stage.emit(ev.Performed(who, "sealed", "{who} has no will left to call on chi with."))
        stage.mark(who, SEALED, 1, lasting=True)


def recover(stage: Stage, who: str, minutes: int, *, moving: bool = False) -> None:
    level = wounds.penalty(stage.world, who)
    if level > wounds.SERIOUS and not stage.world[who].number(POISONED):
        each = _MINUTES_EACH * (2 if moving else 1) * (2 if level < 0 else 1)
        stage.shift(who, "chi", minutes // each)
        show(stage, who)


def show(stage: Stage, who: str) -> None:
    """Bring the marks into line with the meters."""
    fighter = stage.world[who]
    empty = "chi" in fighter.meters and not fighter.meter("chi")
    if empty and fighter.standing and not fighter.number(LETHARGIC):
        stage.emit(ev.Performed(who, "lethargy", "{who} is out of chi, and grows sluggish."))
    stage.flag(who, LETHARGIC, empty, lasting=True)
    if fighter.meter("willpower"):
        stage.mark(who, SEALED, None)
