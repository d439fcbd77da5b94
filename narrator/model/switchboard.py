"""Every model of one session. It outlives /model and /gore, and so does what it has learnt."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import prompts
from narrator.model.asking import own_templates
from narrator.model.backend import Backend, Usage
from narrator.model.mock import MOCKS
from narrator.model.patience import Patience
from narrator.user import providers
from narrator.user.settings import Settings
from rules.errors import WuxiaError


class Switchboard:
    def __init__(self) -> None:
        self.usage = Usage()
        self._patience = Patience(providers.HOSTED_SECONDS)
        self._backends: dict[tuple[providers.Address, str], Backend] = {}

    def connect(self, settings: Settings, model: str) -> Backend | None:
        """None for "offline". Nothing is sent until the backend is asked something."""
        if model == "offline":
            return None
        if model in MOCKS:
            return MOCKS[model](usage=self.usage)
        from narrator.model.endpoint import Endpoint

        self._patience.seconds = providers.timeout(settings)
        at = providers.address(settings)
        return self._backends.setdefault(
            (at, model), Endpoint(at, model, self._patience, self.usage)
        )

    def warm(self, *chores: Callable[[], object]) -> Thread:
        """Load the SDK, the templates and more in the background, while the player types."""
        backends = list(self._backends.values())

        def load() -> None:
            for backend in backends:
                backend.warm()
            with suppress(WuxiaError):  # the first prompt will report it
                prompts.compile_all(own_templates())
            for chore in chores:
                chore()

        thread = Thread(target=load, daemon=True)
        thread.start()
        return thread
