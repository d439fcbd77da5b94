"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping

from narrator.library.studio.reading.parts import Part, given_part, part_at
from narrator.library.studio.reading.tagger import Tagged, tag
from narrator.library.studio.reading.tone import FALLING
from narrator.library.studio.reading.whereabouts import implied_place


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With any place or beloved that is not marked, and a title's other side."""
    found, tagged = dict(parts), tag(text or "-")
    if place := implied_place(parts, text, titled=titled):
        found["place"] = place
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    if partner := _beloved(tagged, text):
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
