"""How often a description picks the move that was meant, on another writer's lines.

    python -m benchmarks.moves [tuning|held-out] [--misses]

The lines are training/moves/tuning-GAME.txt, or a new writer's held-out-GAME.txt beside them.
Each line is read in a scene where its move is legal. A line that is taken for a free beat is wrong,
except in Wuxia De, where the label is the skill for a line that is rolled.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from narrator.language.moves import fit_move
from narrator.language.reader import read_line
from rules import events as ev
from rules import reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Scene
from rules.dice import SeededDice
from rules.stage import resolve_with
from rules.system import BUILT_IN, DEFAULT, find_system, house_rules
from rules.world import World
from training.examples import read

LINES = Path(__file__).parents[1] / "training" / "moves"
ME, TIGER = "Mei", "the Paper Tiger"
ZONES = [{"name": name} for name in ("the road", "the bridge", "the briars")]
SKILLS = {
    "hermit-crab": "Cooking History Barter Survival Forging Charm Medicine",
    "white-mountain": "Melee Athletics Labour Survival Stealth Investigation Scholarship Medicine "
    "Presence Deception Etiquette",
}
SPELLS = [
    *("Harbour Gale (blast)", "Clinging Ink (hex)", "Lantern Fists (enhancement)"),
    *("Folding Screen (ward)", "Paper Tiger (summon)"),
]
SHEETS = {
    "wuxia-de": {"skills": {"Ninja Skills": 3, "Monkey Palm": 4, "Investigation": 3, "Hacking": 3}},
    "hermit-crab": {"styles": {"Gull": 3}, "sorcery": 5, "effects": SPELLS, "chi": 2},
    "white-mountain": {"virtues": {"Duty": 3, "Valor": 2, "Love": 1}},
    "xia": find_system("xia").invent_sheet("", 0),
    "seln-alora": {"primary": "Air", "secondary": "Water", "bane": "Earth"},
}
CASTS = {
    "wuxia-de": ("Cao Ming", ""),
    "hermit-crab": ("Captain Hu", "Auntie Gao"),
    "white-mountain": ("Kou", ""),
    "xia": ("Steward Lu", ""),
    "seln-alora": ("Captain Wu", "Old Fan"),
}
IDLE = [f"free/{kind}" for kind in ("say", "ask", "take", "prepare", "gesture", "table")]
# What must have happened for a move to be legal.
BEFORE = {
    "Recover": [ev.Marked(ME, "Disarmed", 1)],
    "Shrug": [ev.Marked(ME, "poisoned", 1)],
    "Take weapon": [ev.Marked(ME, "_weapon in", "the road")],
    "Break free": [ev.Marked("Captain Wu", "_hold", 2), ev.Marked(ME, "_grappling", "Captain Wu")],
    "Release": [ev.Marked(ME, "_hold", 2), ev.Marked(ME, "_grappling", "Captain Wu")],
    "summoned": [ev.Entered(TIGER, "ally", "it"), ev.Marked(TIGER, "_master", ME)],
}


@cache
def opened(key: str, setting: str) -> World:
    system, (boss, friend) = find_system(key), CASTS[key]
    skills = {"skills": dict.fromkeys(SKILLS[key].split(), 1)} if key in SKILLS else {}
    hero = Hero(name=ME, pronouns="she", gear=("a sword",), sheet={**SHEETS[key], **skills})
    scene = Scene(location="A yard", danger=4, foes="guards", fight=False)
    if setting != "task":
        sheet = {"zone": "the road"} if key == "seln-alora" else {}
        scene = replace(
            scene,
            fight=True,
            props=("a stone lantern", "the toll gong"),
            boss=Character(name=boss, pronouns="he", weapon="an anchor", sheet=sheet),
            cast=(Character(name=friend, ally=True),) if friend else (),
            sheet={"conflict": "social"} if setting == "debate" else sheet and {"zones": ZONES},
        )
    rules = house_rules(system)
    start = World.before(Movie(title="", scenes=(scene,)), (system.check_hero(hero, rules),), rules)
    world = resolve_with(partial(reel.advance, system), start, SeededDice(0, "")).world
    return world.after(BEFORE.get(setting, ()))


def lines(file: Path) -> Iterator[tuple[str, str, str]]:
    """The setting, the move and the text of each line."""
    setting = "fight"
    for row in file.read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            setting = row.strip("[]")
        elif " | " in row and not row.startswith("#"):
            yield setting, *row.split(" | ", 1)


def measure(key: str, which: str, *, misses: bool = False) -> Counter[str]:
    system, counts = find_system(key), Counter[str]()
    for setting, meant, text in lines(LINES / f"{which}-{key}.txt"):
        world = opened(key, setting).after(BEFORE.get(meant, ()))
        moves = system.moves(world, ME)
        reading, rivals = fit_move(text, read_line(text, world.scene, world.hero(ME)), moves)
        picked = system.read(world, Action(hero=ME, text=text, reading=reading)).move
        if reading.trusts("free") and key != DEFAULT:
            picked = "a free beat"
        asked = meant in [move.name for move in rivals]
        costly = any(move.name == picked and move.costly for move in moves)
        marks = {"lines": True, "right": picked == meant, "asked": bool(rivals)}
        marks |= {"right or offered": picked == meant or asked}
        marks |= {"spent wrongly": picked != meant and costly}
        counts.update(name for name, holds in marks.items() if holds)
        if misses and picked != meant:
            print(f"{meant} -> {picked} ({reading.deed}, {reading.intent}/{reading.kind}): {text}")
    return counts


def rolled_needlessly(key: str) -> str:
    """Of the reader's held-out free beats that it gets right, how many are made into a move."""
    world, system = opened(key, "fight"), find_system(key)
    labelled = (each for file in LINES.parent.glob("lines/held-out*") for each in read(file))
    idle = (each.text for each in labelled if each.label in IDLE)
    readings = ((text, read_line(text, world.scene, world.hero(ME))) for text in idle)
    fitted = [fit_move(t, r, system.moves(world, ME))[0] for t, r in readings if r.trusts("free")]
    return f"{sum(1 for each in fitted if not each.free)} of {len(fitted)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("which", nargs="?", default="tuning", choices=["tuning", "held-out"])
    parser.add_argument("--misses", action="store_true", help="print each line that is misread")
    options = parser.parse_args()
    heads = ["lines", "right", "asked", "right or offered", "spent wrongly"]
    rows = {key: measure(key, options.which, misses=options.misses) for key in BUILT_IN}
    print(f"| Game | {' | '.join(heads)} | free beats rolled |")
    for key, counts in rows.items():
        cells = [key, *(str(counts[head]) for head in heads), rolled_needlessly(key)]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
