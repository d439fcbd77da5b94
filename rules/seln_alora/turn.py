"""A hero's turn: a Move and one Action, previewed and then played."""

from dataclasses import replace

from rules import events as ev
from rules.action import Action
from rules.seln_alora import board, foes, grapple, ki, legal, weapons, wiles, zones
from rules.seln_alora.actions import NAMED, Kind
from rules.seln_alora.challenge import PLAIN_DIFFICULTY, Deed, Outcome, dice, modifier, short
from rules.seln_alora.choice import TRUCE, passed_over
from rules.seln_alora.elements import broken
from rules.seln_alora.scene import ROUNDS, turn_to_combat
from rules.stage import Roll, Stage
from rules.world import World

MOST_STYLE = 3


def style(world: World, action: Action) -> int:
    """What a description adds to the Result: 1 for every two bonus dice, rounded up."""
    return min((action.bonus + 1) // 2, MOST_STYLE) * world.rules["style"]


def preview(world: World, action: Action) -> str:
    return f"{passed_over(world, action)} {_plan(world, action)}".strip()


def _plan(world: World, action: Action) -> str:
    kind, deed = NAMED[action.move], _deed(world, action)
    to = action.options.get("to", world[action.hero].zone)
    if kind.key == "sprint":
        return f"Sprint to {to}"
    line = kind.name if to == world[action.hero].zone else f"Move to {to}. {kind.name}"
    if not kind.element:
        return f"{line}: no blow yet, and combat begins next round"
    line += f" on {short(world, deed.target)}" if deed.target else ""
    line += "".join(f", {word} {it}" for word, it in _particulars(world, deed, kind, to) if it)
    return f"{line}: {_roll(world, action, deed, kind)}"


def act(stage: Stage, action: Action) -> Roll:
    kind, deed = NAMED[action.move], _deed(stage.world, action)
    edge = style(stage.world, action)
    if kind.key == "initiate" and not stage.world.scene.fight:
        turn_to_combat(stage)
    if kind.free or not stage.world.scene.fight:
        outcome = kind.play(stage, deed)
    else:
        outcome = _take_turn(stage, action, kind, deed)
        grapple.end_turn(stage, deed.who)
        ROUNDS.go_on(stage)
    if stage.world.scene.fight:
        board.redraw(stage)
    account = {"move": kind.name, "target": deed.target, "bonus": action.bonus}
    if outcome is None:
        return account
    return {
        **account,
        "element": deed.element,
        "style": edge,
        "faces": list(outcome.faces),
        "result": outcome.result,
        "difficulty": outcome.difficulty,
        "grade": outcome.grade.name.title(),
    }


def _deed(world: World, action: Action) -> Deed:
    options = action.options
    return Deed(
        action.hero,
        action.target,
        options.get("element", ""),
        edge=style(world, action) - int(options.get("penalty", 0)),
        spend="ki" in options,
        into=options.get("to" if action.move == "Sprint" else "into", ""),
        brink=options.get(TRUCE, ""),
        thing=options.get("object", ""),
        ally=options.get("ally", ""),
    )


def _take_turn(stage: Stage, action: Action, kind: Kind, deed: Deed) -> Outcome | None:
    who, to = deed.who, action.options.get("to", "")
    stage.mark(who, foes.PRONE, None)
    _reclaim(stage, who)
    if kind.key != "sprint" and to not in ("", stage.world[who].zone):
        if ki.partner(stage.world, who):
            grapple.drag(stage, who, to)
        else:
            stage.emit(ev.Moved(who, to))
        _reclaim(stage, who)
    world = stage.world
    if kind.range and not legal.vantage(world, who, kind, world[deed.target], [world[who].zone]):
        stage.emit(ev.Ruled(f"That leaves {short(world, deed.target)} out of reach."))
        return None
    return kind.play(stage, deed)


def _reclaim(stage: Stage, who: str) -> None:
    if who in weapons.loose(stage.world, stage.world[who].zone):
        weapons.pick_up(stage, who, who)


def _particulars(world: World, deed: Deed, kind: Kind, to: str) -> list[tuple[str, str]]:
    caught = []
    if kind.key == "area":
        zone = world[deed.target].zone
        there = [f.name for f in zones.occupants(world, zone) if not f.hostile]
        caught = [who for who in there if who != deed.who]
        if to == zone:
            caught.append(deed.who)
    return [
        ("to", deed.into),
        ("by the truce not into", deed.brink),
        ("with", deed.thing),
        ("for", deed.ally and short(world, deed.ally)),
        ("also catching", " and ".join(short(world, who) for who in caught)),
    ]


def _roll(world: World, action: Action, deed: Deed, kind: Kind) -> str:
    world = world.after([ev.Marked(deed.who, foes.PRONE, None)])  # they stand up first
    if kind.key in ("smash", "challenge"):
        deed, difficulty = replace(deed, target=""), str(PLAIN_DIFFICULTY)
    else:
        difficulty = str(foes.known(world, deed.target).get(deed.element, "?") or "an immunity")
    sides = broken(ki.sides(world, deed.who, deed.element), 1 if kind.key == "hurl" else 0)
    penalty, edge = wiles.penalty(world, deed.who, kind.key), style(world, action)
    remarks = (f"style +{edge}" if edge else "", f"Penalty {penalty}" if penalty else "")
    notes = ", ".join(filter(None, (*remarks, _futility(world, action, kind))))
    pool = f"{deed.element} {dice(world, deed)}d{sides}{modifier(world, deed) - penalty:+}"
    return f"{pool} against {difficulty} ({notes})" if notes else f"{pool} against {difficulty}"


def _futility(world: World, action: Action, kind: Kind) -> str:
    """A warning, while there is time to think again, of a blow that is out of a boss's order."""
    if not kind.harms:
        return ""
    wanted = foes.open_to(world, action.target)
    return "" if action.options["element"] in wanted else f"only {wanted[0]} can do damage now"
