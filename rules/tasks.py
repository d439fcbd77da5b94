"""A scene with no fight: so many steps to make, and so many tries to make them in."""

from rules import events as ev
from rules.stage import Stage


def open_task(stage: Stage, steps: int, tries: int) -> None:
    """Set the Danger and Time meters, and pass the turn to the first hero."""
    stage.fill(ev.SCENE, "danger", max(steps, 1), "Danger")
    stage.fill(ev.SCENE, "time", tries, "Time")
    stage.emit(ev.TurnPassed(stage.world.standing("hero")[0].name))


def attempt(stage: Stage, hero: str, steps: int, tries: int = 1) -> None:
    """Spend time on some headway, or on none, and then end the scene or pass the turn."""
    if made := -stage.shift(ev.SCENE, "danger", -steps):
        stage.emit(ev.Advanced(hero, made))
    stage.shift(ev.SCENE, "time", -tries)
    if not decided(stage):
        stage.emit(ev.TurnPassed(stage.world.next_hero(hero)))


def decided(stage: Stage) -> bool:
    """End the scene if the task is done, or can no longer be. Call it after an override, too."""
    world = stage.world
    if not world.setting.meter("danger"):
        stage.emit(ev.SceneEnded("won"))
    elif not world.setting.meter("time") or not world.standing("hero"):
        stage.emit(ev.SceneEnded("lost"))
    return stage.world.outcome is not None
