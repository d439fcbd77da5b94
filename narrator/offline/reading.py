"""Reads a player's line for what the telling must honour: weapon, movement, aim and scenery."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from narrator.english.sentences import without_dialogue
from narrator.english.words import singular
from narrator.offline import lexicon
from narrator.offline.lexicon import Found, entries
from narrator.offline.things import Thing, definite, weapon_thing
from rules.content import Scene

_READ = 1500  # characters; a longer line is read by its end, where the blow usually is
_PEACEFUL = ("flee", "trick", "awe", "foil")  # foil: the foes are left to defeat themselves
_IN_HAND = ("edge", "point", "blunt", "chain", "improvised")
_KEEN = ("edge", "point", "thrown", "gun", "bow", "beam")  # these pierce, and knock nobody flying
_RANGED = ("thrown", "gun", "bow", "beam", "blast", "chi")
_SCENERY = ("heavy", "improvised", "cord")  # a weapon only when someone wields it
_NOT_A_THING = ("weapon", "abstract", "part", "person", "verb")
_BODILY = ("fist", "foot", "grapple", "claw")
# The classes of weapon that each kind of verb could be done with.
_DONE_WITH = {
    "edge": ("edge", "point", "claw"),
    "point": ("point", "edge"),
    "gun": ("gun", "bow", "beam"),
    "blunt": ("blunt", "chain", "improvised"),
    "thrown": ("thrown",),
}


@dataclass(frozen=True)
class Reading:
    kind: str = "stunt"  # a class of weapon, a peaceful way to win, or a stunt beyond knowing
    weapon: Thing | None = None
    stated: bool = False  # the player named the weapon, so the telling must
    part: str = ""  # where they aimed: "throat"
    scenery: str = ""
    details: frozenset[str] = frozenset()
    also: "Reading | None" = None  # a kick or a punch that goes with the weapon

    @property
    def tags(self) -> set[str]:
        kind, hurled = self.kind, "hurled" in self.details
        classes = {
            "peaceful": kind in _PEACEFUL,
            "violent": kind not in (*_PEACEFUL, "stunt"),
            "armed": kind in _IN_HAND and not hurled,
            "unarmed": kind in _BODILY,
            "keen": kind in _KEEN,
            "ranged": kind in _RANGED or hurled,
        }
        return {kind, *self.details, *(tag for tag, holds in classes.items() if holds)} - {""}


def read_action(text: str, scene: Scene, *, gear: Sequence[str] = (), move: str = "") -> Reading:
    deed = without_dialogue(text[-_READ:]).casefold()
    for face in scene.faces:  # "the punk with the briefcase" is not an attack with a briefcase
        deed = deed.replace(face.casefold(), "him")
    words = _affirmed(lexicon.words_of(deed))
    verbs = [found for found in lexicon.find("verb", words) if not _is_noun(words, found)]
    kind, name, stated = _means(words, verbs, gear, move)
    part = _aim(words)
    details = {found.kind for found in lexicon.find("work", words)}
    details.update(found.kind for found in lexicon.find("motion", words))
    details.add(lexicon.kind_of("special", name))
    if kind == "chi":
        details.update(found.kind for found in lexicon.find("special", words))
    if part:
        details |= {"aimed", lexicon.kind_of("part", part)}
    if stated and kind in _IN_HAND and _is_hurled(words, verbs, name):
        details.add("hurled")
        kind = "thrown" if kind in ("edge", "point") else kind
    weapon = weapon_thing(_as_written(name, f"{text[-_READ:]} {move}")) if name else None
    limbs = [
        verb.kind for verb in verbs if verb.kind in ("fist", "foot") and _hits_foe(words, verb)
    ]
    also = read_weapon(entries("implied", limbs[0])[0]) if limbs and limbs[0] != kind else None
    scenery = _scenery(words, scene.props, name)
    return Reading(kind, weapon, stated, part, scenery, frozenset(details), also)


def read_weapon(weapon: str) -> Reading:
    """How someone fights who has typed nothing: an ally, or another hero."""
    if not weapon:
        return Reading("fist", weapon_thing("fist"))
    return Reading(lexicon.kind_of("weapon", weapon) or "thing", weapon_thing(weapon))


def _as_written(name: str, text: str) -> str:
    """With the player's own hyphens and initials: "kusari-gama", "AK-47"."""
    found = re.search(r"\b" + "[ -]".join(map(re.escape, name.split())), text, re.IGNORECASE)
    if not found or name != name.casefold():
        return name
    initials = re.match(r"[A-Z]{2,3}\b", found[0]) and not text.isupper()
    return found[0] if initials else found[0].lower()


def _hits_foe(words: list[str], verb: Found) -> bool:
    """Whether a blow is at somebody, and not at "the door" or "a banner"."""
    following = words[verb.end : verb.end + 3]
    if following[:1] == ["off"] or following[:1] == ["up"]:
        return False
    things = any(
        any(lexicon.find(group, following[1:])) for group in ("fixture", "flimsy", "target")
    )
    return not (following[:1] in (["a"], ["an"], ["the"]) and things)


def _affirmed(words: list[str]) -> list[str]:
    """Without the clauses that say what the hero does not do."""
    kept, denied = [], False
    for word in words:
        denied = word in entries("denial") or (denied and word not in entries("break"))
        if not denied:
            kept.append(word)
    return kept


def _is_noun(words: list[str], found: Found) -> bool:
    """As in "I duck his punch", where the punch is not the hero's."""
    before = words[found.start - 1] if found.start else ""
    return before in ("the", "his", "their", "its", "he", "they", "that") or before.endswith("'s")


def _is_deed(words: list[str], verb: Found) -> bool:
    """Whether it is the hero who does it, and not the chi that "roars"."""
    return verb.kind == "flee" or verb.start < 4 or words[verb.start - 1] in entries("doer")


def _means(
    words: list[str], verbs: list[Found], gear: Sequence[str], move: str
) -> tuple[str, str, bool]:
    """The kind of action, what it is done with, and whether the player said so."""
    blows = [verb.kind for verb in verbs if verb.kind not in (*_PEACEFUL, "wield")]
    gory = any(found.kind == "gore" for found in lexicon.find("adult", words))
    peaceful = [
        verb.kind for verb in verbs if verb.kind in _PEACEFUL and _is_deed(words, verb) and not gory
    ]
    named = [*_known_weapons(words, verbs), *_unknown_weapons(words, gear, bool(blows))]
    score, _, kind, name = max(named, default=(0, 0, "", ""))
    bodily = [blow for blow in blows if blow in _BODILY]
    if score > (1 if bodily else 0) and (blows or not peaceful or score > 2):
        return kind, name, True
    if not any(word.isalnum() for word in words):
        return "awe", "", False  # nothing but speech
    if not blows:
        known = all(word.isascii() for word in words)
        havoc = gory or not known or any(lexicon.find("havoc", words))
        return (peaceful[-1] if peaceful else "stunt" if havoc else "foil"), "", False
    direct = [verb.kind for verb in verbs if verb.kind in blows and _hits_foe(words, verb)]
    kind = next((blow for blow in reversed(direct) if blow != "attack"), "attack")
    if kind == "attack" and (len(words) > 12 or not direct):
        return "stunt", "", False
    return *_implied_weapon(kind, gear, move), False


def _implied_weapon(kind: str, gear: Sequence[str], move: str) -> tuple[str, str]:
    """For "I slash at him": something that the hero has, and that could do it."""
    if kind == "attack":
        words = lexicon.words_of(move)
        for found in lexicon.find("weapon", words):
            return found.kind, " ".join(words[found.start : found.end])
        kind = "fist"
    for item in gear:
        if (its_kind := lexicon.kind_of("weapon", item)) in _DONE_WITH.get(kind, ()):
            return its_kind, item
    name = "".join(entries("implied", kind))
    return (kind if name or kind == "grapple" else "stunt"), name


def _known_weapons(words: list[str], verbs: list[Found]) -> Iterator[tuple[int, int, str, str]]:
    """Each weapon named, scored by how surely it is the one that the hero is using."""
    verb_at = {verb.end - 1: verb.kind for verb in verbs}
    for found in lexicon.find("weapon", words):
        start = _phrase_start(words, found.start)
        owner = words[start] if start < found.start else ""
        lead = words[start - 1] if start else ""
        if not owner and (found.start in verb_at or lead in ("i", "it", "he", "she")):
            continue  # "I hammer him"
        verb = verb_at.get(start - 1) or (lead in ("up", "out") and verb_at.get(start - 2))
        wielded = verb in ("wield", "thrown", "attack", "foot", "blunt", "point", "gun", "grapple")
        instrument = lead in ("with", "using") and not _describes_foe(words, start - 1)
        if found.kind in _SCENERY and owner != "my":  # not "stay with the car"
            instrument &= (
                any(start - 9 < at < start for at in verb_at) or "own" in words[start : found.end]
            )
        theirs = owner in ("his", "their", "its") or owner.endswith("'s")
        score = (
            3 * instrument
            + 2 * wielded
            + (owner == "my")
            + (found.kind not in _SCENERY or len(words) < 5)
        )
        if lead in entries("locative") or (lead == "with" and not instrument):
            score -= 0 if lead == "of" and not owner else 1 if owner == "my" else 3
        if found.kind in _BODILY:
            score -= 1 + 3 * theirs
        elif theirs and not (wielded or instrument):
            score -= 1
        if verb == "gun" and owner == "the" and found.kind not in _DONE_WITH["gun"]:
            continue  # shot at, not shot with
        yield score, found.start, found.kind, " ".join(words[found.start : found.end])


def _unknown_weapons(
    words: list[str], gear: Sequence[str], violent: bool
) -> Iterator[tuple[int, int, str, str]]:
    """Gear and "with my X", kept as nouns of which nothing is assumed."""
    spaced = f" {' '.join(words)} "
    for item in gear:
        bare = " ".join(lexicon.words_of(definite(item))).removeprefix("the ")
        if violent and f" {bare} " in spaced and not lexicon.kind_of("weapon", item):
            yield 2, 0, "thing", item
    for at, word in enumerate(words[:-2]):
        owner = words[at + 1]
        wields = not {*lexicon.stems(word)}.isdisjoint(entries("wielding"))
        if not wields or owner not in entries("owner") or owner in ("his", "their", "its"):
            continue
        noun = []
        for each in words[at + 2 : at + 6]:
            if not each[0].isalnum() or each in entries("small") or each.endswith("ly"):
                break
            noun.append(each)
        name = " ".join(noun)
        known = any(any(lexicon.find(group, noun)) for group in _NOT_A_THING)
        wielded = violent or (owner == "my" and not any(lexicon.find("verb", words)))
        if 0 < len(noun) < 4 and wielded and not known and not _describes_foe(words, at):
            yield 3, at, "thing", name


def _phrase_start(words: list[str], noun: int) -> int:
    """Where "my old iron fan" starts, given where "fan" is."""
    for at in range(noun - 1, max(noun - 5, -1), -1):
        if words[at] in entries("owner") or words[at].endswith("'s"):
            return at
        if words[at] in entries("small") or not words[at][0].isalnum():
            break
    return noun


def _describes_foe(words: list[str], at: int) -> bool:
    """As the "with" does in "the guy with the gun", but not in "hit the guy with my gun"."""
    if words[at + 1] == "my" or not at or not lexicon.kind_of("person", words[at - 1]):
        return False
    thing = lexicon.kind_of("weapon", " ".join(words[at + 2 : at + 4]))
    return words[at + 1] == "the" and thing not in _SCENERY


def _is_hurled(words: list[str], verbs: list[Found], name: str) -> bool:
    head = name.rpartition(" ")[2]
    after = (words[verb.end : verb.end + 3] for verb in verbs if verb.kind == "thrown")
    return any(head in following or following[:1] == ["it"] for following in after)


def _aim(words: list[str]) -> str:
    for found in reversed(list(lexicon.find("part", words))):
        start = _phrase_start(words, found.start)
        owner, lead = words[start], words[start - 1] if start else ""
        theirs = owner in ("his", "her", "their", "its") or owner.endswith("'s")
        aimed = owner == "the" and lead in entries("locative")
        if (
            (theirs or aimed)
            and lead != "with"
            and not {"of", "is", "are"} & {*words[found.end :][:1]}
        ):
            return singular(" ".join(words[found.start : found.end]))
    return ""


def _scenery(words: list[str], props: Sequence[str], weapon: str) -> str:
    """The prop that the player used, or else the fixture that they leapt from or ran along."""
    said = {stem for word in words for stem in lexicon.stems(word)} - {*entries("small")}
    said -= {*lexicon.words_of(weapon)}
    for prop in props:
        if any(said.intersection(lexicon.stems(word)) for word in lexicon.words_of(prop)[-1:]):
            return definite(prop)
    for found in lexicon.find("fixture", words):
        if (name := " ".join(words[found.start : found.end])) != weapon:
            return f"the {name}"
    return ""
