"""Turns a `Reading` into the tags and slots by which the phrasebook knows what the hero does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from narrator.language import lexicon
from narrator.language.things import Thing, definite, weapon_thing
from narrator.telling.builtin.schema import GOALS, MANNERS, MOTIONS, WORKS, game_tag, tags_if
from narrator.telling.builtin.taste import Taste
from rules.reading import Reading
from rules.text import words

_NO_BLOW = 0.8  # a deed that is this surely peaceful is told so, whichever intent it has
_IN_HAND = ("edge", "point", "blunt", "chain", "improvised")
_KEEN = ("edge", "point", "thrown", "gun", "bow", "beam")  # these pierce, and knock nobody flying
_RANGED = ("thrown", "gun", "bow", "beam", "blast", "chi", "summon")
_NAMELESS = ("gun", "bow", "blast", "bowled", "turned")  # these can be told with no weapon named
_BODILY = ("fist", "foot", "claw", "grapple")
# The broader tags that hold for a peaceful deed, by its kind or else its intent.
_WAYS = {"talk": "awe", "bluff": "trick", "sneak": "trick", "move": "flee", "dodge": "foil"}
_WORK = {
    "talk": "talk", "sneak": "sneak", "hack": "tech", "lock": "lock", "mend": "mend",
    "wreck": "force", "climb": "scale", "drive": "drive",
}  # fmt: skip
_BY_WAY_OF = r"\b(?:through|on|from|behind|across|along) (?:the|an?) (?:\w+ )?"
_PERSONAL = frozenset(("i", "me", "my", "you", "your", "our", "us", "his", "her", "their"))
# What strikes, when the player names nothing and the hero carries nothing of the kind.
_IMPLIED = {
    "fist": "fist", "foot": "heel", "edge": "blade", "point": "blade",
    "gun": "gun", "beam": "beam", "chi": "chi", "heavy": "wreckage",
}  # fmt: skip


@dataclass(frozen=True)
class Deed:
    """What someone does, as far as a telling may rely on it."""

    kind: str = "stunt"  # a class of weapon; or "peaceful", "unsure" or an attack beyond knowing
    weapon: Thing | None = None
    stated: bool = False  # the player named the weapon, so the telling must
    part: str = ""  # where it is aimed: "throat"
    way: str = ""  # where it sends a foe: "out of the window"
    details: frozenset[str] = frozenset()  # further tags
    things: dict[str, Thing] = field(default_factory=dict)  # further slots

    @property
    def tags(self) -> set[str]:
        """Every tag that holds while this deed is told."""
        kind, hurled = self.kind, "hurled" in self.details
        classes = {
            "violent": kind not in ("peaceful", "unsure", "stunt", "splash", "turned", "bowled"),
            "armed": kind in _IN_HAND and not hurled,
            "unarmed": kind in _BODILY,
            "keen": kind in _KEEN,
            "ranged": kind in _RANGED or hurled,
            "aimed": self.part,
            lexicon.kind_of("part", self.part): self.part,
        }
        return {kind, *self.details, *tags_if(classes)} - {""}

    @property
    def singles_out(self) -> bool:
        """Whether the first foe gets something that the others do not."""
        return bool(self.part or self.way or self.details & MANNERS)

    @property
    def spent(self) -> bool:
        """Whether it can fell only one, as a thrown teapot or a headbutt can."""
        if not self.weapon or "harmless" in self.details:
            return False
        with_the_head = self.weapon.own and lexicon.kind_of("part", self.weapon.name) == "head"
        return with_the_head or ("hurled" in self.details and not self.weapon.plural)

    def unaimed(self, *tags: str) -> "Deed":
        """The same deed with these tags, for those who only get in the way of it."""
        details = self.details - MANNERS - GOALS - {"sent"}
        return replace(self, part="", way="", details=details | {*tags})


def armed_with(weapon: str) -> Deed:
    """How someone fights who has typed nothing: an ally, or another hero."""
    if not weapon:
        return Deed("fist", weapon_thing("fist"))
    return Deed(lexicon.kind_of("weapon", weapon) or "thing", weapon_thing(weapon))


def deed_of(reading: Reading, line: str, gear: Sequence[str], taste: Taste, *, fight: bool) -> Deed:
    """The deed in the reading of a line, less whatever is unsure or not to the table's taste."""
    harmless, details = tags_if({"harmless": fight}), frozenset(reading.details)
    if not reading.trusts("intent"):
        gentle = reading.peaceful and reading.sure.get("peaceful", 0) >= _NO_BLOW
        return Deed("peaceful" if gentle else "unsure", details=details & MOTIONS | harmless)
    kind, things = _told(reading, "kind"), nouns_of(reading, taste)
    if reading.peaceful:
        tags = {game_tag("intent", reading.intent), game_tag("kind", kind), *harmless}
        broader = _WAYS if fight else _WORK
        tags.add(broader.get(kind, broader.get(reading.intent, "")))
        # A chore such as "wire" or "swim" is finer than any kind.
        kept = details & (MOTIONS if fight else MOTIONS | WORKS - {*_WORK.values()})
        return Deed("peaceful", details=kept | tags, things=things)
    part, way, means = (_told(reading, name, taste) for name in ("part", "way", "means"))
    if reading.means and not means and kind and lexicon.kind_of("weapon", reading.means) == kind:
        means = reading.means if taste.allows(reading.means) else ""  # each bears the other out
    if reading.means and not means and kind not in (*_BODILY, *_NAMELESS):
        kind = ""  # the player named something, and a guess at it would be wrong
    if kind == "gun" and "lightning" in details and not lexicon.kind_of("weapon", means):
        kind, means = "chi", ""  # what is shot is no bullet
    if "bite" in details or _is_scenery(reading, line):
        kind = means = ""
    deed = _attack(kind, means, [each for each in gear if taste.allows(each)])
    details |= deed.details
    if not way:
        details -= {"sent", *GOALS}
    elif not any(lexicon.kind_of(group, way) for group in ("fixture", "weapon")):
        details -= {"crash"}  # it may be no more solid than a haystack
    if mercy := _told(reading, "mercy") or ("stun" if "stun" in details else ""):
        details = details - MANNERS | {game_tag("mercy", mercy), mercy, *harmless}
    return replace(deed, part=part, way=way, details=details, things=things | deed.things)


def nouns_of(reading: Reading, taste: Taste) -> dict[str, Thing]:
    """The player's own nouns, by slot, where they can stand in somebody else's sentence."""
    things = {}
    for name in ("thing", "means", "target", "scenery"):
        noun = _told(reading, name, taste)
        if noun.startswith("my "):
            things[name] = Thing(noun.removeprefix("my "), own=True)
        elif noun and _PERSONAL.isdisjoint(words(noun)):
            bare = name in ("thing", "means") and noun[0].isupper() and "'" not in noun
            things[name] = Thing(f"the {noun}" if bare else definite(noun))
    return things


def _told(reading: Reading, name: str, taste: Taste | None = None) -> str:
    value: str = getattr(reading, name)
    return value if reading.trusts(name) and (not taste or taste.allows(value)) else ""


def _is_scenery(reading: Reading, line: str) -> bool:
    """Whether what was read as the weapon may only be swung on, stood on or shot through."""
    if reading.kind in ("chain", "cord") and "swing" in reading.details:
        return True
    first = re.search(f"({_BY_WAY_OF})?{re.escape(reading.means.lower())}", line.lower())
    return bool(reading.means and reading.kind != "driven" and first and first[1])


def _attack(kind: str, means: str, gear: Sequence[str]) -> Deed:
    if kind == "blast" and any(lexicon.find("screen", words(means))):
        return Deed()  # a smoke bomb hurts nobody
    if kind == "blast":
        goes_off = means not in ("", "blast") and lexicon.kind_of("weapon", means) not in _KEEN
        source = {"source": weapon_thing(means)} if goes_off else {}
        return Deed(kind, Thing("the blast"), things=source)
    if not means:
        carried = (each for each in gear if lexicon.kind_of("weapon", each) == kind)
        name = next(carried, _IMPLIED.get(kind, "")) if kind not in ("", "thrown") else ""
        known = kind if name or kind in ("grapple", *_NAMELESS) else "stunt"
        return Deed(known, weapon_thing(name) if name else None)
    # An axe kick is no axe.
    its_class = lexicon.kind_of("weapon", means.split()[-1] if kind in _BODILY else means)
    cuts_nobody = kind in ("edge", "point") and its_class in (
        "blast",
        "cord",
        "gun",
        "blunt",
        "heavy",
    )
    only_sets_it_going = kind in ("heavy", "driven") and its_class in _KEEN
    use_unknown = not (kind or its_class)
    if cuts_nobody or only_sets_it_going or use_unknown:
        return _attack(kind, "", gear)
    if kind == "claw" and its_class != "claw":
        return Deed()  # teeth, a beak or a horn
    if kind in ("edge", "point") and its_class in _BODILY:
        kind = its_class
    details = {lexicon.kind_of("special", means)}
    if kind in _BODILY and its_class in ("", *_BODILY):
        own = its_class or lexicon.kind_of("part", means)
        return Deed(kind, Thing(means, own=True), True) if own else _attack(kind, "", gear)
    if kind == "foot" or (kind == "thrown" and its_class not in _KEEN):  # a stool, kicked or flung
        kind = "thrown" if its_class in _KEEN else its_class or "thing"
        details.add("hurled")
    elif kind in ("", "other", "fist") or (kind == "blunt" and its_class in ("", "improvised")):
        kind = its_class or "thing"
    weapon = Thing(definite(means)) if kind in ("driven", "summon") else weapon_thing(means)
    return Deed(kind, weapon, True, details=frozenset(details))
