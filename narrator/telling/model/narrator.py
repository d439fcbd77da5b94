"""A model tells the brief. It may mend one slip; after that the built-in narrator takes over."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import cache

from narrator.model.asking import Watched
from narrator.model.backend import Backend, Declined, ModelFailure, Request
from narrator.model.cleaning import Overran, Wanted
from narrator.story.brief import Brief
from narrator.story.telling import Listener, Telling
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.continuity.check import Continuity
from narrator.telling.continuity.read_back import read_back
from narrator.telling.model import shot_list
from narrator.telling.model.note_taking import NOTES_BEGIN, notes_in
from narrator.telling.model.take import Contradiction, Take
from narrator.telling.model.wording import prompt_for, resume_prompt_for, terse_prompt_for
from narrator.user.settings import Settings
from prompts import Prompt

_LETTERS_A_WORD = 7  # spaces included, and generous
_ENOUGH = 0.2  # of the length asked for: a reply that is cut short after so much is kept
_NOTES_TOKENS = 150
_SMALLEST_CONTEXT = 3_000


class ModelNarrator:
    """The `Narrator` for a model."""

    def __init__(
        self,
        settings: Settings,
        backend: Backend,
        said: set[str] | None = None,
        checker: Backend | None = None,
    ) -> None:
        """`said` holds the notices that the user needs only once. `checker` reads turns back."""
        self._settings, self._backend = settings, backend
        self._checker = checker if settings.check else None
        self._offline = OfflineNarrator(settings)
        self._said = set() if said is None else said
        self._english = shot_list.in_english(settings)
        self._last = (0, "")  # the seed of the model's last telling, and its words

    def tell(self, brief: Brief, listener: Listener | None = None) -> Telling:
        draft = cache(lambda: self._offline.tell(brief))
        check = Continuity(brief) if self._settings.check and self._english else None
        take = Take(listener or Listener(), check, lambda: draft().text)
        try:
            self._direct(brief, take)
        except ModelFailure as failure:
            # There is no knowing which facts it told, and nobody may fall twice.
            take.rewind()
            take.listener.hear(draft().text)
            warning = f"{failure} The built-in narrator took over."
            return replace(draft(), warnings=(*self._notices(), warning))
        self._last = (brief.seed, take.text)
        return Telling(
            take.text,
            "model",
            self._settings.model,
            (*self._notices(), *take.warnings),
            draft().lines if draft.cache_info().currsize else (),
            notes=notes_in(take.reply, brief),
        )

    def _direct(self, brief: Brief, take: Take) -> None:
        """Get a whole telling, asking once more after a slip or a break. Else `ModelFailure`."""
        try:
            self._write(brief, take, prompt_for(brief, self._settings, take.draft))
        except ModelFailure as failure:
            slip = failure.reason if isinstance(failure, Contradiction) else ""
            broke_off = take.text and not isinstance(failure, Declined)
            if self._settings.prompt == "small" or not (slip or broke_off):
                raise
            try:
                prompt = resume_prompt_for(brief, self._settings, take.text, slip)
                self._write(brief, take, prompt, follows=True)
            except ModelFailure:
                raise failure from None

    def _write(self, brief: Brief, take: Take, prompt: Prompt, *, follows: bool = False) -> None:
        asked = shot_list.words(brief, self._settings)
        words = max(2 * asked, 160)  # so that only a runaway is stopped
        request = Request(
            prompt,
            canned=take.draft,
            max_tokens=words * (2 if self._english else 4) + _NOTES_TOKENS,
            temperature=0.3 if self._settings.prompt == "small" else 0.9,
            shorter=None if take.text else self._shortener(brief, prompt),
            follows=follows,
        )
        before = len(take.text)
        with closing(Watched(self._backend, take.listener).stream(request)) as pieces:
            try:
                take.read(pieces, self._wanted(brief, take, _LETTERS_A_WORD * words))
            except Overran:
                if len(take.text) - before < _ENOUGH * asked * _LETTERS_A_WORD:
                    raise
        if len(take.text) == before:
            raise ModelFailure("The model's reply held no narration.")
        self._read_back(brief, take)

    def _wanted(self, brief: Brief, take: Take, most: int) -> Wanted:
        # A stuck model repeats its own last words, whoever has told a turn since.
        seed, own = self._last
        return Wanted(
            most,
            speakers=(brief.hero.short, *(hero.name for hero in brief.party)),
            heard=f"{brief.memory.last_telling}\n{own if seed != brief.seed else ''}",
            draft=take.draft,
            conversational=brief.kind == "answer",
            postscript=NOTES_BEGIN,
        )

    def _shortener(self, brief: Brief, overflowed: Prompt) -> Callable[[], Prompt]:
        def shorter() -> Prompt:
            context = max(len(str(overflowed)) * 2 // 3, _SMALLEST_CONTEXT)
            self._settings = replace(self._settings, context=context)  # for the turns to come
            return terse_prompt_for(brief, self._settings)

        return shorter

    def _read_back(self, brief: Brief, take: Take) -> None:
        if not self._checker or brief.kind != "turn":
            return
        try:
            reason = read_back(take.text, brief, Watched(self._checker, take.listener))
        except ModelFailure as failure:
            take.warnings.append(f"{failure} This turn was not checked by a model.")
            return
        if reason:
            take.rewind()  # the report does not say which sentence is at fault
            raise Contradiction(reason)

    def _notices(self) -> tuple[str, ...]:
        notice = (
            "The continuity check reads only English, so narration in "
            f"{self._settings.language} is not checked against the dice. "
            "--check-model reads any language."
        )
        if self._english or self._checker or not self._settings.check or notice in self._said:
            return ()
        self._said.add(notice)
        return (notice,)
