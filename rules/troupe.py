"""Who is on stage in a game whose foes fight one by one: the boss, the cast and the extras.

In a fight, the scene's "danger" meter counts the foes still to beat, boss aside.
"""

from collections.abc import Callable
from math import ceil

from rules import events as ev
from rules.stage import Stage
from rules.world import World

# Gives someone who has just entered their meters. `world.person` is None for an extra.
Outfit = Callable[[Stage, str], None]

IN_SHOT = 3  # extras at once, unless the scene says; more make a turn too long to tell
_WINGS = "_wings"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def called(world: World, who: str) -> str:
    """A name to start a dice line with."""
    person = world.person(who)
    name = (person and person.short) or who.removeprefix("the ")
    return name[:1].upper() + name[1:]


def extras_for(world: World, danger_each: int, most_each: int = 3) -> int:
    """How many extras the scene's Danger pays for. Each named foe but the boss replaces one."""
    scene = world.scene
    paid = min(ceil(scene.danger / danger_each), most_each * len(world.heroes))
    return max(paid - sum(1 for person in scene.cast if not person.ally), 0)


def revive(stage: Stage) -> None:
    """Heroes who fell in the last scene are on their feet for this one."""
    stage.emit(*(ev.Rose(h.name) for h in stage.world.heroes if not stage.world[h.name].standing))


def muster(stage: Stage, outfit: Outfit, extras: int) -> None:
    """Bring on the boss, the cast and the first extras. The rest wait in the wings."""
    scene = stage.world.scene
    for person in filter(None, (scene.boss, *scene.cast)):
        role: ev.Role = "boss" if person is scene.boss else "ally" if person.ally else "foe"
        stage.emit(ev.Entered(person.name, role, person.pronouns))
        outfit(stage, person.name)
    stage.mark(ev.SCENE, _WINGS, extras)
    reinforce(stage, outfit)


def reinforce(stage: Stage, outfit: Outfit) -> None:
    """Fill the gaps from the wings, and count the foes who are left."""
    world = stage.world
    wings = world.setting.number(_WINGS)
    waiting = _unused_faces(world)[:wings] if wings else []
    in_shot = sum(1 for foe in world.standing("foe") if not foe.named)
    gaps = max((world.scene.on_stage or IN_SHOT) - in_shot, 0)
    for face in waiting[:gaps]:
        stage.emit(ev.Entered(face, "foe", "he", named=False))
        outfit(stage, face)
    stage.mark(ev.SCENE, _WINGS, len(waiting[gaps:]))
    left, shown = foes_left(stage.world), world.setting.meters.get("danger")
    if shown is None or shown.value != left:
        label = "Minions" if world.scene.boss else "Foes"
        stage.fill(ev.SCENE, "danger", max(left, shown.maximum if shown else 0), label, left)


def foes_left(world: World) -> int:
    """On stage or in the wings, boss aside."""
    return len(world.standing("foe")) + world.setting.number(_WINGS)


def thin_to(stage: Stage, count: int) -> None:
    """Leave that many foes, boss aside: the spare ones run, and any more join the wings."""
    standing = stage.world.standing("foe")
    stage.emit(*(ev.Fell(foe.name, harm="morale") for foe in standing[count:]))
    stage.mark(ev.SCENE, _WINGS, max(count - len(standing), 0))


def _unused_faces(world: World) -> list[str]:
    spares = (f"the {ordinal} of the {world.scene.foes}" for ordinal in _ORDINALS)
    faces = dict.fromkeys((*world.scene.faces, *spares))
    return [face for face in faces if face and face not in world.fighters]
