"""A scene with no fight: stat and skill against a difficulty, before the time runs out."""

from rules import tasks
from rules.matching import best_fit
from rules.stage import Stage
from rules.white_mountain import attack, chi, fight, pools, rest, virtues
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
    if skill == w.CAST:
        return w.INTELLIGENCE
    return w.SKILLS.get(skill, w.OTHER_SKILL).stat


def dice(world: World, who: str, skill: str, stat: str = "") -> int:
    own = sheet(world, who)
    return own.stat(stat or usual_stat(skill)) + own.skill(skill) - pools.hindrance(world, who)


def rolled(world: World, deed: Deed) -> int:
    """The dice of a skill, or of a spell in its place."""
    if deed.move == w.CAST:
        return attack.sorcery(world, deed)
    return dice(world, deed.who, deed.move, deed.stat)


def usual(world: World, who: str) -> str:
    """When the words call for no skill: one that the scene suggests, or the best for peacetime."""
    own = sorted(sheet(world, who).skills, key=lambda name: -dice(world, who, name))
    peaceful = [name for name in own if name not in (*w.COMBAT_SKILLS, w.DODGE)]
    cues = {name: f"{name} {w.SKILLS.get(name, w.OTHER_SKILL).cues}" for name in peaceful}
    return best_fit(world.scene.opening, cues) or next(iter(peaceful), w.UNSKILLED)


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
    if deed.move == w.CAST:
        attack.announce(stage, deed)
    pool = rolled(stage.world, deed) + deed.flair + deed.chi
    pool += virtues.invoke(stage, who, "action")
    steps = max(check(stage, Side(who, f"tries {deed.move}", pool, deed.stat), need) - need + 1, 0)
    if not steps:
        virtues.falter(stage, deed)
    fleet = deed.move == w.ATHLETICS and pools.in_stance(stage.world[who], w.DEER)
    return steps + steps // 2 if fleet else steps
