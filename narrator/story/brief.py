"""The facts that must be told. The model and the built-in narrator get the same brief."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from narrator.story.notes import Note
from rules.content import Character, Hero, Movie, Pronoun, Scene, Stance
from rules.events import Harm, Link, Outcome, Result, Role
from rules.reading import Reading

# A "beat" is a line that rolled nothing; an "interlude" opens the lull after a scene.
Kind = Literal["turn", "flourish", "beat", "opening", "interlude", "epilogue", "answer"]
# An "echo" is a note showing itself, and a "payoff" is a thread closed in the epilogue.
Why = Literal["twist", "find", "echo", "recovery", "payoff"]
WORDLESS = frozenset(("standing", "wits"))  # the stakes of duels in which nobody lifts a hand


@dataclass(frozen=True)
class Figure:
    """Someone in the shot: "Cao Ming", or "the punk with the handgun"."""

    name: str
    short: str  # for later mentions: "Xiu Mei", "the punk"
    pronouns: Pronoun
    role: Role
    weapon: str = ""
    named: bool = True

    @property
    def hostile(self) -> bool:
        return self.role not in ("hero", "ally")


@dataclass(frozen=True)
class Blow:
    """An attack. If it finishes its target, a `Fall` follows.

    A blow by someone who has just fallen is their last: a dying reflex, a parting shot.
    """

    by: Figure | None  # None: the place itself, or a hazard
    target: Figure
    result: Result
    harm: Harm = "wound"
    where: str = ""  # "left shoulder", for a wound that lands on someone who will be seen again
    amount: int = 1
    move: str = ""


@dataclass(frozen=True)
class Fall:
    """One person is out of the scene: killed, routed or outwitted. A hero never dies."""

    who: Figure
    by: Figure | None
    harm: Harm = "wound"
    alive: bool = False  # they are spared, outwitted or taken alive, whatever the gore


@dataclass(frozen=True)
class Feat:
    """A stance, a virtue, a spell: `says` states it plainly, and `feat` tags it."""

    who: Figure
    feat: str
    says: str
    name: str = ""
    target: Figure | None = None
    vain: bool = False  # what was tried did not come off


@dataclass(frozen=True)
class Arrival:
    """Reinforcements: `count` more of the scene's foes, or one figure."""

    count: int
    who: Figure | None = None


@dataclass(frozen=True)
class Headway:
    """Progress in a chase or a task."""

    steps: int


Fact = Blow | Fall | Feat | Arrival | Headway


@dataclass(frozen=True)
class Speech:
    """What someone says. The built-in narrator quotes it, and a model may put it its own way."""

    who: Figure
    words: str
    occasion: str = "answer"  # or an `Occasion`; "falling" comes before the speaker's fall
    stance: Stance = "neutral"
    stock: bool = False  # it is not to the point, so a model can do better


@dataclass(frozen=True)
class Happening:
    """Something that the GM adds to the dice, in whole sentences. It moves no meter."""

    text: str
    why: Why = "echo"


@dataclass(frozen=True)
class Wound:
    """Where someone is hurt."""

    who: str
    where: str


@dataclass(frozen=True)
class Memory:
    """What came before this telling. Every part is bounded, and the newest comes last."""

    wounds: tuple[Wound, ...] = ()  # taken in this scene
    scars: tuple[Wound, ...] = ()  # taken in earlier ones
    fallen: tuple[str, ...] = ()  # in this scene
    facts: tuple[str, ...] = ()  # established by the oracle
    turns: int = 0  # played in this scene
    blanks: int = 0  # turns in a row that achieved nothing
    last_telling: str = ""
    lines: tuple[str, ...] = ()  # ids of the phrasebook lines heard lately


@dataclass(frozen=True)
class Earlier:
    """A moment that has been told."""

    kind: Kind
    scene: int
    hero: str  # nobody, if the words are the GM's own
    action: str
    narration: str
    outcome: Outcome | None = None  # if the scene ended there
    place: str = ""
    beaten: tuple[str, ...] = ()  # the named foes who fell
    notes: tuple[Note, ...] = ()  # those that it made


@dataclass(frozen=True)
class Bridge:
    """How the last scene ended, and the way from there to here."""

    scene: Scene
    outcome: Outcome
    link: Link | None
    from_chase: bool = False
    script: str = ""  # the movie's own words for it, if it has any
    stakes: Harm = "wound"


@dataclass(frozen=True, kw_only=True)
class Brief:
    """One moment, with all that a narrator may know about it."""

    kind: Kind
    seed: int  # for the prose alone
    system: str  # names the phrasebook shelf; nothing branches on it
    voice: str = ""  # what this game's terms mean in the story
    movie: Movie
    scene: Scene
    number: int = 1  # the scene's, as notes count them
    chase: bool = False
    stakes: Harm = "wound"  # what the scene is fought for: "standing" is a duel of words
    hero: Figure
    party: tuple[Hero, ...]
    action: str = ""  # the player's words; in an answer, their question
    reading: Reading = field(default_factory=Reading)  # what those words mean
    move: str = ""  # the skill or move: "Monkey Palm Martial Arts"
    beats: tuple[str, ...] = ()
    spectacle: bool = False
    facts: tuple[Fact, ...] = ()  # in order
    speeches: tuple[Speech, ...] = ()
    happenings: tuple[Happening, ...] = ()
    notes: tuple[Note, ...] = ()  # as they stood before this step
    past: Sequence[Earlier] = ()  # every earlier moment of the film
    previously: tuple[str, ...] = ()  # a summary of each earlier film of the series
    left: int = 0  # foes still to beat, boss aside, on stage or off; or steps left in a task
    on_stage: int = 0  # how many of them are in sight
    foes: tuple[Figure, ...] = ()  # some of those who still stand, boss aside
    boss: Character | None = None  # if they stand when the telling ends
    strength: float = 1.0  # the share of the hero's first meter that is left
    outcome: Outcome | None = None  # set when the scene or the movie ends here
    bridge: Bridge | None = None  # in an opening or an epilogue
    script: str = ""  # the movie's own opening or epilogue; in an answer, the true answer
    memory: Memory = Memory()
    take: int = 0  # counts retellings, so that each differs
    steer: str = ""  # how the player wants this one to differ: "gorier"

    @property
    def boss_figure(self) -> Figure | None:
        if not (boss := self.boss):
            return None
        return Figure(boss.name, boss.short or boss.name, boss.pronouns, "boss", boss.weapon)

    @property
    def falls(self) -> list[Fall]:
        return [fact for fact in self.facts if isinstance(fact, Fall)]

    @property
    def blows(self) -> list[Blow]:
        return [fact for fact in self.facts if isinstance(fact, Blow)]

    @property
    def felled(self) -> int:
        """How many foes fall, boss aside."""
        return sum(fall.who.role in ("foe", "crowd") for fall in self.falls)

    @property
    def boss_falls(self) -> bool:
        return any(fall.who.role == "boss" for fall in self.falls)

    @property
    def hero_falls(self) -> bool:
        return any(fall.who == self.hero for fall in self.falls)

    @property
    def hits(self) -> int:
        """How many blows land on the hero."""
        return sum(blow.target == self.hero and blow.result == "landed" for blow in self.blows)

    @property
    def blocked(self) -> int:
        """How many blows at the hero come to nothing."""
        return sum(blow.target == self.hero and blow.result != "landed" for blow in self.blows)
