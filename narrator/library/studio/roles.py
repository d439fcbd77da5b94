"""Which of a premise's phrases is the hero, the villain, the stake, the place or the partner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from narrator.language.inflection import singular
from narrator.language.retelling import grammar
from narrator.library.studio.phrases import LIVING, PLAYER, Parse, Phrase, is_a, is_person
from narrator.library.studio.stock import WORDS, first_list, stock

_LONGEST_NAME = 60
_SURE = 2  # the least evidence on which a phrase is given a part
_BEING = ("am", "are", "is", "was", "play")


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
    lead = _challenger(parsed) if titled else _protagonist(parsed)
    found = _with_governors(parsed.phrases, titled)
    theirs = lead and not _is_first_person(parsed)
    for each in found:  # "his parrot" is the hero's only if there is a "he" to be the hero
        each.opener = (
            "the" if each.opener in ("his", "her", "their") and not theirs else each.opener
        )
    others = [each for each in found if each is not lead and len(each.said()) <= _LONGEST_NAME]
    partner = next((each for each in others if _is_companion(each, parsed)), None)
    others = [each for each in others if each is not partner]
    if partner and (is_beast(partner) or partner.has("speechless")) and not partner.has("talking"):
        partner = None  # a partner has a great deal to say
    enemies = sorted(filter(_is_enemy, others), key=_enmity, reverse=True)
    rest = [each for each in others if each not in enemies]
    stake = _best(rest, _dearness)
    # Someone who was worth naming, and has no other part, is most likely the villain.
    named = [each for each in rest if each is not stake and _is_stranger(each)]
    boss = next(filter(_is_single, (*enemies, *named)), None)
    carried = rest[rest.index(stake) + 1 :] if stake and is_a(stake.after, "carrying") else []
    destination = next(filter(_is_destination, carried[:2]), None)
    crowd = next((e for e in enemies if is_crowd(e) and not is_a(e.head, "anybody")), None)
    places = [each for each in others if each not in (*enemies, boss, destination)]
    # A building is nearer than the city that it is in.
    sites = [each for each in places if place_kind(each) not in ("region", "land")]
    return Roles(
        lead=lead,
        boss=boss,
        crowd=crowd,
        group=next(filter(_is_group, enemies), None),
        menace=next(filter(_is_menace, rest), None),
        stake=stake,
        place=_best(sites, _placeness) or _best(places, _placeness) or _workplace(parsed.phrases),
        partner=partner,
        destination=destination,
        is_first_person=_is_first_person(parsed),
    )


def _best(found: Sequence[Phrase], score: Callable[[Phrase], int]) -> Phrase | None:
    best = max(found, key=score, default=None)
    return best if best and score(best) >= _SURE else None


def _with_governors(found: list[Phrase], titled: bool) -> list[Phrase]:
    """The phrases, each with what the one before says of it, and any that lie within them."""
    for last, each in pairwise(found):
        # "The murder of X", but not "the thief of Bagdad".
        from_there = is_person(last.head) and not (each.opener or each.owner)
        if each.link == "of" and is_a(last.head, "wrongs") and not from_there:
            each.suffers.append("murder" if is_a(last.head, "killing") else "steal")
        elif each.link == "of" and _is_where(each, last) and not is_a(last.head, "groups"):
            each.link = "in"
        elif (each.link == "of" and titled and is_a(last.head, "onslaughts")) or (
            each.link == "on" and is_a(last.head, "shape revenge")
        ):
            each.link = "against"
        elif each.link == "of" and is_a(last.head, "spirits"):  # "the ghost of my father"
            each.link = "as"
        elif each.after in _BEING and not each.link and each.has("villainous") and last.does:
            if _is_single(each):  # "the mayor is a vampire"
                each.words, each.name = [each.head, *last.words], last.name
            last.link, each.link = "as", "against"
    return [part for each in found if each.link != "as" for part in (*_within(each), each)]


def _is_where(phrase: Phrase, whose: Phrase) -> bool:
    """Whether "of X" gives a place: "through the canals of Suzhou", not "in the lair of Wu"."""
    scenery = whose.link in WORDS.listing("locative") and not place_kind(whose)
    return bool(place_kind(phrase)) or (scenery and phrase.is_name)


def _within(phrase: Phrase) -> list[Phrase]:
    """The owner in "X's killer" or "X's lair", or the city in "a Paris cop"."""
    owner = phrase.owner
    if not owner:
        names = [w for w in phrase.words[:-1] if w[0].isupper() and is_a(w, "name region")]
        names = [name for name in names if not is_a(name, "place wild")]  # "the Arctic ice"
        return [Phrase(names[:1], name=names[0], link="of")] if names and not phrase.name else []
    if is_a(phrase.head, "wrongs") and not owner.has("villainous"):
        phrase.owner, phrase.opener = None, "the"
        return [replace(owner, after="avenge", link="")]
    notable = is_someone(owner) and (owner.name or owner.has("villainous"))
    if notable and (not _is_single(phrase) or is_a(phrase.after, "opposing")):
        return [replace(owner, link="against")]
    owns_lair = (notable and place_kind(phrase)) or phrase.link in ("from", "against")
    return [owner] if owns_lair and not owner.is_heros else []


def _workplace(found: Sequence[Phrase]) -> Phrase | None:
    """The lighthouse of "a lighthouse keeper", or the village of "our village's well"."""
    for each in found:
        before = [
            word
            for word in map(str.casefold, each.words[:-1])
            if not each.name and word not in (each.head, "street")
        ]
        for place in (each.owner, *(Phrase([word]) for word in before)):
            if place and first_list("place", {place.head}) not in ("", "wild", "road"):
                return replace(place, opener="the")
    trades = WORDS.pairs("workplaces")
    return next(
        (Phrase([trades[w]], "the") for e in found[:1] if (w := singular(e.head)) in trades), None
    )


def _is_first_person(parsed: Parse) -> bool:
    return any(word.casefold() in (*PLAYER, "me", "my", "our") for word in parsed.words)


def _challenger(title: Parse) -> Phrase | None:
    """The first side in "X versus Y", if it is somebody."""
    sides = (a for a, b in pairwise(title.phrases) if b.link in WORDS.listing("against"))
    return next(filter(is_someone, sides), None)


def _protagonist(parsed: Parse) -> Phrase | None:
    """The part that the player's hero takes: "A retired assassin must ...", "I am a cook"."""
    found = parsed.phrases
    said = [word.casefold() for word in parsed.words]
    if _is_first_person(parsed):
        ours = [v.at for v in parsed.verbs if v.subject in PLAYER and v.lemma in _BEING]
        ours += [at + 1 for at, word in enumerate(said) if said[at : at + 2] == ["me", ","]]
        return next((e for e in found if e.opener and e.at - len(e.words) - 1 in ours), None)
    if (
        "only one" in " ".join(said)
        and found
        and found[-1].after in _BEING
        and is_someone(found[-1])
    ):
        return found[-1]  # "the only one who can stop them is the postmistress"
    subjects = [each for each in found if each.does and not each.after]
    subjects = [each for each in subjects if not place_kind(each) or is_a(each.head, "teams")]
    for each in subjects:
        at = next(verb.at for verb in parsed.verbs if verb.subject is each)
        obliged = bool({"must", "need"} & {*each.does[:3]}) or "hire" in each.suffers
        obliged = obliged or " ".join(said[at : at + 2]) in ("has to", "have to")
        obliged = obliged or (is_a(said[at], "vowing") and "to" in said[at + 1 : at + 3])
        if obliged or ("only" in said[: each.at][-4:] and is_someone(each)):
            return each
    if lead := next((each for each in subjects if _acts_the_hero(each, parsed)), None):
        return lead
    # Whoever the premise starts with, or traps, if it has no other use for them.
    first = next(filter(is_someone, (each.owner or each for each in found)), None)
    for each in filter(None, (first, *(e for e in found if is_a(e.after, "trapping")))):
        lost = any(is_a(verb, "taking", "killing") for verb in (each.after, *each.suffers))
        guilty = each.has("villainous") or any(is_a(verb, "wronging") for verb in each.does)
        if each.opener in ("a", "an") and is_person(each.head) and not (lost or guilty):
            return each
    return None


def _acts_the_hero(who: Phrase, parsed: Parse) -> bool:
    """Whether the first thing that they really do is a hero's deed, or at least no villain's."""
    verb = next((v for v in who.does if not is_a(v, "harmless", "resolving", "scheming")), "")
    done = any(v.subject is who and v.form is grammar.Form.PAST for v in parsed.verbs[:2])
    suspect = any(is_a(word, "villainous") for word in who.words if word != "rival")
    suspect = suspect or (is_beast(who) and (is_crowd(who) or who.does[0] in _BEING))
    if _is_swarm(who):
        return False
    objects = [each for each in parsed.phrases if each.after == verb and not each.link]
    hunts = is_a(verb, "opposing") and any(each.has("villainous", "honorifics") for each in objects)
    robs = verb in ("rob", "steal", "swindle", "hunt") and not (suspect or is_a(who.head, *LIVING))
    daring = (hunts or robs) and not (done or is_a(who.head, "villainous"))
    daring = daring or any(e.after == verb and e.link == "against" for e in parsed.phrases)
    wronged = not verb and any(is_a(each, "wronging") for each in who.suffers)
    if who.is_heros or wronged or (is_a(verb, "wronging", "in peril") and not daring):
        return False
    heroic = daring or is_a(verb, "striving", "saving", "undertaking", "opposing", "travelling")
    sets_out = heroic or any(is_a(each, "saving", "undertaking") for each in who.does)
    sets_out = sets_out or (bool(verb) and is_a(who.does[0], "travelling", "intending"))
    if not is_someone(who):  # "a luchador", which no list has
        return sets_out and who.opener in ("a", "an") and not who.has("menaces")
    comes_first = who is next(filter(is_someone, parsed.phrases))
    comes_first = comes_first and not (done and who.does[0] in ("has", "have"))  # it is the cause
    if who.opener == "the" and who is not parsed.phrases[0]:
        comes_first = comes_first and not is_a(who.head, "agents", "honorifics")
    if any(is_a(each, "killing", "taking") for each in who.suffers) and not heroic:
        return False
    strives = is_a(verb, "striving") or (heroic and not is_crowd(who))
    return strives or ((comes_first or (sets_out and who.opener in ("a", "an"))) and not suspect)


def is_someone(phrase: Phrase) -> bool:
    """Whether it is a person, a beast or a body of them, rather than a thing or a place."""
    if phrase.alias or is_a(phrase.head, "menaces"):
        return False
    titled = phrase.name and is_a(phrase.name.split()[0], "honorifics")
    does_wrong = phrase.link in ("from", "by") or any(is_a(v, "wronging") for v in phrase.does)
    named = phrase.name and (not phrase.opener or does_wrong)
    common = is_person(phrase.head) and not is_a(phrase.head, "abstract", "treasures")
    living = is_a(phrase.head, *LIVING, "kin", "honorifics", "innocents")
    group = is_a(phrase.head, "groups")
    living = living or phrase.head in stock("crews") or _is_swarm(phrase)
    return bool(titled or living or ((named or common or group) and not place_kind(phrase)))


def _is_swarm(phrase: Phrase) -> bool:
    """Whether it is many of something that does violence, though no list knows it: "nanobots"."""
    return (
        is_crowd(phrase)
        and not is_person(phrase.head)
        and any(is_a(v, "ravaging") for v in phrase.does)
    )


def is_beast(phrase: Phrase) -> bool:
    """Whether it is an animal or a monster, as a loan shark and Black Dragon are not."""
    human = is_a(phrase.head, "honorifics", "agents", "anybody") or "loan" in phrase.words
    nickname = phrase.is_name and not phrase.opener
    return is_a(phrase.head, "beasts", "animals") and not (human or nickname)


def is_crowd(phrase: Phrase) -> bool:
    many = grammar.is_plural(phrase.head) or phrase.head == "undead" or phrase.opener == "every"
    one_name = phrase.name and not phrase.opener  # "Crassus"
    return many and not is_a(phrase.head, "groups") and not (one_name and not phrase.has(*LIVING))


def _is_single(phrase: Phrase) -> bool:
    return not is_crowd(phrase) and not _is_group(phrase)


def _is_group(phrase: Phrase) -> bool:
    named_office = phrase.link in WORDS.listing("against") and bool(place_kind(phrase))
    return named_office or is_a(phrase.head, "groups") or (phrase.is_many and not is_crowd(phrase))


def _enmity(phrase: Phrase) -> int:
    """The evidence that this is who the hero is up against."""
    direct, dear = phrase.link in ("", "on"), phrase.is_heros and is_a(phrase.head, "kin")
    wrongs = any(is_a(verb, "wronging", "scheming", "opposing") for verb in phrase.does)
    acts = any(not is_a(verb, "in peril", "harmless") for verb in phrase.does)
    helps = any(is_a(verb, "saving") for verb in phrase.does) and not wrongs
    horde = is_crowd(phrase) and (phrase.head in stock("crews") or is_a(phrase.head, *LIVING))
    signs = [
        (4, phrase.link in WORDS.listing("against")),
        (3, direct and is_a(phrase.after, "opposing") and not is_a(phrase.after, "wronging")),
        (1, direct and is_a(phrase.after, "opposing") and is_a(phrase.after, "wronging")),
        (2, direct and phrase.after == "hunt"),
        (3, phrase.link in ("from", "by") and not dear),
        (4, phrase.link == "from" and dear and is_a(phrase.after, "saving")),
        (4, wrongs),
        (2, phrase.link == "to" and phrase.after in ("belong", "owe")),
        (2, acts and not (dear or helps)),
        (2, phrase.has("villainous")),
        (1, bool(phrase.name)),
        (1, is_a(phrase.head, "agents", "beings", "groups")),
        (2, horde and not (phrase.after and not phrase.link)),
        (
            -3,
            direct
            and is_a(phrase.after, "saving")
            and not (wrongs or acts or phrase.has("villainous")),
        ),
        (-3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "opposing")),
        (-2, dear and not phrase.does),
        (-5, bool(phrase.owner and phrase.owner.is_heros) and not wrongs and not phrase.after),
        (-5, is_a(phrase.head, "innocents") and not phrase.has("villainous")),
        (-3, any(is_a(v, "wronging") for v in phrase.suffers) and not phrase.has("villainous")),
        (-9, phrase.head == "dead" or (direct and is_a(phrase.after, "guarding"))),
    ]
    return sum(weight for weight, seen in signs if seen)


def _is_enemy(phrase: Phrase) -> bool:
    opposed = phrase.link in WORDS.listing("against") and not is_a(phrase.head, "abstract")
    return _enmity(phrase) >= _SURE and (
        is_someone(phrase) or (opposed and phrase.words[-1].istitle())
    )


def _is_menace(phrase: Phrase) -> bool:
    """A storm, or any other thing that does harm but cannot be fought."""
    harms = not is_someone(phrase) and any(is_a(verb, "killing", "plots") for verb in phrase.does)
    return (harms or is_a(phrase.head, "menaces")) and "was" not in phrase.does


def _dearness(phrase: Phrase) -> int:
    """The evidence that this is what the film is fought over."""
    direct, is_someones = phrase.link in ("", "for"), phrase.is_heros or bool(phrase.owner)
    signs = [
        (4, direct and is_a(phrase.after, "saving") and "dead" not in phrase.words),
        (3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "saving")),
        (4, any(is_a(verb, "wronging") for verb in phrase.suffers)),
        (3, any(is_a(verb, "in peril") for verb in (*phrase.does, *phrase.suffers))),
        (2, phrase.has("kidnapped")),
        (5, phrase.has("remedies")),
        (2, is_someones and is_a(phrase.head, "kin", "animals")),
        (
            9,
            direct
            and is_a(phrase.after, "carrying")
            and len(phrase.words) > 1
            and is_a(phrase.head, "abstract"),
        ),
        (
            -9,
            phrase.after == "get"
            and not phrase.opener
            and not phrase.name
            and not is_crowd(phrase),
        ),
        (
            2,
            is_a(phrase.head, "treasures")
            and bool(phrase.words[1:] or phrase.link or phrase.owner),
        ),
        (1, phrase.is_heros),
        (2, direct and phrase.after == "want" and phrase.opener != "a" and not is_someone(phrase)),
        (-1, bool(place_kind(phrase))),
        (-9, is_a(phrase.head, "abstract", "wrongs", "in peril", "menaces", "styles", "anybody")),
        (-9, place_kind(phrase) == "event" or grammar.form_of(phrase.head) is grammar.Form.PAST),
    ]
    return sum(weight for weight, seen in signs if seen)


def place_kind(phrase: Phrase) -> str:
    """The kind of place that it is, as in places.toml, or "region" for a known name; else ""."""
    if phrase.name and is_a(phrase.words[0], "honorifics"):
        return ""
    last, within = phrase.words[-1].casefold(), phrase.link in (*WORDS.listing("locative"), "to")
    heads = {phrase.head, singular(phrase.head)}
    kind = first_list("place", heads) or (not phrase.name and first_list("noun", heads))
    if phrase.name and (within or phrase.link == "from" or is_a(phrase.after, "travelling")):
        # "the Hotel Morpheus", "Mount Hua"
        kind = kind or first_list("place", {phrase.words[0].casefold()})
    if kind or is_a(last, *LIVING):
        return kind or ""
    # Many a town is someone's name too, or a common word.
    may_be_named = within or phrase.link == "of" or len(phrase.words) > 1 or bool(phrase.after)
    may_be_named = may_be_named if phrase.words[-1].istitle() else within and not phrase.opener
    known = "region" if first_list("named", {last}) else first_list("name", {last})
    return known if may_be_named else ""


def _placeness(phrase: Phrase) -> int:
    kind, within = place_kind(phrase), phrase.link in WORDS.listing("locative")
    if not kind:
        is_free = not phrase.has("honorifics", "abstract", "menaces", *LIVING)
        arrives = phrase.link in ("to", "into") and is_a(phrase.after, "travelling")
        is_named = phrase.words[-1].istitle() and (
            arrives or phrase.link in ("in", "at", "aboard", "out of")
        )
        shut_in = phrase.link == "in" and is_a(phrase.after, "trapping")
        is_site = shut_in or phrase.link in ("at", "aboard", "inside")
        is_site = is_site and phrase.opener in ("a", "an")
        return (
            _SURE if is_free and (is_named or is_site) and not grammar.is_person(phrase.head) else 0
        )
    signs = [
        (2, within or (not phrase.link and is_a(phrase.after, "travelling"))),
        (1, kind not in ("region", "land", "event", "water")),
        (1, not phrase.link and is_a(phrase.after, "wronging") and kind not in ("wild", "castle")),
        (-3, phrase.head == "moon" and ("rise" in phrase.does or "full" in phrase.words)),
        (-2, is_a(phrase.head, "vague places") and len(phrase.words) == 1),
        (-2, phrase.link == "from" and phrase.after in ("come", "return", "arrive", "is", "am")),
        (-2, phrase.link in ("between", "with", "about") or phrase.opener == "every"),
        (-3, grammar.is_plural(phrase.head) and kind in ("town", "ship", "house", "shop")),
        (-2, phrase.link == "of" and kind not in ("region", "land")),
        (3, kind == "event" and phrase.after in ("win", "enter")),
        (-2, phrase.after in ("has", "have") and not phrase.link),
        (-2, phrase.link == "to" and not is_a(phrase.after, "travelling")),
        (-4, any(is_a(verb, "razing") for verb in (phrase.after, *phrase.suffers)) and not within),
    ]
    return _SURE + sum(weight for weight, seen in signs if seen)


def _is_stranger(phrase: Phrase) -> bool:
    """Whether it is surely a person's name: "Sweet Lou" is, but "the Old West" is not."""
    if not phrase.name or len(phrase.words) < 2 or phrase.is_heros or not is_someone(phrase):
        return False
    elsewhere = phrase.link in (*WORDS.listing("locative"), "to", "of") or not phrase.after
    return not phrase.is_name or phrase.has("honorifics") or not elsewhere


def _is_destination(phrase: Phrase) -> bool:
    """As in "get her over the Wall" or "to the helicopter", but not "to her father"."""
    is_somewhere = phrase.opener == "the" and not is_a(phrase.head, "abstract")
    if phrase.link == "over" and place_kind(phrase):
        return False  # the mountains are on the way
    return phrase.link in ("to", "over") and (
        bool(place_kind(phrase)) or (is_somewhere and not is_someone(phrase))
    )


def _is_companion(phrase: Phrase, parsed: Parse) -> bool:
    """As in "with a talking cat", but not "off with my son" or "with a patrol behind them"."""
    around = {grammar.word_at(parsed.words, phrase.at + n) for n in (1, -len(phrase.words) - 2)}
    beside = phrase.link == "with" and not (phrase.does or around & WORDS.listing("apart"))
    beside = beside and not phrase.has("villainous")
    return (beside or phrase.link == "and") and is_someone(phrase) and _is_single(phrase)
