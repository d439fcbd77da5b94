"""The requests that one recap makes of a model. A good reply is kept, and never paid for twice."""

import hashlib
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from narrator.model.backend import Backend, ModelFailure, Request
from narrator.model.cleaning import TakenBack, Wanted, clean
from narrator.model.templates import render_prompt
from narrator.recap.writers import Warn
from narrator.telling.model.shot_list import style
from narrator.user import providers
from narrator.user.files import read_text, write_new
from narrator.user.home import home
from narrator.user.settings import Settings
from prompts import Prompt
from rules.errors import WuxiaError

_FAILURES_IN_A_ROW = 3


class Commission:
    """`room` is how many characters of story one prompt can hold."""

    def __init__(self, backend: Backend, settings: Settings, warn: Warn) -> None:
        self.backend, self.settings, self.warn = backend, settings, warn
        self.room = providers.context(settings) * 3 // 4
        self._failures = 0

    def prompt(self, job: str, **data: Any) -> Prompt:
        """A job's templates, filled with `data` and with the table's taste."""
        return render_prompt(job, **style(self.settings), **data)

    def reply(self, key: Prompt, ask: Callable[[], str], otherwise: str) -> str:
        """The reply kept for `key`, or else what `ask` gets now.

        A failure gives "", and a warning that ends with `otherwise`. After a few in a row,
        nothing more is asked until `try_again`.
        """
        settings = self.settings
        asked = repr((providers.address(settings).host, settings.model, settings.check, str(key)))
        kept = home() / "recaps" / f"{hashlib.sha256(asked.encode()).hexdigest()[:32]}.txt"
        with suppress(WuxiaError):
            if text := read_text(kept, "kept scene").strip():
                return text
        if self._failures >= _FAILURES_IN_A_ROW:
            return ""
        try:
            text = ask()
        except ModelFailure as failure:
            self._failures += 1
            self.warn(f"{failure} {otherwise}")
            return ""
        self._failures = 0
        try:
            write_new(kept, text, overwrite=True)
        except WuxiaError as error:
            self.warn(f"{error} It will be asked for again next time.")
        return text

    def try_again(self) -> None:
        """Allow one more request, however many have failed."""
        self._failures = min(self._failures, _FAILURES_IN_A_ROW - 1)

    def prose(self, prompt: Prompt, most: int, canned: str) -> str:
        """A whole reply as clean prose, of up to `most` characters. The mock answers `canned`."""
        request = Request(prompt, canned=lambda: canned, max_tokens=most // 3, temperature=0.7)
        with closing(self.backend.stream(request)) as stream:
            while True:
                with suppress(TakenBack):
                    return "".join(clean(stream, Wanted(most)))
