"""Heroes and movies, as their files describe them.

A `sheet` holds what only one game understands. It is plain JSON, so a save can be opened and
recapped without the game that wrote it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Pronoun = Literal["she", "he", "they", "it"]
Era = Literal["period", "modern", "future"]
Sheet = Mapping[str, Any]
Stance = Literal["ally", "foe", "scared", "wary", "neutral"]
# When someone says a line of their own. "unknown" is for a question that they cannot answer,
# "refusal" for one that they will not answer yet, and "told" for news or a request.
Occasion = Literal[
    "greeting", "unknown", "refusal", "told", "threatened", "helped", "taunted", "deceived",
    "warning", "joke", "falling", "won", "lost",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Hero:
    """A player's character."""

    name: str
    pronouns: Pronoun = "they"
    title: str = ""
    short: str = ""  # the name after its first mention
    gear: tuple[str, ...] = ()
    sheet: Sheet = field(default_factory=dict)
    backstory: str = ""


@dataclass(frozen=True, kw_only=True)
class Secret:
    """Something that a character knows, and what makes them tell it."""

    about: str  # words that a question or a request for it would use
    says: str  # their own words, without quotation marks
    when: Literal["asked", "beaten", "helped", "threatened", "paid"] = "asked"
    fact: str = ""  # the same as a plain sentence, for the notes
    lead: bool = False  # it is the way on to the next scene


@dataclass(frozen=True, kw_only=True)
class Twist:
    """Something that may turn once in a scene. It must be true whatever the dice did."""

    text: str
    needs: str = ""  # a note's state or name, without which it cannot happen: "burning"
    changes: str = ""  # the thing or person that it changes: "the trailer"
    state: str = ""  # and what they are afterwards: "burning"


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Other words for a passage of the script, for when the players have got there first."""

    of: Literal["opening", "easy", "chase", "caught", "lost", "fallback", "won"]
    given: str  # the name of the note that calls for it: "Lian"
    state: str = ""  # and that note's state, if it matters: "rescued"
    text: str


@dataclass(frozen=True, kw_only=True)
class Character:
    """Someone with a name whom the game plays: a boss, a lieutenant, an ally."""

    name: str
    pronouns: Pronoun = "they"
    title: str = ""
    short: str = ""
    weapon: str = ""
    lines: tuple[str, ...] = ()  # things they might say
    rating: int = 3
    ally: bool = False
    sheet: Sheet = field(default_factory=dict)
    stance: Stance | None = None  # a foe or an ally if they fight, and otherwise neutral
    partner: bool = False  # in a movie's `people`: always in reach, and there at the end
    manner: str = ""  # how they talk
    wants: str = ""  # "to get home alive"
    knows: tuple[Secret, ...] = ()
    says: Mapping[Occasion, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Scene:
    """One fight or task. In its prose, {hero}, {them} and {their} stand for the lead."""

    location: str
    danger: int
    foes: str = "thugs"
    fight: bool = True
    on_stage: int | None = None  # fewer than Danger brings reinforcements
    era: Era | None = None  # the movie's, unless given
    props: tuple[str, ...] = ()
    hazards: tuple[str, ...] = ()
    arms: tuple[str, ...] = ()  # what the foes carry: "a knife"
    faces: tuple[str, ...] = ()  # single foes worth a look: "the punk with the handgun"
    boss: Character | None = None
    cast: tuple[Character, ...] = ()
    defeat: Literal["rescue", "capture"] = "rescue"
    opening: str = ""
    # The ways on to the next scene.
    easy: str = ""  # someone talks
    chase: str = ""  # someone bolts
    caught: str = ""  # and is run down
    lost: str = ""  # the rescue, or the capture and escape
    fallback: str = ""  # the lead that turns up when all else fails
    sheet: Sheet = field(default_factory=dict)
    people: tuple[Character, ...] = ()  # here, and in the interlude after it, but not as fighters
    twists: tuple[Twist, ...] = ()
    interlude: str = ""  # read once the scene is won, as the players take stock
    lead: str = ""  # what `easy`, `caught` and `fallback` reveal, as a plain sentence
    onward: str = ""  # the way to the next scene, for players who have the lead already
    finds: tuple[Secret, ...] = ()  # what a search turns up; `says` is narration
    variants: tuple[Variant, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Movie:
    """Scenes in order, and the two ways in which they can end."""

    title: str
    scenes: tuple[Scene, ...]
    system: str | None = None  # None: any game can play it
    tagline: str = ""
    starring: tuple[str, ...] = ()  # heroes to cast when the player names none
    era: Era | None = None
    won: str = ""  # the two epilogues
    lost: str = ""
    goal: str = ""  # what the heroes are after, as a plain sentence: the first open thread
    people: tuple[Character, ...] = ()  # those who run through the whole film
    variants: tuple[Variant, ...] = ()


def characters(scene: Scene) -> dict[tuple[str | int, ...], Character]:
    """The boss and the cast, each by the path to its table within the scene's."""
    found: dict[tuple[str | int, ...], Character] = {("boss",): scene.boss} if scene.boss else {}
    return found | {("cast", index): person for index, person in enumerate(scene.cast)}
