"""Seeded Wuxia De games, played by the real rules and told by the built-in narrator."""

from itertools import cycle

from narrator.play.game import Game
from narrator.user.settings import Settings
from rules.content import Character, Hero, Movie, Scene
from rules.system import find_system

SCENES = (
    Scene(
        location="A riverside tea house",
        danger=9,
        foes="bandits",
        props=("a paper screen", "the tea urn"),
        arms=("a sabre", "a cudgel"),
    ),
    Scene(
        location="A trailer park at night",
        danger=12,
        on_stage=4,
        foes="bikers",
        props=("a parked pickup", "the oil drums"),
        hazards=("a sparking generator",),
        arms=("a shotgun", "a knife", "a crowbar"),
    ),
    Scene(location="The vault under the customs house", danger=5, fight=False),
    Scene(location="The cargo bay of a starship", danger=6, foes="security drones"),
    Scene(location="A bamboo forest", danger=5, foes="wolves"),
    Scene(
        location="A mountain temple",
        danger=12,
        foes="monks",
        props=("the great bell",),
        boss=Character(
            name="Abbess Iron Lotus",
            short="Iron Lotus",
            pronouns="she",
            weapon="a horsehair whisk",
            lines=("You are late.", "Wipe your feet."),
        ),
    ),
)


def play(actions, *, seed, scenes=SCENES, name="Lin Bao", pronouns="she", **settings):
    """Yields the brief and the telling of each moment, until the actions or the movie run out."""
    system = find_system()
    hero = Hero(name=name, pronouns=pronouns, sheet=system.invent_sheet("a fighter", 1))
    movie = Movie(title="The Long Way Round", scenes=tuple(scenes))
    game = Game.start(system, movie, [hero], seed=seed, settings=Settings(**settings))
    for action in actions:
        if game.world.ended:
            return
        for moment in game.play(action):
            yield game.story.brief(moment), moment.telling


def endless(seed):
    """Enough scenes that no test reaches the credits."""
    scenes = cycle(SCENES[seed % len(SCENES) :] + SCENES[: seed % len(SCENES)])
    return [next(scenes) for _ in range(30)]
