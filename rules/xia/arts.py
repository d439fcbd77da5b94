"""What can be done besides attacking: gathering Chi, inner masteries, spells and skills."""

from rules import events as ev
from rules.stage import Stage
from rules.xia.advantages import BURN_GHOST, KNOWN, REVEAL, THUNDERCLAP, Advantage
from rules.xia.build import build
from rules.xia.clash import ELUSIVE, GHOST_TOUCH, UNMASKED

SPELL_COST = 1  # Yang
_BLINK = 2
_SHOWN = {
    "magic": "{who} casts {name}.",
    "skill": "{who} shows a trained hand at {name}.",
    "mastery": "{who} shows what long practice has brought: {name}.",
}


def gather(stage: Stage, who: str, pool: str) -> None:
    """Half of a pool comes back."""
    stage.shift(who, pool, (stage.world[who].meters[pool].maximum + 1) // 2)
    dominance = build(stage.world, who).dominance
    feat = "gather" if stage.world.stakes == "wound" else "compose"
    stage.emit(ev.Performed(who, feat, "{who} stops, and gathers Chi.", dominance))


def balance(stage: Stage, who: str, pool: str) -> None:
    """As much of the other pool as will fit flows into this one."""
    other = "yin" if pool == "yang" else "yang"
    stage.shift(who, other, -stage.shift(who, pool, stage.world[who].meter(other)))
    stage.emit(ev.Performed(who, "balance", "{who} turns one kind of Chi into the other."))


def show(stage: Stage, who: str, advantage: Advantage) -> None:
    """It takes no turn. One that has no rule of its own is simply true in the story."""
    name = advantage.name
    if advantage.kind == "magic":
        stage.shift(who, "yang", -SPELL_COST)
    feat = "spell" if name in KNOWN else advantage.kind
    stage.emit(ev.Performed(who, feat, _SHOWN[advantage.kind], name))
    if name == REVEAL:
        _unmask(stage)
    elif name == BURN_GHOST:
        stage.mark(who, GHOST_TOUCH, 1)
    elif name == THUNDERCLAP:
        stage.mark(who, ELUSIVE, _BLINK)
    else:
        stage.emit(ev.Established(f"{who} has used {name}."))


def _unmask(stage: Stage) -> None:
    for each in stage.world.standing("boss", "foe", "ally"):
        if (truth := build(stage.world, each.name).disguise) and not each.number(UNMASKED):
            stage.mark(each.name, UNMASKED, 1)
            stage.emit(
                ev.Performed(each.name, "unmasked", "{who} stands revealed as {name}.", truth),
                ev.Established(f"{each.name} is really {truth}."),
            )
