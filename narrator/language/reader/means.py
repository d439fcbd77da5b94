"""Works out what an action is done with, among all the weapons that its words mention."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrator.language import lexicon
from narrator.language.lexicon import Found, entries
from narrator.language.things import definite

PEACEFUL = ("flee", "trick", "awe", "foil")  # foil: the foes are left to defeat themselves
BODILY = ("fist", "foot", "grapple", "claw")
_SCENERY = ("heavy", "improvised", "cord")  # a weapon only when someone wields it
_HANDLING = ("wield", "thrown", "attack", "foot", "blunt", "point", "gun", "grapple")
_NOT_A_THING = ("weapon", "abstract", "part", "person", "verb")
# The classes of weapon that each kind of verb could be done with.
_DONE_WITH = {
    "edge": ("edge", "point", "claw"),
    "point": ("point", "edge"),
    "gun": ("gun", "bow", "beam"),
    "blunt": ("blunt", "chain", "improvised"),
    "thrown": ("thrown",),
    "attack": ("edge", "point", "blunt", "chain"),
}


class Means(NamedTuple):
    kind: str
    name: str = ""
    stated: bool = False  # the player named it


class _Mention(NamedTuple):
    score: int  # how surely the hero is using it
    at: int
    kind: str
    name: str


def find_means(words: list[str], verbs: list[Found], gear: Sequence[str], move: str) -> Means:
    if not any(word.isalnum() for word in words):
        return Means("awe")  # nothing but speech
    followed_up = any(verb.kind in ("edge", "point", "gun", "fist") for verb in verbs)
    followed_up |= any(verb.kind == "foot" for verb in verbs[1:])  # the first may kick the sand
    if (conjured := _conjured(words)) and not followed_up:
        return conjured
    blows = [verb for verb in verbs if verb.kind not in (*PEACEFUL, "wield")]
    signs = lexicon.find("havoc", words)  # but to go "over them" does them no harm
    havoc = {each.kind for each in signs if words[each.start - 1] not in entries("passing")}
    gory = "plain" in havoc or any(each.kind == "gore" for each in lexicon.find("adult", words))
    peaceful = [v.kind for v in verbs if v.kind in PEACEFUL and _is_deed(words, v) and not gory]
    best = _likeliest([*_known(words, verbs), *_unknown(words, gear, bool(blows), bool(verbs))])
    if _disarms(words) and not (best and words[max(best.at - 1, 0)] == "my"):
        return Means("grapple")  # the weapon in the line is the foe's
    needed = 2 if peaceful and not blows else 1 if any(b.kind in BODILY for b in blows) else 0
    if best and best.score > needed:
        return Means(best.kind, best.name, stated=True)
    if not blows:
        unclear = gory or havoc or {*words}.isdisjoint(entries("english"))
        return Means(peaceful[-1] if peaceful else "stunt" if unclear else "foil")
    direct = [blow.kind for blow in blows if hits_foe(words, blow)]
    kind = next((each for each in reversed(direct) if each != "attack"), "attack")
    if kind == "attack" and (len(words) > 12 or not direct):
        return Means("stunt")
    limbs = (words[blow.start] for blow in reversed(blows) if blow.kind == kind)
    if limb := next(filter(None, (lexicon.kind_of("struck-with", each) for each in limbs)), ""):
        return Means(kind, limb)
    throws = [blow for blow in blows if blow.kind == kind == "thrown"]
    return (throws and _thrown(words, throws[-1])) or _implied(kind, gear, move)


def hits_foe(words: list[str], verb: Found) -> bool:
    """Whether a blow is at somebody, and not at "the door" or "a banner"."""
    first, *rest = words[verb.end : verb.end + 3] or [""]
    thing = any(any(lexicon.find(group, rest)) for group in ("fixture", "flimsy", "target"))
    if first == "off":  # "shoot off a limb", but not "kick off the wall"
        return verb.kind in ("gun", "edge")
    return first not in ("up", "my", "open") and not (first in ("a", "an", "the") and thing)


def phrase_start(words: list[str], noun: int) -> int:
    """Where "my old iron fan" starts, given where "fan" is."""
    for at in range(noun - 1, max(noun - 5, -1), -1):
        if words[at] in entries("owner") or words[at].endswith("'s"):
            return at
        if words[at] in entries("small") or not words[at][0].isalnum():
            break
    return noun


def _conjured(words: list[str]) -> Means | None:
    """A creature that is called up, or something that is poured or flung in a face."""
    for found in lexicon.find("call", words):
        start = found.end + (words[found.end : found.end + 1] in (["up"], ["forth"]))
        start += "".join(words[start : start + 1]) in entries("owner")
        noun = noun_at(words, start)
        while words[start + len(noun) : start + len(noun) + 1] == ["of"]:  # "a swarm of bees"
            noun = noun_at(words, start := start + len(noun) + 1)
        name, rest = " ".join(noun), words[start + len(noun) :][:4]
        if found.kind == "summon" and noun and not any(lexicon.find("abstract", noun)):
            return None if lexicon.kind_of("weapon", name) else Means("summon", name, True)
        at_foe = {*rest} & {"him", "them", "his", "their", "face", "eyes", "at", "over"}
        if lexicon.kind_of("stuff", name) and at_foe:
            return Means("splash", name, True)
    return None


def _disarms(words: list[str]) -> bool:
    return any(found.kind == "disarm" for found in lexicon.find("manner", words))


def _is_deed(words: list[str], verb: Found) -> bool:
    """Whether it is the hero who does it, and not the chi that "roars"."""
    return verb.kind == "flee" or verb.start < 4 or words[verb.start - 1] in entries("doer")


def _likeliest(mentions: list[_Mention]) -> _Mention | None:
    """A sickle, a blade and a kusari-gama in one line all speak for the same weapon."""
    totals: Counter[str] = Counter()
    for mention in mentions:
        totals[mention.kind] += max(mention.score, 0)
    best = max(mentions, key=lambda each: (totals[each.kind], each.score, each.at), default=None)
    return best and best._replace(score=totals[best.kind])


def _thrown(words: list[str], verb: Found) -> Means | None:
    """What is thrown, if the line says. Only if it does not may it be the hero's own stars."""
    following = words[verb.end : verb.end + 3]
    if not following or following[0] in entries("unspecified"):
        return None
    if following[0] != "it":
        return Means("grapple" if any(lexicon.find("person", following)) else "stunt")
    for at in range(verb.start - 1, 0, -1):
        picked_up = words[at - 1] == "up" or words[at - 1] not in (*entries("locative"), "with")
        if words[at] in ("a", "an", "the") and picked_up and (noun := noun_at(words, at + 1)):
            name = " ".join(noun)
            return Means(lexicon.kind_of("weapon", name) or "thing", name, stated=True)
    return Means("stunt")


def _implied(kind: str, gear: Sequence[str], move: str) -> Means:
    """For "I slash at him": something that the hero has, and that could do it."""
    words = lexicon.words_of(move)
    skills = [" ".join(words[found.start : found.end]) for found in lexicon.find("weapon", words)]
    if kind == "attack" and skills:
        return Means(lexicon.kind_of("weapon", skills[0]), skills[0])
    unarmed = kind == "attack" and any(lexicon.find("style", words))
    for item in () if unarmed else (*skills, *gear):
        if (its_kind := lexicon.kind_of("weapon", item)) in _DONE_WITH.get(kind, ()):
            return Means(its_kind, item)
    kind = "fist" if kind == "attack" else kind
    name = "".join(entries("implied", kind))
    return Means(kind if name or kind == "grapple" else "stunt", name)


def _known(words: list[str], verbs: list[Found]) -> Iterator[_Mention]:
    verb_at = {verb.end - 1: verb.kind for verb in verbs}
    for found in lexicon.find("weapon", words):
        if not {*words[found.end : found.end + 1]} & {*entries("bearing")}:
            name = " ".join(words[found.start : found.end])
            name = name.removesuffix("'s")
            yield _Mention(_score(words, found, verb_at), found.start, found.kind, name)


def _score(words: list[str], found: Found, verb_at: dict[int, str]) -> int:
    start = phrase_start(words, found.start)
    owner = words[start] if start < found.start else ""
    lead = words[start - 1] if start else ""
    verb = verb_at.get(start - 2 if lead in ("up", "out") else start - 1)
    if not owner and (found.start in verb_at or lead in ("i", "it", "he", "she", "to", "and")):
        return 0  # "I hammer him"
    if lead == "for" and words[start - 2] in ("go", "goes") and owner == "the":
        return 0  # it is in a foe's hand
    if verb in ("gun", "edge") and owner == "the" and found.kind not in _DONE_WITH[verb]:
        return 0  # shot at, not shot with
    mine = owner == "my" or (owner == "her" and "i" not in words)
    theirs = owner in ("his", "their", "its") or owner.endswith("'s")
    wielded = verb in _HANDLING
    instrument = lead in ("with", "using") and not _describes_foe(words, start - 1)
    if "into the air" in " ".join(words[found.end : found.end + 3]) and found.kind in _SCENERY:
        wielded = False
    if found.kind in _SCENERY and not mine and "own" not in words[start : found.end]:
        instrument &= any(at in verb_at for at in range(start - 8, start))  # "stay with the car"
    score = 3 * instrument + 2 * wielded + mine + (found.kind not in _SCENERY or len(words) < 5)
    lifted = lead in ("up", "out") and verb == "wield"  # "pick up the anvil"
    played = mine and words[found.end - 1] in entries("special", "instrument")  # "on my lute"
    placed = lead in entries("locative") and (owner or lead != "of") and not (lifted or played)
    if placed or (lead == "with" and not instrument):
        score -= 1 if mine else 3
    if found.kind in BODILY:
        return score - 1 - 3 * (theirs and not instrument)
    return score - (theirs and not (wielded or instrument))


def _unknown(
    words: list[str], gear: Sequence[str], violent: bool, busy: bool
) -> Iterator[_Mention]:
    """Gear and "with my X", kept as nouns of which nothing is assumed."""
    spaced = f" {' '.join(words)} "
    for item in gear:
        bare = " ".join(lexicon.words_of(definite(item))).removeprefix("the ")
        if violent and f" {bare} " in spaced and not lexicon.kind_of("weapon", item):
            yield _Mention(2, 0, "thing", item)
    for at, word in enumerate(words[:-2]):
        at += word in ("pick", "picks") and words[at + 1] == "up" and at + 3 < len(words)
        thrown_at_foe = " it at " in f" {' '.join(words[at:])} "
        owner = words[at + 1]
        handled = any(any(lexicon.find(group, [word])) for group in ("wielding", "handling"))
        if owner not in entries("owner") or not handled:
            continue
        noun = noun_at(words, at + 2)
        known = any(any(lexicon.find(group, noun)) for group in _NOT_A_THING)
        own = owner not in ("his", "their", "its") or (
            word in ("with", "using") and "i" not in words
        )
        wielded = own and (violent or thrown_at_foe or (owner == "my" and not busy))
        known |= not {*noun}.isdisjoint(entries("whichever"))  # "the nearest one"
        known |= "of" in words[at + 2 : at + 3 + len(noun)]  # "with a flurry of blows"
        if 0 < len(noun) < 4 and wielded and not known and not _describes_foe(words, at):
            aimed = word in ("with", "using") or _comes_at_foe(words[at + 2 + len(noun) :])
            if aimed or not any(lexicon.find("handling", [word])):
                yield _Mention(3 if aimed else 1, at, "thing", " ".join(noun))


def _comes_at_foe(rest: list[str]) -> bool:
    """As in "over his skull", "at the guard", or "and hit him with it"."""
    towards = rest[:1] in (["over"], ["into"], ["across"], ["on"], ["through"], ["in"], ["down"])
    body = any(any(lexicon.find(group, rest[:5])) for group in ("part", "person"))
    with_it = any(each in f" {' '.join(rest[:14])} " for each in (" with it ", " it at "))
    body |= bool({"him", "them"} & {*rest[:3]})
    return "at" in rest[:4] or with_it or (towards and body)


def noun_at(words: list[str], start: int) -> list[str]:
    noun = []
    for word in words[start : start + 4]:
        small = any(word in entries(group) for group in ("small", "preposition", "adverb"))
        if small or not word[0].isalnum() or word.endswith("ly"):
            break
        noun.append(word)
    return noun


def _describes_foe(words: list[str], at: int) -> bool:
    """As the "with" does in "the guy with the gun", but not in "hit the guy with my gun"."""
    if words[at : at + 2] != ["with", "the"] or "the" not in words[max(at - 3, 0) : at - 1]:
        return False
    thing = lexicon.kind_of("weapon", " ".join(words[at + 2 : at + 4]))
    return thing not in _SCENERY and bool(lexicon.kind_of("person", words[at - 1]))
