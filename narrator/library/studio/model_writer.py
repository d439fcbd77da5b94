"""Asking a model for a movie or a hero. Its work is checked like anyone's, or not used."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from typing import Any

from narrator.library.building import build_movie
from narrator.library.draft import Draft
from narrator.library.studio.concept import as_answer, finished, read_answer
from narrator.library.studio.plotting import WAY_ON, danger_of
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.stock import Lots
from narrator.library.writing import stray_blanks
from narrator.model.asking import ask_json
from narrator.model.backend import Backend, Request
from narrator.model.templates import render_prompt
from narrator.user.settings import Settings
from rules.content import Hero, Movie
from rules.errors import Refused
from rules.system import RuleSystem

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_PRONOUNS = {"type": "string", "enum": ["she", "he", "they", "it"]}
_PATHS = ("easy", "chase", "caught", "lost", "fallback")


def _object(properties: Mapping[str, object]) -> dict[str, object]:
    """A schema as strict servers need it: every key is required, and no other is allowed."""
    required = list(properties)
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _texts(*keys: str) -> dict[str, object]:
    return dict.fromkeys(keys, _TEXT)


_WHO = {"name": _TEXT, "pronouns": _PRONOUNS, "title": _TEXT}
_BOSS = {**_WHO, "weapon": _TEXT, "lines": _TEXTS}
_SCENE = {
    **_texts("location", "foes", "opening", "twist", "interlude", "lead", *_PATHS),
    **dict.fromkeys(("props", "hazards", "arms"), _TEXTS),
    "fight": {"type": "boolean"},
    "witness": _object({**_WHO, **_texts("manner", "tells")}),
}
_MOVIE = {
    **_texts("title", "tagline", "goal", "won", "lost"),
    "boss": _object({**_BOSS, "falling": _TEXT}),
    "partner": _object({**_WHO, **_texts("manner", "warning", "joke", "won", "lost")}),
    "scenes": {"type": "array", "items": _object(_SCENE)},
}


def movie_by_model(
    backend: Backend, settings: Settings, asked: Premise, outline: Movie, system: RuleSystem
) -> Movie:
    """A model's own plot for what was asked. The era, the length and the Danger are the rules'.

    Only what release 1.0's template asked for is needed; people and twists are taken if given.
    """
    wanted = {"title": outline.title, "era": outline.era, "count": len(outline.scenes)}
    request = Request(
        render_prompt("movie", asked=asked, **wanted, **_taste(settings)),
        canned=lambda: json.dumps(
            {**asdict(outline), "boss": asdict(outline)["scenes"][-1]["boss"]}
        ),
        max_tokens=1200 + 900 * len(outline.scenes),
        schema=_object(_MOVIE),
    )
    reply = ask_json(backend, request)
    written = reply.get("scenes")
    if not isinstance(written, list) or len(written) not in (
        len(outline.scenes),
        asked.scenes or 3,
    ):
        raise Refused(f"It did not write {len(outline.scenes)} scenes.")
    lots = Lots(outline.scenes[-1].danger, outline.title)
    scenes = [_scene(each, n, len(written), lots) for n, each in enumerate(written)]
    scenes[-1]["boss"] = _person(reply.get("boss"))
    data = {
        **_taken(reply, ("tagline", "won", "lost"), ("goal",)),
        "title": asked.title or reply.get("title") or outline.title,
        "era": outline.era,
        "scenes": scenes,
    }
    if reply.get("partner"):
        data["people"] = [{**_person(reply["partner"]), "partner": True, "stance": "ally"}]
    if stray := stray_blanks(json.dumps(data)):
        raise Refused(f"It left {stray[0]} unfilled.")
    movie = build_movie(Draft(data), system)
    return replace(
        movie, people=movie.people or outline.people[:1], goal=movie.goal or outline.goal
    )


def _scene(written: Any, index: int, count: int, lots: Lots) -> dict[str, Any]:
    last = index == count - 1
    scene = _taken(written, ("location", "opening", "props", "hazards"))
    fight = last or written.get("fight") is not False
    scene |= {"fight": fight, "danger": danger_of(index, count, fight, lots)}
    scene |= _taken(written, ("foes",), ("arms",)) if fight else {}
    scene["twists"] = list(_taken(written, (), ("twist",)).values())
    if last:
        return scene
    scene |= _taken(written, ("easy", "lost", "fallback"), (*_PATHS, "interlude", "lead"))
    if witness := written.get("witness"):
        tells = _taken(witness, ("tells",))["tells"]
        secret = {"about": WAY_ON, "says": tells, "fact": scene.get("lead", ""), "lead": True}
        scene["people"] = [{**_person(witness), "knows": [secret]}]
    return scene


def _person(written: object) -> dict[str, Any]:
    says = _taken(written, (), ("warning", "joke", "falling", "won", "lost"))
    return {**_taken(written, ("name",), (*_BOSS, "manner")), "says": says}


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


def _taken(
    table: object, needed: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    """Just these keys, less any that are empty."""
    given = table if isinstance(table, dict) else {}
    taken = {
        key: given[key] for key in (*needed, *optional) if given.get(key) not in (None, "", [])
    }
    for key in needed:
        if key not in taken:
            raise Refused(f"It left out '{key}'.")
    return taken


def _taste(settings: Settings) -> dict[str, object]:
    return {"avoid": settings.avoid, "language": settings.language}
