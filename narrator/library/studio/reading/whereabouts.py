"""Where a premise happens, when the tagger has marked no place, or only a vague one."""

import re
from collections.abc import Mapping
from itertools import chain

from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_content,
    is_plural,
    opens_noun,
    word_at,
)
from narrator.language.word_table import look_up
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading.belief import LEAVING
from narrator.library.studio.reading.parts import Part, given_part, is_common, part_at, places_in
from narrator.library.studio.reading.premise import VEHICLES
from narrator.library.studio.reading.tagger import Tagged, tag, traits_of
from narrator.library.studio.reading.words import is_a, table_for
from narrator.library.studio.stock import stock
from rules.reading import SURE

_A_PLACE = 0.95
_AREAS = ("town", "land", "wild", "mountain", "water", "moon")
_VENUES = (*VEHICLES, "vault", "underground", "prison", "hospital")
_SITES = frozenset(
    {"building", "castle", "eatery", "hospital", "house", "prison", "school", "shop", "stage"}
    | {"temple", "vault", "works"}
)
_NOT_HERE = ("to", "before", "until", "after", "by", *LEAVING)
_YEAR = re.compile(r",? \d{4}")
_DATELINE = (
    r"(?:(?:^|[.:!] )(?=[^.:]{,30}(?:[.:] |\d{4}s?,)|\d{4})|, (?=[^.:,]{,30}, \d{4}))"
    r"(?:[^.:]{,15}, )??(?:[a-z\d]+ )?"
)
_NAMED_PLACE = (
    rf"(?:\b[Ii]n (?:[a-z\d]+ )??|{_DATELINE})"  # "in modern Paris", "Paris, 1947."
    r"((?:[Tt]he )?([A-Z][\w-]*[a-z](?: [A-Z]\w+)*+))(?!['’]s|\w)"
)


def region_in(text: str, parts: Mapping[str, Part]) -> str:
    """The name of a town or a country that has no part of its own; "" if there is none."""
    taken = " ".join(part.text for part in parts.values())
    housed = f"{parts['place'].text} in " if "place" in parts else None
    named = (
        re.sub("^The ", "the ", each[1])
        for each in re.finditer(_NAMED_PLACE, text)
        if each[2] not in taken and not is_a(each[2], "films")
        if _is_a_region(each) or (housed and housed + each[2] in text and not is_common(each[2]))
    )
    marked = (
        f"{'the ' * (each.opener == 'the')}{each.text}"
        for each in places_in(tag(text or "-"), titled=False)
        if each.text[0].isupper() and each.text not in taken and each.trait in _AREAS
    )
    mentioned = re.findall(r"\b(?:on|of|orbiting) ([A-Z]\w+)", text)
    worlds = (each for each in mentioned if is_a(each, "airless") and each not in taken)
    home = _workplace(parts["hero"], titled=False) if "hero" in parts else ""
    is_away = "place" in parts and parts["place"].name
    homes = [home] if home.istitle() and not is_away else []
    return next(chain(named, marked, worlds, homes), "")


def _is_a_region(found: re.Match[str]) -> bool:
    """Any word has a capital if it opens a sentence, so it needs a year or a known name."""
    name, dated = found[1], _YEAR.match(found.string, found.end())
    opens = found[0] == name or found[0][0] in ".:!"
    entry, may_be_a_word = look_up(name.lower().removeprefix("the ")), opens and not dated
    if (entry.role == "?" and " " not in name) or is_a(name, "airless"):
        return not may_be_a_word  # nothing is known of it but that things happen in it
    if not entry.is_listed:
        return (dated and " " not in name.removeprefix("The ")) or _is_a_place(name, SURE)
    return not may_be_a_word and _is_a_place(name, SURE)


def destination_in(tagged: Tagged, aim: range) -> Part | None:
    """The place that the aim is to get to, if it ends on one."""
    typed = [token.text for token in tagged.tokens]
    way = next((at for at in reversed(aim) if typed[at] in ("to", "reach")), None)
    end = part_at(tagged, way + 1, "place") if way is not None else None
    if not end or not (end.name or end.opener):
        return None
    is_somewhere = _is_a_place(end.said(), SURE) or _is_a_site(last_word(end.text))
    return end if is_somewhere else None


def implied_place(parts: Mapping[str, Part], text: str, *, titled: bool) -> Part | None:
    """Somewhere that is worked in or mentioned, unless a place as exact as that is marked."""
    tagged, marked = tag(text or "-"), parts.get("place")
    if marked and marked.trait == "spot" and _is_a_site(whole := _modifier(marked)):
        return given_part("place", f"the {whole}")  # "the hotel pool"
    if marked and not (marked.name and marked.trait in ("town", "land", "water")):
        return None
    robbed = "boss" in parts and tagged.label("shape")["heist"] >= SURE
    works_here = "hero" in parts and (not marked or f"{parts['hero'].text} in " in text)
    workers = [parts["boss"]] if robbed else [parts["hero"]] if works_here else []
    found = [_workplace(each, titled=titled) for each in workers]
    found = [*found, _venue(text, parts)] if titled else [_site(tagged, parts), *found]
    region = region_in(re.sub(r" of (?=\w+$)", " in ", text) if titled else text, parts)
    found += [region] if not marked or region.endswith(marked.text) else []  # "New Orleans"
    return next((given_part("place", each) for each in found if each), None)


def _site(tagged: Tagged, parts: Mapping[str, Part]) -> str:
    """The first building that the story is about, and neither leaves nor makes for; else ""."""
    typed, shapes = [token.text for token in tagged.tokens], tagged.label("shape")
    if shapes["tournament"] >= SURE:
        return ""  # a contest has its own ground
    taken = {at for name in parts.keys() - {"stake", "place"} for at in parts[name].where}
    marked = {run.end for run in tagged.runs("part") if run.tag == "place" and run.chance >= 0.5}
    for start in (at + 1 for at, word in enumerate(typed) if opens_noun(word)):
        before = word_at(typed, start - 2 - among(word_at(typed, start - 2), "determiners"))
        is_motive = shapes["heist"] >= SURE and is_a(before, "achieving")
        site = part_at(tagged, start, "place") if is_content(word_at(typed, start)) else None
        if before in _NOT_HERE or form_of(before) is Form.PAST or is_motive or not site:
            continue
        end, noun = site.where.stop, last_word(site.text)
        is_site = _is_a_site(noun) or (end in marked and site.trait in (*_SITES, "event"))
        is_site |= before in ".:!" and table_for(noun) in VEHICLES  # "A cruise ship capsizes"
        is_site &= "stake" not in parts or parts["stake"].where.stop not in site.where[1:]
        if is_site and noun.islower() and taken.isdisjoint(site.where):
            return f"the {site.text}"
    return ""


def _is_a_site(noun: str) -> bool:
    if not noun:
        return False
    if table := table_for(noun):
        return table in _SITES or "site" in stock("places")[table]
    place = f"the {noun}"
    is_noun = look_up(noun).role in ("n", "nv", "?") and not is_plural(noun)
    return is_noun and _is_a_place(place) and given_part("place", place).trait in _SITES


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
    word = _modifier(worker)
    if last_word(worker.description) == "owner" and _is_a_site(word):
        return f"the {word}"
    names = [] if titled else [each for each in worker.description.split()[:-1] if each.istitle()]
    is_kind = word and word not in names and not is_a(word, "rooms")
    return next(filter(_is_a_place, [f"the {word.lower()}"] * bool(is_kind) + names[::-1]), "")


def _modifier(part: Part) -> str:
    return "".join(part.description.split()[-2:-1])


def _is_a_place(phrase: str, least: float = _A_PLACE) -> bool:
    """As "the lighthouse" and "Paris" are, but not "the night" or "Spanish"."""
    traits = [trait for part in ("place", "hero", "stake", "foes") for trait in traits_of(part)]
    tagged = tag(f"I find {phrase}")
    trait, chance = tagged.trait(len(tagged.tokens) - 1, len(tagged.tokens), sorted({*traits}))
    return trait in traits_of("place") and chance >= least
