"""One known turn: Arika fells two of six punks and is wounded once."""

from dataclasses import replace
from functools import cache

from narrator.play.game import Game
from narrator.play.table import Table
from narrator.user.settings import Settings
from rules.content import Hero, Movie, Scene
from rules.dice import Throw
from rules.system import find_system

ARIKA = Hero(name="Arika", pronouns="she", sheet={"skills": {"Kusari-gama": 3}, "chi": 3})
GARAGE = Scene(location="An underground garage", danger=6, foes="punks", props=("the pipes",))
ACTION = "I swing from the pipes and whip my chain at the punks"

MOVE = "Arika swings from the pipes, her chain singing."
FALLS = "Two punks crash to the concrete and lie still."
WOUND = "A knife slashes her arm, and blood runs down her sleeve."
LEFT = "Four punks remain."
GOOD = f"{MOVE} {FALLS} {WOUND} {LEFT}"


class Screen(Table):
    """Throws the known dice, and keeps what a player would see."""

    def __init__(self):
        self.shown, self.ever, self.pulses = [], [], 0

    def throw(self, pool):
        lucky = [] if "chi" in pool.label.casefold() else [1, 1, 6]
        return Throw(tuple([*lucky, *[5] * pool.count][: pool.count]))

    def hear(self, text):
        self.shown.append(text)
        self.ever.append(text)

    def retract(self):
        self.shown.clear()

    def wait(self, seconds):
        self.pulses += 1


def start(settings, save=None, scene=GARAGE):
    """The built-in narrator opens the scene, so that the model's first request is a turn's."""
    movie = Movie(title="Trouble at the Mall", scenes=(scene,))
    game = Game.start(find_system("wuxia-de"), movie, [ARIKA], seed=1, save=save)
    game.advance()
    game.crew.configure(settings)
    return game


def act(game, screen=None):
    return game.act(game.propose(ACTION), screen or Screen())


@cache
def known():
    game = start(Settings())
    return replace(game.story.brief(act(game)), take=0)
