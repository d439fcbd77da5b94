"""Which of a premise's phrases is the villain, the stake or the partner."""

from dataclasses import dataclass, replace
from itertools import pairwise

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, form_of
from narrator.library.studio.reading.kinds import (
    is_beast,
    is_crowd,
    is_group,
    is_single,
    is_someone,
    place_kind,
)
from narrator.library.studio.reading.lead import find_lead, is_first_person
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.places import find_place, is_destination
from narrator.library.studio.reading.words import LIVING, is_a, is_person
from narrator.library.studio.stock import WORDS, stock

_LONGEST_NAME = 60
_SURE = 2  # the least evidence on which a phrase is given a part


@dataclass(frozen=True)
class Roles:
    """The phrase that plays each part, where the evidence for one is enough."""

    lead: Phrase | None  # the part that the player takes
    boss: Phrase | None
    crowd: Phrase | None
    group: Phrase | None  # "the Yakuza"
    menace: Phrase | None  # "the storm"
    stake: Phrase | None
    place: Phrase | None
    partner: Phrase | None
    destination: Phrase | None  # where the stake must be taken
    is_first_person: bool


def find_roles(parsed: Parse, titled: bool) -> Roles:
    """The parts in a premise or a title."""
    lead, found = find_lead(parsed, titled), _with_governors(parsed.phrases, titled)
    if not lead or is_first_person(parsed):  # then "his parrot" is not the hero's
        for each in found:
            each.opener = "the" if each.opener in ("his", "her", "their") else each.opener
    others = [each for each in found if each is not lead and len(each.said()) <= _LONGEST_NAME]
    partner = next((each for each in others if _is_companion(each, parsed)), None)
    others = [each for each in others if each is not partner]
    enemies = sorted(filter(_is_enemy, others), key=_enmity, reverse=True)
    rest = [each for each in others if each not in enemies]
    stake = max((each for each in rest if _dearness(each) >= _SURE), key=_dearness, default=None)
    # Someone worth naming, or a beast that comes first, is the villain if they have no other part.
    named = [each for each in rest if each is not stake and _is_stranger(each)]
    first = [] if titled else [each for each in rest[:1] if each is found[0] and each is not stake]
    named += [each for each in first if is_beast(each) and not each.is_heros]
    boss = next(filter(is_single, (*enemies, *named)), None)
    carried = rest[rest.index(stake) + 1 :] if stake and is_a(stake.after, "carrying") else []
    destination = next(filter(is_destination, carried[:2]), None)
    return Roles(
        lead=lead,
        boss=boss,
        crowd=next((e for e in enemies if is_crowd(e) and not is_a(e.words[0], "anybody")), None),
        group=next(filter(is_group, enemies), None),
        menace=next((each for each in rest if is_a(each.head, "menaces")), None),
        stake=stake,
        place=find_place([each for each in rest if each not in (boss, destination)], parsed),
        partner=partner,
        destination=destination,
        is_first_person=is_first_person(parsed),
    )


def _with_governors(found: list[Phrase], titled: bool) -> list[Phrase]:
    """The phrases, each with what the one before says of it, and any that lie within them."""
    for last, each in pairwise(found):
        # "The murder of X", but not "the thief of Bagdad".
        if each.link == "of" and is_a(last.head, "wrongs") and not is_person(last.head):
            each.suffers.append("murder" if is_a(last.head, "killing") else "steal")
        elif each.link == "of" and place_kind(each) and not (each.name and last.has("groups")):
            each.link = "in"
        elif each.link == "of" and titled and is_a(last.head, "onslaughts"):
            each.link = "against"
        elif is_a(each.after, "being") and not each.link and each.has("villainous") and last.does:
            if is_single(each):  # "the mayor is a vampire"
                each.words, each.name = [each.head, *last.words], last.name
            last.link, each.link = "as", "against"
    return [part for each in found if each.link != "as" for part in (*_within(each), each)]


def _within(phrase: Phrase) -> list[Phrase]:
    """The owner in "X's killer" or "X's army", or the city in "a Paris cop"."""
    owner = phrase.owner
    if not owner:
        names = [w for w in phrase.words[:-1] if w[0].isupper() and is_a(w, "name region")]
        return [Phrase(names[:1], name=names[0], link="of")] if names and not phrase.name else []
    if is_a(phrase.head, "wrongs") and not owner.name:
        phrase.owner, phrase.opener = None, "the"
        return [replace(owner, after="avenge", link="")]
    if is_someone(owner) and owner.name and not is_single(phrase):
        return [replace(owner, link="against")]
    return [owner] if phrase.link in ("from", "against") and not owner.is_heros else []


def _enmity(phrase: Phrase) -> int:
    """The evidence that this is who the hero is up against."""
    direct, dear = (
        phrase.link in ("", "on"),
        phrase.is_heros and is_a(phrase.head, "kin", "animals"),
    )
    wrongs = any(is_a(verb, "wronging", "scheming", "opposing") for verb in phrase.does)
    acts = any(not is_a(verb, "in peril", "harmless", "saving") for verb in phrase.does)
    opposed, villainous = direct and is_a(phrase.after, "opposing"), phrase.has("villainous")
    against = phrase.link in WORDS.listing("against")
    horde = is_crowd(phrase) and (phrase.head in stock("crews") or is_a(phrase.head, *LIVING))
    signs = [
        (4, wrongs or against),
        (1 if is_a(phrase.after, "wronging") else 3, opposed),
        (3, phrase.link in ("from", "by") and not dear),
        (2, phrase.link == "to" and phrase.after in ("belong", "owe")),
        (2, acts and not dear),
        (2, villainous),
        (1, bool(phrase.name)),
        (1, is_a(phrase.head, "agents", "beings", "groups")),
        (2, horde and not (phrase.after and not phrase.link)),
        (
            -3,
            direct
            and is_a(phrase.after, "saving", "wronging")
            and not (opposed or acts or villainous),
        ),
        (-5, is_a(phrase.head, "innocents") and not (villainous or against)),
        (-3, any(is_a(verb, "wronging") for verb in phrase.suffers) and not villainous),
        (-9, phrase.head == "dead" or (direct and is_a(phrase.after, "guarding"))),
    ]
    return sum(weight for weight, seen in signs if seen)


def _is_enemy(phrase: Phrase) -> bool:
    named_side = phrase.link in WORDS.listing("against") and phrase.words[-1].istitle()
    return _enmity(phrase) >= _SURE and (is_someone(phrase) or named_side)


def _dearness(phrase: Phrase) -> int:
    """The evidence that this is what the film is fought over."""
    direct, is_someones = phrase.link in ("", "for"), phrase.is_heros or bool(phrase.owner)
    signs = [
        (4, direct and is_a(phrase.after, "saving")),
        (3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "saving")),
        (4, any(is_a(verb, "wronging") for verb in phrase.suffers)),
        (3, any(is_a(verb, "in peril") for verb in (*phrase.does, *phrase.suffers))),
        (5, phrase.has("remedies")),
        (2, is_someones and is_a(phrase.head, "kin", "animals")),
        (2, is_a(phrase.head, "treasures") or phrase.has("kidnapped")),
        (1, phrase.is_heros),
        (-1, bool(place_kind(phrase))),
        (-9, phrase.after == "get" and not (phrase.opener or phrase.name or is_crowd(phrase))),
        (-9, is_a(phrase.head, "abstract", "wrongs", "in peril", "menaces", "styles", "anybody")),
        (-9, place_kind(phrase) == "event" or form_of(phrase.head) is Form.PAST),
    ]
    return sum(weight for weight, seen in signs if seen)


def _is_stranger(phrase: Phrase) -> bool:
    """Whether it is surely a person's name: "Sweet Lou" is, but "the Old West" is not."""
    if not phrase.name or len(phrase.words) < 2 or phrase.is_heros or not is_someone(phrase):
        return False
    elsewhere = phrase.link in (*WORDS.listing("locative"), "to", "of") or not (
        phrase.after or phrase.does
    )
    return not phrase.is_name or phrase.has("honorifics") or not elsewhere


def _is_companion(phrase: Phrase, parsed: Parse) -> bool:
    """As in "with a talking cat", but not "off with my son" or "with a patrol behind them"."""
    around = {grammar.word_at(parsed.words, phrase.at + n) for n in (1, -len(phrase.words) - 2)}
    beside = phrase.link == "with" and not (phrase.does or around & WORDS.listing("apart"))
    talks = phrase.has("talking") or not (is_beast(phrase) or phrase.has("speechless"))
    willing = talks and is_someone(phrase) and is_single(phrase) and not phrase.has("villainous")
    return willing and (beside or phrase.link == "and")
