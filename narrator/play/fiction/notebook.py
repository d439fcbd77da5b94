"""The notes that the player and the GM write, and the finding of notes by a few words."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.language.inflection import capitalised
from narrator.play.fiction.additions import stock
from narrator.story.notes import Note
from narrator.story.story import Story
from rules.errors import Ambiguous, Refused
from rules.text import stems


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
