"""A capture is not the end: the escape is played as a short scene of its own."""

from narrator.play.fiction.additions import stock
from narrator.story.story import Story
from rules.content import Scene
from rules.errors import Refused
from rules.system import RuleSystem

DANGER = 3


def escape_scene(story: Story, system: RuleSystem) -> Scene | None:
    """The cell that follows a capture or a surrender; None if there is to be no escape."""
    world, cell = story.world, stock()["escape"]
    if world.outcome != "lost" or world.at_last_scene or not world.scene.fight:
        return None
    last = next(each.step for each in reversed(story.moments) if each.before.in_play)
    if world.scene.defeat != "capture" and (last.kind, last.reading.free) != ("beat", "surrender"):
        return None
    scene = Scene(
        location=cell["location"],
        danger=DANGER,
        foes=world.scene.foes,
        fight=False,
        props=tuple(cell["props"]),
        opening=cell["opening"],
        easy=f"{cell['free']} {world.scene.fallback}".strip(),
        lost=cell["freed"],
        fallback=world.scene.fallback,
    )
    try:
        system.check_scene(scene)
    except Refused:  # a plug-in whose every scene is a fight
        return None
    return scene
