"""What a premise's villain means to do, so that it is never taken for the hero's aim."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from narrator.language.retelling.grammar import after_adverbs, is_content, opens_noun, word_at
from narrator.library.studio.reading.parts import Part, part_at
from narrator.library.studio.reading.tagger import Tagged
from narrator.library.studio.reading.words import is_a

ENEMIES = frozenset(("boss", "foes", "gang"))
_MEANING = re.compile(
    r" (?:(?:is|are) )?(?:(?:now|\w+ly) )?"
    r"(?:(?:want|plan|plot|mean|intend|threaten|attempt|vow|seek|aim)s?|tr(?:y|ies)|schemes?"
    r"|trying|planning|plotting|scheming|threatening|determined|out|will do anything)"
    r"(?: (?:him|her|them))? to$"
)
_ABLE = re.compile(r"(?: before (?:s?he|it))? can$")
_PLOT = re.compile(
    r"(?:'s (?:plan|scheme)|(?:'s|\ban?) (?:plot|conspiracy)(?: by(?: \w+){1,4})?) to$"
)
_HELPING = ("achieving", "guarding", "bringing")
_CONTRASTS = ("while", "but", "as", "meanwhile")
CLAUSE_OPENERS = (*".,;:!?", "and", "but", "so", "unless", "before", "while", "when", "as")


class Plot(NamedTuple):
    """The deed in "while a landlord tries to close her bakery"."""

    deed: range  # its tokens
    plotter: Part | None  # if the same clause names one


def plot_in(tagged: Tagged, parts: Mapping[str, Part]) -> Plot | None:
    """The first thing that somebody other than the hero is said to be set on."""
    said = [token.folded for token in tagged.tokens]
    for to in (at for at, word in enumerate(said[:-1]) if word in ("to", "can")):
        start, told = after_adverbs(said, to + 1), " ".join(said[: to + 1])
        end = next(
            (at for at in range(start + 1, len(said)) if said[at] in CLAUSE_OPENERS), len(said)
        )
        meaning = _MEANING.search(told) or ("before" in said[:to][-6:] and _ABLE.search(told))
        verb = to + 1 - len(meaning[0].split()) if meaning else 0
        if _PLOT.search(told) or (meaning and _is_an_enemys(said, verb, parts)):
            return Plot(range(start, end), None)
        if meaning and (plotter := _opponent(tagged, verb, said[start], parts)):
            return Plot(range(start, end), plotter)
    return None


def _is_an_enemys(said: list[str], verb: int, parts: Mapping[str, Part]) -> bool:
    """Whether its subject is an enemy, though it be "who", or be left out after "and"."""
    enemies = [parts[name].where for name in ENEMIES if name in parts and parts[name].where]
    between = (" ".join(said[each.stop : verb]) for each in enemies if each.stop <= verb)
    if any(re.fullmatch(r"(?:, |is an? \w+ )?(?:who|that|which)|,?", each) for each in between):
        return True
    opens = min((part.where.start for part in parts.values() if part.where), default=0)
    is_first = any(each.start == opens or each.stop == verb for each in enemies)
    return is_first and said[verb - 1] == "and" and "." not in said[:verb]


def _opponent(tagged: Tagged, verb: int, deed: str, parts: Mapping[str, Part]) -> Part | None:
    """The subject of that verb, if it may be an enemy, or its deed is set against the hero's."""
    said = [token.folded for token in tagged.tokens]
    start = verb
    while start and is_content(said[start - 1]):
        start -= 1
    opener = start - (start > 0 and opens_noun(said[start - 1]))
    is_ours = (parts[name].where for name in ("hero", "partner") if name in parts)
    if "hero" not in parts or any(verb - 1 in where for where in is_ours):
        return None
    is_suspect = any(run.tag in ENEMIES and start < run.end <= verb for run in tagged.runs("part"))
    is_suspect |= any(is_a(word, "wicked") for word in said[start:verb])
    is_set_against = word_at(said, opener - 1) in _CONTRASTS and not is_a(deed, *_HELPING)
    if start == verb or not (is_suspect or is_set_against):
        return None
    return part_at(tagged, start, "boss", verb)
