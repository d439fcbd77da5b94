"""A fight with loaded dice."""

from dataclasses import replace
from functools import partial

from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import SeededDice
from rules.hermit_crab import choice, fight, push
from rules.hermit_crab.style import Deed, current
from rules.hermit_crab.system import SYSTEM
from rules.stage import resolve_with
from rules.system import house_rules
from rules.world import World
from tests.rules.loaded import LoadedTens, heard

EFFECTS = ["Fireball", "Mire", "Venom", "Claws", "Iron Skin"]
Loaded = partial(LoadedTens, hit=6, miss=2)


def hero(name="Mei", gear=(), **sheet):
    return Hero(name=name, gear=gear, sheet={"styles": {"Crane": 4}, "chi": 2, **sheet})


def sorcerer(rating, effects=EFFECTS):
    return hero(sorcery=rating, effects=effects, chi=4)


class Bout:
    """The heroes against Wu, who has Style 3 and is alone unless there is some Danger."""

    def __init__(self, *heroes, wu=(), rules=None, **scene):
        boss = Character(name="Wu", weapon="a spear", sheet={"styles": {"Ox": 3}, **dict(wu)})
        scene = Scene(**{"location": "A yard", "danger": 0, "boss": boss, **scene})
        movie = Movie(title="Bout", scenes=(scene, scene))
        self.world = World.before(movie, heroes or (hero(),), house_rules(SYSTEM, rules))
        self.next_scene()

    def next_scene(self):
        opened = resolve_with(partial(reel.advance, SYSTEM), self.world, SeededDice(0, ""))
        self.world = opened.world

    def run(self, step, *throws, answer=()):
        dice, self.asked = Loaded(throws), []

        def choose(question, _):
            self.asked.append([option.key for option in question.options])
            return next((key for key in answer if key in self.asked[-1]), question.default)

        result = resolve_with(step, self.world, dice, choose)
        self.world, self.events, self.pools = result.world, result.events, [*dice.pools.values()]

    def read(self, text="", move="", target="", bonus=0, **options):
        asked = Action(hero="Mei", text=text, move=move, target=target, bonus=bonus)
        return heard(SYSTEM, self.world, replace(asked, options=options))

    def mei(self, move, *throws, **settings):
        """Her move alone: nobody answers it."""
        deed = choice.deed(self.world, self.read(move=move, **settings))
        self.run(partial(fight.perform, deed=deed), *throws)

    def wu(self, move, *throws, target="Mei", answer=(), **settings):
        deed = Deed("Wu", move, target, current(self.world, "Wu"), **settings)
        self.run(partial(fight.perform, deed=deed), *throws, answer=answer)

    def turn(self, move, *throws, answer=(), **settings):
        """Her move, and everyone else's until she is up again."""
        action = self.read(move=move, **settings)
        self.run(partial(SYSTEM.act, action=action), *throws, answer=answer)

    def shove(self, by, who, amount):
        self.run(lambda stage: push.push(stage, by, who, amount))

    def set(self, who, meter, value):
        self.run(lambda stage: reel.override(SYSTEM, stage, who, meter, value))

    def push(self, who):
        return push.suffered(self.world[who])

    def chi(self, who="Mei"):
        return self.world[who].meter("chi")

    @property
    def rollers(self):
        return [event.who for event in self.events if isinstance(event, ev.Rolled)]
