"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from narrator.language.retelling.grammar import is_person, is_plural, opens_noun, word_at
from narrator.library.studio.reading.parts import Part, given_part, part_at
from narrator.library.studio.reading.tagger import Tagged, tag
from narrator.library.studio.reading.tone import FALLING
from narrator.library.studio.reading.whereabouts import implied_place
from narrator.library.studio.reading.words import in_first_person, is_a

_ENEMIES = 0.8


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With any place, pursuer or second lead that is not marked, and a title's other side."""
    found, tagged = dict(parts), tag(text or "-")
    if place := implied_place(parts, text, titled=titled):
        found["place"] = place
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    if "foes" in parts and "hero" not in parts and _are_the_subject(tagged, parts["foes"]):
        found["hero"] = replace(found.pop("foes"), trait="many")
    if pursuer := _pursuer(tagged, parts):
        found["boss"] = pursuer
    if partner := _beloved(tagged, text) or _second_lead(tagged, parts):
        found = {
            name: part for name, part in found.items() if part.where[-1:] != partner.where[-1:]
        }
        found["partner"] = partner
    return found


def _pursuer(tagged: Tagged, parts: Mapping[str, Part]) -> Part | None:
    """As in "chased by her ex-husband", if that is nobody else and no villain is sure."""
    said = [token.folded for token in tagged.tokens]
    after = (at + 2 for at, (a, b) in enumerate(pairwise(said)) if b == "by" and is_a(a, "wronged"))
    who = next((part_at(tagged, at, "boss") for at in after), None)
    if (
        not who
        or is_plural(who.text.split()[-1])
        or not is_person(said[who.where[-1]].split("-")[-1])
    ):
        return None
    is_sought = "boss" not in parts or word_at(said, parts["boss"].where.start - 1) == "for"
    return who if is_sought and parts.keys().isdisjoint(("foes", "gang")) else None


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
    talks = is_person(noun) and not (is_plural(noun) or is_a(noun, "pets", "teams"))
    return other if talks else None


def _are_the_subject(tagged: Tagged, foes: Part) -> bool:
    """Whether doubtful enemies open a premise that has an aim, and nobody else to have it."""
    run = next(run for run in tagged.runs("part") if run.tag == "foes")
    speaks = in_first_person(" ".join(token.text for token in tagged.tokens))
    return (
        run.chance < _ENEMIES and foes.where.start < 2 and bool(tagged.runs("aim")) and not speaks
    )
