"""A conflict from its opening to its end, and a task, which nobody opposes."""

from dataclasses import replace

from rules import events as ev
from rules import tasks, troupe
from rules.matching import overlap, slug
from rules.rounds import Rounds, round_number
from rules.stage import Stage
from rules.world import Fighter, World
from rules.xia import arts, attack, tactics
from rules.xia.attack import HASTE, STANCE, Result
from rules.xia.build import VETERAN, build, setting
from rules.xia.clash import FAVOURED, Clash, stature, whole
from rules.xia.terms import CONFLICTS, HARMS, POOLS

DANGER_PER_EXTRA = 3
EXTRAS_EACH = 4  # at most, for each hero; half as many beside a boss
MOST_STEPS = 16


def open_scene(stage: Stage) -> None:
    """All Resilience and Chi come back between conflicts."""
    troupe.revive(stage)
    for hero in stage.world.heroes:
        _outfit(stage, hero.name)
    scene = stage.world.scene
    if not scene.fight:
        steps = min(scene.danger, MOST_STEPS)
        tasks.open_task(stage, steps, tries=steps // 2 + 2)
        return
    stage.mark(ev.SCENE, ev.STAKES, HARMS[setting(stage.world).conflict])
    most = EXTRAS_EACH // 2 if scene.boss else EXTRAS_EACH
    if (extras := setting(stage.world).extras) is None:
        extras = troupe.extras_for(stage.world, DANGER_PER_EXTRA, most)
    ROUNDS.open(stage, int(extras))


def initiative(world: World, who: str) -> tuple[int, int, bool]:
    """Lowest first: the active trait plus Thunder, then the kind of conflict, then heroes."""
    made, fighter = build(world, who), world[who]
    stance = fighter.word(STANCE) or setting(world).conflict
    conflict = next(each for each in CONFLICTS if each == stance)
    hasted = made.trigram("thunder") if fighter.number(HASTE) == round_number(world) > 0 else 0
    return -made.initiative(conflict) - hasted, CONFLICTS.index(conflict), fighter.role != "hero"


def strike(stage: Stage, clash: Clash, text: str) -> list[Result]:
    if "thunder" in clash.attack.effects:
        stage.mark(clash.by, HASTE, round_number(stage.world) + 1)
    results = attack.attack(stage, clash, text)
    target = stage.world[clash.target]
    if target.role == "boss" and not target.standing and stage.world.stakes != "wound":
        troupe.thin_to(stage, 0)  # nobody goes on with an argument that their leader has lost
    return results


def attempt(stage: Stage, clash: Clash, text: str) -> list[Result]:
    """Each hit is a step, and a specialised skill or a spell is one more."""
    who, needs = clash.by, setting(stage.world).needs
    skills = [each.name for each in build(stage.world, who).held("skill")]
    if needs and slug(needs) not in map(slug, skills):
        stage.emit(ev.Ruled(f"Only someone trained in {needs} can attempt this."))
        tasks.attempt(stage, who, 0)
        return []
    used = next((name for name in skills if needs or overlap(text, name)), "")
    if used:
        stage.emit(ev.Performed(who, "skill", "{who} brings {name} to bear.", needs or used))
    attack.pay(stage, who, "yang", clash.attack, clash.target)
    result = attack.roll(stage, clash)
    helps = [each for each in (used, stage.world[who].number(FAVOURED)) if each]
    stage.mark(who, FAVOURED, None)
    tasks.attempt(stage, who, result.hits + len(helps))
    return [result]


def settle(stage: Stage) -> None:
    if stage.world.scene.fight:
        ROUNDS.settle(stage, _beaten)
    else:
        tasks.decided(stage)


def _beaten(fighter: Fighter) -> bool:
    return any(not each.value for name, each in fighter.meters.items() if name not in POOLS)


def _outfit(stage: Stage, who: str) -> None:
    world, scene = stage.world, stage.world.scene
    # Mooks alone are no threat, so where nobody leads them, the first of them knows the trade.
    foes = [each.name for each in world.fighters.values() if each.hostile]
    if foes == [who] and not world.person(who):
        stage.mark(who, VETERAN, min(1 + scene.danger // 5, 4))
    made, conflict = build(stage.world, who), setting(world).conflict
    stage.fill(who, "resilience", whole(stage.world, who, conflict), conflict.title())
    for pool in POOLS:
        if made.chi(pool):
            times = stature(world, who) if pool == "yang" else 1
            stage.fill(who, pool, made.chi(pool) * times, pool.title())


def _play(stage: Stage, who: str) -> None:
    for _ in range(stature(stage.world, who)):
        if stage.world.standing("hero") and stage.world.foes:
            _act(stage, who)
    attack.smoulder(stage, who)


def _act(stage: Stage, who: str) -> None:
    world = stage.world
    if tactics.winded(world, who):
        arts.gather(stage, who, "yang")
        return
    rivals = [each.name for each in tactics.targets(world, who)]
    target = stage.pick(rivals) if world[who].role == "foe" else rivals[0]
    clash = Clash(who, target, tactics.plain_conflict(world, who, target))
    spend = tactics.best_attack(
        world, clash, world[who].meter("yang"), tactics.useful_secrets(world, clash)
    )
    strike(stage, replace(clash, attack=spend), "")


def _new_round(stage: Stage) -> None:
    for each in stage.world.fighters.values():
        if each.standing and "yang" in each.meters:
            breath = stage.world.rules["breath"] * stature(stage.world, each.name)
            stage.shift(each.name, "yang", breath)


ROUNDS = Rounds(
    outfit=_outfit,
    order=lambda world: sorted(world.fighters, key=lambda who: initiative(world, who)),
    play=_play,
    new_round=_new_round,
    limit=20,
)
