"""A scene with no fight: stat and skill against a difficulty, before the time runs out."""

from rules import tasks
from rules.matching import best_fit, overlap
from rules.stage import Stage
from rules.white_mountain import chi, fight, pools, rest, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.roll import Side, check
from rules.white_mountain.sheet import setting, sheet
from rules.world import World

MOST_STEPS = 16


def open_task(stage: Stage) -> None:
    steps = min(stage.world.scene.danger, MOST_STEPS)
    tasks.open_task(stage, steps, tries=steps // 3 + 2)


def usual_stat(skill: str) -> str:
    if skill in (*w.COMBAT_SKILLS, w.DODGE):
        return w.DEXTERITY
    return w.SKILLS[skill][0] if skill in w.SKILLS else w.WITS


def dice(world: World, who: str, skill: str, stat: str = "") -> int:
    own = sheet(world, who)
    return own.stat(stat or usual_stat(skill)) + own.skill(skill) - pools.hindrance(world, who)


def fitting(world: World, who: str, text: str) -> str:
    """The skill that the words call for, or else the scene, or else the best for peacetime."""
    if overlap(text, w.RESTING) and world.setting.meter("time") > 1:
        return w.REST
    own = sorted(sheet(world, who).skills, key=lambda name: -dice(world, who, name))
    peaceful = [name for name in own if name not in (*w.COMBAT_SKILLS, w.DODGE)]
    cues = {name: f"{name} {w.SKILLS.get(name, ('', ''))[1]}" for name in peaceful}
    found = best_fit(text, {name: name for name in own}) or best_fit(text, cues)
    return found or best_fit(world.scene.opening, cues) or next(iter(peaceful), w.UNSKILLED)


def attempt(stage: Stage, deed: Deed) -> int | None:
    """Meeting the difficulty is one step, and each success beyond it another."""
    who, steps = deed.who, 0
    ready = fight.prepare(stage, deed)
    if ready and deed.move == w.REST:
        rest.take_a_breather(stage, who)
    elif ready:
        steps = _steps(stage, deed)
    chi.show(stage, who)
    tasks.attempt(stage, who, steps)
    return None if deed.move == w.REST else steps


def _steps(stage: Stage, deed: Deed) -> int:
    who, need = deed.who, setting(stage.world.scene).difficulty
    pool = dice(stage.world, who, deed.move, deed.stat) + deed.flair
    pool += virtues.invoke(stage, who, "action")
    steps = max(check(stage, Side(who, f"tries {deed.move}", pool, deed.stat), need) - need + 1, 0)
    if not steps:
        virtues.falter(stage, deed)
    fleet = deed.move == w.ATHLETICS and pools.in_stance(stage.world[who], w.DEER)
    return steps + steps // 2 * fleet
