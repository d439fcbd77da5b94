"""Where a made movie's scenes happen: in the parts of its one place, or on its genre's sets."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import Template
from typing import Any

from narrator.language.inflection import capitalised
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading.premise import VEHICLES, Place, Premise
from narrator.library.studio.reading.words import is_a, table_for
from narrator.library.studio.stock import WORDS, Lots, stock

_NOWHERE = Place("", "")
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
    place = premise.place
    if premise.shape == "escape" and place and place.kind not in ("land", "region"):
        way = f"The way {'off' if link_to(place) == 'on' else 'out of'} {place.text}"
        before = [*before[1:], finale, *before[:1]]  # it starts from the inside
        finale = Set(way, "There it is at last.", props, (), "the way out", ())
    return [*before[: count - 1], finale]


def address_of(where: Set, premise: Premise) -> str:
    """Its location, and then whatever that does not say of the premise's place and region."""
    place, region = premise.place, premise.region
    address = where.location
    if place and place.text not in address:
        is_kind = place.text.startswith("the ") and (place.text.islower() or place.kind == "event")
        address += f" {link_to(place)} {place.text}" if is_kind else f", {place.text}"
    is_needless = region in address or (place and place.kind == "region")
    return address if is_needless else f"{address}, {region.removeprefix('the ')}"


def link_to(place: Place) -> str:
    """The word for being there: "in", "on" or "at"."""
    said = place.text.casefold().split()
    on_top = WORDS.listing("on top").intersection(said[:1] + said[-1:])
    is_a_peak = place.kind == "mountain" and not place.text.endswith("s")
    if on_top or is_a_peak or place.kind in ("ship", "train", "road", "water"):
        return "on"
    if place.kind == "craft":
        return "aboard"
    is_area = place.kind == "spot" and not place.text.islower()  # "the Serengeti"
    return "at" if place.kind in ("event", "spot", "school", "works") and not is_area else "in"


def _choices(premise: Premise, lots: Lots) -> Iterator[list[Set]]:
    """Each way to house the film, the best first."""
    place, genre = premise.place, stock("genres")[premise.genre]
    if premise.enemy_is("swimmers") and (not place or place.kind in _SHORES):
        yield _parts(place or Place("the bay", "water"), "water", lots)
    if premise.shape == "tournament" and (contest := _contest(premise)):
        yield _parts(_NOWHERE, contest, lots)
    suited = genre.get("suits", "").split()
    roams = premise.shape == "journey" or premise.words & WORDS.listing("roaming")
    # A beast is no more met in a teahouse than a journey is made in one.
    settled = "nowhere" in suited and not (premise.has_beast or roams or premise.tone == "gentle")
    crosses = roams and place and place.kind == "land"
    fits = place.kind in suited and not crosses if place else settled or not premise.text
    fits = fits and not (premise.text and premise.words & WORDS.listing("unearthly"))
    yield [
        _from_stock(each, place, tuple(genre["bystanders"]))
        for each in _stock_sets(premise, lots)
        if fits or (each.get("landmark") and place and place.kind == "region")
    ]
    if place:
        yield _parts(place, _kind_of(place, premise), lots)
    elif premise.text or (premise.title and premise.genre == "plain"):
        usual = genre.get("journey", "way") if roams else genre.get("home", _anywhere(premise))
        kind = _cued(premise, "trades") or usual
        yield _parts(Place(stock("places")[kind].get("called", ""), kind), kind, lots)
    if place or premise.text or premise.genre == "plain":
        yield _parts(_NOWHERE, "spot", lots)
    for text, kind in genre["venues"].items():
        yield _parts(Place(text, kind), kind, lots)


def _contest(premise: Premise) -> str:
    """The table for its sport; "" if it has a place or a genre that is a better guide."""
    place = premise.place
    if not place and _cued(premise, "trades"):
        return ""
    if place and place.kind not in ("event", "region", "land", "town", "school", "spot"):
        return ""
    return _cued(premise, "sports") or "contest" * bool(premise.text or premise.genre == "plain")


def _cued(premise: Premise, cues: str) -> str:
    """The table that has the most of the premise's words under this key; "" if none has any."""
    tables = stock("places").items()
    counts = {key: len(premise.words & {*each.get(cues, "").split()}) for key, each in tables}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def _anywhere(premise: Premise) -> str:
    stays_home = premise.tone == "gentle" and premise.shape not in ("heist", "escape")
    is_homely = stays_home or premise.shape == "courtship"
    return "everyday" if is_homely and premise.era != "future" else "spot"


def _kind_of(place: Place, premise: Premise) -> str:
    """The table in places.toml that houses it."""
    is_named, genre = place.kind in ("region", "land"), premise.genre
    if is_a(place.text.split()[-1], "airless"):
        return "moon"
    if premise.words & WORDS.listing("unearthly") and place.kind != "craft":
        return "spot"
    if is_a(last_word(place.text), "rooms"):
        return "spot"
    if place.kind not in VEHICLES and (own := table_for(last_word(place.text))):
        return own
    if is_named and premise.shape == "courtship":
        return _anywhere(premise)
    if place.kind == "bridge" and genre == "space":
        return "spot"
    if place.kind == "ship" and premise.era == "future" and genre != "wasteland":
        return "craft"
    if place.kind == "wild" or (is_named and link_to(place) == "on"):
        return "moon" if genre == "space" and not place.text.islower() else "wild"
    if genre == "space" and place.kind in _IN_SPACE:
        return _IN_SPACE[place.kind]
    return "town" if place.kind == "region" else place.kind


def _parts(place: Place, kind: str, lots: Lots) -> list[Set]:
    """The first part, the middle ones by lot, and the finale."""
    table = stock("places")[kind]
    deserted = any(is_a(word, "deserted") for word in place.text.split())
    off = "on" if place.kind == "water" else "off"
    blanks = {"place": place.text, "in": link_to(place), "off": off}
    first, *middle, finale = (
        Set(
            Template(location).substitute(blanks),
            view,
            tuple(props.split(", ")),
            tuple(hazards.split(", ")),
            _definite(re.sub(r" \S+ \$place$", "", location)),
            tuple(stock("places")["spot"]["trespassers"] if deserted else table["locals"]),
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

    barred = {"landmark", "rare", *["remote"] * (not premise.sets_used)}
    usable = [each for each in sets if calls(each) or (each in own and not barred & each.keys())]
    return sorted(
        lots.shuffled(usable),
        key=lambda each: (-calls(each), not each.get("landmark"), each.get("grand", False)),
    )


def _from_stock(data: Mapping[str, Any], place: Place | None, people: tuple[str, ...]) -> Set:
    location = data["location"]
    known_as = data.get("known_as", location)
    if place and place.text.startswith("the ") and place.kind != "water":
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
