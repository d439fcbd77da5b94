"""A scene with no fight: roll a skill, or spend Chi and roll Sorcery in its place."""

from dataclasses import replace

from rules import events as ev
from rules import tasks
from rules.action import Move
from rules.hermit_crab.roll import Result, roll
from rules.hermit_crab.style import Deed, half
from rules.hermit_crab.training import training
from rules.hermit_crab.words import MOVES, SKILLS, UNSKILLED
from rules.matching import slug
from rules.stage import Stage
from rules.world import World

MOST_STEPS = 16


def open_task(stage: Stage) -> None:
    steps = min(stage.world.scene.danger, MOST_STEPS)
    tasks.open_task(stage, steps, tries=half(steps) + 1)


def ranks(world: World, who: str) -> dict[str, int]:
    """Everything that a hero can roll now."""
    learnt = training(world, who)
    spells = {spell.name: learnt.sorcery for spell in learnt.spells if world[who].meter("chi")}
    return {**learnt.skills, **spells, UNSKILLED: 1}


def moves(world: World, who: str, options: dict[str, str]) -> list[Move]:
    spells, listed = {spell.name for spell in training(world, who).spells}, []
    for name, rank in ranks(world, who).items():
        move = Move(slug(name), name, MOVES.get(name, ""), f"{rank}d10", options)
        if name in spells:
            move = replace(move, cost=f"{move.cost}, 1 Chi", deeds=("cast",), costly=True)
        elif name.title() in SKILLS:
            move = replace(move, deeds=SKILLS[name.title()][0])
        elif name != UNSKILLED:
            move = replace(move, examples=(name,))
        listed.append(move)
    return listed


def best(world: World, who: str) -> str:
    """The skill to roll when the words call for none."""
    own = training(world, who).skills
    return max(own, key=own.__getitem__, default=UNSKILLED)


def attempt(stage: Stage, deed: Deed, rank: int) -> Result:
    """Each success is a step forward, and each one in a botch wastes more time."""
    learnt = training(stage.world, deed.who)
    if any(spell.name == deed.move for spell in learnt.spells):
        stage.shift(deed.who, "chi", -1)
        stage.emit(ev.Performed(deed.who, "errand", "{who} sets {name} to work.", deed.move))
    result = roll(stage, deed.who, deed.move, rank + deed.flair + deed.chi)
    if result.botch:
        stage.emit(
            ev.Performed(deed.who, "blunder", "{who} blunders, and time is lost.", vain=True)
        )
    elif result.successes and deed.apt and deed.move in learnt.skills and deed.move in SKILLS:
        stage.emit(ev.Performed(deed.who, "skill", "{who} knows a little {name}.", deed.move))
    tasks.attempt(stage, deed.who, result.successes, tries=1 + result.botch)
    return result
