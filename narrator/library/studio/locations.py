"""Where a made movie's scenes happen: in the parts of its one place, or on its genre's sets."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import Template
from typing import Any

from narrator.language.inflection import capitalised
from narrator.library.studio.phrases import forms_in, is_a
from narrator.library.studio.premise import Place, Premise
from narrator.library.studio.stock import Lots, stock

# Directions leave out the place, which the players know, unless the part needs it: "the end of".
_WHOSE = r"(?<!side)(?<!end)(?<!middle)(?<!corner) (?:\$in|in|of) \$place$"


@dataclass(frozen=True)
class Set:
    """A scene's location, with what can be seen and used there."""

    location: str
    view: str
    props: tuple[str, ...]
    hazards: tuple[str, ...]
    known_as: str  # what someone giving directions would call it
    grand: bool = False  # it can hold a finale


def choose_sets(premise: Premise, count: int, lots: Lots) -> list[Set]:
    """`count` sets with the finale's last. None has been used, unless all others run out."""
    choices = [
        [each for each in sets if each.location not in premise.sets_used]
        for sets in _choices(premise, lots)
    ]
    whole = [sets for sets in choices if len(sets) >= count and any(each.grand for each in sets)]
    stays = premise.place is not None
    sets = whole[0] if whole and not stays else [each for sets in choices for each in sets]
    if len(sets) < count or not any(each.grand for each in sets):
        return choose_sets(replace(premise, sets_used=()), count, lots)
    finale = next(each for each in sets if each.grand)
    before = [each for each in sets if each is not finale][: count - 1]
    if end := premise.destination:
        view = f"There it is at last: {end}."
        props = tuple(stock("genres")[premise.genre]["props"])
        finale = Set(capitalised(end), view, props, ("a long drop",), end, grand=True)
    return [*before, finale]


def _choices(premise: Premise, lots: Lots) -> Iterator[list[Set]]:
    """Each way to house the film, the best first."""
    place, genre = premise.place, stock("genres")[premise.genre]
    if premise.villain and premise.is_beast("swimmers"):
        yield _parts(Place(place.text if place else "the bay", "water"), premise, lots)
    # A genre's own sets suit a region, and a town too unless they are a modern city's.
    suits_sets = place and (
        place.kind == "region" or (place.kind == "town" and premise.era == "period")
    )
    if place and not suits_sets:
        yield _parts(place, premise, lots)
    yield [_from_stock(each, place) for each in _stock_sets(premise, lots)]
    if place and suits_sets:
        on_a_world = premise.era == "future" and _link(place) == "on"
        yield _parts(replace(place, kind="wild" if on_a_world else "town"), premise, lots)
    for text, kind in lots.shuffled(genre["venues"].items()):
        yield _parts(Place(text, kind), premise, lots)


def _parts(place: Place, premise: Premise, lots: Lots) -> list[Set]:
    """The first part, the middle ones by lot, and the finale."""
    props = stock("genres")[premise.genre]["props"]
    blanks = {"place": place.text, "in": _link(place)}
    *ordinary, finale = (
        Set(
            Template(location).substitute(blanks),
            view,
            (*(own[:1] if premise.era == "future" else own), *props),
            tuple(hazards),
            _definite(Template(re.sub(_WHOSE, "", location)).substitute(blanks)),
        )
        for location, view, own, hazards in stock("places")[place.kind]
    )
    finale = replace(finale, grand=True)
    head = place.text.rpartition(" ")[2].casefold()
    # A stock set of this very place knows it better: a casino has a roulette wheel.
    for each in stock("sets")["sets"]:
        suits = premise.genre in each["genres"].split()
        if place.kind == "building" and suits and head in each["location"].casefold().split():
            finale = replace(finale, props=tuple(dict.fromkeys((*each["props"], *props))))
    return [*ordinary[:1], *lots.shuffled(ordinary[1:]), finale]


def _stock_sets(premise: Premise, lots: Lots) -> list[Mapping[str, Any]]:
    """Those that the premise calls for, then the genre's own. A genre with none gets none."""
    sets = stock("sets")["sets"]
    own = [each for each in sets if premise.genre in each["genres"].split()]

    def calls(each: Mapping[str, Any]) -> int:
        cues = each["words"].split() if own and _in_era(each, premise.era) else ()
        dated = premise.era == "period" or premise.genre in ("noir", "war")
        foreign = dated and each not in own  # no saloons in old China, no discos in 1940
        here = forms_in(premise.place.text) if premise.place and "landmark" in each else None
        return 0 if foreign else len((here or premise.scenery).intersection(cues))

    barred = {"landmark", "rare", "remote"} if premise.place else {"landmark", "rare"}
    usable = [each for each in sets if calls(each) or (each in own and not barred & each.keys())]
    return sorted(
        lots.shuffled(usable),
        key=lambda each: (-calls(each), not each.get("landmark"), each.get("grand", False)),
    )


def _from_stock(data: Mapping[str, Any], place: Place | None) -> Set:
    location = data["location"]
    known_as = data.get("known_as", location)
    if place and not data.get("landmark"):
        beyond = "outside" in data and not is_a(place.text.rpartition(" ")[2], "named any")
        link = _link(place) if place.kind in ("region", "town", "wild") and not beyond else "near"
        location = f"{capitalised(known_as)} {link} {place.text}"
    props, hazards = tuple(data["props"]), tuple(data["hazards"])
    return Set(location, data["view"], props, hazards, _definite(known_as), "grand" in data)


def _definite(location: str) -> str:
    return re.sub("(?i)^(?:an?|the) ", "the ", location)


def _in_era(data: Mapping[str, Any], era: str) -> bool:
    return any(stock("genres")[key]["era"] == era for key in data["genres"].split())


def _link(place: Place) -> str:
    return "on" if is_a(place.text.rpartition(" ")[2], "on top") else "in"
