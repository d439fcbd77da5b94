"""New movies and heroes, by a model or without one. A model that fails is only a warning."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from narrator.language.inflection import singular
from narrator.language.sentences import sentences
from narrator.library.draft import Warn
from narrator.library.studio import model_writer
from narrator.library.studio.completing import any_pronouns, completed, names_for
from narrator.library.studio.concept import finished, sketch_hero
from narrator.library.studio.plotting import prologue, write_movie
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.reading.reader import read_premise, setting_of
from narrator.library.studio.reading.words import pronouns_in
from narrator.library.studio.stock import Lots, stock
from narrator.model.backend import Backend, ModelFailure
from narrator.model.switchboard import Switchboard
from narrator.user.safe_text import filled
from narrator.user.settings import Settings
from rules.content import Hero, Movie, Scene, Twist
from rules.errors import WuxiaError
from rules.system import DEFAULT, RuleSystem, Staging
from rules.text import words

T = TypeVar("T")

_STARS = {"period": "shen-yuelin", "modern": "ushi-xiu-mei", "future": "juno-takeda"}
_UNOPPOSED = ("quest", "ordeal", "feud")
_LONGEST_PAST = 900
_MOVIE_SECONDS = 180  # a whole movie is some ten turns' worth of words


@dataclass(frozen=True)
class Made:
    """A new movie, with what was asked for and what that was completed to."""

    movie: Movie
    source: str  # "model" or "offline"
    asked: Premise
    plan: Premise

    def understood(self) -> dict[str, str]:
        """Each part of the plot, for the user to check. What nobody asked for says so."""
        asked, plan = self.asked, self.plan if self.source == "offline" else self.asked
        boss = self.movie.scenes[-1].boss
        parts = {
            "shape": (plan.shape, True),
            "goal": (filled(asked.aim, {"their": "their", "them": "them"}), True),
            "era": (self.movie.era, True),
            "villain": (boss and boss.name, asked.villain and asked.villain.name),
            "foes": (asked.foes or asked.gang, True),
            "at stake": (plan.stake and plan.stake.text.replace("{hero}", "the hero"), asked.stake),
            "place": (plan.place and plan.place.text, asked.place),
            "hero": (self.movie.starring[0] if asked.lead and self.movie.starring else "", True),
            "partner": (self.movie.people[0].name, asked.partner),
        }
        return {
            part: text if given else f"{text} (made up)"
            for part, (text, given) in parts.items()
            if text
        }


def for_hero(asked: Premise, hero: Hero) -> Premise:
    """The premise, with whatever it leaves open taken from the hero's backstory."""
    told = " ".join(sentences(hero.backstory)[:3])[:_LONGEST_PAST]
    own = read_premise(f"{told or hero.title}.")
    said = ". ".join(filter(None, (hero.title, told, *hero.gear))) or hero.name
    has_enemy = asked.villain or asked.gang or asked.foes
    hunts = own.villain and asked.shape in _UNOPPOSED and not asked.aim
    genre, era = (asked.genre, asked.era) if asked.words else setting_of(said, by_hints=True)
    return replace(
        asked if has_enemy else replace(asked, villain=own.villain, gang=own.gang, foes=own.foes),
        shape="hunt" if hunts else asked.shape,
        genre=genre,
        era=era,
        lead="",
        casting="",
        past=told,
    )


def new_movie(
    asked: Premise, system: RuleSystem, seed: int, settings: Settings, warn: Warn
) -> Made:
    """A playable movie for a premise, by the model if there is one, staged for the game."""
    # A model and the other games all want a boss, and a film with none has only one length.
    needs_a_boss = settings.model != "offline" or isinstance(system, Staging) or asked.scenes
    opposed = stock("plots")["shapes"][asked.shape].get("with_a_boss")
    if opposed and (needs_a_boss or asked.villain):
        asked = replace(asked, shape=opposed)
    lots = Lots(seed, asked.title or asked.text or asked.past)
    plan = completed(asked, lots)
    outline = write_movie(asked, plan, lots)
    movie, source = _best(
        lambda backend: model_writer.movie_by_model(backend, settings, asked, outline, system),
        outline,
        replace(settings, timeout=settings.timeout or _MOVIE_SECONDS),
        warn,
    )
    scenes = list(movie.scenes)
    if isinstance(system, Staging):
        scenes = [system.stage_scene(each, n, len(scenes), seed) for n, each in enumerate(scenes)]
        scenes = [_as_staged(each, movie.scenes[-1]) for each in scenes]
    opening = f"{prologue(asked) if source == 'offline' else ''} {scenes[0].opening}".strip()
    scenes[0] = replace(scenes[0], opening=f"{asked.past}\n\n{opening}".strip())
    stars = (_STARS[plan.era],) if system.about.key == DEFAULT else ()
    suits = plan.genre in ("wuxia", "ghost") or (plan.genre == "cop" and not asked.text)
    if asked.lead or ((asked.text or asked.title) and not suits):
        stars = (_part(asked, {who.name for who in (*movie.people, plan.villain) if who}, lots),)
    # "Modern" lets telephones into the prose, which a guess or a year like 1917 does not warrant.
    undated = asked.text and plan.genre in ("plain", "noir", "war") and plan.era != "future"
    undated = undated or "1900" <= asked.year < "1970"
    era = None if undated and source == "offline" else movie.era
    return Made(replace(movie, scenes=tuple(scenes), starring=stars, era=era), source, asked, plan)


def _part(asked: Premise, taken: set[str], lots: Lots) -> str:
    """The lead's part, with a name that suits the film. A hero is made for it when it is played."""
    part = asked.lead or "an unlikely hero"
    if " called " in part:
        return part
    role, _, given = part.partition(" (")
    told = pronouns_in([*map(singular, words(f"{role} {given}"))][::-1])
    pronouns = told or any_pronouns(asked, lots)
    name = lots.pick(names_for(asked, pronouns, taken))
    return f"{role} called {name} ({pronouns})"


def _as_staged(scene: Scene, finale: Scene) -> Scene:
    """A scene that its game has made a duel of words must not read as a brawl or a break-in."""
    if scene.sheet.get("conflict") not in ("social", "mental") or not finale.boss:
        return scene
    debate, view = stock("plots")["debate"], sentences(scene.opening)[0]
    opening = f"{view} {filled(debate['opening'], {'boss': finale.boss.name})}"
    twists = (Twist(text=debate["twist"]),)
    return replace(scene, foes=debate["foes"], opening=opening, arms=(), faces=(), twists=twists)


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


def _best(ask: Callable[[Backend], T], ours: T, settings: Settings, warn: Warn) -> tuple[T, str]:
    if backend := Switchboard().connect(settings, settings.model):
        try:
            return ask(backend), "model"
        except WuxiaError as error:
            lead = "" if isinstance(error, ModelFailure) else "The model's reply cannot be used. "
            warn(f"{lead}{error} The built-in writer has stepped in.")
    return ours, "offline"
