"""What `check` and `list` say about heroes and movies."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from narrator.language.inflection import listed
from narrator.library.draft import Warn
from narrator.library.loading import Checked
from narrator.library.shelf import Entry, Kind, entries, find_hero, find_movie
from narrator.library.writing import as_table, stray_blanks
from rules.content import Hero, Movie
from rules.errors import WuxiaError
from rules.system import RuleSystem, house_rules

T = TypeVar("T")


def shelved(
    kind: Kind,
    system: RuleSystem | None,
    load: Callable[[Entry, None], Checked[T]],
    warn: Warn,
) -> Iterator[tuple[Entry, Checked[T]]]:
    """All that one game can use, or that any can. A broken file is a warning."""
    for entry in entries(kind, system):
        try:
            checked = load(entry, None)
        except WuxiaError as error:
            warn(str(error))
            continue
        any_game = isinstance(checked.content, Movie) and checked.content.system is None
        if not system or any_game or checked.system.about.key == system.about.key:
            yield entry, checked


def as_json(checked: Checked[Hero] | Checked[Movie], **more: object) -> dict[str, Any]:
    """The object that `--json` prints for a hero or a movie."""
    table = as_table(checked.content)
    for boss in (scene["boss"] for scene in table.get("scenes", ()) if "boss" in scene):
        boss |= {key: boss.get(key, "") for key in ("title", "weapon")}  # programs rely on these
    return {**table, "system": checked.system.about.key, "notes": checked.notes, **more}


def hero_lines(hero: Hero, system: RuleSystem) -> list[str]:
    """A hero's card: a heading, then indented lines."""
    title = f", {hero.title}" if hero.title else ""
    heading = f"{hero.name} ({hero.pronouns}){title}"
    gear = [f"Gear: {listed(hero.gear)}"] if hero.gear else []
    past = [f"Backstory: {hero.backstory}"] if hero.backstory else []
    return [heading, *(f"  {line}" for line in (*system.describe(hero), *gear, *past))]


def scene_lines(
    movie: Movie, chances: Sequence[float] = (), *, rough: bool = False
) -> Iterator[str]:
    """Two lines for each scene, with its chance of being won if that is given."""
    for index, scene in enumerate(movie.scenes):
        facts = [f"Danger {scene.danger}", scene.foes if scene.fight else "no fighting"]
        if scene.boss:
            facts.append(f"boss {scene.boss.name} ({scene.boss.rating})")
        chance = f": {_percent(chances[index], rough)} to win" if chances else ""
        yield f"{index + 1}. {scene.location}"
        yield f"   {', '.join(facts)}{chance}"
        if scene.people:
            yield f"   with {listed(person.name for person in scene.people)}"


def cast_for(movie: Movie, system: RuleSystem, names: Sequence[str]) -> list[Hero]:
    """Those named, or else the movie's stars, or else the game's."""
    stars = names or movie.starring or find_movie(system.about.movie, system).starring
    return [find_hero(name, system, house_rules(system)) for name in stars]


def advice(movie: Movie) -> Iterator[str]:
    """What is allowed, but may not be meant."""
    if len(movie.scenes) < 3:
        yield "Three scenes make a full movie: a small fight, a bigger one, then the boss."
    for stray in stray_blanks(str(as_table(movie)))[:10]:
        yield f"{stray} is shown as it is. Only {{hero}}, {{them}} and {{their}} are filled in."


def _percent(chance: float, rough: bool) -> str:
    """Rounding must not promise a certainty."""
    if rough:
        ends = {0.0: "under 10%", 1.0: "over 90%"}
        return ends.get(round(chance, 1), f"about {round(chance, 1):.0%}")
    if 0.99 < chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"
