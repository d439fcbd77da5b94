"""A model tells the brief; the built-in narrator tells whatever it does not."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache
from math import inf
from time import monotonic

from narrator.language.sentences import sentences
from narrator.model.asking import Watched
from narrator.model.backend import Backend, Mark, ModelFailure, Request
from narrator.story.brief import Brief
from narrator.story.telling import Listener, Telling
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.continuity.check import Continuity
from narrator.telling.model import shot_list
from narrator.telling.model.cleaning import Musing, Overran, TakenBack, clean
from narrator.telling.model.wording import prompt_for, terse_prompt_for
from narrator.user.settings import Settings

# How long a stopped reply is still read, unseen, in case it all proves to be reasoning.
_GRACE = 0.4


class ModelNarrator:
    def __init__(self, settings: Settings, backend: Backend, said: set[str] | None = None) -> None:
        """`said` holds the notices that the user has had, and needs only once."""
        self._settings, self._backend = settings, backend
        self._offline = OfflineNarrator(settings)
        self._said = set() if said is None else said
        self._english = shot_list.in_english(settings)
        self._last = (0, "")  # the seed of the model's last telling, and its own words in it

    def tell(self, brief: Brief, listener: Listener | None = None) -> Telling:
        draft = cache(lambda: self._offline.tell(brief))
        checked = self._settings.check and self._english
        passage = _Passage(brief, listener or Listener(), checked, lambda: draft().text)
        try:
            failure = self._stream(brief, passage)
        except ModelFailure as unworded:
            failure = unworded
        self._last = (brief.seed, passage.text) if passage.text else self._last
        telling = self._finish(brief, passage, failure, draft)
        if draft.cache_info().currsize and telling.source != "offline":
            telling = replace(telling, lines=(*draft().lines, *telling.lines))
        return replace(telling, warnings=(*self._notices(), *telling.warnings))

    def _stream(self, brief: Brief, passage: "_Passage") -> ModelFailure | None:
        """Add sentences to the passage until the reply ends, or say why it was stopped."""
        draft = passage.draft
        # Twice what was asked for, so that only a runaway is stopped.
        words = max(2 * shot_list.words(brief, self._settings), 160)
        request = Request(
            prompt_for(brief, self._settings, draft),
            canned=draft,
            max_tokens=words * (2 if self._english else 4),
            temperature=0.3 if self._settings.prompt == "small" else 0.9,
            shorter=lambda: terse_prompt_for(brief, self._settings),
        )
        # A stuck model repeats its own last words, whoever has told a turn since.
        seed, own = self._last
        heard = f"{brief.memory.last_telling}\n{own if seed != brief.seed else ''}"
        brief_heard = replace(brief, memory=replace(brief.memory, last_telling=heard))
        with closing(Watched(self._backend, passage.listener).stream(request)) as pieces:
            while True:
                failure = None
                try:
                    for sentence in clean(pieces, brief_heard, 7 * words, draft):
                        passage.add(sentence)
                except TakenBack:
                    passage.retract()
                    continue
                except ModelFailure as error:
                    failure = error
                if musing := isinstance(failure, Musing):
                    passage.retract()
                if not _taken_back(pieces, inf if musing else _GRACE):
                    return failure
                passage.retract()

    def _finish(
        self,
        brief: Brief,
        passage: "_Passage",
        failure: ModelFailure | None,
        draft: Callable[[], Telling],
    ) -> Telling:
        told = Telling(passage.text, "model", self._settings.model)
        continuity = passage.continuity
        if passage.text and not failure and not (continuity and continuity.untold()):
            return told
        if passage.text and continuity:
            rest = self._offline.tell(brief, covered=continuity.covered)
            cause = failure or "The model left out part of what the dice decided."
            if not rest.text:
                harmless = not failure or isinstance(failure, Overran)
                return told if harmless else replace(told, warnings=(str(cause),))
            passage.listener.hear(rest.text)
            warning = f"{cause} The built-in narrator told the rest."
            return Telling(f"{told.text} {rest.text}", "mixed", told.model, (warning,), rest.lines)
        if passage.text and isinstance(failure, Overran):
            return replace(told, warnings=(str(failure),))
        # Unchecked, there is no knowing what was told, so the telling starts again.
        passage.retract()
        passage.listener.hear(draft().text)
        cause = failure or "The model's reply held no narration."
        return replace(draft(), warnings=(f"{cause} The built-in narrator took over.",))

    def _notices(self) -> tuple[str, ...]:
        notice = (
            "The continuity check reads only English, so narration in "
            f"{self._settings.language} is not checked against the dice."
        )
        if self._english or not self._settings.check or notice in self._said:
            return ()
        self._said.add(notice)
        return (notice,)


class _Passage:
    """The sentences that have passed the check, and so have been shown."""

    def __init__(
        self, brief: Brief, listener: Listener, checked: bool, draft: Callable[[], str]
    ) -> None:
        self._brief = brief
        self.draft = draft
        self.listener = listener
        self.text = ""
        self._checked = checked
        self.continuity: Continuity | None = None

    def add(self, sentence: str) -> None:
        if self._checked and not self.continuity:  # not sooner: the request would wait for it
            self.continuity = Continuity(self._brief)
        reason = self.continuity and self.continuity.check(sentence.strip())
        # A small model, like the mock, copies from the draft, and the draft is true.
        if reason and sentence.strip() not in sentences(self.draft()):
            raise ModelFailure(f"The model contradicted the dice: {reason.rstrip('.')}.")
        self.text += sentence
        self.listener.hear(sentence.lstrip(" "))

    def retract(self) -> None:
        if self.text:
            self.listener.retract()
        self.text, self.continuity = "", None


def _taken_back(pieces: Iterable[str | Mark], seconds: float) -> bool:
    until = monotonic() + seconds
    with suppress(ModelFailure):
        for piece in pieces:
            if piece is Mark.TAKE_BACK:
                return True
            if monotonic() > until:
                break
    return False
