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


@dataclass(frozen=True, kw_only=True)
class Hero:
    name: str
    pronouns: Pronoun = "they"
    title: str = ""
    short: str = ""  # the name after its first mention
    gear: tuple[str, ...] = ()
    sheet: Sheet = field(default_factory=dict)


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


@dataclass(frozen=True, kw_only=True)
class Movie:
    title: str
    scenes: tuple[Scene, ...]
    system: str | None = None  # None: any game can play it
    tagline: str = ""
    starring: tuple[str, ...] = ()  # heroes to cast when the player names none
    era: Era | None = None
    won: str = ""  # the two epilogues
    lost: str = ""


def characters(scene: Scene) -> dict[tuple[str | int, ...], Character]:
    """The boss and the cast, each by the path to its table within the scene's."""
    found: dict[tuple[str | int, ...], Character] = {("boss",): scene.boss} if scene.boss else {}
    return found | {("cast", index): person for index, person in enumerate(scene.cast)}
