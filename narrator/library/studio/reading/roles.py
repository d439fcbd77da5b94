"""Which of a premise's phrases is the villain, the stake or the partner.

A phrase gets a part only where the sentence says so. Being mentioned, or doing something, is not
enough: a stand-in is better than the wrong noun.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from narrator.language.retelling import grammar
from narrator.language.word_table import look_up
from narrator.library.studio.reading.kinds import (
    is_beast,
    is_crowd,
    is_group,
    is_single,
    is_someone,
    looks_bad,
    place_kind,
)
from narrator.library.studio.reading.lead import find_lead, is_first_person
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.places import find_place, is_destination
from narrator.library.studio.reading.words import LIVING, is_a, is_person
from narrator.library.studio.stock import WORDS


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
    topics: list[Phrase]  # whatever else is worth a mention, the most striking first
    is_first_person: bool

    @property
    def enemy(self) -> Phrase | None:
        return self.boss or self.crowd or self.group


def find_roles(parsed: Parse, titled: bool) -> Roles:
    """The parts in a premise or a title."""
    lead, found = find_lead(parsed, titled), _with_governors(parsed.phrases, titled)
    if not lead or is_first_person(parsed):  # then "his parrot" is not the hero's
        for each in found:
            each.opener = "the" if each.opener in ("his", "her", "their") else each.opener
    others = [each for each in found if each is not lead and each.is_sound]
    partner = next((each for each in others if _is_companion(each, parsed)), None)
    others = [each for each in others if each is not partner]
    enemies = sorted(filter(_enmity, others), key=_enmity, reverse=True)
    deeds = {verb for each in enemies for verb in each.does}
    # Whoever an enemy kills is a victim, unless they are monstrous too.
    enemies = [e for e in enemies if e.link or e.does or e.after not in deeds or looks_bad(e)]
    rest = [each for each in others if each not in enemies]
    stake = max(filter(_dearness, rest), key=_dearness, default=None)
    carried = rest[rest.index(stake) + 1 :] if stake and is_a(stake.after, "carrying") else []
    destination = next(filter(is_destination, carried[:2]), None)
    place = find_place([each for each in rest if each is not destination], parsed, titled)
    spare = [e.owner if e.owner and not _rarity(e) else e for e in rest if e is not place]
    return Roles(
        lead=lead if lead and lead.is_sound else None,
        boss=next(filter(is_single, enemies), None),
        crowd=next((e for e in enemies if is_crowd(e) and not is_a(e.words[0], "anybody")), None),
        group=next(filter(is_group, enemies), None),
        menace=next((each for each in rest if _is_menace(each, parsed)), None),
        stake=stake,
        place=place,
        partner=partner,
        destination=destination,
        topics=sorted(filter(_rarity, spare), key=_rarity, reverse=True),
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
            each.link = "of" if is_a(each.head, "treasures") else "against"
        elif is_a(each.after, "being") and is_a(each.head, "in peril"):  # "she is the next victim"
            last.suffers.append(each.head)
        elif is_a(each.after, "being") and not each.link and last.does and looks_bad(each):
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
    if is_someone(owner) and owner.name and is_someone(phrase) and not is_single(phrase):
        return [replace(owner, link="against")]
    if phrase.link in ("from", "against") and not owner.is_heros:
        return [owner]
    return [replace(owner, after="", link="")] if looks_bad(owner) and not phrase.does else []


def _enmity(phrase: Phrase) -> int:
    """How plainly the premise says that the hero is up against this; 0 if it does not."""
    done_to, someone = phrase.after if phrase.link in ("", "with") else "", is_someone(phrase)
    bad, dear = looks_bad(phrase), phrase.is_heros and is_a(phrase.head, "kin", "animals")
    wrongs = any(is_a(verb, "wronging", "opposing") for verb in phrase.does)
    wronged = is_a(done_to, "taking", "killing") and not is_a(done_to, "opposing")
    wronged = wronged or any(is_a(verb, "taking", "killing") for verb in phrase.suffers)
    named = phrase.words[-1].istitle() and not is_a(phrase.head, "abstract", "menaces", "worlds")
    someone = someone or (named and is_a(done_to, "duelling") and not place_kind(phrase))
    if phrase.link in WORDS.listing("against"):
        return 5 * bool(someone or phrase.name or named or phrase.head == "people")
    # After "and", it shares the part of whoever came before.
    friendly = is_a(done_to, "guarding", "befriending") or (phrase.link == "and" and not wrongs)
    harmless = is_a(phrase.head, "innocents", "in peril") and not phrase.has("villainous")
    if friendly or harmless or not someone or (wronged and not wrongs):
        return 0
    pulls_away = is_a(phrase.after, "saving", "fleeing") and not is_a(phrase.after, "everyday")
    signs = [
        (4, wrongs),
        (3, is_a(done_to, "opposing") and not dear),
        (3, phrase.link == "by" and is_a(phrase.after, "wronging", "opposing")),
        (3, phrase.link == "from" and pulls_away and not dear),
        (2, phrase.link == "to" and phrase.after in ("belong", "owe")),
        (2, bad or (is_a(done_to, "rousing") and is_a(phrase.head, *LIVING))),
    ]
    seen = sum(weight for weight, holds in signs if holds)
    return seen and seen + bool(phrase.name)


def _dearness(phrase: Phrase) -> int:
    """How plainly the premise says that the film is fought over this; 0 if it does not."""
    done_to = phrase.after if phrase.link in ("", "for") else ""
    lists = ("abstract", "wrongs", "in peril", "menaces", "styles", "anybody")
    if is_a(phrase.head, *lists) or place_kind(phrase) == "event":
        return 0
    kin = is_a(phrase.head, "kin", "animals") and (phrase.is_heros or bool(phrase.owner))
    prized = kin or is_a(phrase.head, "treasures")
    fate = (done_to, *phrase.suffers)
    signs = [
        (4, is_a(done_to, "saving") and (prized or not is_a(done_to, "everyday"))),
        (4, any(is_a(verb, "taking") for verb in fate) and (kin or done_to != "take")),
        (4, done_to == "take" and (phrase.is_heros or bool(phrase.owner))),
        (3, any(is_a(verb, "killing") for verb in fate) and is_someone(phrase)),
        (3, any(is_a(verb, "in peril") for verb in (*phrase.does, *phrase.suffers))),
        (5, is_a(phrase.head, "remedies")),
        (2, phrase.has("kidnapped")),
    ]
    seen = sum(weight for weight, holds in signs if holds)
    return seen and seen + prized - bool(place_kind(phrase))


def _is_menace(phrase: Phrase, parsed: Parse) -> bool:
    before = grammar.word_at(parsed.words, phrase.at - len(phrase.words) - 1)
    return is_a(phrase.head, "menaces") and before not in ("after", "since")


def _rarity(phrase: Phrase) -> float:
    """How striking it is; 0 unless it is surely a noun phrase for something definite."""
    entry, lists = look_up(phrase.head), ("abstract", "days", "anybody", "wrongs", "worlds")
    marked = phrase.opener in ("a", "an", "the") or phrase.is_heros or phrase.owner
    noun = phrase.name or entry.role == "n" or (marked and entry.traits and "n" in entry.role)
    noun = noun and not (phrase.words[1:] and grammar.form_of(phrase.head))  # "the house change"
    vague = is_a(phrase.head, *lists) or phrase.has("numbers") or is_a(phrase.after, "being")
    definite = noun and not vague and (marked or phrase.name or is_crowd(phrase))
    return (entry.traits.get("rare", 1) + len(phrase.words) / 4) if definite else 0


def _is_companion(phrase: Phrase, parsed: Parse) -> bool:
    """As in "with a talking cat", but not "off with my son" or "with a patrol behind them"."""
    around = {grammar.word_at(parsed.words, phrase.at + n) for n in (1, -len(phrase.words) - 2)}
    beside = phrase.link == "with" and not (phrase.does or around & WORDS.listing("apart"))
    talks = phrase.has("talking") or not (is_beast(phrase) or phrase.has("speechless"))
    willing = talks and is_someone(phrase) and is_single(phrase) and not phrase.has("villainous")
    return willing and (beside or phrase.link == "and")
