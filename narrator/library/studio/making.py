"""Where new movies and heroes are ordered and filed. A model that fails is only a warning."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from narrator.library.shelf import Kind, Warn, own_folder
from narrator.library.studio import model_writer
from narrator.library.studio.concept import finished, sketch_hero
from narrator.library.studio.plotting import write_movie
from narrator.model.backend import Backend, ModelFailure
from narrator.model.switchboard import Switchboard
from narrator.user.files import numbered, stem_for
from narrator.user.settings import Settings
from rules.content import Hero, Movie
from rules.errors import WuxiaError
from rules.system import RuleSystem

T = TypeVar("T")

_MOVIE_SECONDS = 180  # a whole movie is some ten turns' worth of words


def new_movie(
    title: str, system: RuleSystem, seed: int, settings: Settings, warn: Warn
) -> tuple[Movie, str]:
    """The movie, and who wrote it: "model" or "offline"."""
    outline = write_movie(title, seed)
    patient = replace(settings, timeout=settings.timeout or _MOVIE_SECONDS)
    return _best(
        lambda backend: model_writer.movie_by_model(backend, settings, outline, system),
        outline,
        patient,
        warn,
    )


def new_hero(
    concept: str,
    system: RuleSystem,
    rules: Mapping[str, int],
    seed: int,
    settings: Settings,
    warn: Warn,
) -> Hero:
    """A checked hero who suits a concept, by the model if there is one."""
    sketch = sketch_hero(concept, system, seed)
    return _best(
        lambda backend: model_writer.hero_by_model(
            backend, settings, concept, sketch, system, rules
        ),
        finished(sketch, system, rules),
        settings,
        warn,
    )[0]


def shelf_space(kind: Kind, name: str, *, overwrite: bool = False) -> Path:
    """A file on the player's own shelf, numbered if the name is taken."""
    stem = stem_for(name) or kind
    paths = numbered(own_folder(kind), stem, ".toml")
    return next(path for path in paths if overwrite or not path.exists())


def _best(ask: Callable[[Backend], T], ours: T, settings: Settings, warn: Warn) -> tuple[T, str]:
    if backend := Switchboard().connect(settings, settings.model):
        try:
            return ask(backend), "model"
        except WuxiaError as error:
            lead = "" if isinstance(error, ModelFailure) else "The model's reply cannot be used. "
            warn(f"{lead}{error} The built-in writer has stepped in.")
    return ours, "offline"
