"""White Mountain, Black River as a `RuleSystem`."""

from rules import events as ev
from rules import tasks, troupe
from rules.action import Action
from rules.stage import Roll, Stage
from rules.system import About, HouseRule, SheetPrompt
from rules.white_mountain import (
    advancement,
    chi,
    choice,
    creation,
    effects,
    fight,
    menu,
    rest,
    skills,
    wounds,
)
from rules.white_mountain.sheet import setting
from rules.white_mountain.words import SHRUG
from rules.world import World

DANGER_PER_EXTRA = 2
MOST_EXTRAS = 5  # for each hero
MOST_BESIDE_A_BOSS = 2
INSPIRING = 3  # a description's score
_INSPIRED = "_inspired"


class WhiteMountain:
    about = About(
        key="white-mountain",
        title="White Mountain, Black River",
        credit="the Age of Ravens blog",
        primer=(
            "Type what your hero does. Call on your chi, or name a stance, to spend it.",
            "Say why, and a virtue adds its dice: '...because I swore to uphold the law'.",
        ),
        voice=(
            "Chi is breath and inner force; without it a fighter is sluggish. A virtue is the "
            "reason behind an act: show it in a memory, look or vow. A corruption is a virtue "
            "gone bad. Wounds are real and slow a fighter. Named foes are taken alive."
        ),
        movie="the-winter-assize",
        house_rules=(
            HouseRule("flair", 1, "A description adds half its score in dice, rounded up"),
            HouseRule("inspiration", 1, "Once a scene, a score of 3 wins back 1 Willpower"),
            HouseRule("second_wind", 1, "Serious wounds ease to -2 between scenes"),
        ),
        sheet_prompts=(
            SheetPrompt("stats", "Stats: 27 dots, and any left out is 2 (Dexterity 4)", "ratings"),
            SheetPrompt("skills", "Skills: 20 dots, from 1 to 5 (Melee 5, Dodge 4)", "ratings"),
            SheetPrompt("virtues", "Three virtues (Valor 3, Duty 2, Love 1)", "ratings"),
            SheetPrompt("epic", "One Epic dot, in any stat (Dexterity 1)", "ratings"),
            SheetPrompt("archetype", "Archetype: Warrior, or any other", "text"),
            SheetPrompt("stances", "Two stances: Crane, Tortoise, Eel or Deer", "names"),
            SheetPrompt("elements", "Four elements, such as Crush, Pierce, Sweep, Stun", "names"),
            SheetPrompt("experience", "Experience, which buys more: none at the start", "number"),
            SheetPrompt("legend", "Legend: 1, and 5 experience for each rank more", "number"),
            SheetPrompt(
                "willpower", "Willpower: 3, and 1 experience for each point more", "number"
            ),
        ),
    )

    check_hero = staticmethod(creation.check_hero)
    check_scene = staticmethod(creation.check_scene)
    invent_sheet = staticmethod(creation.invent)
    stage_scene = staticmethod(creation.stage_scene)
    earn = staticmethod(advancement.earn)
    unspent = staticmethod(advancement.unspent)
    upgrades = staticmethod(advancement.upgrades)
    buy = staticmethod(advancement.buy)
    describe = staticmethod(creation.describe)
    moves = staticmethod(menu.moves)
    read = staticmethod(choice.read)

    def open_scene(self, stage: Stage, previous: World) -> None:
        scene = stage.world.scene
        troupe.revive(stage)
        if previous.number:
            rest.between_scenes(stage, setting(scene), rescued=previous.outcome == "lost")
        else:
            for hero in stage.world.heroes:
                fight.outfit(stage, hero.name)
        if scene.fight:
            most = MOST_BESIDE_A_BOSS if scene.boss else MOST_EXTRAS
            fight.open_fight(stage, troupe.extras_for(stage.world, DANGER_PER_EXTRA, most))
        else:
            skills.open_task(stage)

    def preview(self, world: World, action: Action) -> str:
        deed = choice.deed(world, action)
        vetoed = "virtue" in action.options and not deed.virtue
        return menu.preview(world, deed, "" if vetoed else action.text)

    def act(self, stage: Stage, action: Action) -> Roll:
        deed, net = choice.deed(stage.world, action), None
        spent = chi.cost(stage.world, deed)
        if deed.move == SHRUG:
            effects.shrug(stage, deed.who, deed.shrug)
        elif stage.world.scene.fight:
            net = fight.perform(stage, deed)
            _inspire(stage, action)
            fight.ROUNDS.go_on(stage)
        else:
            net = skills.attempt(stage, deed)
            _inspire(stage, action)
        return {
            "move": deed.move,
            "target": deed.target,
            "bonus": action.bonus,
            "flair": deed.flair,
            "chi": spent,
            "virtue": deed.virtue,
            "stance": deed.stance,
            "elements": list(deed.elements),
            "net": net,
        }

    def settle(self, stage: Stage) -> None:
        for who in stage.world.fighters:
            wounds.show(stage, who)
            chi.show(stage, who)
        if stage.world.scene.fight:
            fight.ROUNDS.settle(stage, fight.beaten)
            effects.let_go(stage)
        else:
            tasks.decided(stage)


def _inspire(stage: Stage, action: Action) -> None:
    who = action.hero
    earned = stage.world.rules["inspiration"] and action.bonus >= INSPIRING
    if earned and not stage.world[who].number(_INSPIRED) and stage.shift(who, "willpower", 1):
        stage.mark(who, _INSPIRED, 1)
        chi.show(stage, who)
        stage.emit(ev.Ruled("A description that good wins back 1 Willpower."))


SYSTEM = WhiteMountain()
