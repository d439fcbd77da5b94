"""What a description says: a move, an element, an object, a zone."""

import re
from collections.abc import Iterable, Iterator

from rules.matching import best_fit, overlap, slug
from rules.seln_alora import attacks, cues
from rules.seln_alora.sheet import cultivator
from rules.world import World

_SPEECH = re.compile(r'["“][^"“”]*["”]')
_SLOT = re.compile(r"\{[a-z]+\}")
_SPEECH_TAG = 8  # words around a speech; with more, it is the one-liner that ends a stunt


def moves(world: World, who: str, text: str) -> Iterator[str]:
    """The moves that it could mean, likeliest first. Speech alone argues or threatens."""
    deeds, cast = _deeds(text), _cast(world, who)
    if smashed(world, deeds):
        yield "smash"
    yield from (key for key, pattern in cues.MOVES if _find(pattern, deeds, cast))
    if _SPEECH.search(text) and len(deeds.split()) <= _SPEECH_TAG:
        yield "intimidate" if _find(cues.THREAT, _words(text)) else "reason"


def violent(world: World, who: str, text: str) -> bool:
    return _find(cues.VIOLENT, _deeds(text), _cast(world, who))


def element(text: str) -> str:
    if term := re.search(cues.TERM, text):
        return term[0]
    words = _words(text)
    return next((each for each, pattern in cues.CHANNELLED.items() if _find(pattern, words)), "")


def smashed(world: World, text: str) -> str:
    """The prop that takes the blow itself, unlike one that a foe is kicked into."""
    foes = " ".join([world.scene.foes, *(each.name for each in world.foes if each.named)])
    props = {prop: prop for prop in attacks.objects(world)}
    things = (found[1] for found in re.finditer(rf"\b{cues.SMASH}", _words(text)))
    fits = ((thing, best_fit(thing, props) or "") for thing in things)
    return next((prop for thing, prop in fits if overlap(thing, prop) > overlap(thing, foes)), "")


def destination(world: World, text: str) -> str:
    """The zone that the hero makes for."""
    names = {name: name for name in world.zones}
    places = (found[1] for found in re.finditer(rf"\b{cues.GOING}", _words(text)))
    return next(filter(None, (best_fit(place, names) for place in places)), "")


def _words(text: str) -> str:
    return slug(text).replace("-", " ")


def _any_word(names: Iterable[str]) -> str:
    words = [word for name in names for word in _words(name).split() if overlap(word, word)]
    singulars = (f"{re.escape(word.removesuffix('s'))}s?" for word in words)
    return f"(?:{'|'.join(singulars) or '(?!)'})"


def _deeds(text: str) -> str:
    """Its words, less whatever is only said."""
    return _words(re.sub(cues.REPORTED, r"\1", _SPEECH.sub(" ", text).casefold()))


def _cast(world: World, who: str) -> dict[str, str]:
    """A pattern for each slot of a cue."""
    return {
        "{names}": _any_word([world.scene.foes, *(foe.name for foe in world.foes), "boss leader"]),
        "{friends}": _any_word(f.name for f in world.standing("hero", "ally") if f.name != who),
        "{weapon}": _any_word([cultivator(world.hero(who)).weapon]),
    }


def _find(pattern: str, words: str, cast: dict[str, str] | None = None) -> bool:
    if cast:
        pattern = _SLOT.sub(lambda slot: cast[slot[0]], pattern)
    return re.search(rf"\b(?:{pattern})\b", words) is not None
