"""What can happen, in words that every game shares.

Saves store these by class and field name: add to them, but never rename. `who` is a fighter's
name, or SCENE for the scene itself.
"""

from dataclasses import dataclass
from typing import Literal

from rules.content import Pronoun, Scene

SCENE = ""
STAKES = "_stakes"  # a mark on the scene: the `Harm` that it is fought for, if not wounds

Role = Literal["hero", "ally", "boss", "foe", "crowd"]
Outcome = Literal["won", "lost", "cut"]  # cut: the GM moved on
Link = Literal["easy", "chase", "caught", "fallback"]
Reading = Literal["success", "threat", "miss", "plain"]
Result = Literal["landed", "blocked", "missed"]
# What a blow costs. Only a wound draws blood.
Harm = Literal["wound", "ground", "balance", "aura", "morale", "standing", "wits"]
Mark = int | str


@dataclass(frozen=True)
class SceneOpened:
    """Clears the stage of all but the heroes, who keep their meters and lasting marks."""

    scene: Scene
    number: int  # as the audience counts; a chase shares the number of its scene
    played: int  # how many of the movie's written scenes have now begun
    link: Link | None = None


@dataclass(frozen=True)
class Entered:
    """Someone takes the stage. A crowd is `count` nameless foes, and grows if it enters again."""

    who: str
    role: Role
    pronouns: Pronoun = "they"
    count: int = 1
    named: bool = True  # False for "Bandit 2", whom the narrator describes instead


@dataclass(frozen=True)
class Rolled:
    """Dice for the dice line: each face, how it reads, and what they come to."""

    who: str
    label: str
    faces: tuple[int, ...]
    readings: tuple[Reading, ...]
    summary: str


@dataclass(frozen=True)
class MeterSet:
    """A meter appears, or takes a new value."""

    who: str
    meter: str
    value: int
    maximum: int
    label: str


@dataclass(frozen=True)
class Marked:
    """A game's own note on a fighter or the scene. None rubs it out.

    The view lists marks by name, except those that start with an underscore.
    """

    who: str
    mark: str
    value: Mark | None
    lasting: bool = False  # on a hero, it outlives the scene


@dataclass(frozen=True)
class Mapped:
    """The scene's zones, in the order that they lie."""

    zones: tuple[str, ...]


@dataclass(frozen=True)
class Moved:
    """Someone is now in that zone."""

    who: str
    zone: str


@dataclass(frozen=True)
class Struck:
    """One blow. Whoever it fells also gets a `Fell`."""

    by: str
    who: str
    result: Result
    harm: Harm = "wound"
    amount: int = 1
    move: str = ""  # a tag for the phrasebook: "throw", "fire"


@dataclass(frozen=True)
class Performed:
    """Anything else that must be told: a stance, a virtue, a spell, a disarm."""

    who: str
    feat: str  # a tag for the phrasebook: "virtue"
    says: str  # a sentence for when no line fits: "{who} draws on {name}."
    name: str = ""
    target: str = ""
    vain: bool = False  # it stands in for what was tried, which is then told as an attempt


@dataclass(frozen=True)
class Advanced:
    """Headway in a chase or a task, where nobody falls."""

    who: str
    steps: int


@dataclass(frozen=True)
class Fell:
    """Someone is out of the scene, or `count` of a crowd are. `harm` says in what way."""

    who: str
    by: str = SCENE
    count: int = 1
    harm: Harm = "wound"


@dataclass(frozen=True)
class Rose:
    """Someone who had fallen stands again."""

    who: str


@dataclass(frozen=True)
class Ruled:
    """Rules talk for the dice line. It is never narrated."""

    text: str


@dataclass(frozen=True)
class Established:
    """A fact about the story that later tellings must respect."""

    fact: str


@dataclass(frozen=True)
class Option:
    """One answer to a `Choice`."""

    key: str
    label: str
    cues: str = ""  # other words in which a player might ask for it


@dataclass(frozen=True)
class Choice:
    """A question for the player. The first option is the default."""

    who: str
    question: str
    options: tuple[Option, ...]

    @property
    def default(self) -> str:
        """The key of the option that is taken when nobody answers."""
        return self.options[0].key


@dataclass(frozen=True)
class Chose:
    """A `Choice` was answered, with the key of an option."""

    who: str
    question: str
    answer: str


@dataclass(frozen=True)
class TurnPassed:
    """A hero is up."""

    who: str  # the hero who acts next


@dataclass(frozen=True)
class SceneEnded:
    """The scene is over. Nobody acts until the next one opens."""

    outcome: Outcome


@dataclass(frozen=True)
class MovieEnded:
    """The last scene is over, and the epilogue follows."""

    outcome: Outcome


Event = (
    SceneOpened
    | Entered
    | Rolled
    | MeterSet
    | Marked
    | Mapped
    | Moved
    | Struck
    | Performed
    | Advanced
    | Fell
    | Rose
    | Ruled
    | Established
    | Choice
    | Chose
    | TurnPassed
    | SceneEnded
    | MovieEnded
)
