"""Making a hero: what everyone starts with, and what experience buys beyond it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

from rules import concepts, content
from rules.content import Character, Hero, Scene, characters
from rules.dice import Pool, SeededDice
from rules.errors import Malformed, among, inside, within
from rules.matching import check_commands, overlap
from rules.sheets import as_sheet
from rules.white_mountain import rest, wounds
from rules.white_mountain import words as w
from rules.white_mountain.sheet import BASE_WILLPOWER, WARRIOR, Sheet, setting, written

STAT_DOTS, SKILL_DOTS, VIRTUE_DOTS, STANCES, ELEMENTS = 27, 20, (3, 2, 1), 2, 4
MOST, MOST_EPIC, MOST_FOR_MASTERS = 5, 2, 10
LEGEND_COST = 5


def check_hero(hero: Hero, rules: Mapping[str, int]) -> Hero:
    own = _checked(hero, MOST)
    if len(own.virtues) < len(VIRTUE_DOTS):
        fix = f"rated 3, 2 and 1. Choose from: {', '.join(w.VIRTUES)}."
        raise Malformed(f"A hero has three virtues, {fix}", "virtues")
    if not own.skill(own.combat_skill):
        raise Malformed(f"A hero needs one of {', '.join(w.COMBAT_SKILLS)}.", "skills")
    if (dots := sum(own.epic.values())) > own.legend:
        rule = "A hero has one Epic dot for each rank of Legend"
        raise Malformed(f"{rule}: {own.legend}, not {dots}.", "epic")
    _check_budget(own)
    stats = {name: own.stat(name) for name in w.STATS}
    return replace(hero, sheet=as_sheet(replace(own, stats=stats)))


def check_scene(scene: Scene) -> None:
    """The cast are held to no budget, and a legendary master may go beyond 5."""
    rest.minutes_in(setting(scene).rest)
    within("difficulty", setting(scene).difficulty, 1, MOST, "difficulty")
    for path, person in characters(scene).items():
        with inside(*path):
            _checked(person, MOST_FOR_MASTERS)


def describe(hero: Hero) -> list[str]:
    own = written(hero)
    epic = {name: f" (+{dots} Epic)" for name, dots in own.epic.items()}
    stats = [f"{name} {own.stat(name)}{epic.get(name, '')}" for name in w.STATS]
    virtues = (f"{v} {n} (corruption: {w.VIRTUES[v].corruption})" for v, n in own.virtues.items())
    boxes = "/".join(map(str, wounds.track(own)))
    lists = {"Stances": own.stances, "Elements": own.elements, "Spells": own.spells}
    return [
        f"{own.archetype}; Legend and reputation {own.legend}",
        f"Chi {own.chi}, Willpower {own.willpower}, wound boxes {boxes}",
        *(", ".join(stats[row : row + 3]) for row in (0, 3, 6)),
        ", ".join(f"{name} {rank}" for name, rank in own.skills.items()),
        *virtues,
        *(f"{label}: {', '.join(names)}" for label, names in lists.items() if names),
    ]


def invent(concept: str, seed: int) -> content.Sheet:
    """Whatever the concept hints at comes first, and lots settle the rest."""
    dice = SeededDice(seed, concept)

    def ranked(cues: Mapping[str, str], draw: int) -> list[str]:
        lot = dict(zip(cues, dice.throw(Pool(len(cues), 1000), draw).faces, strict=True))
        return sorted(cues, key=lambda name: (-overlap(concept, f"{name} {cues[name]}"), lot[name]))

    combat = {"": w.MARTIAL_ARTS, "bow": "Archery"}.get(concepts.weapon(concept), w.MELEE)
    trades = ranked({name: skill.cues for name, skill in w.SKILLS.items()}, 0)
    virtues = ranked({name: virtue.cues for name, virtue in w.VIRTUES.items()}, 1)
    stats = {w.STRENGTH: 3, w.DEXTERITY: 4, w.STAMINA: 3}
    learned = [w.INTELLIGENCE, w.WITS] if concepts.spells(concept) else []
    gifts = dict.fromkeys([*learned, *(w.SKILLS[name].stat for name in trades), w.WITS])
    stats |= dict(zip((name for name in gifts if name not in stats), (4, 4, 3), strict=False))
    own = Sheet(
        stats=stats,
        skills={combat: 5, w.DODGE: 4} | dict(zip(trades, (4, 3, 2, 2), strict=False)),
        virtues=dict(zip(virtues, VIRTUE_DOTS, strict=False)),
        spells=tuple(concepts.spells(concept)),
        epic={w.DEXTERITY: 1},
        stances=tuple(ranked(dict.fromkeys(w.STANCES, ""), 2)[:STANCES]),
        elements=tuple(ranked({name: e.cues for name, e in w.ELEMENTS.items()}, 3)[:ELEMENTS]),
    )
    made: content.Sheet = as_sheet(own)
    return made


def stage_scene(scene: Scene, place: int, count: int, seed: int) -> Scene:
    """There is time to mend between scenes, and the last villain has a virtue gone bad."""
    if place:
        rests = {"rest": "a night"} if place == count - 1 else {"rest": "2 hours", "travel": True}
        scene = replace(scene, sheet={**rests, **scene.sheet})
    if place < count - 1 or not scene.boss or scene.boss.sheet:
        return scene
    dice = SeededDice(seed, "staging")
    virtue, element = (
        [*names][dice.throw(Pool(1, len(names)), draw).faces[0] - 1]
        for draw, names in enumerate((w.VIRTUES, ("Stun", "Poison", w.DRAIN, w.DREAD)))
    )
    sheet = {"virtues": {virtue: 2}, "elements": [element, "Sweep"]}
    return replace(scene, boss=replace(scene.boss, sheet=sheet))


def spent(own: Sheet) -> int:
    """The experience that a sheet has used."""
    return sum(max(cost, 0) for cost, _ in _excess(own).values())


def _checked(person: Hero | Character, most: int) -> Sheet:
    own = written(person)
    among("stat", own.stats, w.STATS, "stats")
    among("stat", own.epic, w.STATS, "epic")
    among("virtue", own.virtues, w.VIRTUES, "virtues")
    among("element", own.elements, w.ELEMENTS, "elements")
    for key in ("stats", "skills", "virtues"):
        for name, rank in getattr(own, key).items():
            within(name, rank, 1, most, key, name)
    for name, dots in own.epic.items():
        within(f"Epic {name}", dots, 1, MOST_EPIC, "epic", name)
    within("Legend", own.legend, 1, most, "legend")
    within("Willpower", own.willpower, 1, MOST_FOR_MASTERS, "willpower")
    within("extra_chi", own.extra_chi, 0, MOST, "extra_chi")
    within("extra_wounds", own.extra_wounds, 0, MOST, "extra_wounds")
    within("Experience", own.experience, 0, 1000, "experience")
    _check_stances(own)
    check_commands(own.skills, w.MOVES, "skills")
    return own


def _check_stances(own: Sheet) -> None:
    for stance in own.stances:
        parts = stance.split(" + ")
        among("stance", parts, w.STANCES, "stances")
        blendable = len(parts) == len({*parts} & {*own.stances}) == 2 and own.archetype == WARRIOR
        if len(parts) > 1 and not blendable:
            rule = "Only a Warrior can blend stances, and only two that they know"
            raise Malformed(f"{rule}: not {stance}.", "stances")


def _check_budget(own: Sheet) -> None:
    if spent(own) > own.experience:
        excess = _excess(own)
        dearest = max(excess, key=lambda key: excess[key][0])
        bill = f"This sheet needs {spent(own)} experience, and has {own.experience}."
        raise Malformed(f"A hero starts with {excess[dearest][1]}. {bill}", dearest)


def _excess(own: Sheet) -> dict[str, tuple[int, str]]:
    """By key, what the sheet has beyond the start at a point a dot, and what the start is."""
    ratings = sorted(own.virtues.values(), reverse=True)
    virtues = zip_longest(ratings, VIRTUE_DOTS, fillvalue=0)
    stats = sum(map(own.stat, w.STATS)) + own.extra_wounds
    skills = sum(own.skills.values())
    return {
        "stats": (stats - STAT_DOTS, f"{STAT_DOTS} dots of stats and extra wounds, not {stats}"),
        "skills": (skills - SKILL_DOTS, f"{SKILL_DOTS} dots of skills, not {skills}"),
        "virtues": (sum(max(a - b, 0) for a, b in virtues), "three virtues, rated 3, 2 and 1"),
        "stances": (len(own.stances) - STANCES, f"{STANCES} stances"),
        "elements": (len(own.elements) - ELEMENTS, f"{ELEMENTS} elements"),
        "legend": (LEGEND_COST * (own.legend - 1), "Legend 1"),
        "willpower": (own.willpower - BASE_WILLPOWER, f"Willpower {BASE_WILLPOWER}"),
        "extra_chi": (own.extra_chi, "no extra chi"),
    }
