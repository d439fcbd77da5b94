"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping
from dataclasses import replace

from narrator.language.retelling.grammar import (
    is_content,
    is_person,
    is_plural,
    opens_noun,
    word_at,
)
from narrator.language.word_table import look_up
from narrator.library.studio.reading.parts import Part, given_part, part_at, places_in
from narrator.library.studio.reading.premise import VEHICLES
from narrator.library.studio.reading.tagger import Tagged, tag, traits_of
from narrator.library.studio.reading.tone import FALLING
from narrator.library.studio.reading.words import in_first_person, is_a, table_for
from rules.reading import SURE

_A_PLACE, _ENEMIES = 0.95, 0.8
_AREAS = ("town", "land", "wild", "mountain", "water")
_BUILDINGS = (
    "house",
    "castle",
    "eatery",
    "shop",
    "school",
    "hospital",
    "vault",
    "stage",
    "building",
)
_NAMED_PLACE = (
    r"(?:\b[Ii]n (?:[a-z\d]+ )??|^(?=[^.:]{,30}[.:] )(?:[^.:]*, )??(?:[a-z\d]+ )?)"  # or a dateline
    r"((?:the )?([A-Z][\w-]*[a-z](?: [A-Z]\w+)*))(?!['’]s|\w)"
)


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With a place that is only implied, a beloved, and the other side in a title."""
    found, tagged = dict(parts), tag(text or "-")
    if place := _implied_place(parts, text, titled=titled):
        found["place"] = place
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    if "foes" in parts and "hero" not in parts and _are_the_subject(tagged, parts["foes"]):
        found["hero"] = replace(found.pop("foes"), trait="many")
    if partner := _beloved(tagged, text) or _second_lead(tagged, parts):
        found = {
            name: part for name, part in found.items() if part.where[-1:] != partner.where[-1:]
        }
        found["partner"] = partner
    return found


def _beloved(tagged: Tagged, text: str) -> Part | None:
    """Whoever the hero falls for."""
    falls = FALLING.search(text)
    after = (at for at, token in enumerate(tagged.tokens) if falls and token.start >= falls.end())
    return next((part_at(tagged, at, "partner") for at in after), None)


def _second_lead(tagged: Tagged, parts: Mapping[str, Part]) -> Part | None:
    """As in "a princess and her bodyguard", if that is nobody else."""
    said = [token.folded for token in tagged.tokens]
    at = parts["hero"].where.stop if "hero" in parts and "partner" not in parts else len(said)
    joined = word_at(said, at) == "and" and opens_noun(word_at(said, at + 1))
    other = part_at(tagged, at + 1, "partner") if joined else None
    if not other or any(other.where[-1] in part.where for part in parts.values()):
        return None
    noun = other.text.split()[-1]
    return (
        other if is_person(noun) and not (is_plural(noun) or is_a(noun, "pets", "teams")) else None
    )


def _are_the_subject(tagged: Tagged, foes: Part) -> bool:
    """Whether doubtful enemies open a premise that has an aim, and nobody else to have it."""
    run = next(run for run in tagged.runs("part") if run.tag == "foes")
    speaks = in_first_person(" ".join(token.text for token in tagged.tokens))
    return (
        run.chance < _ENEMIES and foes.where.start < 2 and bool(tagged.runs("aim")) and not speaks
    )


def region_in(text: str, parts: Mapping[str, Part]) -> str:
    """The name of a town or a country that has no part of its own; "" if there is none."""
    taken = " ".join(part.text for part in parts.values())
    named = (
        each[1]
        for each in re.finditer(_NAMED_PLACE, text)
        if each[2] not in taken and _is_a_region(each[1], is_dateline=not each.start())
    )
    marked = (
        f"{'the ' * (each.opener == 'the')}{each.text}"
        for each in places_in(tag(text or "-"), titled=False)
        if each.text[0].isupper() and each.text not in taken and each.trait in _AREAS
    )
    return next(named, "") or next(marked, "")


def _is_a_region(name: str, *, is_dateline: bool) -> bool:
    """Any word has a capital at the start, so there it must be one that no dictionary has."""
    is_common = look_up(name.lower()).is_listed
    return not (is_dateline and is_common) and _is_a_place(name, _A_PLACE if is_common else SURE)


def _implied_place(parts: Mapping[str, Part], text: str, *, titled: bool) -> Part | None:
    """Somewhere that is worked in or mentioned, unless a place as exact as that is marked."""
    tagged, marked = tag(text or "-"), parts.get("place")
    if marked and not (marked.name and marked.trait in ("town", "land")):
        return None
    robbed = "boss" in parts and tagged.label("shape")["heist"] >= SURE
    works_here = "hero" in parts and (not marked or f"{parts['hero'].text} in " in text)
    workers = [parts["boss"]] if robbed else [parts["hero"]] if works_here else []
    found = [_workplace(each, titled=titled) for each in workers]
    mentioned = _mentioned(tagged, parts, titled=titled)
    found += [mentioned] if not marked or f"{mentioned[4:]} in {marked.text}" in text else []
    if not marked:
        found += [region_in(re.sub(r" of (?=\w+$)", " in ", text) if titled else text, parts)]
    return next((given_part("place", each) for each in found if each), None)


def _mentioned(tagged: Tagged, parts: Mapping[str, Part], *, titled: bool) -> str:
    """A title's vehicle; or a building that comes up in a story of today."""
    said = [token.folded for token in tagged.tokens]
    is_today = max(tagged.label("genre")["plain"], tagged.label("era")["modern"]) >= SURE
    kinds = VEHICLES if titled else _BUILDINGS if is_today else ()
    people = [part.where for name, part in parts.items() if name != "stake"]
    for at, word in enumerate(said if kinds else ()):
        before = said[max(at - 3, 0) : at]
        stands = titled or (any(map(opens_noun, before)) and not {"from", "to"} & {*before[-2:]})
        if not stands or not is_content(word) or any(at in where for where in people):
            continue
        place = f"the {word}"
        if table_for(word) or (_is_a_place(place) and given_part("place", place).trait in kinds):
            return place
    return ""


def _workplace(worker: Part, *, titled: bool) -> str:
    """As for "a lighthouse keeper" or "a Miami detective"; else ""."""
    word = "".join(worker.description.split()[-2:-1])
    where = word if word.istitle() and not titled else f"the {word.lower()}"
    return where if word and _is_a_place(where) else ""


def _is_a_place(phrase: str, least: float = _A_PLACE) -> bool:
    """As "the lighthouse" and "Paris" are, but not "the night" or "Spanish"."""
    traits = [trait for part in ("place", "hero", "stake", "foes") for trait in traits_of(part)]
    tagged = tag(f"I find {phrase}")
    trait, chance = tagged.trait(len(tagged.tokens) - 1, len(tagged.tokens), sorted({*traits}))
    return trait in traits_of("place") and chance >= least
