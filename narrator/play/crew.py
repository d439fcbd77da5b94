"""Who scores and who narrates. This is the one place where settings bring in a model."""

from collections.abc import Sequence

from narrator.model.switchboard import Switchboard
from narrator.scoring import offline
from narrator.story.score import Score
from narrator.story.telling import Listener, Narrator
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.settings import Settings


class Crew:
    """The scorer and the narrators that some settings call for."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.listener = Listener()  # sees signs of life while a model scores
        self._notices: set[str] = set()
        self.switchboard = Switchboard()
        self.configure(settings or Settings())

    def configure(self, settings: Settings) -> None:
        """Use new settings. If they are refused, the old ones stay."""
        built_in = OfflineNarrator(settings)
        backend = self.switchboard.connect(settings, settings.model)
        self._score_backend = self.switchboard.connect(
            settings, settings.score_model or settings.model
        )
        self.settings, self.built_in, self.backend = settings, built_in, backend
        self.narrator: Narrator = built_in
        if backend:
            from narrator.telling.model.narrator import ModelNarrator

            checker = self.switchboard.connect(settings, settings.check_model or "offline")
            self.narrator = ModelNarrator(settings, backend, self._notices, checker)

    def warm(self) -> None:
        """Start loading whatever the first request to a model would wait for."""
        if self.backend or self._score_backend:
            self.switchboard.warm(_rehearse_scoring)

    def usage(self) -> str:
        """What the models have cost so far; nothing if none was asked."""
        usage = self.switchboard.usage
        if not usage.requests:
            return ""
        return usage.describe(self.settings.price_in, self.settings.price_out)

    def score(
        self, text: str, *, props: Sequence[str] = (), recent: Sequence[str] = (), cap: int = 6
    ) -> Score:
        """Suggest bonus dice. If a model fails, the built-in scorer answers."""
        generosity = self.settings.generosity
        if not self._score_backend:
            return offline.score(text, props=props, recent=recent, generosity=generosity, cap=cap)
        from narrator.model.asking import Watched
        from narrator.scoring.model import score

        watched = Watched(self._score_backend, self.listener)
        try:
            return score(text, watched, props=props, recent=recent, generosity=generosity, cap=cap)
        finally:
            self.listener.retract()  # the sign of life


def _rehearse_scoring() -> None:
    from narrator.model.mock import Mock
    from narrator.scoring.model import score

    score("I leap from the table and kick him through the door", Mock())
