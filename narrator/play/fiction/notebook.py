"""The notes that the player and the GM write, and the finding of notes by a few words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.language.inflection import capitalised
from narrator.language.things import place_name
from narrator.language.word_table import small_words
from narrator.play.fiction.additions import stock
from narrator.story.notes import Note
from narrator.story.story import Story
from rules.errors import Ambiguous, Refused
from rules.text import stems

LAST_TIME = r"(?i)\b(?:last|previous|first) (?:time|film|movie|session)\b|\bpreviously\b"
_MOST_DEEDS = 3


def written(story: Story, text: str) -> Note:
    """A player's own note, which no narrator may overrule."""
    return Note("thread", text, capitalised(text), "known", story.world.number, "player")


def struck(story: Story, text: str) -> Note:
    """The record that rubs out the one note that has these words."""
    wanted = stems(text)
    found = [note for note in story.notes if wanted in (note.key, stems(note.text))] or [
        note for note in story.notes if wanted and wanted <= stems(f"{note.name} {note.text}")
    ]
    if not found:
        raise Refused(f"No note says '{text[:60]}'. /notes lists them.")
    if len(found) > 1:
        raise Ambiguous(
            f"'{text[:60]}' is in {len(found)} notes. Give more of the one that you mean."
        )
    return replace(found[0], struck=True)


def established(story: Story) -> list[str]:
    """What the notes add to the scene's props: the things at hand, and their fire or flood."""
    things = (note for note in story.notes if note.about == "thing")
    here = [note for note in things if note.is_at_hand(story.world.number)]
    effects = [name for note in here for name in stock()["effects"].get(note.state, ())]
    place = place_name(story.world.scene.location)  # it may be on fire, but it is no prop
    return list(dict.fromkeys([*(note.name for note in here if note.name != place), *effects]))


def earlier_deeds(story: Story, question: str) -> list[str]:
    """What the heroes did, as "beat Madam Wu", in whichever earlier film a question is about."""
    asked = stems(question) - stems(" ".join((stock()["words"]["empty"], *small_words())))
    films = story.header.series
    for film in films if "first" in question.casefold() else reversed(films):
        deeds = [note.name for note in film.notes if note.text.startswith(f"In {film.title}, ")]
        if meant := [deed for deed in deeds if asked & stems(deed)]:
            return meant[-_MOST_DEEDS:]
        if re.search(LAST_TIME, question) or asked & stems(" ".join((film.summary, *film.sets))):
            return deeds[-_MOST_DEEDS:]
    return []


def bearing_on(question: str, notes: Sequence[Note]) -> list[Note]:
    """The notes that a question is about, the closest first."""
    lists = stock()["words"]
    asked = stems(question) - stems(f"{lists['asking']} {lists['empty']}")

    def fit(note: Note) -> int:
        if note.about != "thread":
            named = asked & note.key
            noun = note.name.rpartition(" ")[2] if note.about == "thing" else note.name
            by_state = note.about == "thing" and asked & stems(note.state)
            return 2 * len(named) if asked & stems(noun) else 1 if by_state else 0
        shared = len(asked & stems(note.text))
        return shared if shared >= min(2, len(asked)) else 0

    return sorted(filter(fit, reversed(notes)), key=fit, reverse=True)
