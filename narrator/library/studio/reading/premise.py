"""What a title or a sentence or two asks for: a villain, a stake, a place, a shape and a genre."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from narrator.library.studio.reading.words import is_a
from rules.content import Character, Era, Pronoun

Tone = Literal["", "gentle", "eerie"]
VEHICLES = ("train", "ship", "craft")  # kinds of place


@dataclass(frozen=True)
class Stake:
    """Whoever or whatever the film is fought over."""

    text: str  # for narration: "{hero}'s daughter"
    kind: Literal["person", "thing", "place"]
    name: str = ""  # as one of the cast: "the daughter"
    pronouns: Pronoun = "they"


@dataclass(frozen=True)
class Place:
    """Where it happens. `kind` is one of those in places.toml, or "region" for a proper name."""

    text: str
    kind: str


@dataclass(frozen=True, kw_only=True)
class Premise:
    """What was asked for. Whatever is empty is left to be made up."""

    title: str = ""
    text: str = ""  # the sentences that can be narrated, if it was more than a title
    lead: str = ""  # the part in it that the player takes: "a retired sheriff called Ben"
    casting: str = ""  # a sentence that gives the hero that part
    goal: str = ""
    aim: str = ""  # what follows "must" in the goal
    scheme: str = ""  # the villain's own aim: "flood the valley"
    threads: Mapping[str, str] = field(default_factory=dict)  # see threads.py
    menace: str = ""  # "the storm"
    words: frozenset[str] = frozenset()  # every form of every word
    genre: str
    era: Era
    shape: str = ""
    tone: Tone = ""
    is_love_story: bool = False
    villain: Character | None = None
    gang: str = ""  # "the Yakuza"
    foes: str = ""  # "killer penguins"
    mindless: bool = False  # the foes cannot talk or plan
    stake: Stake | None = None
    place: Place | None = None
    region: str = ""  # where that place is: "Paris"
    destination: Place | None = None
    year: str = ""  # as it was typed: "1947", "1880s"
    partner: Character | None = None  # with no name, if only their part is told
    scenes: int | None = None  # how many; by default, as many as the shape likes
    past: str = ""  # a hero's backstory, or the last film in brief: it opens the movie
    sets_used: tuple[str, ...] = ()  # by earlier films

    @property
    def has_beast(self) -> bool:
        """Whether the villain is an animal or a monster."""
        inhuman = self.villain is not None and self.villain.pronouns == "it"
        return inhuman and not (self.enemy_is("machines") or self.enemy_is("spirits"))

    def enemy_is(self, kind: str) -> bool:
        """Whether the foes, or a villain who is not human, are in this list of words."""
        who = self.villain
        called = (who.title or who.name) if who and who.pronouns == "it" else ""
        return any(is_a(each.rpartition(" ")[2], kind) for each in (called, self.foes) if each)
