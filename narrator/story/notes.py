"""What the story remembers: people, things and threads. A note never moves a meter."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.text import stems

Subject = Literal["person", "thing", "thread"]
Source = Literal["movie", "reading", "model", "player", "oracle"]


@dataclass(frozen=True)
class Note:
    """One thing to remember. A later note about the same name replaces an earlier."""

    about: Subject
    name: str  # "Dan Hong", "the fuel lines"; for a thread, a few words that name it
    text: str  # a plain sentence, as `/notes` shows it and a model is told it
    # A person: present, captive, spared, outwitted, rescued, fled, beaten or dead.
    # A thing: burning, broken, barred, dark, flooded, open, carried or worn.
    # A thread: open, known (a lead or a fact) or closed.
    state: str = ""
    scene: int = 0  # the scene in which it was made
    source: Source = "reading"
    struck: bool = False  # it only rubs out the earlier note

    @property
    def key(self) -> frozenset[str]:
        """Equal for notes about the same person, thing or thread."""
        return stems(self.name) or frozenset([self.name])

    def is_at_hand(self, scene: int) -> bool:
        """Whether it is in that scene: it was made there, or goes about with the hero."""
        return self.scene == scene or self.state in ("worn", "carried")


def folded(notes: Iterable[Note]) -> tuple[Note, ...]:
    """The notes that still stand, with the newest last."""
    standing: dict[frozenset[str], Note] = {}
    for note in notes:
        standing.pop(note.key, None)
        standing[note.key] = note
    return tuple(note for note in standing.values() if not note.struck)


NOTHING = Note("thread", "", "")


def noted(notes: Sequence[Note], name: str, *, loosely: bool = False) -> Note:
    """The newest note of that name, or `NOTHING`. Loosely, "the dress" finds "the red dress"."""
    wanted = stems(name)
    fits = (
        n for n in reversed(notes) if n.key == wanted or (loosely and wanted and wanted < n.key)
    )
    return next(fits, NOTHING)
