"""A scene from its opening to its end: Danger, the boss, reinforcements and bonus Chi."""

from rules import events as ev
from rules.action import Action
from rules.stage import Stage
from rules.world import Fighter, World

MOST_BONUS_CHI = 4
# Average bonus dice that earn each die of bonus Chi.
STYLE_STEPS = (1, 2, 4)
_HARMS: dict[str, ev.Harm] = {"attack": "wound", "talk": "morale"}  # to a boss, by intent


def open_scene(stage: Stage, previous: World) -> None:
    scene = stage.world.scene
    stage.fill(ev.SCENE, "danger", scene.danger, "Danger")
    if scene.fight:
        count = min(scene.on_stage or scene.danger, scene.danger)
        stage.emit(ev.Entered(scene.foes, "crowd", count=count, named=False))
    if boss := scene.boss:
        stage.emit(ev.Entered(boss.name, "boss", boss.pronouns))
        stage.fill(ev.SCENE, "boss", boss.rating, boss.name)
    for hero in previous.heroes:
        if stage.world.chasing:  # the same scene at a run: no rest, and style still counts
            for mark in ("_style", "_rolls"):
                stage.mark(hero.name, mark, previous[hero.name].number(mark))
        else:
            _refill(stage, previous[hero.name], previous)
    stage.emit(ev.TurnPassed(stage.world.standing("hero")[0].name))


def credit_style(stage: Stage, hero: str, bonus: int) -> None:
    stage.mark(hero, "_style", stage.world[hero].number("_style") + bonus)
    stage.mark(hero, "_rolls", stage.world[hero].number("_rolls") + 1)


def bonus_chi(hero: Fighter, previous: World) -> int:
    """What a GM would hand out: more for good descriptions, and a little after bad luck."""
    captured = previous.outcome == "lost" and previous.scene.defeat == "capture"
    if captured or not previous.rules["bonus_chi"] or not hero.number("_rolls"):
        return 0
    style = hero.number("_style") / hero.number("_rolls")
    earned = sum(1 for step in STYLE_STEPS if style >= step)
    return min(earned if hero.standing else earned + 1, MOST_BONUS_CHI)


def spend(stage: Stage, action: Action, successes: int) -> None:
    """The crowd takes successes first, unless the boss is the target. Spare ones spill over.

    Only a deed that is aimed at the boss can take his last point.
    """
    boss, left = stage.world.scene.boss, stage.world.setting.meter("boss")
    if boss and action.target == boss.name:
        _cut_danger(stage, action.hero, successes - _hit_boss(stage, action, successes))
    else:
        spare = successes - _cut_danger(stage, action.hero, successes)
        _hit_boss(stage, action, min(spare, max(left - 1, 0)))


def conclude(stage: Stage, after: str) -> None:
    """End the scene if it is decided, or pass the turn to the next hero who stands."""
    world = stage.world
    if not world.setting.meter("danger") and not world.setting.meter("boss"):
        stage.emit(ev.SceneEnded("won"))
    elif not world.standing("hero"):
        stage.emit(ev.SceneEnded("lost"))
    elif (following := world.next_hero(after)) != world.active:
        stage.emit(ev.TurnPassed(following))


def settle(stage: Stage) -> None:
    world = stage.world
    wanted = {hero.name: min(world[hero.name].meter("chi"), 1) for hero in world.heroes}
    if world.scene.boss:
        wanted[world.scene.boss.name] = min(world.setting.meter("boss"), 1)
    for name, count in wanted.items():
        if count != world[name].count:
            stage.emit(ev.Rose(name) if count else ev.Fell(name))
    if world.scene.fight:
        spare = world[world.scene.foes].count - world.setting.meter("danger")
        if spare > 0:
            stage.emit(ev.Fell(world.scene.foes, count=spare))
        elif spare < 0 and (not world.scene.on_stage or not world[world.scene.foes].standing):
            stage.emit(ev.Entered(world.scene.foes, "crowd", count=-spare, named=False))
    names = [hero.name for hero in world.heroes]
    conclude(stage, after=names[names.index(world.active) - 1])


def _refill(stage: Stage, hero: Fighter, previous: World) -> None:
    if not hero.standing:
        stage.emit(ev.Rose(hero.name))
    bonus = bonus_chi(hero, previous)
    stage.fill(hero.name, "chi", previous.hero(hero.name).sheet["chi"] + bonus, "Chi")
    if bonus:
        stage.emit(ev.Ruled(f"{hero.name} starts this scene with {bonus} bonus Chi."))


def _hit_boss(stage: Stage, action: Action, successes: int) -> int:
    boss = stage.world.scene.boss
    if not boss or not (spent := -stage.shift(ev.SCENE, "boss", -successes)):
        return 0
    harm = _HARMS.get(action.reading.intent if action.reading else "attack", "wits")
    stage.emit(ev.Struck(action.hero, boss.name, "landed", harm, spent))
    if not stage.world.setting.meter("boss"):
        stage.emit(ev.Fell(boss.name, action.hero, harm=harm))
    return spent


def _cut_danger(stage: Stage, hero: str, successes: int) -> int:
    scene, danger = stage.world.scene, stage.world.setting.meter("danger")
    spent = -stage.shift(ev.SCENE, "danger", -successes)
    if spent and not scene.fight:
        stage.emit(ev.Advanced(hero, spent))
    elif spent:
        on_stage = stage.world[scene.foes].count
        stage.emit(ev.Fell(scene.foes, hero, min(spent, on_stage)))
        if danger > on_stage <= spent:
            stage.emit(ev.Entered(scene.foes, "crowd", count=danger - on_stage, named=False))
        if spent > on_stage:
            stage.emit(ev.Fell(scene.foes, hero, spent - on_stage))
    return spent
