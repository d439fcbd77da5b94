"""Whom a line is meant for."""

import re
from collections.abc import Sequence

from narrator.language.inflection import singular
from narrator.language.retelling.retell import is_move, is_question
from narrator.language.sentences import sentences
from narrator.language.things import definite
from narrator.play.fiction import secrets
from narrator.play.fiction.additions import stock
from narrator.story import people
from narrator.story.brief import WORDLESS
from narrator.story.notes import noted
from narrator.story.story import Story
from rules.content import Character
from rules.reading import Reading
from rules.text import dialogue, stems, without_dialogue, words

_GO_ON = (
    r"(?i)(?:(?:go|move|carry) on|continue|next)\W*"  # said to the GM, with the scene unfinished
)


def singled_out(story: Story, line: str, reading: Reading) -> Character | None:
    """The written character whom the line calls to, aims at or names."""
    world = story.world
    in_reach = people.in_reach(world, story.notes)
    besides = world.scene.foes if world.in_play else ""
    return (
        called_by_name(line, in_reach)
        or people.described(_called(reading), in_reach, besides)
        or people.named(line, in_reach)
    )


def called_by_name(line: str, among: Sequence[Character]) -> Character | None:
    """Whoever's name stands by itself in the line, as in "Tang, come in" or "Why, Cao Ming?"."""
    for part in re.split(r"[,!?.\"“”]", line):
        bare = stems(part) - stems(stock()["words"]["hailing"])
        for person in among:
            if bare and bare <= stems(f"{person.name} {person.short}"):
                return person
    return None


def listener(story: Story, line: str, reading: Reading) -> Character | None:
    """Whoever is singled out; or else, if the line is speech, whoever is likeliest to answer."""
    world, called = story.world, _called(reading)
    if person := singled_out(story, line, reading):
        return person
    in_reach = people.in_reach(world, story.notes)
    awake = [
        each
        for each in in_reach
        if not each.partner and not people.is_dead(story.scene_facts, each)
    ]
    expert = secrets.best_informed(line, awake)
    if not is_speech(line, reading):
        return expert if reading.free == "prepare" and not world.in_play else None
    if called and not stems(called) & stems(stock()["words"]["prisoner"]):
        return people.described(called, people.written(world), world.scene.foes) or _stranger(
            story, called
        )
    if not called and (speaker := _last_speaker(story, in_reach)):
        return expert if expert and not secrets.best_informed(line, [speaker]) else speaker
    if reading.free == "say" and not called:
        return expert  # words to nobody in particular need no answer
    foe = next((each for each in awake if people.is_hostile(each, world.scene)), None)
    nameless = _stranger(story, singular(world.scene.foes)) if world.scene.fight else None
    return expert or foe or nameless or people.partner(world)


def is_speech(line: str, reading: Reading) -> bool:
    """Whether the hero says anything."""
    if reading.free:
        return reading.free in ("say", "ask", "taunt", "table") or bool(reading.said)
    return reading.intent == "talk" or bool(reading.said) or "?" in line


def has_own_deed(line: str) -> bool:
    """Whether there is a plain "I shoot him." in the line, whatever else it asks."""
    own = (each for each in sentences(line) if re.search(r"\bI\b", each))
    return any(is_move(each) and not is_question(each) for each in own)


def as_mere_talk(story: Story, line: str, reading: Reading) -> Reading | None:
    """The reading as a free beat, for words to a friend or a question outside a duel of words."""
    world, person = story.world, singled_out(story, line, reading)
    if world.in_play and re.fullmatch(_GO_ON, line):
        return reading.with_sure(free="table")
    narration = without_dialogue(line)
    hailed = called_by_name(narration, [person] if person else [])
    asked = line.rstrip('"” ').endswith("?")
    heroes = " ".join(hero.name for hero in world.heroes)
    narrates = stems(narration) & stems(heroes) or words(narration)[:1] == ["i"]
    bare = not dialogue(line) and (hailed or asked) and not narrates
    only_words = bare or not words(narration)
    harmless = person and noted(story.notes, person.name).state in people.UNHURT
    friend = harmless or (person and people.stance(person, world, story.notes) == "ally")
    to_a_friend = friend and (only_words or reading.intent == "talk" or reading.free == "say")
    asks = reading.free == "ask" or (only_words and asked)
    if not (
        to_a_friend or (asks and (friend or not world.in_play or world.stakes not in WORDLESS))
    ):
        return None
    return reading.with_sure(free="ask" if asks else "say", said=line if bare else reading.said)


def _called(reading: Reading) -> str:
    if reading.trusts("addressed"):
        return reading.addressed
    return reading.target if reading.trusts("target") else ""


def _last_speaker(story: Story, in_reach: Sequence[Character]) -> Character | None:
    """Whoever answered the line before, so that a conversation can go on."""
    step = story.moments[-1].step
    if not (step.action and step.speeches) or step.speeches[-1].occasion in ("falling", "warning"):
        return None
    name = step.speeches[-1].who.name
    return next((each for each in in_reach if each.name == name), None) or _stranger(story, name)


def _stranger(story: Story, called: str) -> Character:
    """Someone whom the movie has not written: one of the foes, or a bystander."""
    scene = story.world.scene
    hostile = scene.fight and stems(called) & stems(f"{scene.foes} {stock()['words']['foe']}")
    return Character(name=definite(called), stance="foe" if hostile else "neutral")
