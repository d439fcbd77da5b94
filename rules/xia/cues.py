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
_AFTER_AN_OBJECT = ("", "in", "on", "with", "and", "into", "through", "down", "again", "hard")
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
        return "physical" if _assaults(world, action, deeds) else plain
    if overlap(deeds, w.MEANS["physical"]):
        return plain
    only_speaks = deeds != action.text and stems(deeds) <= stems(
        f"{w.SAYING} {action.hero} {action.target} at him her them"
    )
    return best_fit(deeds, w.MEANS) or ("social" if only_speaks else plain)


def _assaults(world: World, action: Action, deeds: str) -> bool:
    """ "I punch him" does. "I say that he kicked her" and "I attack her premise" do not."""
    if overlap(deeds, f"{w.FIGURATIVE} {w.MEANS['mental']}"):
        return False
    doers = {"i", "and", "then", "just", *_words(action.hero)}
    names = stems(f"him them {action.target} {world.scene.foes}")
    words = ["i", *_words(deeds), "", "", ""]
    for at, word in enumerate(words):
        if words[at - 1] in doers and overlap(word, w.BLOWS) and not word.endswith("ed"):
            victim, then, *_ = (each for each in words[at + 1 :] if each not in ("at", "the"))
            owns = victim in ("his", "her", "their") or victim.endswith("'s")
            if overlap(then, w.BODY) if owns else stems(victim) & names:
                return True
            if victim == "her" and then in _AFTER_AN_OBJECT:
                return True
    return False


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'s)?", text.casefold().replace("’", "'"))
