"""The marks that the view shows. They are drawn from the rest, and no rule reads them."""

from rules import events as ev
from rules.matching import counted
from rules.rounds import round_number
from rules.seln_alora import foes, grapple, ki, standoff, throws, weapons, zones
from rules.seln_alora.challenge import short
from rules.seln_alora.elements import ELEMENTS, KI_DICE
from rules.stage import Stage
from rules.world import World


def redraw(stage: Stage) -> None:
    world = stage.world
    left = standoff.last_round(world) - round_number(world) + 1
    talk = f"{counted(left, 'round')} left" if left > 0 and world.in_play else ""
    stage.mark(ev.SCENE, "Standoff:", talk if world.scene.fight else "")
    for each in world.fighters.values():
        own = _foe(world, each.name) if each.hostile else _friend(world, each.name)
        held = short(world, ki.partner(world, each.name)) if grapple.holds(world, each.name) else ""
        for mark, value in {**own, "Holding": held}.items():
            stage.mark(each.name, mark, value)


def survey(world: World) -> str:
    """The zones in their order, and what is special about each."""
    described = []
    for name, zone in zones.zones(world).items():
        notes = (
            f"rough +{zone.rough}" if zone.rough else "",
            "a trap" if throws.trap_in(world, name) else "",
            f"beside {zone.brink}" if zone.brink else "",
            "screened" if zone.screened else "",
        )
        special = ", ".join(filter(None, notes))
        described.append(f"{name} ({special})" if special else name)
    return f"Zones, in order: {'; '.join(described)}."


def _foe(world: World, who: str) -> dict[str, ev.Mark]:
    known, sheet = foes.known(world, who), foes.foe(world, who)
    values = [str(known.get(each, "?") or "-") for each in ELEMENTS]
    by_element = ", ".join(map(" ".join, zip(ELEMENTS, values, strict=True)))
    return {
        "Defence": values[0] if len(set(values)) == 1 else by_element,
        "Armour": str(sheet.armour or ""),
        "Next:": foes.open_to(world, who)[0] if sheet.order else "",
    }


def _friend(world: World, who: str) -> dict[str, ev.Mark]:
    me, feint = world[who], ki.feint(world)
    charges = {each: ki.charge(world, who, each) for each in ELEMENTS}
    held = [f"{each} x{count}" if count > 1 else each for each, count in charges.items() if count]
    cracked = [each for each in ELEMENTS if ki.breaks(world, who, each)]
    lies, taker = me.word(weapons.LIES_IN), me.word(weapons.CLAIMED_BY)
    weapon = f"at {lies}" if lies else f"with {short(world, taker)}" if taker else ""
    return {
        "Charge": ", ".join(held),
        "Open": 1 if me.standing and not me.meter("aura") else 0,
        "Broken:": ", ".join(f"{e} {KI_DICE}d{ki.sides(world, who, e)}" for e in cracked),
        "Weapon": weapon or ("unsynced" if me.number(weapons.UNSYNCED) else ""),
        "Bonus Ki": f"against {short(world, feint[1])}" if feint and feint[0] == who else "",
    }
