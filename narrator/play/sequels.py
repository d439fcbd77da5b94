"""From a finished save to the next film of its series."""

import random
from pathlib import Path

from narrator.library.shelf import find_hero
from narrator.library.studio.sequel import sequel_to
from narrator.play.game import Game
from narrator.play.launch import Wishes
from narrator.story import journal, saves
from narrator.user.settings import Settings
from rules.content import Hero
from rules.errors import Refused
from rules.system import find_system, house_rules


def latest_finished() -> Path:
    """The newest save that has reached its credits. Raises `Refused` if none has."""
    for listing in map(saves.listing, saves.paths()):
        if listing.story and listing.story.world.ended:
            return listing.path
    raise Refused("No movie is finished yet. Play one to its credits with `wuxia play`.")


def open_sequel(earlier: Path, wishes: Wishes, save: Path | None, settings: Settings) -> Game:
    """Start the film that follows `earlier`, which is only read; or resume it, if `save` holds it.

    The heroes and house rules carry over, unless `wishes` name others.
    """
    story = journal.read(earlier).story
    header = story.header
    if wishes.system not in (None, header.system):
        raise Refused(f"A sequel stays in {header.game}. Leave out --system.")
    if save and saves.exists(save):
        follows = [(film.title, film.seed) for film in journal.read(save).story.header.series]
        if follows[-1:] != [(header.movie.title, header.seed)]:
            raise Refused(f"{save} holds another game. Give the sequel a --save of its own.")
        return Game.resume(save, settings)
    system, warnings = find_system(header.system), list[str]()
    rules = house_rules(system, {**header.rules, **wishes.rules})
    seed = random.SystemRandom().randrange(10**9) if wishes.seed is None else wishes.seed
    film = sequel_to(story, earlier, system, seed, settings, warnings.append)
    veterans = {hero.name: hero for hero in film.heroes}

    def cast(wanted: str | Path | Hero) -> Hero:
        if isinstance(wanted, Hero):
            return wanted
        hero = veterans.get(str(wanted)) or find_hero(wanted, system, rules, warnings.append)
        return veterans.get(hero.name, hero)  # one who comes back keeps what they have earned

    game = Game.start(
        system,
        film.movie,
        [*map(cast, wishes.heroes)] or film.heroes,
        rules=rules,
        seed=seed,
        save=save or saves.fresh(film.movie.title),
        settings=settings,
        series=film.series,
    )
    game.warnings += warnings
    return game
