"""Where a premise happens, when the tagger has marked no place, or only a vague one."""

import re
from collections.abc import Mapping

from narrator.language.retelling.grammar import is_content
from narrator.language.word_table import look_up
from narrator.library.studio.reading.parts import Part, given_part, places_in
from narrator.library.studio.reading.premise import VEHICLES
from narrator.library.studio.reading.tagger import tag, traits_of
from narrator.library.studio.reading.words import is_a, table_for
from rules.reading import SURE

_A_PLACE = 0.95
_AREAS = ("town", "land", "wild", "mountain", "water", "moon")
_VENUES = (*VEHICLES, "vault", "underground", "prison", "hospital")
_YEAR = re.compile(r",? \d{4}")
_DATELINE = r"^(?=[^.:]{,30}[.:] |[^.:]{,30}\d{4},)(?:[^.:]{,15}, )??(?:[a-z\d]+ )?"
_NAMED_PLACE = (
    rf"(?:\b[Ii]n (?:[a-z\d]+ )??|{_DATELINE})"  # "in modern Paris", "Paris, 1947."
    r"((?:the )?([A-Z][\w-]*[a-z](?: [A-Z]\w+)*+))(?!['’]s|\w)"
)


def region_in(text: str, parts: Mapping[str, Part]) -> str:
    """The name of a town or a country that has no part of its own; "" if there is none."""
    taken = " ".join(part.text for part in parts.values())
    named = (
        each[1]
        for each in re.finditer(_NAMED_PLACE, text)
        if each[2] not in taken
        and _is_a_region(each[1], may_be_a_word=not (each.start() or _YEAR.match(text, each.end())))
    )
    marked = (
        f"{'the ' * (each.opener == 'the')}{each.text}"
        for each in places_in(tag(text or "-"), titled=False)
        if each.text[0].isupper() and each.text not in taken and each.trait in _AREAS
    )
    return next(named, "") or next(marked, "")


def _is_a_region(name: str, *, may_be_a_word: bool) -> bool:
    """Any word has a capital at the start, so there it needs a year, or to be a known name."""
    entry = look_up(name.lower())
    if (entry.role == "?" and " " not in name) or is_a(name, "airless"):
        return not may_be_a_word  # nothing is known of it but that things happen in it
    is_common = entry.is_listed
    return not (may_be_a_word and is_common) and _is_a_place(name, _A_PLACE if is_common else SURE)


def implied_place(parts: Mapping[str, Part], text: str, *, titled: bool) -> Part | None:
    """Somewhere that is worked in or mentioned, unless a place as exact as that is marked."""
    tagged, marked = tag(text or "-"), parts.get("place")
    if marked and not (marked.name and marked.trait in ("town", "land")):
        return None
    robbed = "boss" in parts and tagged.label("shape")["heist"] >= SURE
    works_here = "hero" in parts and (not marked or f"{parts['hero'].text} in " in text)
    workers = [parts["boss"]] if robbed else [parts["hero"]] if works_here else []
    found = [_workplace(each, titled=titled) for each in workers]
    found += [_venue(text, parts)] if titled else []
    region = region_in(re.sub(r" of (?=\w+$)", " in ", text) if titled else text, parts)
    found += [region] if not marked or region.endswith(marked.text) else []  # "New Orleans"
    return next((given_part("place", each) for each in found if each), None)


def _venue(title: str, parts: Mapping[str, Part]) -> str:
    """As in "Zombie Train to Vladivostok" or "The Great Bank Robbery"; "" if there is none."""
    people = " ".join(part.text for name, part in parts.items() if name != "stake").split()
    for word in (each.lower() for each in title.split() if is_content(each) and each not in people):
        place = f"the {word}"
        if table_for(word) or (_is_a_place(place) and given_part("place", place).trait in _VENUES):
            return place
    return ""


def _workplace(worker: Part, *, titled: bool) -> str:
    """As for "a lighthouse keeper" or "a Miami detective"; else ""."""
    word = "".join(worker.description.split()[-2:-1])
    where = word if word.istitle() and not titled else f"the {word.lower()}"
    return where if word and not is_a(word, "rooms") and _is_a_place(where) else ""


def _is_a_place(phrase: str, least: float = _A_PLACE) -> bool:
    """As "the lighthouse" and "Paris" are, but not "the night" or "Spanish"."""
    traits = [trait for part in ("place", "hero", "stake", "foes") for trait in traits_of(part)]
    tagged = tag(f"I find {phrase}")
    trait, chance = tagged.trait(len(tagged.tokens) - 1, len(tagged.tokens), sorted({*traits}))
    return trait in traits_of("place") and chance >= least
