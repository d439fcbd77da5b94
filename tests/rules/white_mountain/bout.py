"""A hero, a rival, and dice that do as they are told."""

from functools import partial

from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import Throw
from rules.stage import resolve_with
from rules.system import house_rules
from rules.white_mountain.system import SYSTEM
from rules.world import World
from tests.rules.loaded import heard

SHEET = {
    "stats": {"Dexterity": 4, "Strength": 3, "Stamina": 3, "Wits": 5},
    "skills": {"Melee": 4, "Dodge": 4, "Athletics": 2},
    "virtues": {"Valor": 3, "Duty": 2, "Love": 1},
    "stances": ["Crane", "Tortoise"],
    "elements": ["Crush", "Pierce", "Sweep", "Stun"],
}


def scott(**sheet):
    return SYSTEM.check_hero(Hero(name="Scott", sheet={**SHEET, **sheet}), house_rules(SYSTEM))


def duel(**rival):
    wu = Character(name="Wu", sheet={"stances": [], "elements": [], **rival})
    return Scene(location="A yard", danger=0, boss=wu)


def task(**sheet):
    return Scene(location="A cliff", danger=16, fight=False, sheet=sheet)


class Bout:
    """Every die is a 1, but for those given by roll: `Scott_attacks=[7, 10]`."""

    def __init__(self, *scenes, rules=None, **sheet):
        movie = Movie(title="Bout", scenes=scenes or (duel(),))
        self.world = World.before(movie, (scott(**sheet),), house_rules(SYSTEM, rules))
        self.next_scene()

    def throw(self, pool, draw):
        name = pool.label.strip('"').replace(" ", "_")
        self._thrown[draw] = name, pool.count
        return Throw((*self._faces.get(name, ()), *[1] * pool.count)[: pool.count])

    def run(self, step, answer=None, **faces):
        def choose(choice, _):
            return answer if answer in [each.key for each in choice.options] else choice.default

        self._faces, self._thrown = faces, {}
        result = resolve_with(step, self.world, self, choose)
        self.world, self.events = result.world, result.events
        return self

    def read(self, text="I press on", move="", bonus=0, **options):
        asked = Action(hero="Scott", text=text, move=move, bonus=bonus, options=options)
        return heard(SYSTEM, self.world, asked)

    def act(self, text="I press on", answer=None, **more):
        faces = {key: more.pop(key) for key in list(more) if key[0].isupper()}
        return self.run(partial(SYSTEM.act, action=self.read(text, **more)), answer, **faces)

    def next_scene(self, answer=None, **faces):
        return self.run(partial(reel.advance, SYSTEM), answer, **faces)

    def set(self, who="Scott", **meters):
        for meter, value in meters.items():
            self.run(partial(reel.override, SYSTEM, who=who, meter=meter, value=value))
        return self

    def dice(self, roll):
        """How many were thrown, each time that roll was made in the last step."""
        return [count for name, count in self._thrown.values() if name == roll]

    def left(self, meter, who="Scott"):
        return self.world[who].meter(meter)

    def mark(self, mark, who="Scott"):
        return self.world[who].marks.get(mark)

    def feats(self):
        return [(e.feat, e.name) for e in self.events if isinstance(e, ev.Performed)]
