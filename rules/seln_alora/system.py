"""Seln Alora as a `RuleSystem`."""

from rules.seln_alora import choice, legal, scene, sheet, turn, zones
from rules.system import About, HouseRule, SheetPrompt


class SelnAlora:
    about = About(
        key="seln-alora",
        title="Seln Alora",
        credit="the makers of selnalora.com",
        primer=(
            "Type what your hero does: strike, throw, grapple, argue. /moves lists it all.",
            "Two Ki dice in one element must meet a foe's Defence. At 0 Aura they are beaten.",
        ),
        voice=(
            "Cultivators fight with Air, Water, Earth and Fire Ki: show the element named. Aura is "
            "a shell of light that takes blows, so losing it draws no blood. Reason and "
            "Intimidate touch nobody. Beaten foes yield or flee; nobody is thrown to their death."
        ),
        movie="the-ninth-sluice",
        house_rules=(
            HouseRule("style", 1, "A description adds 1 to the Result for every two bonus dice"),
            HouseRule("margin", 5, "How far from the Difficulty a Flourish or Disaster is", 1, 20),
            HouseRule("speed", 1, "Zones in a Move", 1, 6),
            HouseRule("forfeit", 0, "Heroes who initiate hostilities lose their first turn"),
        ),
        sheet_prompts=(
            SheetPrompt("primary", "Primary element: Air, Water, Earth or Fire", "text"),
            SheetPrompt("secondary", "Secondary element", "text"),
            SheetPrompt("bane", "Bane, the weakest element", "text"),
            SheetPrompt("grace", "Grace, any element but the Bane", "text"),
            SheetPrompt("weapon", "A weapon", "text"),
        ),
    )

    check_hero = staticmethod(sheet.check)
    check_scene = staticmethod(zones.check)
    invent_sheet = staticmethod(sheet.invent)
    stage_scene = staticmethod(scene.stage_scene)
    describe = staticmethod(sheet.describe)
    open_scene = staticmethod(scene.open_scene)
    moves = staticmethod(legal.moves)
    read = staticmethod(choice.read)
    preview = staticmethod(turn.preview)
    act = staticmethod(turn.act)
    settle = staticmethod(scene.settle)


SYSTEM = SelnAlora()
