"""A model tells the brief. If it fails, its words are taken back and the built-in one does."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache
from math import inf
from time import monotonic

from narrator.language.sentences import sentences
from narrator.model.asking import Watched
from narrator.model.backend import Backend, Mark, ModelFailure, Request
from narrator.model.cleaning import Musing, Overran, TakenBack, Wanted, clean
from narrator.story.brief import Brief
from narrator.story.telling import Listener, Telling
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.continuity.check import Continuity
from narrator.telling.model import shot_list
from narrator.telling.model.wording import prompt_for, terse_prompt_for
from narrator.user.settings import Settings

_GRACE = 0.4  # seconds for which a stopped reply is still read, in case it was all reasoning
_LETTERS_A_WORD = 7  # spaces included, and generous
_ENOUGH = 0.2  # of the length asked for: a reply that is cut short after so much is kept


class ModelNarrator:
    """The `Narrator` for a model."""

    def __init__(self, settings: Settings, backend: Backend, said: set[str] | None = None) -> None:
        """`said` holds the notices that the user has had, and needs only once."""
        self._settings, self._backend = settings, backend
        self._offline = OfflineNarrator(settings)
        self._said = set() if said is None else said
        self._english = shot_list.in_english(settings)
        self._last = (0, "")  # the seed of the model's last telling, and its words

    def tell(self, brief: Brief, listener: Listener | None = None) -> Telling:
        draft = cache(lambda: self._offline.tell(brief))
        check = Continuity(brief) if self._settings.check and self._english else None
        page = _Page(listener or Listener(), check, lambda: draft().text)
        try:
            self._write(brief, page)
        except ModelFailure as failure:
            # There is no knowing which facts it told, and nobody may fall twice.
            page.retract()
            page.listener.hear(draft().text)
            warning = f"{failure} The built-in narrator took over."
            return replace(draft(), warnings=(*self._notices(), warning))
        self._last = (brief.seed, page.text)
        lines = draft().lines if draft.cache_info().currsize else ()
        return Telling(page.text, "model", self._settings.model, self._notices(), lines)

    def _write(self, brief: Brief, page: "_Page") -> None:
        """Fill the page, or raise `ModelFailure`."""
        asked = shot_list.words(brief, self._settings)
        words = max(2 * asked, 160)  # so that only a runaway is stopped
        request = Request(
            prompt_for(brief, self._settings, page.draft),
            canned=page.draft,
            max_tokens=words * (2 if self._english else 4),
            temperature=0.3 if self._settings.prompt == "small" else 0.9,
            shorter=lambda: terse_prompt_for(brief, self._settings),
        )
        # A stuck model repeats its own last words, whoever has told a turn since.
        seed, own = self._last
        wanted = Wanted(
            most=_LETTERS_A_WORD * words,
            speakers=(brief.hero.short, *(hero.name for hero in brief.party)),
            heard=f"{brief.memory.last_telling}\n{own if seed != brief.seed else ''}",
            draft=page.draft,
            conversational=brief.kind == "answer",
        )
        try:
            self._read(request, wanted, page)
        except Overran:
            if len(page.text) < _ENOUGH * asked * _LETTERS_A_WORD:
                raise
        if not page.text:
            raise ModelFailure("The model's reply held no narration.")

    def _read(self, request: Request, wanted: Wanted, page: "_Page") -> None:
        """Add a reply's sentences to the page, less any that prove to be reasoning."""
        with closing(Watched(self._backend, page.listener).stream(request)) as pieces:
            while True:
                try:
                    for sentence in clean(pieces, wanted):
                        page.add(sentence)
                    if not _taken_back(pieces, _GRACE):
                        return
                except TakenBack:
                    pass
                except Musing:
                    page.retract()
                    if not _taken_back(pieces, inf):
                        raise
                except ModelFailure:
                    if not _taken_back(pieces, _GRACE):
                        raise
                page.retract()

    def _notices(self) -> tuple[str, ...]:
        notice = (
            "The continuity check reads only English, so narration in "
            f"{self._settings.language} is not checked against the dice."
        )
        if self._english or not self._settings.check or notice in self._said:
            return ()
        self._said.add(notice)
        return (notice,)


class _Page:
    """The sentences that have passed the check, and so have been shown."""

    def __init__(
        self, listener: Listener, continuity: Continuity | None, draft: Callable[[], str]
    ) -> None:
        self.listener, self._continuity, self.draft = listener, continuity, draft
        self.text = ""

    def add(self, sentence: str) -> None:
        reason = self._continuity and self._continuity.check(sentence.strip())
        # A small model, like the mock, copies from the draft, and the draft is true.
        if reason and sentence.strip() not in sentences(self.draft()):
            raise ModelFailure(f"The model contradicted the dice: {reason}.")
        self.text += sentence
        self.listener.hear(sentence.lstrip(" "))

    def retract(self) -> None:
        if self.text:
            self.listener.retract()
        self.text = ""


def _taken_back(pieces: Iterable[str | Mark], seconds: float) -> bool:
    until = monotonic() + seconds
    with suppress(ModelFailure):
        for piece in pieces:
            if piece is Mark.TAKE_BACK:
                return True
            if monotonic() > until:
                break
    return False
