"""A conflict with loaded dice."""

from functools import partial

from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import SeededDice
from rules.stage import resolve_with
from rules.system import house_rules
from rules.world import World
from rules.xia import choice, conflict
from rules.xia.clash import NOTHING, Clash, numbers, resilience
from rules.xia.system import SYSTEM
from rules.xia.terms import TRIGRAMS
from tests.rules.loaded import LoadedTens, heard

TRAITS = {"physical": 3, "social": 2, "mental": 1}
VALUES = dict(zip(TRIGRAMS, (4, 4, 3, 1, 2, 2, 1, 3), strict=True))
Loaded = partial(LoadedTens, hit=1, miss=10)


def hero(*advantages, name="Mei", traits=TRAITS, **trigrams):
    sheet = {"traits": traits, "trigrams": VALUES | trigrams, "advantages": advantages}
    return Hero(name=name, sheet=sheet)


def wu(*advantages, trait=1, sheet=(), **trigrams):
    """An ordinary man, but for what is given."""
    traits = dict.fromkeys(TRAITS, trait)
    made = {"traits": traits, "trigrams": trigrams, "advantages": advantages, **dict(sheet)}
    return Character(name="Wu", rating=0, sheet=made)


class Bout:
    def __init__(self, mei=None, boss=None, *, rules=None, fight=True, danger=6, **sheet):
        scene = Scene(
            location="A yard",
            danger=danger,
            fight=fight,
            boss=(boss or wu()) if fight else None,
            sheet={"extras": 0, **sheet},
        )
        movie = Movie(title="Bout", scenes=(scene, scene))
        self.world = World.before(movie, (mei or hero(),), house_rules(SYSTEM, rules))
        self.next_scene()

    def next_scene(self):
        opened = resolve_with(partial(reel.advance, SYSTEM), self.world, SeededDice(0, ""))
        self.world = opened.world

    def run(self, step, *throws, answer=""):
        dice, self.asked = Loaded(throws), []

        def choose(question, _):
            self.asked = [option.key for option in question.options]
            return answer or question.default

        result = resolve_with(step, self.world, dice, choose)
        self.world, self.events, self.pools = result.world, result.events, [*dice.pools.values()]

    def read(self, text="", move="", bonus=0, **options):
        asked = Action(hero="Mei", text=text, move=move, bonus=bonus, options=options)
        return heard(SYSTEM, self.world, asked)

    def mei(self, move, *throws, chi="none"):
        """Her attack alone: nobody answers it."""
        clash = choice.clash(self.world, self.read(move=move, chi=chi))
        self.run(partial(conflict.strike, clash=clash, text=""), *throws)

    def wu(self, *throws, kind="physical", answer=""):
        clash = Clash("Wu", "Mei", kind)
        self.run(partial(conflict.strike, clash=clash, text=""), *throws, answer=answer)

    def turn(self, move, *throws, text="", **settings):
        """Her move, and everyone else's until she is up again."""
        self.run(partial(SYSTEM.act, action=self.read(text, move, **settings)), *throws)

    def set(self, who, meter, value):
        self.run(lambda stage: reel.override(SYSTEM, stage, who, meter, value))

    def numbers(self, attack=NOTHING, defence=NOTHING, kind="physical", by="Mei", target="Wu"):
        dealt = numbers(self.world, Clash(by, target, kind, attack, defence))
        return dealt.motion, dealt.accuracy, dealt.power

    def left(self, who, kind="physical"):
        return resilience(self.world, who, kind)

    def chi(self, who="Mei"):
        return self.world[who].meter("yang"), self.world[who].meter("yin")

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def feats(self):
        return [event.feat for event in self.seen(ev.Performed)]
