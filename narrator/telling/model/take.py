"""One telling as it is written: the sentences that have passed the check, and so been shown."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf
from time import monotonic

from narrator.language.sentences import sentences
from narrator.model.backend import Mark, ModelFailure
from narrator.model.cleaning import Musing, TakenBack, Wanted, clean
from narrator.story.telling import Listener
from narrator.telling.continuity.check import Continuity
from narrator.telling.model.note_taking import NOTES_BEGIN

_GRACE = 0.4  # seconds for which a stopped reply is still read, in case it was all reasoning
_LONGEST_NOTES = 2_000


class Contradiction(ModelFailure):
    """The telling disagrees with the dice; `reason` says how."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The model contradicted the dice: {reason}.")
        self.reason = reason


class Take:
    """`text` is what the listener has heard, and `reply` is the latest reply as it was written."""

    def __init__(
        self, listener: Listener, continuity: Continuity | None, draft: Callable[[], str]
    ) -> None:
        self.listener, self._continuity, self.draft = listener, continuity, draft
        self.text = self.reply = ""
        self.warnings: list[str] = []

    def read(self, stream: Iterable[str | Mark], wanted: Wanted) -> None:
        """Add a reply's sentences, less any that prove to be reasoning. Raises what stopped it."""
        pieces, kept = self._recorded(stream), self.text
        while True:
            try:
                self._read_prose(pieces, wanted)
                self._read_notes(pieces)
                if not _taken_back(pieces, _GRACE):
                    return
            except TakenBack:
                pass
            except Musing:
                self.rewind(kept)
                if not _taken_back(pieces, inf):
                    raise
            except ModelFailure:
                if not _taken_back(pieces, _GRACE):
                    raise
            self.rewind(kept)

    def rewind(self, kept: str = "") -> None:
        """Take back all that was shown after `kept`."""
        if self.text != kept:
            self.listener.retract()
            if kept:
                self.listener.hear(kept)
        self.text = kept

    def _read_prose(self, pieces: Iterable[str | Mark], wanted: Wanted) -> None:
        heard = sentences(self.text)  # asked to go on, a model may start again
        for sentence in clean(pieces, wanted):
            if sentence.strip() not in heard:
                self._add(sentence)

    def _add(self, sentence: str) -> None:
        reason = self._continuity and self._continuity.check(sentence.strip())
        # A small model, like the mock, copies from the draft, and the draft is true.
        if reason and sentence.strip() not in sentences(self.draft()):
            raise Contradiction(reason)
        self.listener.hear(sentence.lstrip(" "))
        # Only a reply's first sentence, and those of scripts without spaces, come with no gap.
        joined = self.text and sentence[0].isascii() and not sentence[0].isspace()
        self.text += f" {sentence}" if joined else sentence

    def _recorded(self, stream: Iterable[str | Mark]) -> Iterator[str | Mark]:
        self.reply, ending = "", "\n"
        for piece in stream:
            if piece is Mark.TAKE_BACK:
                self.reply = ""
            elif piece is Mark.CUT_SHORT:
                ending = ""  # so that a note that is cut off does not count
            else:
                self.reply += piece
            yield piece
        self.reply += ending

    def _read_notes(self, pieces: Iterable[str | Mark]) -> None:
        """The prose is whole, so nothing that goes wrong from here on can spoil it."""
        if not any(map(NOTES_BEGIN.search, sentences(self.reply))):
            return
        most = len(self.reply) + _LONGEST_NOTES
        with suppress(ModelFailure):
            for piece in pieces:
                if piece is Mark.TAKE_BACK:
                    raise TakenBack
                if len(self.reply) > most:
                    break


def _taken_back(pieces: Iterable[str | Mark], seconds: float) -> bool:
    until = monotonic() + seconds
    with suppress(ModelFailure):
        for piece in pieces:
            if piece is Mark.TAKE_BACK:
                return True
            if monotonic() > until:
                break
    return False
