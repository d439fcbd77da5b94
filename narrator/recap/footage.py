"""One moment of a save as a shot: its sentences, and the job that each of them does."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import cast

from narrator.brief import Blow, Brief, Fall, Headway
from narrator.english.pronouns import PRONOUNS
from narrator.english.retell import retell
from narrator.english.sentences import sentences, without_dialogue
from narrator.english.words import listed
from narrator.offline import phrasebook
from narrator.recap.film import DiceNote, Part
from narrator.recap.shots import Job, Mood, Sentence, Shot, overlap
from narrator.recap.vocabulary import pairs, pattern
from narrator.story import Moment, Story
from narrator.telling import Narrator, Telling
from narrator.text import one_line
from rules import events as ev

_HONOURED = 0.34  # the share of a player's words that shows that a telling used them
_PLAIN = 40  # characters: a move no longer than this has nothing to lose
_NAMED = 6  # of the fallen, in a fact


class Camera:
    def __init__(self, story: Story, narrator: Narrator, stars: Mapping[str, Part]) -> None:
        self._story, self._narrator, self._stars = story, narrator, stars

    def shoot(self, moment: Moment) -> Shot | None:
        step = moment.step
        if step.kind == "ruling":
            return None
        brief = self._story.brief(moment)
        telling = moment.telling or self._narrator.tell(brief)
        felled = sum(fall.who.hostile for fall in brief.falls)
        stunt = (
            telling.move if telling.source == "offline" else _retold(brief.action, brief, felled)
        )
        if not (lines := list(_sentences(_with_stunt(telling, stunt, brief), brief))):
            return None
        return Shot(
            lines,
            hero=self._stars.get(step.action.hero) if step.action else None,
            opens=step.kind in ("scene", "end"),
            stunt=one_line(stunt),
            weight=_weight(moment, brief),
            vital=bool(brief.outcome or brief.boss_falls or brief.hero_falls),
            mood=_mood(brief) if step.kind == "turn" else "none",
            crowd=_crowd(brief) if telling.source == "offline" else frozenset(("she", "he")),
            note=_note(moment) if step.kind == "turn" else None,
            facts=tuple(_facts(brief)),
        )


def _with_stunt(telling: Telling, stunt: str, brief: Brief) -> Telling:
    """The telling, led by the player's own stunt if it left that out, and with no "I"."""
    text, hero = telling.text, brief.hero
    if telling.source == "player" and re.search(r"\b(?:I|[Mm]y|me)\b", without_dialogue(text)):
        return replace(telling, text=_retold(text, brief, None), move="")
    ignored = len(stunt) > _PLAIN and overlap(stunt.replace(hero.short, ""), text) < _HONOURED
    if ignored and telling.source != "offline" and pattern("english").search(text):
        return replace(telling, text=f"{stunt} {text}", move=stunt)
    return telling


def _retold(text: str, brief: Brief, kills: int | None) -> str:
    hero = brief.hero
    pronouns, foes = PRONOUNS[hero.pronouns], brief.scene.foes
    told = retell(
        text, name=hero.short, pronouns=pronouns, aliases=[hero.name], kills=kills, foes=foes
    )
    return told.text if told else ""


def _sentences(telling: Telling, brief: Brief) -> Iterator[Sentence]:
    shapes = [shape for id in telling.lines if (shape := _shape(brief.system, id))]
    moves = len(sentences(telling.move))
    told = [
        (one_line(sentence), place == 0)
        for paragraph in telling.text.split("\n\n")
        for place, sentence in enumerate(sentences(paragraph))
    ]
    for at, (text, first) in enumerate(told):
        job: Job = next((job for job, shape in shapes if shape(text)), "result")
        last = at == len(told) - 1
        if at < moves:
            job = "move"
        elif brief.kind != "turn":
            job = "colour" if job == "colour" else "result"
        elif last and brief.outcome:
            job = "ending"
        elif last and job == "result" and pattern("tallies").fullmatch(text[:200]):
            job = "tally"
        if text:
            yield Sentence(text, job, breaks=first and at > 0)


@cache
def _shape(system: str, id: str) -> tuple[Job, Callable[[str], bool]] | None:
    """The job of a phrasebook line, and a test for a sentence that was made from it."""
    line = _lines(system).get(id)
    if not line or line.beat not in pairs("jobs"):
        return None
    # Agreement changes a verb or two, so a sentence need only have most of its line's words.
    parts = [set(_words(phrasebook.SLOT.sub(" ", each))) for each in sentences(line.text)]

    def made_it(sentence: str) -> bool:
        words = set(_words(sentence))
        return any(len(part) > 1 and len(part & words) >= 0.8 * len(part) for part in parts)

    return cast(Job, pairs("jobs")[line.beat]), made_it


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"\w+", text.lower())]


@cache
def _lines(system: str) -> dict[str, phrasebook.Line]:
    return {line.id: line for line in (*phrasebook.bundled(), *phrasebook.of_game(system))}


def _weight(moment: Moment, brief: Brief) -> int:
    """Style first; what it achieved breaks a tie."""
    action = moment.step.action
    if not (action and action.bonus and action.text):
        return 0
    return 100 * action.bonus + 50 * brief.spectacle + min(len(brief.falls), 9) + brief.boss_falls


def _mood(brief: Brief) -> Mood:
    gained = any(
        isinstance(fact, Headway)
        or (isinstance(fact, Fall) and fact.who.hostile)
        or (isinstance(fact, Blow) and fact.target.hostile and fact.result == "landed")
        for fact in brief.facts
    )
    return "hurt" if brief.hits else "onward" if gained else "foiled"


def _crowd(brief: Brief) -> frozenset[str]:
    if brief.kind in ("opening", "epilogue"):
        return frozenset(("she", "he"))  # a script may bring in anyone
    figures = [*brief.foes, *(fall.who for fall in brief.falls), *(b.by for b in brief.blows)]
    return frozenset({"he", *(each.pronouns for each in figures if each and not each.named)})


def _note(moment: Moment) -> DiceNote:
    rolls = tuple(event for event in moment.step.events if isinstance(event, ev.Rolled))
    changes = []
    for who in (ev.SCENE, *moment.before.fighters):
        for name, meter in moment.after[who].meters.items():
            old = moment.before[who].meters.get(name, meter)
            if old.value != meter.value:
                owner = f"{who}'s " if who else ""
                changes.append(one_line(f"{owner}{meter.label} {old.value} → {meter.value}"))
    return DiceNote(moment.turn, rolls, tuple(changes))


def _facts(brief: Brief) -> Iterator[str]:
    """The journal's own account, for a model to be held to."""
    fallen = list(dict.fromkeys(fall.who.name for fall in brief.falls if fall.who.hostile))
    if fallen:
        others = ["others"] * (len(fallen) > _NAMED)
        yield f"Put out of the fight: {listed([*fallen[:_NAMED], *others])}."
    for blow in brief.blows:
        if blow.where and not blow.target.hostile:
            yield f"{blow.target.short} is wounded: {blow.where}."
    for fall in brief.falls:
        if not fall.who.hostile:
            yield f"{fall.who.short} goes down, but lives."
    if brief.kind == "turn" and brief.outcome in ("won", "lost"):
        yield f"The {'chase' if brief.chase else 'scene'} is {brief.outcome}."
