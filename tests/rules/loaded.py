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
