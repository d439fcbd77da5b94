"""Answers from what the story remembers: its people, its notes and its earlier films."""

import re

from narrator.language.inflection import capitalised
from narrator.language.sentences import sentences
from narrator.play.fiction import secrets
from narrator.play.fiction.notebook import LAST_TIME, bearing_on
from narrator.play.gm.crib import notes as crib
from narrator.story import people, scripts
from narrator.story.notes import noted
from narrator.story.story import Story
from narrator.user.safe_text import filled
from rules.content import Character
from rules.text import tokens

_WHAT_IS_KNOWN = (
    r"(?i)\bwhat (?:do|have) (?:i|we) (?:know|learn|found)|\b(?:leads?|clues?|goal|mission)\b"
)
_WHO_IS_HERE = (
    r"(?i)\bwho(?: else)?(?:'?s| is| can i talk to)(?: else)?(?: here| around| with me)?\W*$"
)
# Any other question about a person asks for a detail that the movie may not have.
_WHO_OR_WHERE = (
    r"(?i)\b(?:who(?! .+ing\b)|where|about|happened|became|here|around|alive|dead|remember)\b"
)
_MOST_NOTES = 4


def look_up(story: Story, question: str) -> str | None:
    """What is remembered that bears on a question; None if nothing is."""
    world, notes, series = story.world, story.notes, story.header.series
    if series and re.search(LAST_TIME, question):
        film = series[0 if "first" in question.casefold() else -1]
        return f"In {film.title}: {film.summary}"
    # Who the foes are is plain to see, whatever else may be known of them.
    if secrets.subjects(question) - {"identity"} and (told := inquiry(story, question)):
        return told
    in_reach = people.in_reach(world, notes)
    if in_reach and re.search(_WHO_IS_HERE, question):
        return " ".join(_whereabouts(story, person) for person in in_reach)
    bearing = [note for note in bearing_on(question, notes) if note.state != "present"]
    asked = " ".join(each for each in sentences(question) if "?" in each) or question
    person = people.named(asked, people.met(world))
    if person and not (person.name in world.fighters and world[person.name].standing):
        others = [note.text for note in bearing if note.name != person.name]
        if not (bearing or re.search(_WHO_OR_WHERE, asked)):
            return filled(
                crib()["stock"]["no more"], {"name": people.introduced(person).rstrip(",")}
            )
        return " ".join([_whereabouts(story, person), *others[: _MOST_NOTES - 1]])
    if not bearing and re.search(_WHAT_IS_KNOWN, question):
        threads = [note for note in notes if note.about == "thread" and note.state != "closed"]
        threads = [note for note in threads if note.scene or not series]  # of this film
        bearing = [*threads[:1], *threads[1:][1 - _MOST_NOTES :]]  # the goal, and the latest
    return " ".join(note.text for note in bearing[:_MOST_NOTES]) or (
        None if person else _in_opening(story, asked)
    )


def inquiry(story: Story, question: str) -> str | None:
    """What has been found out about a question, or else how it could be, if it could."""
    world, lines = story.world, crib()["inquiry"]
    finds = [find for scene in world.movie.scenes[: world.played] for find in scene.finds]
    written = [*(secret for person in people.met(world) for secret in person.knows), *finds]
    secret = secrets.asked_for(question, written)
    if secret and any(note.text == secret.fact for note in story.notes):
        return secret.fact
    living = people.living(world, story.notes, story.scene_facts)
    if person := secrets.best_informed(question, living):
        line = lines[secrets.withheld(story, person, question) or "asked"]
        return filled(line, {"Name": capitalised(person.name)})
    if secrets.asked_for(question, world.scene.finds):
        return str(lines["search"])
    if not (world.scene.fight and secrets.subjects(question) & {"employer", "motive", "way"}):
        return None
    if boss := world.scene.boss:
        return filled(lines["boss"], {"name": boss.name, "foes": world.scene.foes})
    lead = noted(story.notes, scripts.lead_name(world)).text
    later = filled(lines["later"], {"foes": world.scene.foes})
    return lead or scripts.with_lead(f"{world.movie.goal} {later}".strip(), world)


def _whereabouts(story: Story, person: Character) -> str:
    who = capitalised(people.introduced(person))
    if person.partner:
        place = "is never out of earshot"
    elif person in people.in_reach(story.world, story.notes):
        place = "is here"
    else:
        place = "was in an earlier scene"
    note = noted(story.notes, person.name)
    return f"{who} {place}. {note.text if note.state != 'present' else ''}".strip()


def _in_opening(story: Story, question: str) -> str | None:
    """Whoever the scene's opening names is in the scene, though the movie has no entry for them."""
    heroes = " ".join(hero.name for hero in story.world.heroes)
    names = [
        t.text
        for t in tokens(question)[1:]
        if t.text.istitle() and len(t.text) > 1 and t.text not in heroes
    ]
    opening = sentences(scripts.opening(story.world, story.notes))
    found = next((each for each in opening if names and all(name in each for name in names)), None)
    return found and f"{' '.join(names)} is part of this scene. {found}"
