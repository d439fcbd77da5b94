"""A moment as JSON: the contract in docs/json.md."""

from collections.abc import Sequence
from typing import Any

from narrator.story.story import Moment
from narrator.story.telling import Telling
from rules import events as ev


def report(moment: Moment) -> dict[str, Any]:
    """The object that `play --json` prints for a moment."""
    step, world = moment.step, moment.after
    telling = moment.telling or Telling("")
    told = {
        "narration": telling.text,
        "source": telling.source,
        "warnings": [*(step.score.warnings if step.score else ()), *telling.warnings],
    }
    if step.kind == "end":
        return {"type": "end", "title": world.movie.title, "outcome": world.outcome, **told}
    hero = step.action.hero if step.action else world.active
    notes = [event.text for event in step.events if isinstance(event, ev.Ruled)]
    state = {
        "meters": _meters(moment, ev.SCENE) | _meters(moment, hero),
        "others": {
            name: meters
            for name in world.fighters
            if name != hero and (meters := _meters(moment, name))
        },
        "marks": {
            each.name: each.shown_marks
            for each in world.fighters.values()
            if each.standing and each.shown_marks
        },
        "zones": {
            zone: [
                each.name for each in world.fighters.values() if each.standing and each.zone == zone
            ]
            for zone in world.zones
        },
        "outcome": world.outcome,
        "notes": notes,
    }
    if step.kind == "scene":
        scene = world.scene
        place = {"location": scene.location, "danger": scene.danger, "foes": scene.foes}
        return {
            "type": "scene",
            "scene": world.number,
            **place,
            "link": world.link,
            **state,
            **told,
        }
    if step.kind == "turn" and step.action:
        return {
            "type": "turn",
            "turn": moment.turn,
            "scene": world.number,
            "hero": hero,
            "action": step.action.text,
            "move": step.action.move,
            "intent": step.reading.intent,
            "score": step.score.to_json() if step.score else None,
            "roll": step.roll,
            **state,
            **told,
        }
    return note(" ".join(filter(None, (telling.text, *notes))), **state, **told)


def report_takes(takes: Sequence[Moment]) -> dict[str, Any]:
    """One turn, with every telling of it."""
    reports = [report(take) for take in takes]
    warnings = dict.fromkeys(warning for each in reports for warning in each["warnings"])
    return {**reports[0], "warnings": list(warnings), "takes": [take.narration for take in takes]}


def note(text: str, **more: Any) -> dict[str, Any]:
    """An object for anything that is not a scene, a turn or the end."""
    return {"type": "note", "text": text, **more}


def _meters(moment: Moment, who: str) -> dict[str, dict[str, int]]:
    carried_over = moment.step.kind != "scene" and (not who or who in moment.before.fighters)
    before = moment.before[who].meters if carried_over else {}
    return {
        name: {"before": before.get(name, meter).value, "after": meter.value}
        for name, meter in moment.after[who].meters.items()
    }
