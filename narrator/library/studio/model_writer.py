"""Asking a model for a movie or a hero. Its work is checked like anyone's, or not used."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any

from narrator.library.building import build_movie
from narrator.library.catalogue import stray_blanks
from narrator.library.draft import Draft
from narrator.library.studio.concept import as_answer, finished, read_answer
from narrator.model.asking import ask_json
from narrator.model.backend import Backend, Request
from narrator.model.templates import render_prompt
from narrator.user.settings import Settings
from rules.content import Hero, Movie
from rules.errors import Refused, within
from rules.system import RuleSystem

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_PRONOUNS = {"type": "string", "enum": ["she", "he", "they", "it"]}
_PATHS = ("easy", "chase", "caught", "lost", "fallback")
_SCENE: dict[str, object] = {
    **dict.fromkeys(("location", "foes", "opening"), _TEXT),
    **dict.fromkeys(("props", "hazards", "arms"), _TEXTS),
    **dict.fromkeys(_PATHS, _TEXT),
}
_BOSS = {"name": _TEXT, "pronouns": _PRONOUNS, "title": _TEXT, "weapon": _TEXT, "lines": _TEXTS}
_STORY = dict.fromkeys(("tagline", "won", "lost"), _TEXT)


def movie_by_model(
    backend: Backend, settings: Settings, outline: Movie, system: RuleSystem
) -> Movie:
    """The outline's title, era and Danger, with all of its words written afresh."""
    scenes = {"type": "array", "items": _object(_SCENE), "minItems": 3, "maxItems": 3}
    request = Request(
        render_prompt("movie", title=outline.title, era=outline.era, **_taste(settings)),
        canned=lambda: json.dumps(
            {**asdict(outline), "boss": asdict(outline)["scenes"][-1]["boss"]}
        ),
        max_tokens=2500,
        schema=_object({"boss": _object(_BOSS), "scenes": scenes, **_STORY}),
    )
    reply = ask_json(backend, request)
    written = reply.get("scenes")
    within("The number of scenes", len(written) if isinstance(written, list) else 0, 3, 3)
    data: dict[str, Any] = {
        "title": outline.title,
        "era": outline.era,
        **_taken(reply, _STORY),
        "scenes": [],
    }
    for scene, planned in zip(reply["scenes"], outline.scenes, strict=True):
        keys = [key for key in _SCENE if not (planned.boss and key in _PATHS)]
        boss = {"boss": _taken(reply.get("boss"), _BOSS)} if planned.boss else {}
        data["scenes"].append({**_taken(scene, keys), "danger": planned.danger, **boss})
    if stray := stray_blanks(json.dumps(data["scenes"]) + json.dumps(_taken(reply, _STORY))):
        raise Refused(f"It left {stray[0]} unfilled.")
    return build_movie(Draft(data), system)


def hero_by_model(
    backend: Backend,
    settings: Settings,
    concept: str,
    sketch: Hero,
    system: RuleSystem,
    rules: Mapping[str, int],
) -> Hero:
    """The model answers the questions that a player would, with the sketch as its example."""
    prompts = system.about.sheet_prompts
    example = {"name": sketch.name, "pronouns": sketch.pronouns, "title": sketch.title}
    example |= {each.key: as_answer(sketch.sheet.get(each.key, "")) for each in prompts}
    questions = {each.key: each.question for each in prompts}
    about = {"game": system.about.title, "questions": questions, "example": example}
    request = Request(
        render_prompt("hero", concept=concept, **about, **_taste(settings)),
        canned=lambda: json.dumps(example),
        schema=_object({**dict.fromkeys(example, _TEXT), "pronouns": _PRONOUNS}),
    )
    reply = ask_json(backend, request)
    given = _taken(reply, [key for key in example if example[key]])
    for each in prompts:
        if each.key in given:
            given[each.key] = read_answer(each, as_answer(given[each.key]))
    if sketch.name in concept:
        given["name"] = sketch.name
    return finished(sketch, system, rules, **given)


def _taken(table: object, keys: Collection[str]) -> dict[str, Any]:
    """Just these keys, none of them empty."""
    given = table if isinstance(table, dict) else {}
    for key in keys:
        if given.get(key) in (None, "", []):
            raise Refused(f"It left out '{key}'.")
    return {key: given[key] for key in keys}


def _object(properties: Mapping[str, object]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _taste(settings: Settings) -> dict[str, object]:
    return {"avoid": settings.avoid, "language": settings.language}
