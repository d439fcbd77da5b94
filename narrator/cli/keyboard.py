"""Lines from a terminal, with editing, history and completion."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from narrator.user.home import home


class Commands(Completer):
    def __init__(self, listed: Callable[[], Mapping[str, str]]) -> None:
        self._listed = listed

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if typed.startswith("/"):
            for name, purpose in self._listed().items():
                if f"/{name}".startswith(typed):
                    yield Completion(f"/{name}", -len(typed), display_meta=purpose)


class Keyboard:
    def __init__(self, *, plain: bool) -> None:
        self._plain = plain
        self._actions: PromptSession[str] = PromptSession(
            history=_history(), complete_while_typing=False, reserve_space_for_menu=4
        )
        self._answers: PromptSession[str] = PromptSession()

    def complete(self, listed: Callable[[], Mapping[str, str]]) -> None:
        self._actions.completer = Commands(listed)

    def line(self, prompt: str) -> str:
        return self._read(self._actions, prompt, "bold")

    def answer(self, prompt: str, fits: Callable[[str], bool] | None = None) -> str:
        return self._read(self._answers, prompt, "")

    def rewrite(self, text: str) -> str:
        return self._read(self._answers, "Narration: ", "", text)

    def _read(self, session: PromptSession[str], prompt: str, style: str, draft: str = "") -> str:
        # Screen readers follow the terminal's own line editing better than a redrawn prompt.
        typed = input(prompt) if self._plain else session.prompt([(style, prompt)], default=draft)
        print()
        return typed.strip()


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
