"""A scene from its opening to its end. Bosses act first, then heroes, allies and other foes."""

from dataclasses import replace

from rules import events as ev
from rules import tasks, troupe
from rules.content import Scene
from rules.dice import Pool, SeededDice
from rules.rounds import Rounds, spend_turn
from rules.seln_alora import board, foes, harm, ki, sheet, standoff, tactics, weapons, zones
from rules.seln_alora.challenge import short
from rules.seln_alora.elements import ELEMENTS
from rules.stage import Stage
from rules.world import Fighter, World

DANGER_EACH = 2  # that a nameless foe stands for
LONGEST_TASK = 12
_PLAIN_ZONES = [zone.name for zone in zones.Battlefield.zones]


def open_scene(stage: Stage, previous: World) -> None:
    troupe.revive(stage)
    world = stage.world
    for hero in world.heroes:
        stage.fill(hero.name, "aura", sheet.AURA, "Aura")
        stage.fill(hero.name, "health", sheet.HEALTH, "Health")
    if not world.scene.fight:
        steps = min(world.scene.danger, LONGEST_TASK)
        tasks.open_task(stage, steps, tries=steps * 2 // 3 + 2)
        return
    stage.emit(mapped := ev.Mapped(tuple(zones.zones(world))))
    for hero in world.heroes:
        stage.emit(ev.Moved(hero.name, mapped.zones[0]))
        for element in ELEMENTS:
            ki.add_charge(stage, hero.name, element, 1)
    stage.emit(ev.Ruled(board.survey(world)))
    ROUNDS.open(stage, troupe.extras_for(world, DANGER_EACH, 2 if world.scene.boss else 4))
    for boss in stage.world.standing("boss"):  # or they would act twice running
        spend_turn(stage, boss.name)
    board.redraw(stage)


def turn_to_combat(stage: Stage) -> None:
    """A peaceful scene opens again, as a standoff's last round, with the Danger that is left."""
    world = stage.world
    sheet = {**world.scene.sheet, "standoff": 1}
    scene = replace(world.scene, fight=True, danger=world.setting.meter("danger"), sheet=sheet)
    stage.emit(ev.SceneOpened(scene, world.number, world.played, world.link))
    open_scene(stage, world)
    stage.emit(ev.TurnPassed(world.active))


def stage_scene(scene: Scene, place: int, count: int, seed: int) -> Scene:
    """Zones made of the scene's props, a standoff first and last, and a rule for the villain."""
    if not scene.fight or scene.sheet:
        return scene
    near, middle, far, *_ = dict.fromkeys([*map(weapons.the, scene.props), *_PLAIN_ZONES])
    trap = {"trap": scene.hazards[0]} if scene.hazards else {}
    site = [{"name": near}, {"name": middle, **trap}, {"name": far, "rough": 1}]
    talk = 3 if not place else 2 if place == count - 1 else 0
    scene = replace(scene, sheet={"zones": site, "standoff": talk})
    if place < count - 1 or not scene.boss or scene.boss.sheet:
        return scene
    (lot,) = SeededDice(seed, "staging").throw(Pool(1, len(ELEMENTS)), 0).faces
    trigger = {"element": ELEMENTS[lot - 1], "effect": "rage"}
    return replace(scene, boss=replace(scene.boss, sheet={"shifting": True, "trigger": trigger}))


def settle(stage: Stage) -> None:
    if not stage.world.scene.fight:
        tasks.decided(stage)
        return
    ROUNDS.settle(stage, _beaten)
    for each in stage.world.fighters.values():
        if not each.standing:
            harm.let_fall(stage, each.name)
    board.redraw(stage)


def _beaten(fighter: Fighter) -> bool:
    return not fighter.meter("health" if fighter.role == "hero" else "aura")


def _outfit(stage: Stage, who: str) -> None:
    """Allies start beside the heroes, a boss at the far end, and other foes in between."""
    world = stage.world
    names = world.zones
    usual = {"ally": names[0], "boss": names[-1]}.get(world[who].role, names[:2][-1])
    stage.emit(ev.Moved(who, foes.foe(world, who).zone or usual))
    harm.fill_aura(stage, who)


def _order(world: World) -> list[str]:
    phases: tuple[ev.Role, ...] = ("boss", "hero", "ally", "foe")
    return [each.name for role in phases for each in world.standing(role)]


def _begin(stage: Stage, who: str) -> bool:
    if forfeits := standoff.forfeits(stage.world, who):
        stage.emit(ev.Ruled(f"{short(stage.world, who)} forfeits the first Action of the combat."))
    return not forfeits


ROUNDS = Rounds(
    outfit=_outfit,
    order=_order,
    play=tactics.play,
    begin=_begin,
    new_round=standoff.new_round,
    limit=25,
)
