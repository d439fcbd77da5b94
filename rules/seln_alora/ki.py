"""What a fighter has to draw on just now: Ki, Charge, a Bonus Ki, and a hold's restraint."""

from rules import events as ev
from rules.content import Hero
from rules.seln_alora.elements import ELEMENTS, broken
from rules.seln_alora.sheet import cultivator
from rules.stage import Stage
from rules.world import World

ALLY_KI = 8
PARTNER = "_grappling"  # on both of the pair
RESTRAINED = "Restrained:"  # on the one who is held
FEINT_FOR, FEINT_ON = "_feint for", "_feint on"


def sides(world: World, who: str, element: str) -> int:
    person = world.person(who)
    whole = cultivator(person).ki(element) if isinstance(person, Hero) else ALLY_KI
    return broken(whole, breaks(world, who, element))


def breaks(world: World, who: str, element: str) -> int:
    return world[who].number(f"_broken {element}")


def break_ki(stage: Stage, who: str, element: str) -> None:
    stage.mark(who, f"_broken {element}", breaks(stage.world, who, element) + 1)


def charge(world: World, who: str, element: str) -> int:
    return world[who].number(f"_charge {element}")


def add_charge(stage: Stage, who: str, element: str, change: int) -> None:
    stage.mark(who, f"_charge {element}", charge(stage.world, who, element) + change)


def usable(world: World, who: str) -> list[str]:
    """The elements that they may act in."""
    return [each for each in ELEMENTS if each != world[who].word(RESTRAINED)]


def charged(world: World, who: str) -> list[str]:
    return [each for each in usable(world, who) if charge(world, who, each)]


def partner(world: World, who: str) -> str:
    """Whom they are in a grapple with, if anyone."""
    return world[who].word(PARTNER)


def feint(world: World) -> tuple[str, str] | None:
    """Who holds the unspent Bonus Ki, and against whom. It lapses if either falls."""
    pair = world.setting.word(FEINT_FOR), world.setting.word(FEINT_ON)
    return pair if all(who and world[who].standing for who in pair) else None


def set_feint(stage: Stage, ally: str = "", foe: str = "") -> None:
    stage.mark(ev.SCENE, FEINT_FOR, ally)
    stage.mark(ev.SCENE, FEINT_ON, foe)
