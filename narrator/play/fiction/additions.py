"""Collects what the GM adds to one step."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS
from narrator.story import briefing, people
from narrator.story.brief import Happening, Speech, Why
from narrator.story.notes import Note, Source, Subject, folded
from narrator.story.records import Step
from narrator.story.story import Story
from narrator.user.safe_text import filled
from rules.content import Character
from rules.text import affirmed, stems
from rules.world import World

_REMEMBERED = 200  # moments in which a stock line is not used again


@cache
def stock() -> dict[str, Any]:
    """The lines in stock.toml, for whatever a movie does not provide."""
    return tomllib.loads(Path(__file__).with_name("stock.toml").read_text("utf-8"))


def uses(line: str, kind: str) -> bool:
    """Whether a line has, and does not deny, a word from that list in stock.toml."""
    return bool(stems(affirmed(line)) & stems(stock()["words"][kind]))


class Additions:
    """A step that has been played and not yet saved. `world` is as the step leaves it."""

    def __init__(self, story: Story, step: Step, world: World) -> None:
        self.story, self.step, self.world = story, step, world
        self.reading = step.reading
        self.line = step.action.text if step.action else ""
        self.facts = briefing.facts(world, step)
        self.lots = story.lots()
        self.hero = world.hero(step.action.hero) if step.action else world.heroes[0]
        earlier = (moment.step for moment in story.moments[-_REMEMBERED:])
        self._heard = "\n".join(_words_of(earlier)).casefold()

    @property
    def notes(self) -> tuple[Note, ...]:
        """The notes as they stand, with this step's own."""
        return folded((*self.story.notes, *self.step.notes))

    def note(
        self, about: Subject, name: str, text: str, state: str, source: Source = "reading"
    ) -> None:
        """Remember something. The text may use {name} and the hero's slots."""
        made = Note(about, name, self.fill(text, name=name), state, self.world.number, source)
        self.step = replace(self.step, notes=(*self.step.notes, made))

    def say(
        self, person: Character, words: str, occasion: str = "answer", *, stock: bool = False
    ) -> None:
        """Have someone speak, unless there are no words."""
        if words:
            who = people.figure_of(person, self.world.scene)
            stance = people.stance(person, self.world, self.notes)
            speech = Speech(who, self.fill(words, name=who.name), occasion, stance, stock)
            self.step = replace(self.step, speeches=(*self.step.speeches, speech))

    def happen(self, text: str, why: Why, **slots: str) -> None:
        """Add some narration, unless there is none."""
        if text:
            happening = Happening(self.fill(text, **slots), why)
            self.step = replace(self.step, happenings=(*self.step.happenings, happening))

    def is_heard(self, line: str) -> bool:
        """Whether a line has been used lately, whatever was in its slots."""
        return max(re.split(r"\{\w+\}", line), key=len).casefold() in self._heard

    def first_unheard(self, lines: Iterable[str]) -> str:
        """The first line that has not been used, or ""."""
        return next((line for line in lines if not self.is_heard(line)), "")

    def any_unheard(self, lines: Sequence[str]) -> str:
        """A line that has not been used, by lot, or ""."""
        return self.first_unheard(self.lots.sample(lines, len(lines)))

    def any_of(self, lines: Sequence[str]) -> str:
        """A line by lot, and one that has been used only if all have."""
        return self.any_unheard(lines) or self.lots.choice(lines)

    def fill(self, text: str, **slots: str) -> str:
        """A line with its slots filled. A slot that is {Capitalised} gets a capital."""
        pronouns = PRONOUNS[self.hero.pronouns]
        hero = self.hero.short or self.hero.name
        slots |= {"hero": hero, "them": pronouns.object, "their": pronouns.possessive}
        return filled(text, slots | {key.title(): capitalised(each) for key, each in slots.items()})


def _words_of(steps: Iterable[Step]) -> Iterable[str]:
    for step in steps:
        yield from (speech.words for speech in step.speeches)
        yield from (happening.text for happening in step.happenings)
