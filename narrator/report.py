"""A moment as JSON: the contract in docs/json.md."""

from typing import Any

from narrator.story import Moment
from narrator.telling import Telling
from rules import events as ev


def report(moment: Moment) -> dict[str, Any]:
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
    state = {
        "meters": _meters(moment, ev.SCENE) | _meters(moment, hero),
        "others": {
            name: meters
            for name in world.fighters
            if name != hero and (meters := _meters(moment, name))
        },
        "outcome": world.outcome,
        "notes": [event.text for event in step.events if isinstance(event, ev.Ruled)],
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
            "score": step.score.to_json() if step.score else None,
            "roll": step.roll,
            **state,
            **told,
        }
    return note(" ".join(filter(None, (telling.text, *state["notes"]))), **state, **told)


def note(text: str, **more: Any) -> dict[str, Any]:
    return {"type": "note", "text": text, **more}


def _meters(moment: Moment, who: str) -> dict[str, dict[str, int]]:
    carried_over = moment.step.kind != "scene" and (not who or who in moment.before.fighters)
    before = moment.before[who].meters if carried_over else {}
    return {
        name: {"before": before.get(name, meter).value, "after": meter.value}
        for name, meter in moment.after[who].meters.items()
    }
