"""How many dice a fighter's Style is worth, here and now."""

from dataclasses import dataclass

from rules import events as ev
from rules.hermit_crab import push
from rules.hermit_crab.training import setting, training, weapons
from rules.hermit_crab.words import BLOCK, DISARM, FINISH, INTERCEPT, STRIKE, THROW, WEAPONS
from rules.matching import overlap
from rules.stage import Stage
from rules.world import World

DISARMED, ENHANCED = "Disarmed", "Enhanced:"
RESIST = "Resist"  # bare Style, against a finisher or a Disarm
_STYLE = "Style:"
# What a specialty may call each action. A finisher is a strike like any other.
_ACTIONS = {
    STRIKE: "strike",
    FINISH: "strike finish finisher",
    THROW: "throw",
    BLOCK: "block dodge parry counter",
    INTERCEPT: "intercept",
    DISARM: "disarm",
}
_ARMED = (STRIKE, FINISH, DISARM)


@dataclass(frozen=True)
class Manner:
    """How a move is described, which decides the specialties that count."""

    text: str = ""
    armed: bool = True  # False for a kick or a flung stool, whatever is in the other hand


USUAL = Manner()


@dataclass(frozen=True)
class Deed:
    """A move that is settled in every detail, whether a player or the game chose it."""

    who: str
    move: str
    target: str = ""
    style: str = ""
    manner: Manner = USUAL
    flair: int = 0
    chi: int = 0  # spent on dice
    injure: bool = False  # a finisher that stops short of a knockout
    trip: bool = False  # a Block that returns lost dice rather than Push
    team: bool = False  # their summon joins in
    apt: bool = True  # False for a skill that is rolled only for want of a better


def half(rating: int) -> int:
    return (rating + 1) // 2


def current(world: World, who: str) -> str:
    return world[who].word(_STYLE) or next(iter(training(world, who).styles))


def adopt(stage: Stage, who: str, style: str) -> None:
    """Each style is narrated once a scene, as a fighter may well change at every turn."""
    if style == current(stage.world, who):
        return
    stage.mark(who, _STYLE, style)
    if not stage.world[who].number(shown := f"_shown {style}"):
        stage.flag(who, shown, True)
        stage.emit(ev.Performed(who, "style", "{who} shifts into the {name} style.", style))


def best(world: World, who: str, move: str, manner: Manner = USUAL) -> str:
    """The style with the most dice for a move; the current one on a tie."""
    styles = dict.fromkeys((current(world, who), *training(world, who).styles))
    return max(styles, key=lambda style: sum(n for _, n in parts(world, who, move, style, manner)))


def dice(world: World, who: str, move: str, style: str = "", manner: Manner = USUAL) -> int:
    return max(sum(n for _, n in parts(world, who, move, style or current(world, who), manner)), 0)


def parts(
    world: World, who: str, move: str, style: str, manner: Manner = USUAL
) -> list[tuple[str, int]]:
    """The style's rank, then all that adds to it or takes from it."""
    fighter, learnt = world[who], training(world, who)
    leanings = [
        each for each in learnt.leanings(style) if _applies(world, who, each[0], move, manner)
    ]
    enhancement = fighter.word(ENHANCED) if move != RESIST else ""
    changes = [
        *leanings,
        (enhancement, half(learnt.sorcery) if enhancement else 0),
        ("lost", -fighter.number(push.LOST_DICE)),
        ("injured", -fighter.number(push.INJURIES)),
        ("Push", -max(push.suffered(fighter) - push.OPEN, 0)),
    ]
    return [(style, learnt.styles[style]), *(each for each in changes if each[1])]


def pool(world: World, deed: Deed, move: str) -> list[tuple[str, int]]:
    """A deed's dice for a roll of that move, before flair and Chi."""
    summon = [("summon", training(world, deed.who).sorcery)] if deed.team else []
    return [*parts(world, deed.who, move, deed.style, deed.manner), *summon]


def holds_weapon(world: World, who: str) -> bool:
    fighter = world[who]
    return bool(fighter.word(ENHANCED) or (weapons(world, who) and not fighter.number(DISARMED)))


def _applies(world: World, who: str, leaning: str, move: str, manner: Manner) -> bool:
    """A specialty names an action, a weapon, or else a manoeuvre or a kind of ground."""
    if overlap(leaning, " ".join(_ACTIONS.values())):
        return overlap(leaning, _ACTIONS.get(move, "")) > 0
    carried = weapons(world, who)
    in_hand = bool(carried) and not world[who].number(DISARMED)
    if overlap(leaning, f"{WEAPONS} {carried}"):
        return move in _ARMED and manner.armed and in_hand
    return (
        overlap(
            " ".join((manner.text, world.scene.location, *setting(world.scene).terrain)), leaning
        )
        > 0
    )
