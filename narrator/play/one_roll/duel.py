"""When the foes that a GM gives are one person, the Danger is all theirs."""

import re
from dataclasses import replace

from narrator.language.things import is_plural
from narrator.play.one_roll import names
from narrator.story import casting
from narrator.story.brief import Blow, Brief, Fact, Fall, Figure
from rules.content import Scene

_BAND = re.compile(r"(?i)\b(?:gang|clan|sect|army|mob|horde|crew|society|police|school)$")


def is_somebody(foes: str) -> bool:
    """Whether the foes are one person: "Cao Ming" is, and "Ninja" or "the Tiger Gang" is not."""
    last = "".join(foes.split()[-1:])
    named = last.istitle() and not is_plural(foes)
    return named and not _BAND.search(foes) and (" " in foes or not names.foes_in(foes))


def rival_in(scene: Scene) -> str:
    """The name of the one foe who stands in for a scene's crowd; "" if it is a crowd."""
    return scene.people[0].name if scene.people else ""


def against(brief: Brief) -> Brief:
    """The same dice: each success wears the rival down, and they fall when the Danger is gone."""
    boss = brief.scene.people[0]
    foe, hero = Figure(boss.name, boss.name, boss.pronouns, "boss"), brief.hero
    facts: list[Fact] = []
    where = casting.aimed_wound(brief.reading.part) or "side"
    if brief.felled:
        facts.append(Blow(hero, foe, "landed", where=where, amount=brief.felled))
    if not brief.left:
        facts.append(Fall(foe, hero))
    facts += [replace(blow, by=foe) for blow in brief.blows]
    if brief.hero_falls:
        facts.append(Fall(hero, foe))
    return replace(
        brief,
        scene=replace(brief.scene, boss=boss, people=()),
        memory=replace(brief.memory, fallen=()),
        facts=tuple(facts),
        boss=boss if brief.left else None,
        left=0,
        on_stage=0,
        foes=(),
    )
