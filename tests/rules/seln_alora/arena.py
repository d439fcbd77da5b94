"""A scene to test in, where each throw comes to the total that the test asks for."""

from functools import partial

from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import Throw
from rules.seln_alora.system import SYSTEM
from rules.stage import resolve_with
from rules.system import house_rules
from rules.world import World
from tests.rules.loaded import heard

SERPENT = {"primary": "Water", "secondary": "Air", "bane": "Fire", "weapon": "a straight sword"}
ZONES = [
    {"name": "the road"},
    {"name": "the bridge", "brink": "the gorge", "trap": "a loose plank"},
    {"name": "the briars", "rough": 1},
]
SAFE = 11  # a defence that meets a Result of 10, and is no Flourish


def foe(name="Wu", **sheet):
    usual = {"aura": 9, "defence": 10, "result": 10, "damage": 1, "zone": "the road"}
    return Character(
        name=name, sheet={**usual, "elements": ["Air"], "tactics": ["attack"], **sheet}
    )


class Totals:
    def __init__(self, totals):
        self.totals, self.pools = totals, {}

    def throw(self, pool, draw):
        self.pools[draw] = pool
        total = self.totals[draw] if draw < len(self.totals) else SAFE
        return Throw(tuple((total + die) // pool.count for die in range(pool.count)))


class Arena:
    """Mei is the source's Tranquil Serpent. Her Attribute adds 1 to each total."""

    def __init__(self, *cast, boss=None, party=("Mei",), sheet=SERPENT, rules=None, **site):
        rules = house_rules(SYSTEM, rules)
        heroes = tuple(SYSTEM.check_hero(Hero(name=name, sheet=sheet), rules) for name in party)
        scene = Scene(
            location="A pass",
            danger=0,
            props=("a stone lantern", "the toll gong"),
            arms=("a spear",),
            boss=boss,
            cast=cast or (() if boss else (foe(),)),
            sheet={"zones": ZONES, **site},
        )
        SYSTEM.check_scene(scene)
        self.world = World.before(Movie(title="Test", scenes=(scene,)), heroes, rules)
        self._run(partial(reel.advance, SYSTEM), (), ())

    def __getitem__(self, who):
        return self.world[who]

    def read(self, move="", text="", target="", bonus=0, **options):
        who = self.world.active
        asked = Action(hero=who, text=text, move=move, target=target, bonus=bonus, options=options)
        return heard(SYSTEM, self.world, asked)

    def do(self, move, *totals, answers=(), **asked):
        """The grade of the hero's own Challenge, if there was one."""
        action = self.read(move, **asked)
        return self._run(partial(SYSTEM.act, action=action), totals, answers).get("grade")

    def aura(self, who="Wu"):
        return self[who].meter("aura")

    def moves(self):
        return [move.key for move in SYSTEM.moves(self.world, self.world.active)]

    def feats(self):
        return [event.feat for event in self.events if isinstance(event, ev.Performed)]

    def _run(self, step, totals, answers):
        dice, self.asked = Totals(totals), []

        def choose(choice, _):
            self.asked.append(keys := [option.key for option in choice.options])
            return next((answer for answer in answers if answer in keys), choice.default)

        result = resolve_with(step, self.world, dice, choose)
        self.world, self.events, self.roll = result.world, result.events, result.roll
        self.pools = [(pool.count, pool.sides) for pool in dice.pools.values()]
        return result.roll or {}
