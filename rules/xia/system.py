"""Xia as a `RuleSystem`."""

from dataclasses import asdict

from rules import tasks
from rules.action import Action
from rules.stage import Roll, Stage
from rules.system import About, HouseRule, SheetPrompt
from rules.world import World
from rules.xia import arts, attack, choice, conflict, creation
from rules.xia.advantages import BALANCE
from rules.xia.attack import Result
from rules.xia.defence import GUARD
from rules.xia.terms import GATHER


class Xia:
    about = About(
        key="xia",
        title="Xia",
        credit="Asklepios, on the RPGnet wiki",
        primer=(
            "Type what your hero does or says. Fists, wits and words can all win.",
            "Yang powers attacks and Yin defence. A good description earns Chi back.",
        ),
        voice=(
            "Losing face or being outwitted is a duel of words: nobody is touched, and the beaten "
            "withdraw. Heaven is precision, Fire force, Wind a flurry, Thunder speed; Earth "
            "blocks, Water absorbs, Mist evades, Mountain endures. Show these, never name them."
        ),
        movie="the-weight-of-rice",
        house_rules=(
            HouseRule("description_chi", 1, "A description earns 1 Chi, or 2 from a score of 3"),
            HouseRule("eight_effects", 1, "Thunder and Mountain have Chi effects too"),
            HouseRule("breath", 1, "The Yang that everyone regains each round", 0, 3),
        ),
        sheet_prompts=(
            SheetPrompt("traits", "Physical, Social and Mental: give them 3, 2 and 1", "ratings"),
            SheetPrompt(
                "trigrams",
                "Heaven, Fire, Wind, Thunder, Earth, Water, Mist, Mountain: two each of 1 to 4",
                "ratings",
            ),
            SheetPrompt(
                "advantages", "Two advantages, such as Cinder Palm, Falconry (skill)", "names"
            ),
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
    settle = staticmethod(conflict.settle)

    def open_scene(self, stage: Stage, previous: World) -> None:
        conflict.open_scene(stage)

    def act(self, stage: Stage, action: Action) -> Roll:
        who, clash = action.hero, choice.clash(stage.world, action)
        if not clash and action.move not in (GATHER, BALANCE):
            arts.show(stage, who, choice.advantage(stage.world, action))
            if stage.world.scene.fight:
                conflict.ROUNDS.decided(stage)
            return {"move": action.move}
        if guard := action.options.get("guard"):
            stage.mark(who, GUARD, guard, lasting=True)
        earned = choice.earned(stage.world, action)
        # Chi that would overflow the pool waits until the action has made room for it.
        spare = earned - stage.shift(who, action.options["pool"], earned)
        results = _perform(stage, action)
        stage.shift(who, action.options["pool"], spare)
        if stage.world.scene.fight:
            attack.smoulder(stage, who)
            conflict.ROUNDS.go_on(stage)
        return {
            "move": action.move,
            "target": action.target,
            "bonus": action.bonus,
            "chi_earned": earned,
            "conflict": clash and clash.conflict,
            "effects": list(clash.attack.effects) if clash else [],
            "secret": clash.attack.secret.name if clash and clash.attack.secret else None,
            "attacks": [
                {**asdict(each.numbers), "hits": each.hits, "damage": each.damage}
                for each in results
            ],
        }


def _perform(stage: Stage, action: Action) -> list[Result]:
    fight = stage.world.scene.fight
    if clash := choice.clash(stage.world, action):
        play = conflict.strike if fight else conflict.attempt
        return play(stage, clash, action.text)
    refill = arts.gather if action.move == GATHER else arts.balance
    refill(stage, action.hero, action.options["pool"])
    if not fight:
        tasks.attempt(stage, action.hero, 0)
    return []


SYSTEM = Xia()
