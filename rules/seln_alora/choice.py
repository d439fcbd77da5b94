"""From a player's words to an Action with nothing left open."""

from collections.abc import Iterator
from dataclasses import replace

from rules.action import Action
from rules.errors import Refused
from rules.matching import aim, best_fit, choose, meant, mentioned, overlap
from rules.seln_alora import attacks, foes, ki, legal, standoff, throws, zones
from rules.seln_alora.actions import ANY, DEEDS, KINDS, NAMED, Kind
from rules.seln_alora.challenge import Deed
from rules.seln_alora.elements import ELEMENTS, TEMPERS, channelled
from rules.world import Fighter, World

TRUCE = "truce"  # an option that only `read` sets: the lethal zone that a description aimed at
_FUTILE = 0.1  # expected damage


def read(world: World, action: Action) -> Action:
    kind = NAMED[choose("move", action.move, NAMED)] if action.move else _implied(world, action)
    if reason := legal.barred(world, action.hero, kind):
        raise Refused(reason)
    for name in action.options.keys() - legal.options(world, kind).keys():
        raise Refused(f"{kind.name} takes no {name}=. /moves lists what each move does.")
    _check_dice_options(action)
    action = replace(action, move=kind.name)
    if kind.key == "sprint":
        return _with(replace(action, target=""), to=_sprint_to(world, action))
    action = _placed(world, action, kind) if world.scene.fight else replace(action, target="")
    if kind.element:
        action = _with(action, element=_element(world, action, kind))
    return _with(action, **_own_option(world, action, kind))


def passed_over(world: World, action: Action) -> str:
    """Why the move that the words point to cannot be made, if another is made in its place."""
    if not world.scene.fight or action.deed in DEEDS[NAMED[action.move].key]:
        return ""
    wanted = (KINDS[key] for key in DEEDS if key not in ("attack", "initiate"))
    kind = next((kind for kind in wanted if action.deed in DEEDS[kind.key]), None)
    return legal.barred(world, action.hero, kind) if kind else ""


def _with(action: Action, **options: str) -> Action:
    return replace(action, options={**action.options, **options})


def _implied(world: World, action: Action) -> Kind:
    """The first move that the words suggest and the rules allow."""
    if not world.scene.fight:
        violent = action.reading and not action.reading.peaceful
        name = meant(action, legal.moves(world, action.hero)) if violent else ""
        return NAMED.get(name, KINDS["challenge"])
    kinds = (KINDS[key] for key in _suggested(world, action))
    return next((k for k in kinds if _serves(world, action, k)), KINDS["attack"])


def _suggested(world: World, action: Action) -> Iterator[str]:
    who = action.hero
    if name := action.reading and meant(action, legal.moves(world, who)):
        yield NAMED[name].key
    if standoff.holds(world):
        yield from ("reason", "initiate")
    reached = legal.targets(world, who, KINDS["attack"], legal.stands(world, who))
    blows = (attacks.best(world, who, foe.name, ki.usable(world, who)) for foe in reached[:1])
    if any(attacks.worth(world, blow) < _FUTILE for blow in blows):
        yield from ("break", "reason", "intimidate")
    yield from ("attack", "sprint", "break", "reason")


def _serves(world: World, action: Action, kind: Kind) -> bool:
    """Whether it is allowed, and can reach whomever the player singled out."""
    who = action.hero
    if legal.barred(world, who, kind):
        return False
    named = world[aim(world, action, world.foes)] if action.target else None
    named = named or mentioned(world, action.text, world.foes)
    if not kind.range or not named or ki.partner(world, who):
        return True
    return named in legal.targets(world, who, kind, legal.stands(world, who))


def _placed(world: World, action: Action, kind: Kind) -> Action:
    """With its target, and the zone that the hero Moves to first."""
    who, spots = action.hero, _spots(world, action)
    if not kind.range:
        return _with(replace(action, target=""), to=spots[0])
    among = legal.targets(world, who, kind, spots)
    if not among:
        raise Refused(f"{kind.name} can reach nobody from {spots[0]}.")
    if action.target:
        among = [_typed_target(world, action, kind, among)]
    elif kind.key == "area":
        among.sort(key=lambda foe: _worth_blasting(world, foe.zone), reverse=True)
    target = world[aim(world, action, among)]
    return _with(
        replace(action, target=target.name), to=legal.vantage(world, who, kind, target, spots)
    )


def _worth_blasting(world: World, zone: str) -> int:
    return sum(1 if each.hostile else -1 for each in zones.occupants(world, zone))


def _typed_target(world: World, action: Action, kind: Kind, among: list[Fighter]) -> Fighter:
    foe = world[aim(world, action, world.foes)]
    if foe not in among:
        others = " or ".join(each.name for each in among)
        raise Refused(f"{kind.name} cannot be used on {foe.name} just now. Try {others}.")
    return foe


def _spots(world: World, action: Action) -> list[str]:
    """The zones that they might act from, with the one that they asked for first."""
    who, here = action.hero, world[action.hero].zone
    spots, dragged = legal.stands(world, who), ki.partner(world, who)
    if dragged and not world[who].number(foes.PRONE):
        reach = zones.around(world, here, world.rules["speed"])
    else:
        reach = spots
    if "to" in action.options:
        zone = _zone(world, action.options["to"])
        if zone not in reach:
            raise Refused(f"Your Move cannot reach {zone} this turn. /sprint goes further.")
        return [zone]
    wanted = best_fit(action.done, {name: name for name in world.zones})
    return [wanted, *spots] if wanted in reach else spots


def _sprint_to(world: World, action: Action) -> str:
    here = world[action.hero].zone
    reach = zones.around(world, here, zones.SPRINT)[1:]
    if "to" in action.options:
        zone = _zone(world, action.options["to"])
        if zone not in reach:
            raise Refused(f"A Sprint from {here} can end at {' or '.join(reach)}.")
        return zone
    away = sorted(world.foes, key=lambda foe: foe.zone == here)
    goal = best_fit(action.text, {name: name for name in world.zones if name != here})
    goal = goal or world[aim(world, action, away)].zone
    return min(reach, key=lambda zone: zones.distance(world, zone, goal))


def _zone(world: World, typed: str) -> str:
    brinks = [zone.brink for zone in zones.zones(world).values() if zone.brink]
    zone = choose("zone", typed, [*world.zones, *brinks])
    if zone not in world.zones:
        raise Refused(f"By the truce, nobody on either side goes into {zone}: it would be fatal.")
    return zone


def _element(world: World, action: Action, kind: Kind) -> str:
    who, allowed = action.hero, legal.elements(world, action.hero, kind)
    if "element" in action.options:
        element = choose("element", action.options["element"], ELEMENTS)
        if element not in allowed:
            raise Refused(f"{element} is Restrained or has no Charge. Use {' or '.join(allowed)}.")
        return element
    if kind.element != ANY:
        return kind.element
    if (called := channelled(action.done)) in allowed:
        return called
    if kind.key == "challenge":
        return best_fit(action.text, TEMPERS) or max(allowed, key=lambda e: ki.sides(world, who, e))
    if kind.key == "grapple":  # stifle what they fight with
        theirs = [each for each in foes.foe(world, action.target).elements if each in allowed]
        return max(
            theirs or allowed, key=lambda e: attacks.odds(world, Deed(who, action.target, e))
        )
    return attacks.best(world, who, action.target, allowed).element


def _own_option(world: World, action: Action, kind: Kind) -> dict[str, str]:
    typed = action.options.get(kind.option, "")
    match kind.option:
        case "into":
            return _landing(world, action, typed)
        case "object":
            return {"object": _object(world, action, typed)}
        case "ally":
            friends = legal.friends(world, action.hero)
            return {"ally": aim(world, replace(action, target=typed), friends, "ally")}
    return {}


def _landing(world: World, action: Action, typed: str) -> dict[str, str]:
    here = world[action.target].zone
    beside = zones.adjacent(world, here)
    if typed:
        if (zone := _zone(world, typed)) not in beside:
            raise Refused(f"{action.move} sends a foe to an adjacent zone, and {zone} is not one.")
        return {"into": zone}
    zone = best_fit(action.text, {name: name for name in beside}) or ""
    brinks = {each.brink: each.brink for each in zones.zones(world).values()}
    brink = "" if zone else best_fit(action.text, brinks) or ""
    return {"into": zone or throws.landing(world, action.target), TRUCE: brink}


def _object(world: World, action: Action, typed: str) -> str:
    props = attacks.objects(world)
    if not typed:
        return best_fit(action.text, {prop: prop for prop in props}) or props[0]
    people = filter(None, (world.scene.boss, *world.scene.cast))
    equipped = " ".join([*world.scene.arms, *(person.weapon for person in people)])
    if overlap(typed, equipped) > overlap(typed, " ".join(props)):
        raise Refused(f"A foe's equipment cannot be targeted. Try {props[0]}.")
    return choose("object", typed, props)


def _check_dice_options(action: Action) -> None:
    if action.options.get("ki", "spend").casefold() != "spend":
        raise Refused("The only use of ki= is ki=spend, which adds a die and Breaks that Ki.")
    penalty = action.options.get("penalty", "0")
    if not (penalty.isdecimal() and len(penalty) <= 2):
        raise Refused(f"penalty must be a whole number from 0 to 99, not '{penalty[:40]}'.")
