"""Which of a premise's phrases is the part that the player's hero takes."""

from itertools import pairwise

from narrator.library.studio.reading.kinds import (
    is_crowd,
    is_monster,
    is_someone,
    looks_bad,
    place_kind,
)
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
        bound = bound or (each.does[0] == "try" and is_someone(each) and not looks_bad(each))
        if bound or {"must", "need"} & {*each.does[:3]}:
            return each
    people = [each for each in found if is_someone(each) and not each.is_heros]
    able = [e for e in subjects if e in people or e.name or e.opener in ("a", "an")]
    if lead := next((e for e in able if _acts_the_hero(e, parsed)), None):
        return lead
    # Whoever the premise starts with, or else introduces last: "the only hope is a postmistress".
    introduced = (each for each in people if is_a(each.after, "trapping", "being"))
    first = (
        each
        for each in (*[e for e in found if e.does][:1], *found[:1])
        if each in people and not each.after
    )
    return next((e for e in (*first, *introduced) if _is_blameless(e)), None)


def _acts_the_hero(who: Phrase, parsed: Parse) -> bool:
    """Whether the first thing that they really do is a hero's deed."""
    verb = next((v for v in who.does if not is_a(v, "harmless", "resolving", "scheming")), "")
    if is_a(verb, "striving") or any(
        e.after == verb and e.link == "against" for e in parsed.phrases
    ):
        return True
    daring = verb in ("rob", "swindle") or (
        is_a(verb, "daring") and not (is_crowd(who) or who.name)
    )
    worthy = is_a(verb, "saving", "undertaking", "opposing") and not is_a(verb, "wronging")
    objects = (each for each in parsed.phrases if each.after == verb)
    hunts = is_a(verb, "opposing") and any(e.has("villainous", "honorifics") for e in objects)
    suspect = is_a(who.head, "villainous") if hunts else looks_bad(who)  # "a vampire hunter"
    return (hunts or daring or (worthy and not is_crowd(who))) and not suspect


def _is_blameless(who: Phrase) -> bool:
    """Whether they are neither a wrongdoer nor a victim who is out of the story."""
    fate = (who.after, *who.suffers, *who.words[:-1], *(v for v in who.does if is_a(v, "in peril")))
    lost = any(is_a(verb, "taking", "killing", "in peril") for verb in fate)
    deed = next((verb for verb in who.does if not is_a(verb, "harmless", "resolving")), "")
    # "An assassin refuses a job" is about the assassin, and "Assassins are coming" is not.
    anti_hero = deed and who.opener in ("a", "an") and not is_a(deed, "scheming")
    suspect = any(is_a(word, "villainous") for word in who.words[: -1 if anti_hero else None])
    bystands = who.link not in ("", ",") or (who.is_name and not who.does)
    return not (lost or bystands or suspect or is_a(deed, "wronging") or is_monster(who))
