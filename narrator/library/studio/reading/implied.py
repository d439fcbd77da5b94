"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping
from dataclasses import replace

from narrator.language.retelling.grammar import is_plural
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading.aims import THINGS, aim_in
from narrator.library.studio.reading.schemes import plot_in
from narrator.library.studio.reading.parts import Part, given_part, part_at
from narrator.library.studio.reading.tagger import Tagged, tag
from narrator.library.studio.reading.tone import FALLING
from narrator.library.studio.reading.whereabouts import implied_place


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With any place, beloved, plotter or "it" that is not marked, and a title's other side."""
    found, tagged = dict(parts), tag(text or "-")
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    if partner := _beloved(tagged, text):
        found = {
            name: part for name, part in found.items() if part.where[-1:] != partner.where[-1:]
        }
        found["partner"] = partner
    plot = plot_in(tagged, found)
    if plot and plot.plotter and not is_plural(last_word(plot.plotter.text)):
        found.setdefault("boss", plot.plotter)
    if place := implied_place(found, text, titled=titled):
        found["place"] = place
    if thing := _meant_by_it(tagged, found):
        found["stake"] = thing
    return found


def _meant_by_it(tagged: Tagged, parts: Mapping[str, Part]) -> Part | None:
    """For "get it back", the place that was last marked, if what is at stake is no thing."""
    aim, stake = aim_in(tagged, parts), parts.get("stake")
    if len(aim) < 2 or tagged.tokens[aim[1]].folded != "it" or (stake and stake.trait in THINGS):
        return None
    runs = (run for run in tagged.runs("part") if run.tag == "place" and run.end <= aim.start)
    last = max(runs, key=lambda run: run.start, default=None)
    thing = part_at(tagged, last.start, "stake", last.end) if last else None
    return replace(thing, trait="place") if thing and not thing.name else None


def _beloved(tagged: Tagged, text: str) -> Part | None:
    """Whoever the hero falls for."""
    falls = FALLING.search(text)
    after = (at for at, token in enumerate(tagged.tokens) if falls and token.start >= falls.end())
    return next((part_at(tagged, at, "partner") for at in after), None)
