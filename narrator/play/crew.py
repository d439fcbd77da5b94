"""Who scores and who narrates. This is the one place where settings bring in a model."""

from collections.abc import Sequence
from typing import Any

from narrator.language.reader import read_line
from narrator.language.retelling.retell import is_question
from narrator.model.switchboard import Switchboard
from narrator.scoring import offline
from narrator.story.score import Score
from narrator.story.telling import Listener, Narrator
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.settings import Settings
from rules.action import Move
from rules.content import Hero, Scene
from rules.reading import Reading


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
            self.switchboard.warm(_rehearse_a_line)

    def usage(self) -> str:
        """What the models have cost so far; nothing if none was asked."""
        usage = self.switchboard.usage
        if not usage.requests:
            return ""
        return usage.describe(self.settings.price_in, self.settings.price_out)

    @property
    def has_a_reader(self) -> bool:
        """Whether a model scores, and so can read a line too."""
        return self._score_backend is not None

    def score(self, text: str, *, cap: int = 6) -> Score:
        """Suggest bonus dice. If a model fails, the built-in scorer answers."""
        return self.score_and_read(text, None, cap=cap)[0]

    def score_and_read(
        self,
        text: str,
        question: tuple[Reading, Scene, Sequence[Move]] | None,
        *,
        props: Sequence[str] = (),
        recent: Sequence[str] = (),
        cap: int = 6,
    ) -> tuple[Score, Reading | None]:
        """A score; and, if a model scores, its correction of the reading in `question`."""
        terms: dict[str, Any] = {"props": props, "recent": recent, "cap": cap}
        terms["generosity"] = self.settings.generosity
        if not self._score_backend:
            return offline.score(text, **terms), None
        from narrator.model.asking import Watched
        from narrator.scoring.heard import Question
        from narrator.scoring.model import score_and_read

        watched = Watched(self._score_backend, self.listener)
        try:
            return score_and_read(text, watched, Question(*question) if question else None, **terms)
        finally:
            self.listener.retract()  # the sign of life


def _rehearse_a_line() -> None:
    from narrator.language.moves import fit_move
    from narrator.model.mock import Mock
    from narrator.scoring.heard import Question
    from narrator.scoring.model import score_and_read

    line = "I leap from the table and kick him through the door"
    scene = Scene(location="", danger=1)
    reading, _ = fit_move(line, read_line(line, scene, Hero(name="Nobody")), ())
    is_question(line)
    score_and_read(line, Mock(), Question(reading, scene, ()))
