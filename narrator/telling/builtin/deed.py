"""Turns a `Reading` into the tags and slots by which the phrasebook knows what the hero does."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from narrator.language import lexicon
from narrator.language.things import Thing, definite, weapon_thing
from narrator.telling.builtin.taste import Taste
from narrator.telling.builtin.vocabulary import GOALS, MANNERS, tags_if
from rules.reading import Reading

_IN_HAND = ("edge", "point", "blunt", "chain", "improvised")
_KEEN = ("edge", "point", "thrown", "gun", "bow", "beam")  # these pierce, and knock nobody flying
_RANGED = ("thrown", "gun", "bow", "beam", "blast", "chi", "summon")
_BODILY = ("fist", "foot", "claw", "grapple")
_PEACEFUL = {"talk": "awe", "sneak": "trick", "move": "flee", "meddle": "foil", "aid": "foil"}
# What strikes, when the player names nothing and the hero carries nothing of the kind.
_IMPLIED = {
    "fist": "fist", "foot": "heel", "claw": "claws", "edge": "blade", "point": "blade",
    "gun": "gun", "beam": "beam", "chi": "chi", "heavy": "wreckage",
}  # fmt: skip


@dataclass(frozen=True)
class Deed:
    """What someone does, as far as a telling may rely on it."""

    kind: str = "stunt"  # a class of weapon, a peaceful way to win, or a stunt beyond knowing
    weapon: Thing | None = None
    stated: bool = False  # the player named the weapon, so the telling must
    part: str = ""  # where it is aimed: "throat"
    way: str = ""  # where it sends a foe: "out of the window"
    details: frozenset[str] = frozenset()  # further tags
    things: dict[str, Thing] = field(default_factory=dict)  # further slots

    @property
    def tags(self) -> set[str]:
        """Every tag that holds while this deed is told."""
        kind, hurled, peaceful = self.kind, "hurled" in self.details, _PEACEFUL.values()
        classes = {
            "peaceful": kind in peaceful,
            "violent": kind not in (*peaceful, "stunt", "splash", "turned", "bowled"),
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
        """Whether it can fell only one, as a thrown teapot can."""
        return "hurled" in self.details and bool(self.weapon and not self.weapon.plural)

    def unaimed(self, *tags: str) -> "Deed":
        """The same deed with these tags, for those who only get in the way of it."""
        details = self.details - MANNERS - GOALS - {"sent"}
        return replace(self, part="", way="", details=details | {*tags})


def armed_with(weapon: str) -> Deed:
    """How someone fights who has typed nothing: an ally, or another hero."""
    if not weapon:
        return Deed("fist", weapon_thing("fist"))
    return Deed(lexicon.kind_of("weapon", weapon) or "thing", weapon_thing(weapon))


def deed_of(reading: Reading, gear: Sequence[str], taste: Taste) -> Deed:
    """The deed in a reading, less whatever is unsure or not to the table's taste."""

    def told(name: str) -> str:
        words: str = getattr(reading, name)
        return words if reading.trusts(name) and taste.allows(words) else ""

    things = {"scenery": Thing(told("scenery"))} if told("scenery") else {}
    if reading.peaceful:
        return Deed(_PEACEFUL[reading.intent], details=frozenset(reading.details), things=things)
    kind = reading.kind if reading.trusts("kind") else ""
    deed = _attack(kind, told("means"), [each for each in gear if taste.allows(each)])
    details = deed.details | {*reading.details}
    if not told("way"):
        details -= {"sent", *GOALS}
    return replace(
        deed, part=told("part"), way=told("way"), details=details, things=deed.things | things
    )


def _attack(kind: str, means: str, gear: Sequence[str]) -> Deed:
    if kind == "blast":
        source = {"source": weapon_thing(means)} if means and means != "blast" else {}
        return Deed(kind, Thing("the blast"), things=source)
    if not means:
        carried = (each for each in gear if lexicon.kind_of("weapon", each) == kind)
        name = next(carried, _IMPLIED.get(kind, "")) if kind else ""
        known = "stunt" if kind in ("", "other") else kind
        return Deed(known, weapon_thing(name) if name else None)
    its_class = lexicon.kind_of("weapon", means)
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
