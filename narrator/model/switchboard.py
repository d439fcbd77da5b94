"""Connects settings to models."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import prompts
from narrator.model.backend import Backend, Usage
from narrator.model.deadline import TurnBudget
from narrator.model.mock import MOCKS
from narrator.model.templates import own_templates
from narrator.user import providers
from narrator.user.settings import Settings
from rules.errors import WuxiaError


class Switchboard:
    """Keeps one backend for each address and model, with one count of usage and one timeout."""

    def __init__(self) -> None:
        self.usage = Usage()
        self._budget = TurnBudget(providers.HOSTED_SECONDS)
        self._backends: dict[tuple[providers.Address, str], Backend] = {}

    def connect(self, settings: Settings, model: str) -> Backend | None:
        """None for "offline". Nothing is sent until the backend is asked something."""
        if model == "offline":
            return None
        if model in MOCKS:
            return MOCKS[model](usage=self.usage)
        from narrator.model.endpoint import Endpoint  # tenacity and pydantic are slow to load

        self._budget.seconds = providers.timeout(settings)
        at = providers.address(settings)
        return self._backends.setdefault((at, model), Endpoint(at, model, self._budget, self.usage))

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
