"""Which of the tagger's marks to act on."""

import re

from narrator.language.retelling.grammar import is_content, word_at
from narrator.language.word_table import look_up
from narrator.library.studio.reading.tagger import Run, Tagged
from narrator.library.studio.reading.words import is_a, word_before_phrase
from rules.reading import SURE

_OPPOSING = frozenset(
    ("from", "against", "by", "stop", "hunt", "catch", "beat", "vs", "before", "while", "where")
)
_LOCATING = frozenset(("in", "on", "at", "across", "over", "through", "into", "aboard"))
LEAVING = frozenset(("escape", "escapes", "escaping", "flee", "flees", "leaves", "leave"))
_SEEKING = ("find", "reach", "search", "searches", "seek", "seeks")
_OPPOSED = 0.35  # the chance of a shape that has a villain in it


def is_believed(tagged: Tagged, run: Run) -> bool:
    """A villain or a place is in every scene, so a doubtful one needs the grammar on its side."""
    said = [token.folded for token in tagged.tokens]
    before = {*said[max(run.start - 3, 0) : run.start]}
    shapes, aims = tagged.label("shape"), tagged.runs("aim")[:1]
    is_left = before & LEAVING and shapes["escape"] < SURE
    is_aimed_at = any(aim.start < run.start <= aim.end + 2 for aim in aims)
    is_bound = is_aimed_at or shapes["journey"] >= SURE
    is_ahead = is_bound and word_before_phrase(said, run.start) in ("to", "onto")
    sought = (aim.start for aim in aims if said[aim.start] in _SEEKING and is_aimed_at)
    is_sought = any(_LOCATING.isdisjoint(said[at : run.start]) for at in sought)
    is_elsewhere = run.tag == "place" and (is_left or is_ahead or is_sought)
    is_dateline = re.fullmatch(r",\d{4}s?[.:]", "".join(said[run.end : run.end + 3]))
    if is_dateline and run.tag != "place" and run.start < 4:
        return False  # "The Ardennes, 1944."
    if run.chance < (0.4 if is_aimed_at else 0.5) or is_elsewhere or _only_describes(tagged, run):
        return False
    if run.chance >= 0.7 or run.start < 2:
        return run.chance >= 0.7 or run.tag != "boss"  # whoever opens it is as likely the hero
    if run.tag == "boss":
        is_needed = shapes["hunt"] + shapes["tournament"] + shapes["siege"] >= _OPPOSED
        return is_aimed_at or is_needed or bool(before & _OPPOSING)
    return run.tag != "place" or bool(before & _LOCATING) or shapes["siege"] >= SURE


def _only_describes(tagged: Tagged, run: Run) -> bool:
    """As in "the Red Mask bandits", "a plane crash" or "their clients' wedding"."""
    said = [token.folded for token in tagged.tokens]
    following = word_at(said, run.end)
    is_marked = any(other.start == run.end and other.tag != "hero" for other in tagged.runs("part"))
    ends_a_name = (
        run.tag == "place" and said[run.start - 1] == "of" and look_up(said[run.start]).is_listed
    )
    if ends_a_name and any(
        other.tag == "stake" and other.end == run.start - 1 for other in tagged.runs("part")
    ):
        return True  # "the Statue of Liberty"
    if run.tag not in ("place", "gang") or not is_content(following):
        return following == "'" or (is_marked and run.chance < SURE)
    if tagged.tokens[run.end].text.istitle() and word_at(said, run.end + 1) in (",", ".", ":"):
        return True  # "Korean War, 1951"
    root, role, *_ = look_up(following)
    is_noun = role == "n" or ("n" in role and word_at(said, run.start - 1) in ("a", "an", "the"))
    is_noun &= word_at(said, run.end + 1) != "by"  # "a casino run by"
    return is_marked or (is_noun and root == following and not is_a(following, "films"))
