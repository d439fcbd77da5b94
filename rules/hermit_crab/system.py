"""Hermit Crab's School as a `RuleSystem`."""

from rules import tasks, troupe
from rules.action import Action
from rules.hermit_crab import choice, creation, fight, skills
from rules.hermit_crab.words import COMMAND
from rules.stage import Roll, Stage
from rules.system import About, HouseRule, SheetPrompt
from rules.world import World

DANGER_PER_EXTRA = 3
MOST_EXTRAS = 4  # for each hero; half as many beside a boss


class HermitCrab:
    about = About(
        key="hermit-crab",
        title="Hermit Crab's School",
        credit="BM, on the Sphere wiki",
        primer=(
            "Type what your hero does: strike, throw, block, disarm, focus or cast.",
            "Successes are Push, which takes a foe's Footing. With none left, finish them.",
        ),
        voice=(
            "Push is lost ground, never a wound: a fighter is driven back, unhurt. A throw costs "
            "balance. Only a finisher injures, and the fallen are knocked out, not killed. Chi is "
            "breath and inner force. Sorcery is real, and plain to see."
        ),
        movie="the-borrowed-shell",
        house_rules=(
            HouseRule("flair", 1, "A description adds half its score in dice, rounded up"),
            HouseRule("quick_extras", 1, "A nameless foe is out at 3 Push, with no finisher"),
            HouseRule("rolled_block", 0, "A Block is rolled, and only its successes count"),
            HouseRule("always_ask", 0, "Offer a Chi Block against every attack"),
        ),
        sheet_prompts=(
            SheetPrompt(
                "styles", "Styles, from 1 to 4, at 1 of 10 combat points a rank", "ratings"
            ),
            SheetPrompt(
                "specialties", "Specialties: 1 rank, plus 1 a disadvantage (sword 1)", "ratings"
            ),
            SheetPrompt("disadvantages", "Disadvantages: up to 2 ranks (throw 1)", "ratings"),
            SheetPrompt("sorcery", "Sorcery, from 0 to 5, at 1 point a rank", "number"),
            SheetPrompt("effects", "Effects, one a rank, such as Fireball (blast)", "names"),
            SheetPrompt("chi", "Chi, from 1 to 4, at 2 points for each after the first", "number"),
            SheetPrompt("skills", "Skills: 10 more points, at most 5 in each", "ratings"),
        ),
    )

    check_hero = staticmethod(creation.check_hero)
    check_scene = staticmethod(creation.check_scene)
    invent_sheet = staticmethod(creation.invent)
    stage_scene = staticmethod(creation.stage_scene)
    describe = staticmethod(creation.describe)
    moves = staticmethod(choice.moves)
    read = staticmethod(choice.read)
    preview = staticmethod(choice.preview)

    def open_scene(self, stage: Stage, previous: World) -> None:
        troupe.revive(stage)
        for hero in stage.world.heroes:
            fight.outfit(stage, hero.name)
        if stage.world.scene.fight:
            most = MOST_EXTRAS // 2 if stage.world.scene.boss else MOST_EXTRAS
            fight.ROUNDS.open(stage, troupe.extras_for(stage.world, DANGER_PER_EXTRA, most))
        else:
            skills.open_task(stage)

    def act(self, stage: Stage, action: Action) -> Roll:
        deed = choice.deed(stage.world, action)
        if action.move == COMMAND:
            fight.command(stage, deed)
            return {"move": COMMAND, "order": deed.move, "target": deed.target}
        if stage.world.scene.fight:
            result = fight.perform(stage, deed)
            fight.ROUNDS.go_on(stage)
        else:
            rank = skills.ranks(stage.world, deed.who)[deed.move]
            fight.channel(stage, deed)
            result = skills.attempt(stage, deed, rank)
        return {
            "move": action.move,
            "target": deed.target,
            "style": deed.style,
            "bonus": action.bonus,
            "flair": deed.flair,
            "chi": deed.chi,
            "successes": result.successes if result else None,
            "botch": result.botch if result else 0,
        }

    def settle(self, stage: Stage) -> None:
        if stage.world.scene.fight:
            fight.settle(stage)
        else:
            tasks.decided(stage)


SYSTEM = HermitCrab()
