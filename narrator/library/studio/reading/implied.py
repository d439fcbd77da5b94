"""The parts that a premise implies, and that the tagger does not mark."""

import re
from collections.abc import Mapping
from dataclasses import replace

from narrator.language.retelling.grammar import is_number, is_person, is_plural
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading.aims import THINGS, aim_in
from narrator.library.studio.reading.parts import Part, given_part, part_at
from narrator.library.studio.reading.schemes import plot_in
from narrator.library.studio.reading.tagger import Tagged, tag
from narrator.library.studio.reading.tone import FALLING, is_love_story
from narrator.library.studio.reading.whereabouts import implied_place
from narrator.library.studio.reading.words import is_a
from rules.reading import SURE


def with_implied(parts: Mapping[str, Part], text: str, *, titled: bool) -> dict[str, Part]:
    """With any place, beloved, plotter or "it" that is not marked, and a title's other side."""
    found, tagged = dict(parts), tag(text or "-")
    if "hero" in found and (lead := _upstaged(tagged, found, loves=is_love_story(text))):
        found = {name: part for name, part in found.items() if part.where[-1:] != lead.where[-1:]}
        found["hero"] = lead
    sides = re.split(r"(?i) (?:versus|vs\.?) ", text)
    if titled and sides[1:] and parts.keys().isdisjoint(("boss", "foes", "gang")):
        found["boss"] = given_part("boss", sides[-1])
    if partner := _beloved(tagged, text, found):
        found = {
            name: part for name, part in found.items() if part.where[-1:] != partner.where[-1:]
        }
        found["partner"] = partner
    plot = plot_in(tagged, found)
    if plot and plot.plotter and not is_plural(last_word(plot.plotter.text)):
        found.setdefault("boss", plot.plotter)
    if "boss" in found and _is_no_suspect(tagged, found):
        del found["boss"]
    if place := implied_place(found, text, titled=titled):
        found["place"] = place
    if thing := _meant_by_it(tagged, found):
        found["stake"] = thing
    return found


def _upstaged(tagged: Tagged, parts: Mapping[str, Part], *, loves: bool) -> Part | None:
    """Whoever opens the sentence, if they have no other part and the marked hero follows "while".

    Beside a wicked hero, or in a love story, their other part is no bar, and "but" does as well.
    """
    said = [token.folded for token in tagged.tokens][: parts["hero"].where.start]
    is_likely = loves or any(is_a(word, "wicked") for word in parts["hero"].text.split())
    turns = [at for at, word in enumerate(said) if word == "while" or (is_likely and word == "but")]
    if not turns:
        return None
    start = max((at + 1 for at in range(turns[-1]) if said[at] in ".:!"), default=0)
    start += is_number(said[start])
    run = next((run for run in tagged.runs("part") if start <= run.start <= start + 1), None)
    first = part_at(tagged, start, "hero", run.end if run else 0)
    if not first or first.where.stop > turns[-1]:
        return None
    if not run or run.chance < SURE or run.tag == "hero":
        return first if is_likely or is_person(last_word(first.text)) else None
    return first if is_likely and run.tag in ("stake", "boss") else None


def _is_no_suspect(tagged: Tagged, parts: Mapping[str, Part]) -> bool:
    """As in "find out who did it before Inspector Trent arrests the wrong man"."""
    said, aim = [token.folded for token in tagged.tokens], aim_in(tagged, parts)
    asks_who = not {"who", "which"}.isdisjoint(said[aim.start : aim.stop][1:3])
    return asks_who and "before" in said[aim.stop : parts["boss"].where.start]


def _meant_by_it(tagged: Tagged, parts: Mapping[str, Part]) -> Part | None:
    """For "get it back", the place that was last marked, if what is at stake is no thing."""
    aim, stake = aim_in(tagged, parts), parts.get("stake")
    if len(aim) < 2 or tagged.tokens[aim[1]].folded != "it" or (stake and stake.trait in THINGS):
        return None
    runs = (run for run in tagged.runs("part") if run.tag == "place" and run.end <= aim.start)
    last = max(runs, key=lambda run: run.start, default=None)
    thing = part_at(tagged, last.start, "stake", last.end) if last else None
    return replace(thing, trait="place") if thing and not thing.name else None


def _beloved(tagged: Tagged, text: str, parts: Mapping[str, Part]) -> Part | None:
    """Whoever the hero falls for. In a love story that does not say, it is a doubtful villain."""
    falls = FALLING.search(text)
    after = (at for at, token in enumerate(tagged.tokens) if falls and token.start >= falls.end())
    if falls or not is_love_story(text) or "partner" in parts or plot_in(tagged, parts):
        return next((part_at(tagged, at, "partner") for at in after), None)
    run = next((run for run in tagged.runs("part") if run.tag == "boss"), None)
    return part_at(tagged, run.start, "partner", run.end) if run and run.chance < SURE else None
