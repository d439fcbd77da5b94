"""Which move a plain description calls for."""

import re
from collections.abc import Sequence

from rules import events as ev
from rules.action import Action
from rules.matching import best_fit, overlap
from rules.text import stems
from rules.world import World
from rules.xia import tactics
from rules.xia import words as w
from rules.xia.build import build
from rules.xia.terms import ATTACKS, CONFLICTS, GATHER, Conflict

_SPEECH = re.compile(r'["“][^"“”]*["”]?')
_AFTER_AN_OBJECT = ("", "in", "on", "with", "and", "into", "through", "down", "again", "hard")
_SURE_SIGNS = 3  # of violence in a debate, where a weapon counts twice
_BRIEF = 5  # words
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
    if (
        deeds == text
        and not {"chi", "secret"} & {*action.options}
        and _pauses(world, action, earned)
    ):
        return GATHER
    conflict = _conflict(world, action, deeds)
    return next(name for name, kind in ATTACKS.items() if kind == conflict)


def _pauses(world: World, action: Action, earned: int) -> bool:
    text = action.text
    means = w.VIOLENT if world.scene.fight else w.MEANS["physical"]
    if overlap(text, f"{means} {w.MEANS['mental']} {w.MEANS['social']} that you your"):
        return False
    brief = len(stems(text)) <= _BRIEF and not overlap(text, f"{w.BODY} him them")
    if overlap(text, w.GATHERING) or (brief and overlap(text, w.PAUSING)):
        return True
    if brief and world.scene.fight and overlap(text, w.DEFENDING):
        return True
    vague = len(stems(text)) < _VAGUE and text.isascii()
    return vague and tactics.winded(world, action.hero, earned)


def _conflict(world: World, action: Action, deeds: str) -> Conflict:
    """Damage to one pool does nothing for another, so only plain words leave the scene's kind."""
    if action.target == ev.SCENE:
        ranked = sorted(CONFLICTS, key=build(world, action.hero).trait, reverse=True)
        means = {each: w.MEANS[each] for each in ranked}
        means["mental"] += f" {w.TINKERING}"
        return best_fit(deeds, means) or ranked[0]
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
    signs = overlap(deeds, f"{w.BLOWS} {w.BODY}") + 2 * overlap(deeds, w.WEAPONS)
    if signs >= _SURE_SIGNS and not overlap(deeds, f"{w.MEANS['social']} that you your"):
        return True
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
