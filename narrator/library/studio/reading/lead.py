"""Which of a premise's phrases is the part that the player's hero takes."""

from itertools import pairwise

from narrator.library.studio.reading.kinds import is_beast, is_crowd, is_someone, place_kind
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.words import LIVING, PLAYER, is_a, is_person
from narrator.library.studio.stock import WORDS


def is_first_person(parsed: Parse) -> bool:
    return any(word.casefold() in (*PLAYER, "me", "my", "our") for word in parsed.words)


def find_lead(parsed: Parse, titled: bool) -> Phrase | None:
    """As in "A retired assassin must ...", "I am a cook" or "Nuns versus Ninjas"."""
    found, said = parsed.phrases, [word.casefold() for word in parsed.words]
    if titled:
        sides = (a for a, b in pairwise(found) if b.link in WORDS.listing("against"))
        return next(filter(is_someone, sides), None)
    if is_first_person(parsed):
        ours = [v.at for v in parsed.verbs if v.subject in PLAYER and is_a(v.lemma, "being")]
        return next((e for e in found if e.opener and e.at - len(e.words) - 1 in ours), None)
    if (
        "only one" in " ".join(said)
        and found
        and is_a(found[-1].after, "being")
        and is_someone(found[-1])
    ):
        return found[-1]  # "the only one who can stop them is the postmistress"
    subjects = [each for each in found if each.does and not each.after]
    subjects = [each for each in subjects if not place_kind(each) or is_a(each.head, "teams")]
    for each in subjects:
        at = next(verb.at for verb in parsed.verbs if verb.subject is each)
        bound = is_a(said[at], "obliging") and said[at + 1 : at + 2] == ["to"]
        if bound or {"must", "need"} & {*each.does[:3]}:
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
    suspect = is_beast(who) or any(
        is_a(word, "villainous") for word in who.words if word != "rival"
    )
    objects = [each for each in parsed.phrases if each.after == verb]
    hunts = is_a(verb, "opposing") and any(
        e.has("villainous", "honorifics") and not e.link for e in objects
    )
    robs = verb in ("rob", "steal", "swindle", "hunt") and not is_a(who.head, *LIVING)
    daring = (hunts and not is_a(who.head, "villainous")) or (robs and not suspect)
    daring = daring or any(each.link == "against" for each in objects)
    wronged = not verb and any(is_a(each, "wronging") for each in who.suffers)
    if who.is_heros or wronged or (is_a(verb, "wronging", "in peril") and not daring):
        return False
    heroic = daring or is_a(verb, "striving", "saving", "undertaking", "opposing", "travelling")
    sets_out = heroic and who.opener in ("a", "an")
    if not is_someone(who):  # "a luchador", which no list has
        return sets_out and not who.has("menaces")
    comes_first = who is next(filter(is_someone, parsed.phrases))
    return is_a(verb, "striving") or (heroic and not is_crowd(who)) or (comes_first and not suspect)
