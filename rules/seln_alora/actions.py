"""Every Action that a hero can take: what it needs, and what plays it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from rules import events as ev
from rules import tasks
from rules.deeds import BLOWS, WORDS
from rules.seln_alora import attacks, grapple, standoff, throws, weapons, wiles
from rules.seln_alora.challenge import PLAIN_DIFFICULTY, Deed, Outcome, against
from rules.seln_alora.elements import AIR, FIRE, WATER, Grade
from rules.stage import Stage

ANY = "any"  # element
Range = Literal["melee", "adjacent", "sight", "voice"]


@dataclass(frozen=True)
class Kind:
    name: str
    help: str
    play: Callable[[Stage, Deed], Outcome | None]
    element: str = ""  # none, where nothing is rolled
    range: Range | None = None  # None, where there is no target
    option: str = ""  # one that is its own
    peaceful: bool = False  # allowed in a standoff
    free: bool = False

    @property
    def key(self) -> str:
        return self.name.partition(" ")[0].casefold()

    @property
    def harms(self) -> bool:
        return bool(self.range) and self.key not in ("feint", "assess", "grapple", "break")


def _sprint(stage: Stage, deed: Deed) -> None:
    stage.emit(ev.Moved(deed.who, deed.into))
    stage.emit(ev.Performed(deed.who, "sprint", "{who} races to {name}.", deed.into))


def _take(stage: Stage, deed: Deed) -> None:
    owners = weapons.loose(stage.world, stage.world[deed.who].zone)
    weapons.pick_up(stage, deed.who, deed.who if deed.who in owners else owners[0])


def _task(stage: Stage, deed: Deed) -> Outcome:
    outcome = against(stage, deed, "Challenge", PLAIN_DIFFICULTY)
    steps = {Grade.SUCCESS: 2, Grade.FLOURISH: 3}.get(outcome.grade, 0)
    tasks.attempt(stage, deed.who, steps, tries=2 if outcome.grade == Grade.DISASTER else 1)
    return outcome


def _forced(form: str, purpose: str, option: str = "") -> Kind:
    play = partial(throws.attempt, form=form)
    return Kind(form.title(), purpose, play, throws.ELEMENT_OF[form], "melee", option)


def _swaying(move: str, element: str, purpose: str) -> Kind:
    play = partial(wiles.sway, move=move)
    return Kind(move.title(), purpose, play, element, "voice", peaceful=True)


_ALL = (
    Kind("Attack", "1 damage, or 2 in your weapon's element", attacks.attack, ANY, "melee"),
    Kind("Area attack", "Hit a whole zone, friends too", attacks.area, ANY, "adjacent"),
    Kind("Hurl weapon", "Throw it as far as the next zone", attacks.hurl, ANY, "adjacent"),
    Kind("Smash object", "Bring it down on a foe", attacks.smash, FIRE, "adjacent", "object"),
    _swaying("reason", AIR, "Argue away 1 Aura; it never gets harder"),
    _swaying("intimidate", WATER, "Frighten away 1 Aura"),
    Kind("Feint", "Give an ally a Bonus Ki against a foe", wiles.feint, WATER, "sight", "ally"),
    Kind("Assess", "Find a hidden Defence", wiles.assess, WATER, "sight", peaceful=True),
    _forced("shove", "Drive a foe into the next zone, for 1 damage", "into"),
    _forced("trip", "Floor a foe, for 1 damage, and spring any trap"),
    _forced("throw", "Send a foe into the next zone, for 1 damage", "into"),
    Kind("Grapple", "Restrain one of a foe's elements for 3 rounds", grapple.grapple, ANY, "melee"),
    Kind("Break free", "End a foe's hold on you or a friend", grapple.break_free, FIRE, "melee"),
    Kind("Release", "Let go of the foe you hold", grapple.release, free=True),
    Kind("Take weapon", "Pick up a thrown weapon", _take, free=True),
    Kind("Sprint", "Cross up to three zones", _sprint, peaceful=True),
    Kind("Initiate hostilities", "Start the fight, next round", standoff.initiate, peaceful=True),
    Kind("Challenge", "Make headway, against 10", _task, ANY),
)
KINDS = {kind.key: kind for kind in _ALL}
NAMED = {kind.name: kind for kind in _ALL}
# The deeds that each Action stands for, by its key.
DEEDS = {
    "attack": BLOWS,
    "area": ("area",),
    "hurl": ("hurl",),
    "smash": ("smash",),
    "reason": WORDS,
    "intimidate": ("threaten",),
    "feint": ("feint", "taunt"),
    "assess": ("assess",),
    "shove": ("shove",),
    "trip": ("trip",),
    "throw": ("throw",),
    "grapple": ("grapple",),
    "break": ("escape",),
    "release": ("release",),
    "take": ("recover",),
    "sprint": ("run", "climb"),
    "initiate": (*BLOWS, "blast", "draw"),
    "challenge": (*WORDS, "smash", "sneak", "climb", "lift", "track", "search", "study", "craft"),
}
