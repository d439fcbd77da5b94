"""The notes that a model adds after its prose: `person | Lefty | captive | He knows the code.`"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from narrator.story.brief import Brief
from narrator.story.notes import Note, Subject
from narrator.user.providers import without_keys
from narrator.user.safe_text import one_line, without_markdown

# Where notes begin, however they are mangled. It is tried on each sentence as the model wrote it.
NOTES_BEGIN = re.compile(
    r"""[<\[(]\s*/?\s*notes?\s*(?:[>\]):]|$) | [<\[]/?n(?:ot?)?$  # the tag, whole or cut off
    | ^\W*(?:(?:gm|my|new|story)\S*\s)?(?:notes|notas|notizen|笔记|メモ)[*_\s]*(?:[:：]|$)
    | ^\W*notes\s(?:for|to)\s[\w\s]{0,20}[:*]*$  # a heading in its place
    | ^\[noted\b  # as the prompt shows them
    | ^(?=.*(?<!<)\|(?!>))  # a row, with no heading
    | ^[-*\#\s]*(?:person|people|thing|thread)s?[*\s]*(?:[:：=]|\s[-–—]\s|$)
    | ^(?:\[\s*)?\{\s*(?:"|$) | ^\[$ | ^"\w+"\s*:  # JSON
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ROW = re.compile(r"(person|thing|thread)\W*?[|:](.*\|.*?)(?:\n|</notes)", re.IGNORECASE)
_MOST = 5
_STATES = {
    "person": ("present", "captive", "spared", "rescued", "fled", "beaten", "dead"),
    "thing": ("burning", "broken", "barred", "dark", "flooded", "open", "carried", "worn"),
    "thread": ("open", "known", "closed"),
}
_Text = Annotated[str, BeforeValidator(lambda text: one_line(without_markdown(text.strip())))]


class _Row(BaseModel):
    about: Subject
    name: _Text = Field(min_length=1, max_length=60)
    state: _Text = Field(max_length=30)  # longer, and it is the prompt's own list of states
    text: _Text = Field(min_length=4, max_length=400)


def notes_in(reply: str, brief: Brief) -> tuple[Note, ...]:
    """The sound notes in a raw reply. A row counts only if a line break or the tag ends it."""
    # A hero is the player's to describe, and NAME is the prompt's own example.
    barred = {name.casefold() for hero in brief.party for name in (hero.name, hero.short, "NAME")}
    scene = brief.past[-1].scene if brief.past else 0
    if brief.kind == "opening" and not brief.chase:  # a chase belongs to the scene before it
        scene += 1
    notes = []
    for row in _rows(without_keys(reply)):
        if row.name.casefold() not in barred:
            state = row.state.casefold() if row.state.casefold() in _STATES[row.about] else ""
            notes.append(Note(row.about, row.name, row.text, state, scene, "model"))
    return tuple(notes[:_MOST])


def _rows(reply: str) -> Iterator[_Row]:
    for about, rest in _ROW.findall(reply):
        name, *cells = rest.rstrip(" |\r").split("|")
        state, text = (cells[0], " ".join(cells[1:])) if len(cells) > 1 else ("", "".join(cells))
        with suppress(ValidationError):
            if text.strip().casefold() not in _STATES[about.casefold()]:
                yield _Row(about=about.casefold(), name=name, state=state, text=text)
