"""The movie document. Every string in it is plain text on one line; writers escape it."""

from dataclasses import dataclass

from narrator.language.inflection import capitalised, listed, number_word
from rules.content import Pronoun
from rules.events import Rolled


@dataclass(frozen=True)
class Part:
    """Someone in the cast."""

    name: str
    short: str = ""
    pronouns: Pronoun = "they"
    billing: str = ""  # "a DEA agent"
    player: str = ""
    star: bool = False

    @property
    def called(self) -> str:
        return self.short or self.name


@dataclass(frozen=True)
class DiceNote:
    """What happened at the table during one turn."""

    turn: int
    rolls: tuple[Rolled, ...] = ()
    changes: tuple[str, ...] = ()  # "Danger 6 → 3"


@dataclass(frozen=True)
class Paragraph:
    """A paragraph of the film, with the dice of the turns that end in it."""

    text: str
    notes: tuple[DiceNote, ...] = ()
    facts: tuple[str, ...] = ()  # what any other telling of it must keep
    typed: bool = False  # a player's edit, which no model may touch


@dataclass(frozen=True)
class Chapter:
    """A scene, or the epilogue."""

    heading: str
    paragraphs: tuple[Paragraph, ...]
    place: str = ""
    summary: str = ""  # a few sentences, for a model that has no room for the whole story
    part: str = ""  # in a series, the heading of the film that begins here


@dataclass(frozen=True)
class Track:
    """One meter through the movie: a value at each step, or None while it is not in play."""

    label: str
    values: tuple[int | None, ...]
    hostile: bool


@dataclass(frozen=True)
class Chart:
    """The meters of a game, through the whole movie."""

    tracks: tuple[Track, ...]
    scenes: tuple[int, ...]  # how many steps each scene spans


@dataclass(frozen=True)
class Stunt:
    """The best move of the movie, and the heading of its scene."""

    text: str
    scene: str


@dataclass(frozen=True, kw_only=True)
class Film:
    """All that a writer prints."""

    title: str
    chapters: tuple[Chapter, ...]
    cast: tuple[Part, ...] = ()
    tagline: str = ""
    finished: bool = True
    crew: tuple[tuple[str, str], ...] = ()  # a job, and who did it
    chart: Chart | None = None
    stunt: Stunt | None = None

    @property
    def starring(self) -> str:
        stars = [
            f"{part.player} as {part.name}" if part.player else part.name
            for part in self.cast
            if part.star
        ]
        return f"Starring {listed(stars)}" if stars else ""

    @property
    def last_words(self) -> str:
        return "Fade to black. Roll credits." if self.finished else "To be continued…"

    @property
    def credits(self) -> list[tuple[str, str]]:
        lead = "the hero" if sum(part.star for part in self.cast) == 1 else "a hero"

        def role(part: Part) -> str:
            if part.player:
                return f"played by {part.player}"
            return part.billing or (lead if part.star else "")

        return [
            *((capitalised(part.name), role(part)) for part in self.cast if role(part)),
            *self.crew,
        ]


def scene_heading(number: int) -> str:
    """The heading of a scene, counted from 1: "Scene Two" is the second."""
    return f"Scene {number_word(number).title().replace(' And ', ' and ')}"
