"""Making a fighter: ten combat points, ten skill points, and the caps on each."""

from collections.abc import Mapping
from dataclasses import replace

from rules import concepts
from rules.content import Hero, Scene, Sheet, characters
from rules.dice import Pool, SeededDice
from rules.errors import Malformed, inside, unknown, within
from rules.hermit_crab.training import KINDS, MOST_FOE_STYLE, Setting, Training, effect, trained
from rules.hermit_crab.words import MOVES, SKILLS, WEAPONS
from rules.matching import best_fit, check_commands, overlap
from rules.sheets import as_sheet, read_sheet

POINTS = 10
MOST_STYLE, MOST_SORCERY, MOST_EFFECTS, MOST_CHI, MOST_SKILL = 4, 5, 5, 4, 5
MOST_DISADVANTAGES = 2

_STYLES = ("Iron Knight", "Twin Snake", "Jade Maiden", "Hermit Crab")
_GROUNDS = ("water", "rooftops", "darkness", "uncertain footing", "close quarters")
_EFFECTS = {
    "blast": "Thunderclap",
    "ward": "Iron Skin",
    "summon": "Fox Spirit",
    "enhancement": "Burning Fists",
    "hex": "Clinging Mist",
    "burn": "Creeping Venom",
}


def costs(learnt: Training) -> dict[str, int]:
    """Where the combat points went."""
    return {
        "Style": sum(learnt.styles.values()),
        "Sorcery": learnt.sorcery,
        "extra effects": max(len(learnt.effects) - learnt.sorcery, 0),
        "Chi": 2 * (learnt.chi - 1),
    }


def check_hero(hero: Hero, rules: Mapping[str, int]) -> Hero:
    learnt = trained(hero)
    if not learnt.styles:
        raise Malformed("A hero needs a style, such as 'Iron Knight: 3'.", "styles")
    _check_training(learnt, MOST_STYLE)
    for style in learnt.styles:
        _check_leanings(learnt, style)
    if (spent := sum(costs(learnt).values())) > POINTS:
        bill = ", ".join(f"{name} {cost}" for name, cost in costs(learnt).items() if cost)
        raise Malformed(
            f"A hero has {POINTS} combat points, and this costs {spent}: {bill}.", "styles"
        )
    if (spent := sum(learnt.skills.values())) > POINTS:
        raise Malformed(f"A hero has {POINTS} skill points, and these cost {spent}.", "skills")
    favoured = (
        name for style in learnt.styles for name, _ in learnt.within(style, learnt.specialties)
    )
    gear = hero.gear or tuple(dict.fromkeys(name for name in favoured if overlap(name, WEAPONS)))
    effects = tuple(f"{spell.name} ({spell.kind})" for spell in learnt.spells)
    return replace(hero, gear=gear, sheet=as_sheet(replace(learnt, effects=effects)))


def check_scene(scene: Scene) -> None:
    """The cast are not held to ten points."""
    style = read_sheet(Setting, scene.sheet).extras_style
    within("extras_style", style, 1, MOST_STYLE, "extras_style")
    for path, person in characters(scene).items():
        with inside(*path):
            _check_training(trained(person), MOST_FOE_STYLE)


def describe(hero: Hero) -> list[str]:
    learnt, lines = trained(hero), []
    for style, rank in learnt.styles.items():
        leanings = ", ".join(f"{change:+} {name}" for name, change in learnt.leanings(style))
        lines.append(f"{style} {rank} ({leanings})" if leanings else f"{style} {rank}")
    if learnt.sorcery:
        lines += [f"Sorcery {learnt.sorcery}", *(f"  {entry}" for entry in learnt.effects)]
    lines.append(f"Chi {learnt.chi}")
    if learnt.skills:
        lines.append(", ".join(f"{name} {rank}" for name, rank in learnt.skills.items()))
    spent = {"combat": sum(costs(learnt).values()), "skill": sum(learnt.skills.values())}
    return lines + [
        f"Unspent {kind} points: {POINTS - n}" for kind, n in spent.items() if n < POINTS
    ]


def invent(concept: str, seed: int) -> Sheet:
    """A sorcerer if the concept hints at one; otherwise all Style and Chi."""
    first, *lots = SeededDice(seed, concept).throw(Pool(len(SKILLS) + 1, 1000), 0).faces
    lot = dict(zip(SKILLS, lots, strict=True))
    skills = sorted(
        SKILLS, key=lambda name: (-overlap(concept, f"{name} {SKILLS[name][1]}"), lot[name])
    )
    style = best_fit(concept, {name: name for name in _STYLES}) or _STYLES[first % len(_STYLES)]
    if overlap(concept, "drunk drunken drunkard"):
        style = "Drunken Immortal"
    weapon = concepts.weapon(concept)
    learnt = Training(
        styles={style: MOST_STYLE},
        specialties={weapon: 1, "strike": 1} if weapon else {"strike": 2},
        disadvantages={"throw": 1},
        chi=MOST_CHI,
        skills=dict(zip(skills, (4, 3, 2, 1), strict=False)),
    )
    if spells := concepts.spells(concept):
        names = _EFFECTS | {effect(name).kind or "ward": name for name in spells}
        kinds = sorted(names, key=lambda k: (names[k] not in spells, -overlap(concept, KINDS[k])))
        effects = tuple(f"{names[kind]} ({kind})" for kind in kinds[:3])
        learnt = replace(learnt, styles={style: 3}, sorcery=3, effects=effects, chi=3)
    sheet: Sheet = as_sheet(learnt)
    return sheet


def stage_scene(scene: Scene, place: int, count: int, seed: int) -> Scene:
    """Each fight has ground that a specialty may favour, and the last villain is a sorcerer."""
    if not scene.fight:
        return scene
    ground, knack = SeededDice(seed, scene.location).throw(Pool(2, len(_GROUNDS)), 0).faces
    scene = replace(scene, sheet={"terrain": [_GROUNDS[ground - 1]], **scene.sheet})
    if not scene.boss or scene.boss.sheet or place < count - 1:
        return scene
    kinds = ("blast", ("ward", "summon", "enhancement", "hex", "burn")[knack - 1])
    sheet = {"sorcery": 3, "effects": [f"{_EFFECTS[kind]} ({kind})" for kind in kinds]}
    return replace(scene, boss=replace(scene.boss, sheet=sheet))


def _check_training(learnt: Training, most_style: int) -> None:
    caps = {
        "styles": most_style,
        "specialties": MOST_STYLE,
        "disadvantages": MOST_DISADVANTAGES,
        "skills": MOST_SKILL,
    }
    for key, cap in caps.items():
        for name, rank in getattr(learnt, key).items():
            within(name, rank, 1, cap, key, name)
            if key in ("specialties", "disadvantages") and not learnt.style_of(name):
                raise Malformed(unknown("style", name.rpartition(":")[0], learnt.styles), key, name)
    within("Sorcery", learnt.sorcery, 0, MOST_SORCERY, "sorcery")
    within("Chi", learnt.chi, 1, MOST_CHI, "chi")
    within("The number of effects", len(learnt.effects), 0, MOST_EFFECTS, "effects")
    if learnt.effects and not learnt.sorcery:
        raise Malformed("Effects need a Sorcery rating of 1 or more.", "effects")
    for index, spell in enumerate(learnt.spells):
        if not spell.kind:
            fix = f"Write '{spell.name} (blast)', or another of: {', '.join(KINDS)}."
            raise Malformed(f"What kind of sorcery is {spell.name}? {fix}", "effects", index)
    spells = [spell.name for spell in learnt.spells]
    check_commands(spells, MOVES, "effects")
    check_commands(learnt.skills, [*MOVES, *spells], "skills")


def _check_leanings(learnt: Training, style: str) -> None:
    against = sum(rank for _, rank in learnt.within(style, learnt.disadvantages))
    if against > MOST_DISADVANTAGES:
        message = f"{style} may have {MOST_DISADVANTAGES} ranks of disadvantage, not {against}."
        raise Malformed(message, "disadvantages")
    if (ranks := sum(rank for _, rank in learnt.within(style, learnt.specialties))) > 1 + against:
        rule = "A style has one rank of specialty, and one more for each of disadvantage"
        raise Malformed(f"{rule}: {style} may have {1 + against}, not {ranks}.", "specialties")
