"""A hero's skills and Chi."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Strict

from rules.content import Hero, Sheet
from rules.dice import Pool, SeededDice
from rules.errors import Malformed, within
from rules.matching import best_fit, overlap
from rules.sheets import read_sheet
from rules.text import stems
from rules.wuxia_de.crafts import ARMS, CRAFTS, SCHOOLS, crafts_of

RANKS = {1: "Student", 2: "Professional", 3: "Accomplished Individual", 4: "Master", 5: "Legend"}
CHI = 3
MOST_SKILLS = 4
_WIELDED = (
    r"(?i)\b(?:(?:fights?|fighting|kills?|armed)(?: \w+)? with|wield(?:s|ing)) "
    r"((?:[\w'’-]+ ){0,4}?[\w'’-]+)(?= (?:and|who|but|that|in|on|for|from|because|when)\b|[,.;]|$)"
)


@dataclass(frozen=True)
class _Sheet:
    skills: dict[str, Annotated[int, Strict()]] = field(default_factory=dict)
    chi: Annotated[int, Strict()] = CHI


def skills(hero: Hero) -> Mapping[str, int]:
    """A checked hero's skills, with their ratings."""
    ratings: Mapping[str, int] = hero.sheet["skills"]
    return ratings


def check(hero: Hero, rules: Mapping[str, int]) -> Hero:
    """The hero with Chi and gear filled in, or `Malformed`."""
    sheet = read_sheet(_Sheet, hero.sheet)
    ratings, chi = sheet.skills, within("Chi", sheet.chi, 1, 5, "chi")
    if not 1 <= len(ratings) <= MOST_SKILLS:
        raise Malformed("A hero needs one to four skills, such as 'Iron Fist: 3'.", "skills")
    for name, rating in ratings.items():
        within(name, rating, 1, 5, "skills", name)
    gear = hero.gear or tuple(dict.fromkeys(item for name in ratings for item in _gear(name)))
    return replace(hero, gear=gear, sheet={"skills": dict(ratings), "chi": chi})


def remarks(hero: Hero, rules: Mapping[str, int]) -> list[str]:
    """What the game allows but advises against."""
    legends = [name for name, rating in skills(hero).items() if rating == 5]
    advice = "The game advises 4 at most, as a 5 hardly ever misses."
    return [f"{name} is rated 5. {advice}" for name in legends if not rules.get("skill_five")]


def wielded(concept: str) -> str:
    """What a concept says outright that the hero fights with: "an iron ladle"; else ""."""
    found = re.search(_WIELDED, concept)
    if not found or overlap(found[1], "fist hand feet foot honour honor fury style"):
        return ""
    return re.sub(r"(?i)^(?:his|her|their|my) ", "the ", found[1])


def describe(hero: Hero) -> list[str]:
    """The lines of a hero's card."""
    lines = [f"{name} {rating} ({RANKS[rating]})" for name, rating in skills(hero).items()]
    return [*lines, f"Chi {hero.sheet['chi']}"]


def invent(concept: str, seed: int) -> Sheet:
    """The crafts that the concept names, a way to fight first, and others by lot."""
    lots = SeededDice(seed, concept).throw(Pool(len(CRAFTS), 1000), 0).faces
    # A word that names one craft is no hint at another: a sword does not make a ninja.
    hints = " ".join(word for word in concept.split() if not crafts_of(word))
    fit = {
        craft: 2 * overlap(concept, craft.names) + overlap(hints, craft.deeds) for craft in CRAFTS
    }
    kung_fu, school = CRAFTS[0], best_fit(concept, SCHOOLS)
    if school:
        fit[kung_fu] += 1
    lot = dict(zip(CRAFTS, lots, strict=True))
    ranked = sorted(CRAFTS, key=lambda craft: (-fit[craft], not craft.common, lot[craft]))
    fighting = next((craft for craft in ranked if craft.fights and fit[craft]), kung_fu)
    chosen = [fighting, *(craft for craft in ranked if craft != fighting)]
    names = [school if school and craft == kung_fu else craft.skill for craft in chosen]
    weapon = wielded(concept)
    if weapon and not overlap(weapon, fighting.deeds):
        own = " ".join(word.capitalize() for word in weapon.split()[-2:] if stems(word))
        names = [f"{own} Style", *(name for name in names if name != fighting.skill or school)]
    return {"skills": dict(zip(names, (4, 3, 3, 2), strict=False)), "chi": CHI}


def _gear(skill: str) -> tuple[str, ...]:
    """Only the closest craft outfits a skill: "Shadow Fist" needs no katana."""
    if named := [arm for arm in ARMS.split(", ") if overlap(skill, arm)]:
        return (named[0],)
    return next((craft.gear for craft in crafts_of(skill)), ())
