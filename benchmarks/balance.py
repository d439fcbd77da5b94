"""How often ordinary play wins each game's bundled movie, and how long its scenes last.

    python benchmarks/balance.py [GAME ...] [--movie NAME] [--plays N] [--bonus N] [--rule NAME=N]

Ordinary play types "I press on" every turn and takes every default.
"""

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean

from narrator.library.shelf import entries, find_movie, load_hero
from narrator.play.chances import play_out
from narrator.play.header import new_header
from rules.content import Hero, Movie
from rules.system import RuleSystem, find_system, house_rules, system_keys
from rules.world import World


def measure(
    system: RuleSystem,
    movie: Movie,
    party: Sequence[Hero],
    rules: Mapping[str, int],
    plays: int,
    bonus: int,
) -> list[str]:
    """A cell for each scene, and one for the share of plays that win them all."""
    scenes: dict[int, list[tuple[bool, int]]] = defaultdict(list)
    sweeps = 0
    for seed in range(plays):
        header = new_header(system, movie, party, rules, seed)
        world, swept = World.before(header.movie, header.heroes, rules), True
        while not world.at_last_scene:
            world, turns = play_out(system, world, bonus, seed)
            scenes[world.played].append((world.outcome == "won", turns))
            swept &= world.outcome == "won"
        sweeps += swept
    cells = [
        f"{mean(w for w, _ in runs):.0%} in {mean(t for _, t in runs):.1f}"
        for runs in scenes.values()
    ]
    return [*cells, f"{sweeps / plays:.0%}"]


def report(system: RuleSystem, options: argparse.Namespace) -> None:
    rules = house_rules(system, dict(rule.split("=") for rule in options.rule))
    movie = find_movie(options.movie or system.about.movie, system)
    bundled = (entry for entry in entries("hero", system) if entry.game)
    heroes = [load_hero(entry, system, rules).content for entry in bundled]
    heads = ["Heroes", *(f"Scene {n + 1}" for n in range(len(movie.scenes))), "Every scene"]
    print(f"\n{system.about.title}, {movie.title}: share won, in how many turns\n")
    _row(heads)
    _row(["---"] * len(heads))
    for party in [*([hero] for hero in heroes), *([heroes[:2]] if len(heroes) > 1 else [])]:
        names = " and ".join(hero.short or hero.name for hero in party)
        _row([names, *measure(system, movie, party, rules, options.plays, options.bonus)])


def _row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="every game, unless given")
    parser.add_argument("--movie", help="in place of the game's own")
    parser.add_argument("--plays", type=int, default=200)
    parser.add_argument("--bonus", type=int, default=2, help="each description's score")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=N")
    options = parser.parse_args()
    for key in options.games or system_keys():
        report(find_system(key), options)


if __name__ == "__main__":
    main()
