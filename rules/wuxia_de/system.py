"""Wuxia De as a `RuleSystem`."""

from rules.action import Action, Move
from rules.content import Scene, characters
from rules.errors import Malformed, unknown
from rules.system import About, HouseRule, SheetPrompt
from rules.world import World
from rules.wuxia_de import choice, odds, roll, scene, sheet


class WuxiaDe:
    about = About(
        key="wuxia-de",
        title="Wuxia De",
        credit="Jennifer Diane Reitz, after Dan Bayn's Wushu",
        primer=(
            "Type what your hero does. It always happens, and each cool beat earns a die.",
            "Low dice cut the Danger. Sixes threaten you, and your Chi blocks them.",
        ),
        voice="",
        movie="feather-phoenix",
        house_rules=(
            HouseRule("bonus_chi", 1, "Good descriptions and bad luck earn Chi for the next scene"),
            HouseRule("chase_danger", 3, "The Danger of a chase between scenes; 0 for none", 0, 20),
            HouseRule("hard_boss", 0, "The boss rolls after every action; successes are threats"),
            HouseRule("skill_five", 0, "A skill of 5 loads with no note"),
        ),
        sheet_prompts=(
            SheetPrompt("skills", "One to four skills, from 1 (Student) to 4 (Master)", "ratings"),
            SheetPrompt("chi", "Chi, from 1 to 5", "number"),
        ),
    )

    check_hero = staticmethod(sheet.check)
    invent_sheet = staticmethod(sheet.invent)
    remarks = staticmethod(sheet.remarks)
    wielded = staticmethod(sheet.wielded)
    describe = staticmethod(sheet.describe)
    open_scene = staticmethod(scene.open_scene)
    read = staticmethod(choice.read)
    preview = staticmethod(roll.preview)
    act = staticmethod(roll.act)
    settle = staticmethod(scene.settle)

    def check_scene(self, scene: Scene) -> None:
        """This game has no keys of its own, so the first that it meets is a stray."""
        for key in scene.sheet:
            raise Malformed(unknown("key", key, ()), key)
        for path, person in characters(scene).items():
            for key in person.sheet:
                raise Malformed(unknown("key", key, ()), *path, key)

    def moves(self, world: World, hero: str) -> list[Move]:
        return choice.moves(world.hero(hero))

    def chance(self, world: World, bonus: int) -> float | None:
        if len(world.heroes) > 1 or world.rules["hard_boss"]:
            return None
        hero = world.heroes[0]
        skill = sheet.skills(hero)[self.read(world, Action(hero=hero.name, text="")).move]
        boss = world.setting.meter("boss")
        danger = world.setting.meter("danger") + boss
        chi = world[hero.name].meter("chi")
        return odds.clearing(skill, skill + bonus, hero.sheet["chi"], chi, danger, boss=boss)


SYSTEM = WuxiaDe()
