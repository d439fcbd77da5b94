"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping

from narrator.library.studio.reading.parts import Part, given_part
from narrator.library.studio.reading.tagger import tag, traits_of

_A_PLACE = 0.95
_NAMED_PLACE = (
    r"(?:\b[Ii]n (?:[a-z\d]+ )??|^(?=[\w ]+, \d{4}\b))"  # "in modern Paris", "Paris, 1947"
    r"((?:the )?([A-Z]\w+(?: [A-Z]\w+)*))(?!['’]s|\w)"
)


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With a place that is only worked in or named in passing, and the other side in a title."""
    found = dict(parts)
    region = region_in(re.sub(r" of (?=\w+$)", " in ", text) if titled else text, parts)
    workplace = _workplace(parts["hero"], titled=titled) if "hero" in parts else ""
    if "place" not in parts and (workplace or region):
        found["place"] = given_part("place", workplace or region)
    elif workplace and f"{parts['hero'].text} in " in text and parts["place"].name:
        found["place"] = given_part("place", workplace)  # "a lighthouse keeper in Scotland"
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    return found


def region_in(text: str, parts: Mapping[str, Part]) -> str:
    """The name of a town or a country that has no part of its own; "" if there is none."""
    taken = " ".join(part.text for part in parts.values())
    named = (each for each in re.finditer(_NAMED_PLACE, text) if each[2] not in taken)
    return next((each[1] for each in named if _is_a_place(each[1])), "")


def _workplace(hero: Part, *, titled: bool) -> str:
    """As for "a lighthouse keeper" or "a Miami detective"; else ""."""
    word = "".join(hero.description.split()[-2:-1])
    where = word if word.istitle() and not titled else f"the {word.lower()}"
    return where if word and _is_a_place(where) else ""


def _is_a_place(phrase: str) -> bool:
    """As "the lighthouse" and "Paris" are, but not "the night" or "Spanish"."""
    traits = [trait for part in ("place", "hero", "stake", "foes") for trait in traits_of(part)]
    tagged = tag(f"I find {phrase}")
    trait, chance = tagged.trait(len(tagged.tokens) - 1, len(tagged.tokens), sorted({*traits}))
    return trait in traits_of("place") and chance >= _A_PLACE
