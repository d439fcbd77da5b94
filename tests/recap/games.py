"""Short games to recap."""

from narrator.library.shelf import find_hero
from narrator.play.game import Game
from rules.content import Movie, Scene
from rules.system import find_system, house_rules

KICK = "bonus=0 I kick the nearest one"
STUNT = "bonus=6 I leap off the crate, draw my sword and whirl through them like a mill wheel"


def game(*lines, dangers=(40,), title="Low Tide", **more):
    system = find_system("wuxia-de")
    scenes = tuple(
        Scene(location=f"Pier {number}", danger=danger, foes="smugglers")
        for number, danger in enumerate(dangers, 1)
    )
    hero = find_hero("ushi-xiu-mei", system, house_rules(system, None))
    played = Game.start(system, Movie(title=title, scenes=scenes), [hero], seed=3, **more)
    for line in lines:
        played.play(line)
    return played
