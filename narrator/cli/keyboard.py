"""Play from a terminal, with editing, history and completion."""

import time
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.input import create_input

from narrator.play.session.questions import Rewriting
from narrator.play.session.session import Session
from narrator.user.home import home

_PASTE_GAP = 0.03  # seconds; whatever follows Enter sooner than this was not typed


class Keyboard(Completer):
    """Sends a session what a person types."""

    def __init__(self, session: Session, *, plain: bool) -> None:
        self._session = session
        self._plain = plain
        self._actions, self._answers = (
            PromptSession[str](
                history=history,
                completer=self,
                complete_while_typing=False,
                reserve_space_for_menu=4,
            )
            for history in (_history(), InMemoryHistory())
        )

    def play(self) -> None:
        """Until the session is over. Ctrl-D raises, and so does Ctrl-C with nothing to stop."""
        session = self._session
        while not session.over:
            line = None
            try:
                line = self._read()
                session.send(line)
            except KeyboardInterrupt:
                if line is None and not session.pending:
                    raise
                session.interrupt()

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if typed.startswith("/"):
            for name, purpose in self._session.commands().items():
                if f"/{name}".startswith(typed):
                    yield Completion(f"/{name}", -len(typed), display_meta=purpose)

    def _read(self) -> str:
        question, world = self._session.pending, self._session.game.world
        hero = world.hero(world.active)
        playing = world.in_play or self._session.game.story.in_interlude
        speaker = (hero.short or hero.name) if playing else "GM"
        prompt = question.prompt if question else f"{speaker}> "
        if self._plain:
            typed = _plain_input(prompt)
        elif question:
            draft = question.draft if isinstance(question, Rewriting) else ""
            typed = self._answers.prompt(prompt, default=draft)
        else:
            typed = self._actions.prompt([("bold", prompt)])
        print()
        return typed


def _plain_input(prompt: str) -> str:
    """A line, or the whole of a paste.

    Screen readers follow the terminal's own line editing better than a redrawn prompt, but it
    hands a paste over a line at a time.
    """
    line, rest = input(prompt), ""
    if not line or line.startswith("/"):
        return line
    time.sleep(_PASTE_GAP)
    terminal = create_input()
    with terminal.raw_mode():
        while keys := terminal.read_keys():
            rest += "".join(key.data for key in keys)
    if rest and not rest.endswith(("\r", "\n")):
        rest += input()
    return f"{line} {rest}"


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):  # a full disk is for the save to report
            super().store_string(string)


def _history() -> History:
    path = home() / "history.txt"
    try:
        home().mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError:
        return InMemoryHistory()
    return _History(path)
