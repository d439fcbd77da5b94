"""One action: successes fell foes, sixes threaten, and Chi answers."""

from rules import events as ev
from rules import limits
from rules.action import Action
from rules.dice import Pool, Tally
from rules.errors import Refused, within
from rules.matching import counted
from rules.stage import Roll, Stage
from rules.world import World
from rules.wuxia_de import scene
from rules.wuxia_de.choice import FLOURISH, ratings

BANKED = "Banked die"


def action_pool(hero: str, skill: str, target: int, count: int) -> Pool:
    tallies = (Tally("successes", 1), Tally("sixes", 6))
    return Pool(count, 6, hero, skill, tallies, rest=5 if target < 5 else None)


def chi_pool(hero: str, threats: int) -> Pool:
    return Pool(threats, 6, hero, "Chi", (Tally("hits", 6),), rest=1, singly=True)


def preview(world: World, action: Action) -> str:
    skill, banked = _skill(world, action), world[action.hero].number(BANKED)
    parts = f"{action.move} {skill}"
    if action.bonus:
        parts += f" + {action.bonus} bonus"
    if banked:
        parts += f" + {banked} banked"
    aim = f", at {action.target}" if action.target else ""
    if not aim and world.standing("boss") and not world.setting.meter("danger"):
        aim = f". That cannot beat {world.standing('boss')[0].name}, unless you add target=boss"
    return f"{parts} = {counted(skill + action.bonus + banked, 'die', 'dice')}{aim}"


def act(stage: Stage, action: Action) -> Roll:
    hero = action.hero
    if action.move == FLOURISH:
        return _flourish(stage, hero)
    target, banked = _skill(stage.world, action), stage.world[hero].number(BANKED)
    count = within("The number of dice", target + action.bonus + banked, 1, limits.DICE)
    throw = stage.throw(action_pool(hero, action.move, target, count))
    successes, threats = sum(1 for face in throw.faces if face <= target), throw.faces.count(6)
    summary = f"{counted(successes, 'success', 'successes')}, {counted(threats, 'six', 'sixes')}"
    readings = tuple(_reading(face, target) for face in throw.seen)
    stage.emit(ev.Rolled(hero, action.move, throw.seen, readings, summary))
    stage.mark(hero, BANKED, None)
    scene.credit_style(stage, hero, action.bonus)

    # Successes come first, so the roll that clears a scene wins it even if the hero drops.
    attacker = _attacker(stage.world, action)
    scene.spend(stage, action, successes)
    if foes := stage.world.foes:
        attacker = attacker if stage.world[attacker].standing else foes[0].name
    attackers = [attacker] * threats + _boss_threats(stage)
    chi_faces, hits = _defend(stage, hero, attackers)
    scene.conclude(stage, after=hero)
    return {
        "skill": action.move,
        "bonus": action.bonus,
        "banked": banked,
        "faces": list(throw.seen),
        "target": target,
        "successes": successes,
        "threats": len(attackers),
        "chi_faces": list(chi_faces),
        "hits": hits,
    }


def _flourish(stage: Stage, hero: str) -> Roll:
    if stage.world[hero].number(BANKED):
        raise Refused("One die is banked already. Spend it on a stunt, then flourish again.")
    stage.mark(hero, BANKED, 1, lasting=True)
    stage.emit(ev.Ruled("That earns a die, banked for the next roll."))
    return {"banked": 1}


def _attacker(world: World, action: Action) -> str:
    """Whoever the hero went for hits back; where there is no fight, the place does."""
    if not world.scene.fight:
        return ev.SCENE
    return action.target or (world.standing("crowd") or world.foes)[0].name


def _boss_threats(stage: Stage) -> list[str]:
    boss = stage.world.scene.boss
    if not (boss and stage.world.rules["hard_boss"] and stage.world[boss.name].standing):
        return []
    rating = min(boss.rating, 5)
    faces = stage.throw(Pool(rating, 6, boss.name)).faces
    readings = tuple[ev.Reading, ...]("threat" if face <= rating else "miss" for face in faces)
    threats = readings.count("threat")
    stage.emit(ev.Rolled(boss.name, boss.name, faces, readings, counted(threats, "threat")))
    return [boss.name] * threats


def _defend(stage: Stage, hero: str, attackers: list[str]) -> tuple[tuple[int, ...], int]:
    """A Chi die for each threat in turn. A die that blocks is kept, and one that fails is lost."""
    if not attackers:
        return (), 0
    target, pool = stage.world.hero(hero).sheet["chi"], stage.world[hero].meter("chi")
    throw = stage.throw(chi_pool(hero, len(attackers)))
    blows: list[ev.Struck] = []
    hits = 0
    for attacker, face in zip(attackers, throw.faces, strict=True):
        if hits < pool:
            blows.append(ev.Struck(attacker, hero, "landed" if face > target else "blocked"))
            hits += 1 if face > target else 0
    faces = throw.seen[: len(blows)]
    readings = tuple[ev.Reading, ...]("threat" if face > target else "success" for face in faces)
    summary = f"{len(blows) - hits} blocked, {counted(hits, 'hit')}"
    stage.emit(ev.Rolled(hero, "Chi", faces, readings, summary), *blows)
    stage.shift(hero, "chi", -hits)
    if hits == pool:
        stage.emit(ev.Fell(hero, blows[-1].by))
    return faces, hits


def _skill(world: World, action: Action) -> int:
    return ratings(world.hero(action.hero)).get(action.move, 0)


def _reading(face: int, target: int) -> ev.Reading:
    return "success" if face <= target else "threat" if face == 6 else "miss"
