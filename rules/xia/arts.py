"""What can be done besides attacking: gathering Chi, inner masteries, spells and skills."""

from rules import events as ev
from rules.stage import Stage
from rules.xia.advantages import BAN_GHOSTS, BURN_GHOST, KNOWN, REVEAL, THUNDERCLAP, Advantage
from rules.xia.attack import wear
from rules.xia.build import build, setting
from rules.xia.clash import BOUND, BURNING, ELUSIVE, FAVOURED, GHOST_TOUCH, UNMASKED, whole

SPELL_COST = 1  # Yang
_BLINK = _FAVOUR = 2
_SHOWN = {
    "magic": "{who} casts {name}.",
    "skill": "{who} shows a trained hand at {name}.",
    "mastery": "{who} shows what long practice has brought: {name}.",
}


def gather(stage: Stage, who: str, pool: str) -> None:
    """Half of a pool comes back, and their Water damps any flames on them."""
    heat = stage.world[who].number(BURNING) - build(stage.world, who).trigram("water")
    stage.mark(who, BURNING, max(heat, 0))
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
    """It takes no turn. A skill or a mastery is simply true in the story."""
    name = advantage.name
    feat = "spell" if name in KNOWN and name != BAN_GHOSTS else advantage.kind
    stage.emit(ev.Performed(who, feat, _SHOWN[advantage.kind], name))
    if name not in KNOWN or name == BAN_GHOSTS:
        stage.emit(ev.Established(f"{who} has used {name}."))
    if advantage.kind == "magic":
        stage.shift(who, "yang", -SPELL_COST)
        _cast(stage, who, advantage.spell)


def _cast(stage: Stage, who: str, spell: str) -> None:
    if spell == REVEAL:
        _unmask(stage)
    elif spell == BAN_GHOSTS:
        _ban(stage, who)
    elif spell == BURN_GHOST:
        stage.mark(who, GHOST_TOUCH, 1)
    elif spell == THUNDERCLAP:
        stage.mark(who, ELUSIVE, _BLINK)
    else:
        stage.mark(who, FAVOURED, _FAVOUR)


def _ban(stage: Stage, who: str) -> None:
    """A boss holds on, once bound, at the cost of half their Resilience."""
    conflict = setting(stage.world).conflict
    for ghost in (foe for foe in stage.world.foes if build(stage.world, foe.name).ghost):
        if ghost.role != "boss":
            stage.emit(ev.Fell(ghost.name, who, harm="morale"))
        elif not ghost.number(BOUND):
            stage.mark(ghost.name, BOUND, 1)
            says = "{who} clings on against the ban, and grows solid enough to strike."
            stage.emit(ev.Performed(ghost.name, "bound", says))
            half = whole(stage.world, ghost.name, conflict) // 2
            wear(
                stage,
                ev.Struck(who, ghost.name, "landed", "morale", half),
                conflict,
                "from the ban",
            )


def _unmask(stage: Stage) -> None:
    for each in stage.world.standing("boss", "foe", "ally"):
        if (truth := build(stage.world, each.name).disguise) and not each.number(UNMASKED):
            stage.mark(each.name, UNMASKED, 1)
            stage.emit(
                ev.Performed(each.name, "unmasked", "{who} stands revealed as {name}.", truth),
                ev.Established(f"{each.name} is really {truth}."),
            )
