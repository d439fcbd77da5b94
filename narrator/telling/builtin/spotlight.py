"""Chooses the two nameless foes whom a turn tells apart. The rest are only "another punk"."""

from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from narrator.language.inflection import singular
from narrator.language.things import trails
from narrator.story.brief import Blow, Brief, Fact, Fall, Figure
from rules.text import stems

_FOLLOWED = 2
_LABELLED = 0.25  # how often a stranger is brought on as "the punk with the handgun"
_FIRSTS = ("the nearest", "the closest", "the first")
_OTHERS = ("one of the others", "one of the rest", "the next {}", "yet another {}")
_ANYONE = {"he": "the man", "she": "the woman"}
_RECALLED = 6  # tellings, after which an audience has forgotten a face


@dataclass(frozen=True)
class Extra(Figure):
    """A foe who is not told apart."""

    face: str = ""  # their own description, so that two extras are never equal


def focused(brief: Brief) -> Brief:
    """The brief with every nameless foe but two made an `Extra`."""
    extras = _extras(brief)

    def shown(who: Figure) -> Figure:
        return extras.get(who, who)

    def recast(fact: Fact) -> Fact:
        if isinstance(fact, Blow):
            return replace(fact, by=fact.by and shown(fact.by), target=shown(fact.target))
        if isinstance(fact, Fall):
            return replace(fact, by=fact.by and shown(fact.by), who=shown(fact.who))
        return fact

    return replace(brief, facts=tuple(map(recast, brief.facts)), foes=tuple(map(shown, brief.foes)))


def _extras(brief: Brief) -> dict[Figure, Extra]:
    """Each foe who is not followed, and what they are called instead."""
    fallers = [fall.who for fall in brief.falls if fall.who.hostile]
    fighters = [who for blow in brief.blows for who in (blow.target, blow.by) if who]
    struck = [blow.target for blow in brief.blows if blow.by == brief.hero]
    # In the order in which they earn a sentence of their own.
    opponent = [*fallers, *struck, *brief.foes][:1]
    cast = dict.fromkeys((*opponent, *fighters, *fallers, *brief.foes))
    crowd = [foe for foe in cast if foe.hostile and not foe.named]
    crowd = [foe for foe in crowd if foe.name not in brief.memory.fallen]
    if not crowd:
        return {}
    dice, one = Random(f"{brief.seed}/{brief.take}/faces"), singular(brief.scene.foes)
    first, seen = crowd[0], _seen(brief)
    described = singled_out(brief) if first in opponent else ""  # or else it is someone with a name
    aimed_at = [foe for foe in crowd if _clues(foe) & stems(described)]
    met = [foe for foe in crowd if _clues(foe) <= seen]
    labelled = [first] if dice.random() < _LABELLED else []
    plain = [foe for foe in crowd if not trails(foe.name)]
    followed = list(dict.fromkeys((*aimed_at, *met, *labelled, *plain)))[:_FOLLOWED]

    names = {foe: f"another {one}" for foe in crowd if foe not in followed}
    others = [foe for foe in names if foe != first and foe not in fallers]
    ways = (*dice.sample(_OTHERS[:-1], len(_OTHERS) - 1), _OTHERS[-1])
    names |= {foe: way.format(one) for foe, way in zip(others, cycle(ways))}
    if described and not aimed_at:  # nobody in the cast fits, so the first foe stands in
        names[first] = _as_meant(first, described)
    elif first in names:
        alone = len(fallers) + brief.on_stage == 1
        names[first] = first.short if alone else f"{dice.choice(_FIRSTS)} {one}"
    return {foe: _extra(foe, name) for foe, name in names.items()}


def _extra(foe: Figure, name: str) -> Extra:
    short = name if name in _ANYONE.values() else foe.short
    return Extra(name, short, foe.pronouns, foe.role, foe.weapon, named=False, face=foe.name)


def _clues(foe: Figure) -> frozenset[str]:
    return stems(foe.name) - stems(foe.short)


def singled_out(brief: Brief) -> str:
    """The player's own description of one foe: "the big guy"."""
    reading = brief.reading
    names = ("addressed",) if reading.intent in ("talk", "aid") else ("target",)
    described = (getattr(reading, name) for name in names if reading.trusts(name))
    return next((each for each in described if each.islower()), "")


def _as_meant(foe: Figure, described: str) -> str:
    """The player's "the big guard" will do for a guard, but "the cook" may be a bystander."""
    if stems(foe.short) <= stems(described) and described.startswith("the "):
        return described
    return _ANYONE.get(foe.pronouns, foe.short)


def _seen(brief: Brief) -> frozenset[str]:
    """The stems of all that has lately been told in this scene."""
    lately = [brief.past[at] for at in range(-min(len(brief.past), _RECALLED), 0)]
    told = (each.narration for each in lately if each.scene == lately[-1].scene)
    return stems(brief.scene.opening).union(*map(stems, told))
