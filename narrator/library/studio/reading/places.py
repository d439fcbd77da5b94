"""Where a premise happens, and where its journey ends."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.language.inflection import capitalised, singular
from narrator.language.retelling import grammar
from narrator.language.word_table import look_up
from narrator.library.studio.reading.kinds import is_someone, place_kind
from narrator.library.studio.reading.likeness import likeness
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.premise import Place
from narrator.library.studio.reading.words import LIVING, is_a
from narrator.library.studio.stock import WORDS, first_list

_MAY_BE_MANY = ("wild", "forest", "mountain", "water", "underground", "spot", "region", "land")


def find_place(free: Sequence[Phrase], parsed: Parse, titled: bool) -> Phrase | None:
    """The likeliest of the phrases that have no other part. A building beats its city."""
    likely = [each for each in free if _placeness(each, titled) >= 0]
    sites = [each for each in likely if _is_site(each)]
    best = max(sites or likely, key=lambda each: _placeness(each, titled), default=None)
    return best or _workplace(parsed.phrases)


def _is_site(phrase: Phrase) -> bool:
    """Whether it is one spot, rather than the area round it or somewhere still to be reached."""
    kind = place_kind(phrase)
    is_area = kind in ("", "region", "land") or (phrase.is_name and kind in ("wild", "water"))
    return not is_area and (phrase.link != "to" or kind == "event")


def _placeness(phrase: Phrase, titled: bool) -> int:
    """The evidence that this is the setting. Below zero, it is not."""
    kind, within = place_kind(phrase), phrase.link in WORDS.listing("locative")
    if not kind:
        is_named = phrase.words[-1].istitle() and phrase.link in ("in", "at", "aboard", "out of")
        is_named = is_named and not (titled and look_up(phrase.head).role != "?")
        is_site = phrase.link in ("aboard", "inside") or is_a(phrase.after, "trapping")
        is_site = is_site or likeness(phrase.head) == "place"
        held = not phrase.link and phrase.after in ("defend", "hold")
        is_site = is_site and (within or held) and bool(phrase.opener or phrase.owner)
        is_free = not phrase.has("honorifics", "abstract", "menaces", *LIVING)
        return 0 if is_free and (is_named or is_site) and not grammar.is_person(phrase.head) else -1
    signs = [
        (2, within or (not phrase.link and is_a(phrase.after, "travelling"))),
        (1, kind not in ("region", "land", "event", "water", "spot")),
        (1, phrase.is_heros and bool(phrase.does)),  # "our submarine is stuck"
        (
            3,
            kind == "event" and (phrase.after in ("win", "enter") or phrase.has("sign tournament")),
        ),
        (-3, grammar.is_plural(phrase.head) and not phrase.name and kind not in _MAY_BE_MANY),
        (-2, phrase.link in ("between", "with", "about") or phrase.words == ["home"]),
        (-4, not phrase.link and is_a(phrase.after, "carrying") and phrase.after != "take"),
        (-4, not phrase.link and is_a(phrase.after, "opposing") and kind in ("region", "land")),
    ]
    return sum(weight for weight, seen in signs if seen)


def _workplace(found: Sequence[Phrase]) -> Phrase | None:
    """The lighthouse of "a lighthouse keeper", or the village of "our village's well"."""
    for each in (*found, *(each.owner for each in found if each.owner)):
        before = [] if each.name else [Phrase([word.casefold()]) for word in each.words[:-1]]
        for place in filter(None, (each.owner, *before)):
            kind = first_list("place", {place.head} - WORDS.listing("vague places"))
            if kind not in ("", "wild", "road", "house", "water"):
                return replace(place, opener="the")
    trades = (WORDS.pairs("workplaces").get(singular(each.head)) for each in found)
    trade = next(filter(None, trades), None)
    return Phrase([trade], "the") if trade else None


def is_destination(phrase: Phrase) -> bool:
    """As in "get her over the Wall" or "to the helicopter", but not "to her father"."""
    is_somewhere = phrase.opener == "the" and not is_a(phrase.head, "abstract")
    if place_kind(phrase):
        return phrase.link == "to"  # "over the mountains" is on the way
    return phrase.link in ("to", "over") and is_somewhere and not is_someone(phrase)


def as_place(phrase: Phrase) -> Place:
    """A name that no list knows is taken for a land, whose parts claim the least."""
    is_bare_name = not phrase.opener and phrase.words[-1].istitle()
    kind = place_kind(phrase) or ("land" if is_bare_name else "spot")
    if kind == "water" and is_bare_name and not is_a(phrase.words[0], "place water"):
        kind = "land"  # Dry Creek and Green Bay are towns
    kept = [word for word in phrase.words if word.casefold() not in ("ming", "qing", "dynasty")]
    *rest, last = kept[-3:] or phrase.words
    if kind in ("region", "land") and not (is_a(phrase.head, "place land") or phrase.owner):
        the = ["the"] * (phrase.opener == "the")
        return Place(" ".join([*the, *rest, capitalised(last)]), kind)
    # A location is not filled in as prose is, so it cannot be "{hero}'s".
    owner = phrase.owner if phrase.owner and not phrase.owner.is_heros else None
    phrase = replace(phrase, name=" ".join(phrase.words)) if is_bare_name else phrase
    bare = phrase if phrase.name else replace(phrase, words=[*rest, last], owner=owner)
    return Place(bare.said("the"), kind)
