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
_SETTLED = ("town", "region", "land")
_OPEN = (*_SETTLED, "wild", "forest", "mountain", "road")
_ENTERED = frozenset(
    {"airport", "building", "camp", "castle", "courthouse", "farm", "hospital", "lighthouse"}
    | {"mountain", "prison", "temple", "village"}
)
_SHORES = (*_SETTLED, "wild", "spot", "coast")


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
    chosen = [*before[: count - 1], finale]
    place = premise.place or _NOWHERE
    if arrival := _arrival(premise, lots):
        return [*chosen[:-1], arrival]
    leaves = premise.shape == "escape" or premise.aim.endswith(f"out of {place.text}")
    return chosen[::-1] if leaves and place.kind not in ("", "land", "region") else chosen


def _arrival(premise: Premise, lots: Lots) -> Set | None:
    """The way in to the destination, for a film that crosses open country or a town to it."""
    end, place = premise.destination, premise.place
    if not end or premise.genre == "space" or (place and place.kind not in _OPEN):
        return None
    if end.kind == "region" and not (place and place.kind in ("region", "town")):
        return _parts(end, "village", lots)[0]
    kind = table_for(last_word(end.text)) or end.kind
    return _parts(end, kind, lots)[0] if kind in _ENTERED else None


def address_of(where: Set, premise: Premise, *, dated: bool) -> str:
    """Its location, then whatever that does not say of the premise's place, region and year."""
    place, region = premise.place, premise.region
    address = where.location
    if place and place.text not in address:
        is_kind = place.text.startswith("the ") and (place.text.islower() or place.kind != "water")
        address += f" {link_to(place)} {place.text}" if is_kind else f", {place.text}"
    is_needless = region in address or (place and place.kind in ("region", "land"))
    address += "" if is_needless else f", {region.removeprefix('the ')}"
    return f"{address}, {premise.year}" if dated and premise.year else address


def link_to(place: Place) -> str:
    """The word for being there: "in", "on" or "at"."""
    said = place.text.casefold().split()
    on_top = WORDS.listing("on top").intersection(said[:1] + said[-1:])
    is_a_peak = place.kind == "mountain" and not place.text.endswith("s")
    if on_top or is_a_peak or place.kind in ("ship", "train", "road", "water", "moon"):
        return "on"
    if place.kind == "craft":
        return "aboard"
    return "at" if place.kind in ("event", "spot", "school", "works") else "in"


def _choices(premise: Premise, lots: Lots) -> Iterator[list[Set]]:
    """Each way to house the film, the best first."""
    place, genre = premise.place, stock("genres")[premise.genre]
    if premise.enemy_is("swimmers") and (not place or place.kind in _SHORES):
        yield _parts(place or Place("the bay", "water"), "water", lots)
    if premise.shape == "tournament" and (contest := _contest(premise)):
        yield _parts(_NOWHERE, contest, lots)
    suited = genre.get("suits", "").split()
    roams = premise.shape == "journey" or premise.words & WORDS.listing("roaming")
    # A journey is no more made in a teahouse than a beast is met in one.
    settled = "nowhere" in suited and not (roams or premise.tone == "gentle")
    crosses = roams and place and place.kind == "land"
    has_own = place and place.text.islower() and table_for(last_word(place.text))
    suits = place and place.kind in suited and not has_own
    fits = suits and not crosses if place else settled or not premise.text
    is_wild = premise.has_beast or premise.words & WORDS.listing("unearthly")
    fits = fits and not (premise.text and is_wild)
    yield [
        _from_stock(each, place, tuple(genre["bystanders"]))
        for each in _stock_sets(premise, lots)
        if fits or (each.get("landmark") and place and place.kind == "region")
    ]
    if place and place.kind == "water" and (roams or premise.genre in ("pirate", "war")):
        yield _parts(Place("the ship", "ship"), "ship", lots)
    if place:
        yield _parts(place, _kind_of(place, premise), lots)
    elif premise.text or (premise.title and premise.genre == "plain"):
        usual = genre.get("journey", "way") if roams else genre.get("home", _anywhere(premise))
        kind = _cued(premise, "trades") or usual
        yield _parts(Place(stock("places")[kind].get("called", ""), kind), kind, lots)
    if place or premise.text or premise.genre == "plain":
        yield _parts(_NOWHERE, "anywhere", lots)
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
    is_homely = premise.tone == "gentle" and premise.shape not in ("heist", "escape")
    is_homely |= premise.shape == "courtship"
    unknown = "haunt" if premise.tone == "eerie" else "way" if premise.menace else "spot"
    return "everyday" if is_homely and premise.era != "future" else unknown


def _kind_of(place: Place, premise: Premise) -> str:
    """The table in places.toml that houses it."""
    is_settled, genre, noun = place.kind in _SETTLED, premise.genre, last_word(place.text)
    is_district = place.kind == "region" and " " in place.text  # "Greenwich Village"
    own = "" if is_district else table_for(noun)
    own = own or (
        table_for(first)
        if (first := place.text.split()[0]).istitle() and place.kind != "region"
        else ""
    )  # "Camp Pinewood"
    if own and "sealed" in stock("places")[own]:
        return own
    own = "" if place.kind in VEHICLES else own
    if is_a(noun, "airless"):
        return "moon"
    if genre == "space" or is_a(last_word(premise.region), "airless"):
        is_outside = place.kind in ("wild", "land", "moon", "mountain", "forest", "spot")
        return "craft" if place.kind in VEHICLES else "moon" if is_outside else "station"
    is_unearthly = premise.words & WORDS.listing("unearthly") and own != "reef"
    if is_unearthly and not (is_district or place.kind in VEHICLES):
        return "anywhere"
    is_stricken = premise.menace or (premise.tone == "eerie" and premise.shape == "escape")
    if place.kind in ("town", "region") and (is_stricken or _is_deserted(place)):
        return "stricken"
    if own or (noun.islower() and is_a(noun, "rooms")):
        return own or "room"
    if is_settled and premise.is_love_story and premise.tone == "gentle":
        return _anywhere(premise)
    if place.kind == "land" and premise.shape == "mystery" and genre == "plain":
        return "everyday"
    if place.kind == "ship" and premise.era == "future" and genre != "wasteland":
        return "craft"
    kind = {"region": "town", "station": "station" if premise.era == "future" else "outpost"}
    crosses = premise.shape == "journey" and place.kind == "land"
    home = stock("genres")[genre].get("home") if is_settled and not crosses else ""
    return home or kind.get(place.kind, place.kind)


def _is_deserted(place: Place) -> bool:
    return any(is_a(word, "deserted") for word in place.text.split())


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
            _definite(re.sub(r" \S+ \$place$", "", location)),
            tuple(
                stock("places")["spot"]["trespassers"] if _is_deserted(place) else table["locals"]
            ),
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
    if place and place.text.startswith("the ") and place.kind not in ("water", "land"):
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
