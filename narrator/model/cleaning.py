"""A model's raw stream in, whole sentences of prose out: no markup, chatter or loops."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from narrator.language.sentences import sentences, split_finished
from narrator.model.backend import Declined, Mark, ModelFailure
from narrator.user.providers import without_keys
from narrator.user.safe_text import printable, without_markdown
from rules.text import dialogue, quotations, without_dialogue

# Chat-template tokens, stray tags, and half of an emphasis that spans sentences.
_DEBRIS = re.compile(r"<\|\w{1,30}\|>|</?(?:s|p|br|narration)>|[*`]+|^• +")
_NOT_PROSE = re.compile(r"#|```|[2-9]\.$|[-*_=~ ]+$|\*\*[^*.!?]+\*\*$")
_WRAPPED_LINE = re.compile(r"(?<=[a-z,]) ?\n(?=[a-z])")
_WHOLE = re.compile(r"""[.!?…—。！？।؟]["”'’»」』)\]*_]{0,4}$""")
_UNFINISHED_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|\][^\x07\x1b\n]{0,200}\x1b?)?\Z")
_OPENING = 4  # sentences
_SHORT = 16  # letters in a sentence that may be repeated for effect: "Snick. Snick. Snick."
_REFRAIN = 6  # times, beyond which it is a loop


class Overran(ModelFailure):
    """The reply was ended early on a whole sentence. What came before is sound."""


class TakenBack(Exception):
    """All the text so far was not the reply. The stream goes on with the real one."""


class Musing(ModelFailure):
    """Reasoning with no opening tag. A closing tag, and then the reply, may yet come."""


@dataclass(frozen=True)
class Wanted:
    """What the reply should be, as far as cleaning needs to know."""

    most: int  # characters, beyond which it has run away
    speakers: tuple[str, ...] = ()  # a line labelled with one of these names is the user's to write
    heard: str = ""  # earlier prose, which a stuck model would repeat
    draft: Callable[[], str] = str  # prose that it may copy, heard or not
    conversational: bool = False  # it may address the user
    postscript: re.Pattern[str] | None = None  # where prose ends, and lines for the program begin


def clean(pieces: Iterable[str | Mark], wanted: Wanted) -> Iterator[str]:
    """Each sentence of prose as it is finished, with the space that goes before it.

    Raises `TakenBack` if it should be called again on the rest of the stream, and `ModelFailure`
    if the reply is refused, unfinished or not prose.
    """
    editor = _Editor(wanted)
    for raw in _sentences(pieces, wanted.most):
        if sentence := editor.edit(raw):
            yield sentence
        if editor.finished:
            break
    if editor.repeats > 1 or (editor.repeats and not editor.said):
        raise Overran("The model repeated itself.")


def _sentences(pieces: Iterable[str | Mark], most: int) -> Iterator[str]:
    buffer, given = "", 0
    try:
        for piece in pieces:
            if piece is Mark.CUT_SHORT:
                raise Overran("The model's reply was cut off at its length limit.")
            if isinstance(piece, Mark):
                raise TakenBack
            found, buffer = _take(buffer + piece[: 2 * most])
            for sentence in found:
                yield sentence
                if (given := given + len(sentence)) > most:
                    buffer = ""
                    break
            if given > most or len(buffer) > most or len(piece) > 2 * most:
                raise Overran("The model ran far past the length that it was asked for.")
    except ModelFailure as failure:
        if not isinstance(failure, Declined) and _is_whole(printable(buffer)):
            yield printable(buffer)
        raise
    yield from _last(printable(buffer).rstrip(), alone=not given)


def _last(rest: str, *, alone: bool) -> list[str]:
    """What is left when a reply ends of its own accord."""
    bare = rest.lstrip()
    if alone and list(quotations(bare)) == [(0, len(bare))]:  # the whole reply in quotation marks
        return [f" {each}" for each in sentences(bare[1:-1])]
    if alone or _is_whole(rest) or _length("seat", bare) or _length("sign_off", bare):
        return [rest]
    if any(map(str.isalnum, _plain(rest))):
        raise Overran("The model stopped in the middle of a sentence.")
    return []


def _take(buffer: str) -> tuple[list[str], str]:
    """The finished sentences, each with its leading space, and the rest."""
    escape = _UNFINISHED_ESCAPE.search(buffer)
    end = escape.start() if escape else len(buffer.rstrip())
    text = _WRAPPED_LINE.sub(" ", printable(buffer[:end]))
    found, rest = split_finished(text)
    spaced, start = [], 0
    for sentence in found:
        stop = text.index(sentence, start) + len(sentence)
        spaced.append(text[start:stop])
        start = stop
    return spaced, rest + buffer[end:]


def _is_whole(text: str) -> bool:
    text = _plain(text)
    still_open = any(end > len(text) for _, end in quotations(text, streaming=True))
    return bool(_WHOLE.search(text[-6:])) and not still_open


class _Editor:
    """Decides, sentence by sentence, what belongs to the story."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._seats = tuple(f"{name.casefold()}:" for name in wanted.speakers)
        self._before = {_gist(each) for each in sentences(wanted.heard)}
        self.said: list[str] = []
        self._skipping = False
        self.repeats = 0
        self.finished = False

    def edit(self, raw: str) -> str:
        """The sentence as it should be shown, or nothing."""
        gap = raw[: len(raw) - len(raw.lstrip())]
        self._skipping &= "\n" not in gap
        raw = raw.strip()
        if not self.said and raw.startswith(("{", "<!", "<html")):
            raise ModelFailure("The model's reply was data, not narration.")
        postscript = self._wanted.postscript and self._wanted.postscript.search(raw)
        if postscript:
            raw = raw[: postscript.start()] if _is_whole(raw[: postscript.start()]) else ""
        text = self._story(raw)
        if keep := text and not self._repeated(text):
            self.said.append(_gist(text))
        if postscript:
            self._skip_line()
        if not keep:
            return ""
        if len(self.said) == 1:
            return text
        if gap.count("\n") > 1:
            return f"\n\n{text}"
        return f" {text}" if gap else text

    def _story(self, raw: str) -> str:
        text = _plain(without_keys(raw))
        if _NOT_PROSE.match(raw) and not _length("seat", text):
            return ""
        text = text[_length("label", text) :]
        unquoted = without_dialogue(text)
        if _length("refusal", unquoted):
            raise Declined
        narrating = not self._wanted.conversational
        if narrating and len(self.said) < _OPENING and _length("musing", unquoted):
            raise Musing("The model wrote its reasoning in place of the story.")
        if _length("seat", text) or text.casefold().startswith(self._seats):
            self._skip_line()
        if self._skipping:
            return ""
        if narrating and _length("sign_off", text):
            self.finished = bool(self.said)
            return ""
        if not self.said:
            while cut := _length("preamble", text):
                text = text[cut:]
        return text if any(map(str.isalnum, text)) else ""

    def _skip_line(self) -> None:
        """After the prose, a line of something else ends it. Before, it is only passed over."""
        self._skipping, self.finished = True, bool(self.said)

    def _repeated(self, text: str) -> bool:
        gist = _gist(text)
        if len(gist) < _SHORT:
            repeated = self.said.count(gist) >= _REFRAIN
        else:
            stale = gist in self._before and not dialogue(text)  # a catchphrase may come again
            repeated = gist in self.said or (stale and text not in self._wanted.draft())
        if repeated:
            self.repeats += 1
        self.finished = self.repeats > 1
        return repeated


def _plain(text: str) -> str:
    return " ".join(_DEBRIS.sub("", without_markdown(text.strip())).split())


@cache
def _chatter() -> dict[str, re.Pattern[str]]:
    lists = tomllib.loads(Path(__file__).with_name("chatter.toml").read_text(encoding="utf-8"))
    return {name: re.compile("|".join(each), re.IGNORECASE) for name, each in lists.items()}


def _length(kind: str, text: str) -> int:
    """How much of the start of the text is chatter of this kind."""
    found = _chatter()[kind].match(text.replace("’", "'"))
    return found.end() if found else 0


def _gist(sentence: str) -> str:
    return "".join(filter(str.isalnum, sentence.casefold()))
