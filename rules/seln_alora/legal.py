"""Which Actions a hero may take now, against whom, and from where."""

from collections.abc import Iterator, Sequence

from rules.action import Move
from rules.seln_alora import attacks, foes, grapple, ki, standoff, weapons, wiles, zones
from rules.seln_alora.actions import ANY, DEEDS, KINDS, Kind
from rules.seln_alora.elements import WATER
from rules.seln_alora.tactics import free_steps
from rules.world import Fighter, World

_OPTIONS = {
    "element": "air, water, earth or fire; the most promising, unless given",
    "into": "The adjacent zone to shove or throw a foe into",
    "object": "Which of the scene's props to smash",
    "ally": "Who gets the Bonus Ki",
    "ki": "ki=spend adds a die, and then Breaks that Ki for the scene",
    "penalty": "A Penalty from the GM, for conduct",
}
_NO_TARGET = {
    "reason": "needs a foe who can follow an argument",
    "assess": "needs a foe in sight with a hidden Defence, and not immune to Water",
    "grapple": "needs a foe within reach who is not in a grapple already",
    "break": "needs a foe within reach who has someone in a hold",
}


def moves(world: World, who: str) -> list[Move]:
    return [
        Move(
            key,
            kind.name,
            kind.help,
            _cost(world, who, kind),
            options(world, kind),
            kind.free,
            deeds=DEEDS.get(key, ()),
            costly=key in ("area", "hurl", "initiate"),
        )
        for key, kind in KINDS.items()
        if not barred(world, who, kind)
    ]


def options(world: World, kind: Kind) -> dict[str, str]:
    names = ["element"] if kind.element == ANY else []
    if kind.element:
        names += ["ki", "penalty"]
    own = {name: _OPTIONS[name] for name in (*names, kind.option) if name}
    if world.scene.fight and not kind.free:
        own["to"] = f"Where to Move: {', '.join(world.zones)}"
    return own


def barred(world: World, who: str, kind: Kind) -> str:
    """Why they may not, or nothing if they may."""
    if kind.key == "initiate" and not world.scene.fight:
        return ""
    if world.scene.fight == (kind.key == "challenge"):
        return f"{kind.name} is for a scene with {'no' if world.scene.fight else 'a'} fight."
    if not world.scene.fight:
        return ""
    if standoff.holds(world) and not kind.peaceful:
        return "Combat has not begun. /initiate starts it, or you can /reason."
    if kind.element and not elements(world, who, kind):
        lack = "a Charge" if kind.key == "area" else f"{kind.element}, which is Restrained"
        return f"{kind.name} needs {lack}."
    if reason := next((why for applies, why in _bars(world, who, kind.key) if applies), ""):
        return reason
    if kind.range and not targets(world, who, kind, stands(world, who)):
        return (
            f"{kind.name} {_NO_TARGET.get(kind.key, 'needs a foe within reach, so /sprint first')}."
        )
    return ""


def elements(world: World, who: str, kind: Kind) -> list[str]:
    """Those that it could be rolled in. No Restraint stops anyone from breaking free."""
    if kind.key == "break":
        return [kind.element]
    usable = ki.charged(world, who) if kind.key == "area" else ki.usable(world, who)
    return [each for each in usable if kind.element in (ANY, each)]


def friends(world: World, who: str) -> list[Fighter]:
    return [each for each in world.standing("hero", "ally") if each.name != who]


def stands(world: World, who: str) -> list[str]:
    """Where their Move could leave them, nearest first."""
    return zones.around(world, world[who].zone, free_steps(world, who))


def targets(world: World, who: str, kind: Kind, spots: Sequence[str]) -> list[Fighter]:
    """The foes it can be used on from any of those zones: the nearest and weakest first."""
    found = [
        foe
        for foe in world.foes
        if _suits(world, foe.name, kind.key) and vantage(world, who, kind, foe, spots)
    ]
    here, held = world[who].zone, ki.partner(world, who)
    return sorted(
        found,
        key=lambda foe: (
            foe.name != held,
            foe.role == "boss",
            zones.distance(world, here, foe.zone),
            foe.meter("aura"),
        ),
    )


def vantage(world: World, who: str, kind: Kind, foe: Fighter, spots: Sequence[str]) -> str:
    """The first of those zones that has the foe in range. Nobody stands in their own blast."""
    if kind.key == "area":
        spots = sorted(spots, key=lambda zone: zone == foe.zone)
    shoots = kind.key == "attack" and weapons.ranged(world, who)
    if kind.range == "voice" or foe.name == ki.partner(world, who):
        return spots[0]
    seen = [zone for zone in spots if zones.in_sight(world, zone, foe.zone)]
    if kind.range == "sight" or shoots:
        return next(iter(seen), "")
    reach = 1 if kind.range == "adjacent" else 0
    return next((zone for zone in seen if zones.distance(world, zone, foe.zone) <= reach), "")


def _suits(world: World, foe: str, key: str) -> bool:
    match key:
        case "assess":
            return bool(wiles.secrets(world, foe) and foes.known(world, foe).get(WATER, True))
        case "grapple":
            return not ki.partner(world, foe)
        case "break":
            return grapple.holds(world, foe)
    return wiles.hears(world, foe, key)


def _bars(world: World, who: str, key: str) -> Iterator[tuple[object, str]]:
    """An Action's own restrictions: whether each applies, and what to say if it does."""
    match key:
        case "initiate":
            yield not standoff.holds(world), "Combat has already begun."
        case "hurl":
            yield weapons.ranged(world, who), "A Ranged weapon needs no hurling. Use /attack."
            yield not weapons.in_hand(world, who), "Your weapon is not in your hand."
        case "smash":
            yield not attacks.objects(world), "There is nothing left here to smash."
        case "feint":
            yield not friends(world, who), "A Feint helps an ally, and you have none here."
            yield (why := wiles.feint_barred(world)), why
        case "grapple" | "sprint":
            yield ki.partner(world, who), "You are in a grapple. End that one first."
            yield key == "sprint" and len(world.zones) == 1, "There is only one zone."
        case "release":
            yield not grapple.holds(world, who), "You are not holding anyone."
        case "take":
            yield not weapons.loose(world, world[who].zone), "No weapon lies in this zone."


def _cost(world: World, who: str, kind: Kind) -> str:
    penalty = wiles.penalty(world, who, kind.key)
    parts = (
        "free" if kind.free else kind.element.replace(ANY, "any element"),
        {"area": "1 Charge", "hurl": "Breaks that Ki"}.get(kind.key, ""),
        f"Penalty {penalty}" if penalty else "",
    )
    return ", ".join(filter(None, parts))
