from dataclasses import replace

from narrator.language.moves import fit_move
from narrator.language.reader import read_line
from rules.dice import Throw


class LoadedTens:
    """Each d10 pool shows the faces given, or that many hits, and misses for the rest."""

    def __init__(self, throws, *, hit, miss):
        self.throws = [[hit] * each if isinstance(each, int) else each for each in throws]
        self.miss = miss
        self.pools = {}

    def throw(self, pool, draw):
        if pool.sides != 10:
            return Throw((1,))
        self.pools[draw] = pool.count
        at = sorted(self.pools).index(draw)
        faces = self.throws[at] if at < len(self.throws) else []
        assert len(faces) <= pool.count
        return Throw((*faces, *[self.miss] * (pool.count - len(faces))))


def heard(system, world, asked):
    """The action as a game gets it: read, fitted to a move, and then read by the rules."""
    reading = read_line(asked.text, world.scene, world.hero(asked.hero))
    reading, _ = fit_move(asked.text, reading, system.moves(world, asked.hero))
    return system.read(world, replace(asked, reading=reading))
