"""Which move a plain description calls for."""

import re
from collections.abc import Sequence

from rules import events as ev
from rules.action import Action
from rules.reading import best_fit, overlap, stems
from rules.world import World
from rules.xia import tactics
from rules.xia import words as w
from rules.xia.build import build
from rules.xia.terms import ATTACKS, CONFLICTS, GATHER, Conflict

_SPEECH = re.compile(r'["“][^"“”]*["”]?')
_VAGUE = 3  # words: "I press on" says nothing that a breath would contradict


def described(world: World, action: Action, legal: Sequence[str], earned: int) -> str:
    """An advantage named in full; else a breath, if it is asked for or needed; else an attack."""
    who, text = action.hero, action.text
    for name in legal:
        if name not in (*ATTACKS, GATHER) and stems(name) and stems(name) <= stems(text):
            free = any(each.name == name for each in build(world, who).held("skill", "mastery"))
            if not free or stems(name) == stems(text) - {"use"}:
                return name
    deeds = _SPEECH.sub(" ", text)
    attacks = deeds != text or any(overlap(deeds, words) for words in w.MEANS.values())
    if GATHER in legal and not attacks and not {"chi", "secret"} & {*action.options}:
        asked = overlap(deeds, w.GATHERING) and "that" not in deeds.casefold().split()
        vague = len(stems(text)) < _VAGUE and text.isascii()
        if asked or (vague and tactics.winded(world, who, earned)):
            return GATHER
    conflict = _conflict(world, action, deeds)
    return next(name for name, kind in ATTACKS.items() if kind == conflict)


def _conflict(world: World, action: Action, deeds: str) -> Conflict:
    """Damage to one pool does nothing for another, so only plain words leave the scene's kind."""
    if action.target == ev.SCENE:
        ranked = sorted(CONFLICTS, key=build(world, action.hero).trait, reverse=True)
        return best_fit(deeds, {each: w.MEANS[each] for each in ranked}) or ranked[0]
    plain = tactics.plain_conflict(world, action.hero, action.target)
    if plain != "physical":
        return "physical" if _assaults(deeds, f"{action.target} {world.scene.foes}") else plain
    if overlap(deeds, w.MEANS["physical"]):
        return plain
    return best_fit(deeds, w.MEANS) or plain


def _assaults(deeds: str, names: str) -> bool:
    """ "I punch him" does. "I say that he kicked her" and "I punch a hole in his story" do not."""
    words = re.findall(r"\w+", deeds.casefold())
    victims = stems(f"{w.VICTIMS} {names}")
    for at, word in enumerate(words):
        own = words[at - 1] in ("i", "and", "then", "just") if at else True
        blow = own and overlap(word, w.BRUTAL) and not word.endswith("ed")
        if blow and victims & stems(" ".join(words[at + 1 : at + 3])):
            return True
    return False
