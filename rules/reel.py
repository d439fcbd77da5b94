"""From one scene to the next, the same in every game: easy path, chase, fallback, credits."""

from dataclasses import replace

from rules import events as ev
from rules import limits
from rules.content import Scene
from rules.errors import Refused, within
from rules.stage import Stage
from rules.system import RuleSystem
from rules.world import World

_PATHS = {"question": "Question whoever is left", "chase": "Let one run, and give chase"}
_CUES = {
    "question": "ask interrogate talk tell speak who where demand threaten search grab easy",
    "chase": "after follow pursue catch tail race sprint flee escape away hard",
}


def advance(system: RuleSystem, stage: Stage) -> None:
    """Open whatever follows the scene that has ended, or end the movie."""
    world = stage.world
    if world.at_last_scene:
        stage.emit(ev.MovieEnded(world.outcome or "cut"))
        return
    link = _link(stage)
    if link == "chase":
        opened = ev.SceneOpened(_chase(world), world.number, world.played, link)
    else:
        scene = world.movie.scenes[world.played]
        opened = ev.SceneOpened(scene, world.number + 1, world.played + 1, link)
    _open(system, stage, opened)


def improvise(system: RuleSystem, stage: Stage, scene: Scene) -> None:
    """Cut to a scene made up on the spot. The written ones still follow it."""
    _open(system, stage, ev.SceneOpened(scene, stage.world.number + 1, stage.world.played))


def override(system: RuleSystem, stage: Stage, who: str, meter: str, value: int) -> None:
    """Set a meter to what the GM says."""
    old = stage.world[who].meters[meter]
    within(old.label, value, 0, limits.DANGER)
    if value == old.value:
        raise Refused(f"{old.label} is already {value}.")
    stage.fill(who, meter, max(value, old.maximum), old.label, value)
    stage.emit(ev.Ruled(f"The GM sets {old.label} to {value}."))
    system.settle(stage)


def _open(system: RuleSystem, stage: Stage, opened: ev.SceneOpened) -> None:
    previous = stage.world
    scene = replace(opened.scene, era=opened.scene.era or previous.movie.era)
    stage.emit(replace(opened, scene=scene))
    system.open_scene(stage, previous)


def _link(stage: Stage) -> ev.Link | None:
    world = stage.world
    if world.outcome == "lost":
        return "fallback"
    if world.outcome != "won":
        return None
    if world.chasing:
        return "caught"
    if not (world.scene.fight and world.rules.get("chase_danger") and world.standing("hero")):
        return "easy"
    path = stage.ask(world.active, "How do you find the next lead?", _PATHS, _CUES)
    return "chase" if path == "chase" else "easy"


def _chase(world: World) -> Scene:
    scene = world.scene
    return Scene(
        location=scene.location,
        danger=world.rules["chase_danger"],
        foes=scene.foes,
        fight=False,
        era=scene.era,
        arms=scene.arms,
        opening=scene.chase,
        caught=scene.caught,
        fallback=scene.fallback,
    )
