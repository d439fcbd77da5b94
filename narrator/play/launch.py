"""From the names that a player gives to a game in progress, new or resumed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from narrator.library.shelf import find_hero, find_movie
from narrator.play.game import Game
from narrator.story import journal, saves
from narrator.story.records import Header
from narrator.user.settings import Settings
from rules.content import Hero, Movie
from rules.errors import Refused
from rules.system import DEFAULT, RuleSystem, find_system, house_rules


@dataclass(frozen=True)
class Wishes:
    """What the player asked for. Whatever is left out is the default, or the save's own."""

    movie: str | Path | Movie | None = None
    heroes: Sequence[str | Path | Hero] = ()
    system: str | None = None
    seed: int | None = None
    rules: Mapping[str, int] = field(default_factory=dict)

    def open(self, save: Path | None, settings: Settings | None, *, autosave: bool = False) -> Game:
        """Resume a save that exists, or else start a game."""
        if save is None or not saves.exists(save):
            return self._start(save, settings, autosave)
        # Look before opening, as opening may mend a torn save.
        if self != Wishes() and (clash := self._clash(journal.read(save).story.header)):
            raise Refused(f"{save} {clash}. Leave that out to continue it, or use another --save.")
        return Game.resume(save, settings)

    def _start(self, save: Path | None, settings: Settings | None, autosave: bool) -> Game:
        notes: list[str] = []
        system = find_system(self.system) if self.system else None
        movie = _movie(self.movie or (system or find_system()).about.movie, system, notes)
        system = system or find_system(movie.system or DEFAULT)
        rules = house_rules(system, self.rules)
        starring = movie.starring if movie.system in (None, system.about.key) else ()
        names = self.heroes or starring or find_movie(system.about.movie, system).starring[:1]
        heroes = [_hero(name, system, rules, notes) for name in names]
        save = save or (saves.fresh(movie.title) if autosave else None)
        game = Game.start(
            system, movie, heroes, rules=rules, seed=self.seed, save=save, settings=settings
        )
        game.warnings += notes
        return game

    def unfinished(self) -> saves.Listing | None:
        """The latest game, if it is under way and is what the player seems to want."""
        latest = next(map(saves.listing, saves.paths()), None)
        story = latest.story if latest else None
        if story is None or not story.turn or story.world.ended:
            return None
        try:
            return None if self._clash(story.header) else latest
        except Refused:  # the movie or hero belongs to another game
            return None

    def _clash(self, header: Header) -> str:
        """How a save differs from these wishes. Rewritten prose is no difference."""
        if self.system not in (None, header.system):
            return f"was played with the system {header.system}, not {self.system}"
        if self.seed not in (None, header.seed):
            return f"has the seed {header.seed}, not {self.seed}"
        system = find_system(header.system)
        if self.movie and _plot(_movie(self.movie, None, [])) != _plot(header.movie):
            return f"holds another movie, {header.movie.title}"
        cast = [_hero(name, system, header.rules, []) for name in self.heroes]
        if cast and [(h.name, h.sheet) for h in cast] != [(h.name, h.sheet) for h in header.heroes]:
            return f"has another hero, {', '.join(hero.name for hero in header.heroes)}"
        chosen = house_rules(system, self.rules)
        changed = [name for name in self.rules if chosen[name] != header.rules.get(name)]
        return f"has another value for the house rule {changed[0]}" if changed else ""


def _movie(wanted: str | Path | Movie, system: RuleSystem | None, notes: list[str]) -> Movie:
    if isinstance(wanted, Movie):
        return wanted
    return find_movie(_named("movie", wanted), system, notes.append)


def _hero(
    wanted: str | Path | Hero, system: RuleSystem, rules: Mapping[str, int], notes: list[str]
) -> Hero:
    if isinstance(wanted, Hero):
        return system.check_hero(wanted, rules)
    return find_hero(_named("hero", wanted), system, rules, notes.append)


def _named(what: str, wanted: object) -> str | Path:
    if not isinstance(wanted, str | Path):
        raise Refused(f"A {what} is a name, a path or a {what.title()}, not {wanted!r:.60}.")
    return wanted


def _plot(movie: Movie) -> object:
    return movie.title, [(scene.location, scene.danger, scene.foes) for scene in movie.scenes]
