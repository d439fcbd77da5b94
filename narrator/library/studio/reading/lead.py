"""Which of a premise's phrases is the part that the player's hero takes."""

from itertools import pairwise

from narrator.library.studio.reading.kinds import is_crowd, is_monster, is_someone, place_kind
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.words import PLAYER, is_a
from narrator.library.studio.stock import WORDS


def is_first_person(parsed: Parse) -> bool:
    return any(word.casefold() in (*PLAYER, "me", "my", "our", "us") for word in parsed.words)


def find_lead(parsed: Parse, titled: bool) -> Phrase | None:
    """As in "A retired assassin must ...", "I am a cook" or "Nuns versus Ninjas"."""
    found, said = parsed.phrases, [word.casefold() for word in parsed.words]
    if is_first_person(parsed) and not titled:
        ours = [v.at for v in parsed.verbs if v.subject in PLAYER and is_a(v.lemma, "being")]
        return next((e for e in found if e.opener and e.at - len(e.words) - 1 in ours), None)
    sides = [a for a, b in pairwise(found) if b.link in WORDS.listing("against") and not a.after]
    if titled or (sides and not parsed.verbs):
        return next(filter(is_someone, sides), None)
    subjects = [each for each in found if each.does and not each.after and not place_kind(each)]
    for each in subjects:
        at = next(verb.at for verb in parsed.verbs if verb.subject is each)
        bound = is_a(said[at], "obliging") and said[at + 1 : at + 2] == ["to"]
        bound = bound or (each.does[0] == "try" and is_someone(each) and not _is_suspect(each))
        if bound or {"must", "need"} & {*each.does[:3]}:
            return each
    people = [each for each in found if is_someone(each) and not each.is_heros]
    if lead := next((e for e in subjects if _acts_the_hero(e, e in people, parsed)), None):
        return lead
    # Whoever the premise starts with, or else introduces last: "the only hope is a postmistress".
    introduced = (each for each in people if is_a(each.after, "trapping", "being"))
    first = (each for each in (*[e for e in found if e.does][:1], *found[:1]) if each in people)
    return next((e for e in (*first, *introduced) if _is_blameless(e)), None)


def _acts_the_hero(who: Phrase, is_person: bool, parsed: Parse) -> bool:
    """Whether the first thing that they really do is a hero's deed."""
    verb = next((v for v in who.does if not is_a(v, "harmless", "resolving", "scheming")), "")
    objects = [each for each in parsed.phrases if each.after == verb]
    hunts = is_a(verb, "opposing") and any(e.has("villainous", "honorifics") for e in objects)
    robs = is_a(verb, "daring") and not (is_monster(who) or is_crowd(who) or who.name)
    robs = robs or verb == "rob"
    if (
        who.is_heros
        or who.has("menaces")
        or not (is_person or who.name or who.opener in ("a", "an"))
    ):
        return False
    if is_a(verb, "striving") or any(each.link == "against" for each in objects):
        return True
    if hunts or robs:
        return not is_a(who.head, "villainous")
    worthy = is_a(verb, "saving", "undertaking", "opposing") and not is_a(verb, "wronging")
    return worthy and not (_is_suspect(who) or is_crowd(who))


def _is_suspect(who: Phrase) -> bool:
    return is_monster(who) or who.has("villainous")


def _is_blameless(who: Phrase) -> bool:
    """Whether they are neither a wrongdoer nor a victim who is out of the story."""
    fate = (who.after, *who.suffers, *who.words[:-1], *(v for v in who.does if is_a(v, "in peril")))
    lost = any(is_a(verb, "taking", "killing", "in peril") for verb in fate)
    deed = next((verb for verb in who.does if not is_a(verb, "harmless", "resolving")), "")
    # "An assassin refuses a job" is about the assassin, and "Assassins are coming" is not.
    anti_hero = deed and who.opener in ("a", "an") and not is_a(deed, "scheming")
    suspect = any(is_a(word, "villainous") for word in who.words[: -1 if anti_hero else None])
    is_object = who.link not in ("", ",") or (
        who.after and not is_a(who.after, "trapping", "being")
    )
    bystands = is_object or (who.is_name and not who.does)
    return not (lost or bystands or suspect or is_a(deed, "wronging") or is_monster(who))
