"""Which move a plain description calls for."""

import re

from rules.hermit_crab import push, sorcery, style, tactics
from rules.hermit_crab import words as w
from rules.hermit_crab.training import KINDS, Effect, training, weapons
from rules.matching import best_fit, mentioned, overlap
from rules.text import stems
from rules.world import World

_PEOPLE = "him her them man woman boss leader"


def described(world: World, who: str, text: str, target: str, legal: list[str]) -> str:
    """The first reading that is legal now. Any attack on an open foe becomes the finisher."""
    plain = tactics.plain_move(world, who, target)
    if spell := named_spell(world, who, text, target):
        if spell.name in legal:
            return spell.name
        if not sorcery.in_force(world, who, spell):
            return w.FOCUS  # out of Chi
    strikes, summon = overlap(text, w.STRIKING), push.summon_of(world, who)
    friends = push.friends(world, who)
    cues = {
        w.TEAM_UP: summon and (overlap(text, w.TEAMING) or (spell and spell.kind == "summon")),
        w.RECOVER: overlap(text, w.RECOVERING) and overlap(text, weapons(world, who)),
        w.DISARM: style.holds_weapon(world, target) and _disarms(text),
        w.THROW: plain != w.FINISH and _throws(world, text, target),
        w.INTERCEPT: not strikes
        and overlap(text, w.COVERING)
        and (overlap(text, "intercept protect") or mentioned(world, text, friends)),
        w.FOCUS: not strikes and overlap(text, w.FOCUSING) and _drained(world, who),
        w.BLOCK: not strikes and overlap(text, w.BLOCKING),
        w.STRIKE: strikes and plain == w.FOCUS,
    }
    return next((move for move, cued in cues.items() if cued and move in legal), plain)


def named_spell(world: World, who: str, text: str, target: str = "") -> Effect | None:
    """By its whole name or its last word; or by any hint, once the text speaks of casting."""
    spells, said = training(world, who).spells, stems(text)
    for spell in spells:
        if stems(spell.name) and stems(spell.name) <= said:
            return spell
    for spell in spells:
        if said & (stems(spell.name.split()[-1]) - stems(f"{w.EVERYDAY} {target}")):
            return spell
    if not overlap(text, w.CASTING):
        return None
    hinted = best_fit(text, {spell: f"{spell.name} {KINDS[spell.kind]}" for spell in spells})
    return hinted or (tactics.best_spell(world, who, target) if target else None)


def _drained(world: World, who: str) -> bool:
    chi = world[who].meters["chi"]
    return chi.value < chi.maximum or world[who].number(push.LOST_DICE) > 0


def _disarms(text: str) -> bool:
    loosened = re.search(r"\b(?:from|out of)(?: \S+){1,4}", text.casefold())
    prised = loosened and overlap(loosened[0], w.GRIPS) and overlap(text, w.PRISING)
    return bool(prised or overlap(text, "disarm"))


def _throws(world: World, text: str, target: str) -> bool:
    """ "I throw him" is a Throw, "I throw a stool at him" is not, and nor is one on the floored."""
    if not style.dice(world, target, w.STRIKE):
        return False
    if overlap(text, w.TRIPPING) or (overlap(text, w.SWEEPING) and overlap(text, w.LEGS)):
        return True
    people, words = f"{_PEOPLE} {world.scene.foes} {target.partition(' with ')[0]}", text.split()
    for at, word in enumerate(words):
        if overlap(word, w.HURLING):
            thrown = re.split(r"\b(?:at|to|into|towards?)\b", " ".join(words[at + 1 : at + 4]))[0]
            if overlap(thrown, people) and not overlap(thrown, w.WEAPONS):
                return True
    return False
