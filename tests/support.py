"""What many tests need: small movies, forced dice, and the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path

import narrator
from narrator import Hero, Movie, Scene, Table, Throw

ROOT = Path(__file__).parents[1]
WUXIA = [sys.executable, "-m", "narrator"]


def hero(name="Arika", skill=3, chi=3, **more):
    sheet = {"skills": more.pop("skills", {"Kusari-gama": skill}), "chi": chi}
    return Hero(name=name, pronouns="she", sheet=sheet, **more)


def scene(danger=6, **more):
    return Scene(**{"location": "A garage", "foes": "punks", "danger": danger, **more})


def start(*scenes, heroes=None, **more):
    movie = Movie(title="Trouble", scenes=scenes or (scene(),))
    game = narrator.open_game(movie, heroes or [hero()], **{"seed": 1, **more})
    game.advance()
    return game


class Forced(Table):
    """A table that throws the given faces, checks their number, and gives one answer."""

    def __init__(self, *throws, answer=None):
        self.throws = list(throws)
        self.answer = answer

    def throw(self, pool):
        faces = self.throws.pop(0)
        assert len(faces) == pool.count
        return Throw(tuple(faces))

    def choose(self, choice, so_far):
        return self.answer or choice.default


def roll(game, *throws, text="I attack", bonus=0):
    return game.act(game.propose(f"bonus={bonus} {text}"), Forced(*throws))


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8", **more}


def run(*arguments, typed=b"", **env):
    """The command in a process of its own."""
    command = [*WUXIA, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, env=environment(**env))


def objects(output):
    return [json.loads(line) for line in output.splitlines()]
