"""Reads a whole line."""

from narrator.language.reader.blow import read_action
from narrator.language.reader.target import read_target
from rules.content import Hero, Scene
from rules.reading import Intent, Reading
from rules.text import dialogue

_PEACEFUL: dict[str, Intent] = {"flee": "move", "trick": "sneak", "awe": "talk", "foil": "meddle"}
_BLUNT = {"improvised": "blunt", "thing": "blunt"}


def read_line(text: str, scene: Scene, hero: Hero) -> Reading:
    """What the hero's player means by the text. Any text has a reading."""
    blow, target = read_action(text, scene, gear=hero.gear), read_target(text, scene.foes)
    named = blow.weapon.name.removeprefix("the ") if blow.weapon and blow.stated else ""
    return Reading(
        intent=_PEACEFUL.get(blow.kind, "attack"),
        kind="" if blow.kind in (*_PEACEFUL, "stunt") else _BLUNT.get(blow.kind, blow.kind),
        means=blow.source.removeprefix("the ") or named,
        target=target.name if target else "",
        said=" ".join(dialogue(text)),
        part=blow.part,
        way=blow.way.words if blow.way else "",
        scenery=blow.scenery,
        details=tuple(sorted(blow.details - {""})),
    )
