"""Which of a premise's phrases is the villain, the stake, the place or the partner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from narrator.language.inflection import singular
from narrator.language.retelling import grammar
from narrator.library.studio.phrases import PLACE_NAMES, Phrase, forms, is_a, phrases
from narrator.library.studio.stock import WORDS, first_list, stock

_LONGEST_NAME = 60
_SURE = 2  # the least evidence on which a phrase is given a part


@dataclass(frozen=True)
class Roles:
    """The phrase that plays each part, where the evidence for one is enough."""

    boss: Phrase | None
    crowd: Phrase | None
    group: Phrase | None  # "the Yakuza"
    stake: Phrase | None
    place: Phrase | None
    partner: Phrase | None
    lead: Phrase | None  # the part that the player takes
    destination: Phrase | None  # where the stake must be taken


def find_roles(text: str, titled: bool, goal: str, shape: str) -> Roles:
    """The parts in a premise or a title. A `goal` has the last word on what is at stake."""
    found = _with_governors(phrases(text, titled), titled)
    lead = _protagonist(found)
    others = [each for each in found if each is not lead and len(each.said()) <= _LONGEST_NAME]
    enemies = sorted(filter(_is_enemy, others), key=_enmity, reverse=True)
    rest = [each for each in others if each not in enemies]
    aims = phrases(goal, False)
    stake = _best(aims, lambda each: _SURE + _dearness(each)) or _best(rest, _dearness)
    partner = next((each for each in rest if each is not stake and _is_companion(each)), None)
    # Someone who was worth naming, and has no other part, is most likely the villain.
    named = [each for each in rest if each not in (stake, partner) and _is_stranger(each)]
    boss = next(filter(_is_single, (*enemies, *named)), None)
    gone = (boss, stake) if shape == "revenge" else (boss,)  # a burnt village is no setting
    carried = (
        others[others.index(stake) + 1 :]
        if stake in others and is_a(stake.after, "carrying")
        else []
    )
    destination = next((each for each in carried[:1] if _is_destination(each)), None)
    return Roles(
        lead=lead,
        destination=destination,
        boss=boss,
        crowd=next((e for e in enemies if _is_crowd(e) and not is_a(e.head, "anybody")), None),
        group=next((each for each in enemies if is_a(each.head, "groups")), None),
        stake=stake,
        place=_best(
            [e for e in others if e not in (*gone, destination)],
            lambda each: _placeness(each, titled),
        ),
        partner=partner,
    )


def _best(found: Sequence[Phrase], score: Callable[[Phrase], int]) -> Phrase | None:
    best = max(found, key=score, default=None)
    return best if best and score(best) >= _SURE else None


def _with_governors(found: list[Phrase], titled: bool) -> list[Phrase]:
    """The phrases, each with what the one before says of it, and any that lie within them."""
    for last, each in pairwise(found):
        if each.link == "of" and is_a(last.head, "wrongs"):  # "the murder of X"
            each.suffers.append("murder")
        elif each.link == "of" and _is_where(each, last):
            each.link = "in"
        elif (each.link == "of" and titled and is_a(last.head, "onslaughts")) or (
            each.link == "on" and is_a(last.head, "shape revenge")
        ):
            each.link = "against"
        elif each.after in ("is", "was") and not each.link and each.has("villainous"):
            each.words, each.name = [each.head, *last.words], last.name  # "the mayor is a vampire"
            last.link, each.link = "as", "against"
    return [part for each in found for part in (*_within(each), each)]


def _is_where(phrase: Phrase, whose: Phrase) -> bool:
    """Whether "of X" gives a place: "through the canals of Suzhou", not "in the lair of Wu"."""
    scenery = whose.link in WORDS.listing("locative") and not place_kind(whose)
    return place_kind(phrase) == "region" or (scenery and phrase.words == [phrase.name])


def _within(phrase: Phrase) -> list[Phrase]:
    """The owner in "X's killer" or "X's lair", or the city in "a Paris cop"."""
    owner = phrase.owner
    if not owner:
        has_city = not place_kind(phrase) and phrase.has(*PLACE_NAMES)
        names = [word for word in phrase.words if word[0].isupper()]
        return [Phrase(names, link="of")] if has_city and names and not phrase.name else []
    if is_a(phrase.head, "wrongs") and not owner.has("villainous"):
        return [replace(owner, after="avenge", link="")]
    notable = is_someone(owner) and (owner.name or owner.has("villainous"))
    if notable and (_is_crowd(phrase) or is_a(phrase.after, "opposing")):
        return [replace(owner, link="against")]
    owns_lair = (notable and place_kind(phrase)) or phrase.link in ("from", "against")
    return [owner] if owns_lair and not owner.is_heros else []


def _protagonist(found: Sequence[Phrase]) -> Phrase | None:
    """The part that the player's hero takes: "A retired assassin must ..."."""
    for each in found:
        a_part = (
            each.opener in ("a", "an")
            and not place_kind(each)
            and is_a(next(iter(each.does), ""), "travelling", "saving", "opposing")
        )
        if (
            each.link not in ("", ",")
            or each.after
            or each.is_heros
            or not (a_part or is_someone(each))
        ):
            continue
        wrongs = any(is_a(verb, "wronging", "scheming") for verb in each.does)
        robs = {"rob", "steal"} & {*each.does} and (
            each.does[0] == "plan" or any(o.link == "from" and o.name for o in found)
        )
        comes_first = each is found[0] or (
            each.opener in ("a", "an") and each is next(filter(is_someone, found), each)
        )
        innocent = (a_part or comes_first) and not (
            wrongs or each.suffers or each.has("villainous")
        )
        sets_out = each.does and is_a(each.does[0], "striving")
        sets_out = sets_out or (comes_first and is_a(each.head, "heroic") and not each.suffers)
        if robs or (innocent and each.does) or sets_out:
            return each
    return None


def is_someone(phrase: Phrase) -> bool:
    """Whether it is a person, a beast or a body of them, rather than a thing or a place."""
    if is_a(phrase.head, "wrongs") and phrase.owner:
        return False
    named = phrase.name and not first_list("named", forms(phrase.head)) and not place_kind(phrase)
    titled = phrase.name and is_a(phrase.name.split()[0], "honorifics")
    common = grammar.is_person(phrase.head) and not place_kind(phrase)
    common = common and not is_a(phrase.head, "abstract", "treasures")
    living = is_a(phrase.head, "agents", "beasts", "kin", "groups", "honorifics")
    return bool(titled or common or living or (named and not phrase.opener))


def _is_crowd(phrase: Phrase) -> bool:
    many = grammar.is_plural(phrase.head) or phrase.head in ("ninja", "undead", "dead")
    one_name = phrase.name and (phrase.has("honorifics") or not phrase.opener)  # "Crassus"
    return many and not is_a(phrase.head, "groups") and not (one_name and not phrase.has("agents"))


def _is_single(phrase: Phrase) -> bool:
    return not _is_crowd(phrase) and not is_a(phrase.head, "groups")


def _enmity(phrase: Phrase) -> int:
    """The evidence that this is who the hero is up against."""
    direct = phrase.link in ("", "on")
    signs = [
        (4, phrase.link in WORDS.listing("against")),
        (3, direct and is_a(phrase.after, "opposing") and not is_a(phrase.after, "wronging")),
        (1, direct and is_a(phrase.after, "opposing") and is_a(phrase.after, "wronging")),
        (3, phrase.link in ("from", "by")),
        (3, any(is_a(verb, "wronging", "scheming") for verb in phrase.does)),
        (2, phrase.has("villainous")),
        (1, bool(phrase.name)),
        (1, is_a(phrase.head, "agents", "groups")),
        (
            2,
            _is_crowd(phrase) and (phrase.head in stock("crews") or phrase.has("agents", "beasts")),
        ),
        (-3, direct and is_a(phrase.after, "saving")),
        (-3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "opposing")),
        (-2, phrase.is_heros and is_a(phrase.head, "kin") and not phrase.does),
        (2, any(is_a(verb, "opposing") for verb in phrase.does) and not phrase.is_heros),
        (-3, any(is_a(v, "wronging") for v in phrase.suffers) and not phrase.has("villainous")),
        (-2, phrase.link == "with"),
    ]
    return sum(weight for weight, seen in signs if seen)


def _is_enemy(phrase: Phrase) -> bool:
    opposed = phrase.link in WORDS.listing("against") and not is_a(phrase.head, "abstract")
    return _enmity(phrase) >= _SURE and (is_someone(phrase) or opposed)


def _dearness(phrase: Phrase) -> int:
    """The evidence that this is what the film is fought over."""
    direct, is_someones = phrase.link in ("", "for"), phrase.is_heros or bool(phrase.owner)
    signs = [
        (4, direct and is_a(phrase.after, "saving")),
        (3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "saving")),
        (4, any(is_a(verb, "wronging") for verb in phrase.suffers)),
        (3, any(is_a(verb, "in peril") for verb in (*phrase.does, *phrase.suffers))),
        (2, phrase.has("kidnapped")),
        (5, phrase.has("remedies")),
        (2, direct and phrase.after in ("has", "want", "need") and phrase.opener in ("the", "its")),
        (2, is_someones and is_a(phrase.head, "kin") and phrase.link != "with"),
        (2, is_a(phrase.head, "treasures") and (len(phrase.words) > 1 or bool(phrase.link))),
        (1, phrase.is_heros),
        (-1, bool(place_kind(phrase))),
        (-9, is_a(phrase.head, "abstract", "wrongs", "in peril", "place event", "styles")),
    ]
    return sum(weight for weight, seen in signs if seen)


def place_kind(phrase: Phrase) -> str:
    """The kind of place that it is, as in places.toml, or "region" for a known name; else ""."""
    if phrase.name and is_a(phrase.words[0], "honorifics"):
        return ""
    last = phrase.words[-1].casefold()
    named = first_list("named", {last})
    heads = {phrase.head, singular(phrase.head)}
    if phrase.name and phrase.link in (*WORDS.listing("locative"), "to"):
        heads.add(phrase.words[0].casefold())  # "in the Hotel Morpheus"
    return "region" if named else first_list("place", heads)


def _placeness(phrase: Phrase, titled: bool) -> int:
    kind, within = place_kind(phrase), phrase.link in WORDS.listing("locative")
    unknown_name = phrase.name or (titled and not grammar.as_verb(phrase.head))
    if not kind:
        is_free = not phrase.opener and not phrase.has("honorifics", "abstract", "agents")
        arrives = phrase.link == "to" and is_a(phrase.after, "travelling")
        return _SURE if unknown_name and is_free and (phrase.link == "in" or arrives) else 0
    if titled and not within and kind != "region" and phrase.link != "of":
        return 0  # "Mall Cop" calls for a set, but does not confine the film to it
    signs = [
        (2, within or (not phrase.link and is_a(phrase.after, "travelling"))),
        (1, kind not in ("region", "event")),
        (-2, kind == "wild" and bool(phrase.does)),  # "before the moon rises"
        (-2, is_a(phrase.head, "vague places") or phrase.link == "to"),
        (2, phrase.link == "to" and is_a(phrase.after, "travelling")),
    ]
    return _SURE + sum(weight for weight, seen in signs if seen)


def _is_stranger(phrase: Phrase) -> bool:
    """Whether it is surely a person's name: "Sweet Lou" is, but "the Old West" is not."""
    if not phrase.name or len(phrase.words) < 2 or phrase.is_heros or not is_someone(phrase):
        return False
    described = phrase.head not in phrase.name.casefold().split()
    return (
        described
        or phrase.has("honorifics")
        or phrase.link not in (*WORDS.listing("locative"), "to", "of")
    )


def _is_destination(phrase: Phrase) -> bool:
    """As in "get her over the Wall" or "to the helicopter", but not "to her father"."""
    return phrase.link in ("to", "over", "past") and (
        bool(place_kind(phrase)) or not is_someone(phrase)
    )


def _is_companion(phrase: Phrase) -> bool:
    return phrase.link == "with" and is_someone(phrase) and _is_single(phrase)
