"""Where a made movie's scenes happen: in the parts of its one place, or on its genre's sets."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import Template
from typing import Any

from narrator.language.inflection import capitalised
from narrator.library.studio.reading.premise import Place, Premise
from narrator.library.studio.reading.words import is_a
from narrator.library.studio.stock import WORDS, Lots, stock

_SHORES = ("town", "region", "land", "wild", "spot")
_IN_SPACE = {"town": "station", "building": "station", "works": "station"}


@dataclass(frozen=True)
class Set:
    """A scene's location, with what can be seen and used there."""

    location: str
    view: str
    props: tuple[str, ...]
    hazards: tuple[str, ...]
    known_as: str  # what someone giving directions would call it
    people: tuple[str, ...]  # who might be about
    grand: bool = False  # it can hold a finale


def choose_sets(premise: Premise, count: int, lots: Lots) -> list[Set]:
    """`count` sets with the finale's last. None has been used, unless all others run out."""
    choices = [
        [each for each in sets if each.location not in premise.sets_used]
        for sets in _choices(premise, lots)
    ]
    whole = [sets for sets in choices if len(sets) >= count and any(each.grand for each in sets)]
    sets = whole[0] if whole and not premise.place else [each for sets in choices for each in sets]
    named = [each.location for each in sets]
    sets = [each for at, each in enumerate(sets) if each.location not in named[:at]]
    if len(sets) < count or not any(each.grand for each in sets):
        return choose_sets(replace(premise, sets_used=()), count, lots)
    finale = next(each for each in sets if each.grand)
    before = [each for each in sets if each is not finale]
    props = ("a length of rope", "a heavy box", "a long pole")
    if premise.shape == "escape" and (place := premise.place):  # it starts from the inside
        way = f"The way {'off' if link_to(place) == 'on' else 'out of'} {place.text}"
        way = "The only way out" if place.kind in ("land", "region") else way
        before = [finale, *before[1:], *before[:1]]
        finale = Set(way, "There it is at last.", props, (), "the only exit", ())
    return [*before[: count - 1], finale]


def link_to(place: Place) -> str:
    """The word for being there: "in", "on" or "at"."""
    said = place.text.casefold().split()
    on_top = WORDS.listing("on top").intersection(said[:1] + said[-1:])
    if on_top or place.kind in ("ship", "train", "road", "water"):
        return "on"
    if place.kind == "craft":
        return "aboard"
    return "at" if place.kind in ("event", "spot", "school", "works") else "in"


def _choices(premise: Premise, lots: Lots) -> Iterator[list[Set]]:
    """Each way to house the film, the best first."""
    place, genre = premise.place, stock("genres")[premise.genre]
    if premise.enemy_is("swimmers") and (not place or place.kind in _SHORES):
        yield _parts(place or Place("the bay", "water"), "water", lots)
    if not place and "sail" in premise.words:
        yield _parts(Place("the ship", "ship"), "ship", lots)
    suited = genre.get("suits", "").split()
    roams = premise.shape == "journey" or premise.words & WORDS.listing("roaming")
    # A beast is no more met in a teahouse than a journey is made in one.
    settled = "nowhere" in suited and not (premise.has_beast or roams)
    if roams and place and place.kind == "land":
        place = replace(place, kind="wild")
    fits = place.kind in suited if place else settled or not premise.text
    yield [
        _from_stock(each, place, tuple(genre["bystanders"]))
        for each in _stock_sets(premise, lots)
        if fits or (each.get("landmark") and place and place.kind == "region")
    ]
    if place:
        yield _parts(place, _kind_of(place, premise), lots)
        yield _parts(place, "spot", lots)
    if premise.text or (premise.title and premise.genre == "plain"):
        yield _parts(Place("", ""), "way" if roams else "nowhere", lots)
    for text, kind in genre["venues"].items():
        yield _parts(Place(text, kind), kind, lots)


def _kind_of(place: Place, premise: Premise) -> str:
    """The table in places.toml that houses it."""
    is_named, genre = place.kind in ("region", "land"), premise.genre
    if is_a(place.text.split()[-1], "airless"):
        return "moon"
    if premise.words & WORDS.listing("unearthly") and place.kind != "craft":
        return "spot"
    if place.kind == "bridge" and genre == "space":
        return "spot"
    if place.kind == "ship" and premise.era == "future" and genre != "wasteland":
        return "craft"
    if place.kind == "wild" or (is_named and link_to(place) == "on"):
        return "moon" if genre == "space" else "wild"
    if genre == "space" and place.kind in _IN_SPACE:
        return _IN_SPACE[place.kind]
    return "town" if place.kind == "region" else place.kind


def _parts(place: Place, kind: str, lots: Lots) -> list[Set]:
    """The first part, the middle ones by lot, and the finale."""
    table = stock("places")[kind]
    off = "on" if place.kind == "water" else "off"
    blanks = {"place": place.text, "in": link_to(place), "off": off}
    first, *middle, finale = (
        Set(
            Template(location).substitute(blanks),
            view,
            tuple(props.split(", ")),
            tuple(hazards.split(", ")),
            _definite(Template(location).substitute(blanks)),
            tuple(table["locals"]),
        )
        for location, view, props, hazards in table["parts"]
    )
    return [first, *lots.shuffled(middle), replace(finale, grand=True)]


def _stock_sets(premise: Premise, lots: Lots) -> list[Mapping[str, Any]]:
    """Those that a title calls for, then the genre's own."""
    sets = stock("sets")["sets"]
    own = [each for each in sets if premise.genre in each["genres"].split()]
    dated = premise.era == "period" or premise.genre in ("noir", "war")

    title = frozenset() if premise.text else premise.words  # a sentence mentions too much

    def calls(each: Mapping[str, Any]) -> int:
        cues = each["words"].split() if _in_era(each, premise.era) else ()
        # No saloons in old China, and no discos in 1940.
        foreign = each not in own and (dated or not (own or "landmark" in each))
        return 0 if foreign else len(title.intersection(cues))

    barred = {"landmark", "rare", *["remote"] * bool(premise.place or premise.text)}
    usable = [each for each in sets if calls(each) or (each in own and not barred & each.keys())]
    return sorted(
        lots.shuffled(usable),
        key=lambda each: (-calls(each), not each.get("landmark"), each.get("grand", False)),
    )


def _from_stock(data: Mapping[str, Any], place: Place | None, people: tuple[str, ...]) -> Set:
    location = data["location"]
    known_as = data.get("known_as", location)
    if place and not data.get("landmark"):
        link = "near" if "outside" in data and place.kind == "town" else link_to(place)
        location = f"{capitalised(known_as)} {link} {place.text}"
    people = tuple(stock("places")["wild"]["locals"]) if "outside" in data else people
    props, hazards = tuple(data["props"]), tuple(data["hazards"])
    return Set(location, data["view"], props, hazards, _definite(known_as), people, "grand" in data)


def _definite(location: str) -> str:
    """As someone would say it who means this one: "the deck of the galleon"."""
    return re.sub(r"^(?i:an?|the) |(?<= of )an? (?=[a-z])", "the ", location)


def _in_era(data: Mapping[str, Any], era: str) -> bool:
    return any(stock("genres")[key]["era"] == era for key in data["genres"].split())
