"""Where sentences end and where dialogue lies, in finished text or in a stream."""

import re
from collections.abc import Iterator

from narrator.english.lexicon import listing

_CLOSERS = {'"': '"”', "“": '”"', "„": "“”", "«": "»", "「": "」", "『": "』", "'": "'’", "‘": "’'"}
_LONGEST_SPEECH = 600  # a quotation mark left open for longer was never going to close
_WIDE_STOPS = "。！？"
_MARKS = r"""["“„«「『'‘]"""
_STOP = r"""[.!?…。！？]+["”'’»」』)\]*_]*|\n"""


def sentences(text: str) -> list[str]:
    """The sentences of a finished text. A quotation stays whole, and a line break ends one."""
    finished, rest = _split(text, streaming=False)
    return [*finished, rest.strip()] if rest.strip() else finished


def split_finished(buffer: str) -> tuple[list[str], str]:
    """The sentences that no further text can change, and the rest, to which more may be added.

    The rest keeps its leading white space, so a paragraph break can be seen there.
    """
    return _split(buffer, streaming=True)


def without_dialogue(text: str) -> str:
    """The text with its quotations taken out, but for a stop that ends the sentence."""
    kept, at = [], 0
    for start, end in quotations(text):
        kept.append(text[at:start])
        if text[end - 2] in ".!?…" + _WIDE_STOPS and not _next_character(text, end).islower():
            before = kept[-1].rstrip(" ,:")
            kept[-1] = before + "." if before[-1:].isalnum() else before
        at = end
    return " ".join(" ".join([*kept, text[at:]]).split())


def quotations(text: str, *, streaming: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each outermost quotation, marks included.

    In a stream, one that may yet close runs to just past the end of the text.
    """
    end = 0
    for mark in re.finditer(_MARKS, text):
        start = mark.start()
        if start < end or not _opens(text, start):
            continue
        window = text[start : start + _LONGEST_SPEECH].partition("\n")[0]
        if length := _quoted_length(window):
            end = start + length
            yield start, end
        elif streaming and start + len(window) == len(text):
            yield start, len(text) + 1
            return


def _opens(text: str, at: int) -> bool:
    if text[at] not in "\"'‘":
        return True
    before, after = text[at - 1 : at], text[at + 1 : at + 8]
    if text[at] == '"':
        return not before.isdigit() and not (after[:1].isspace() and before.strip())
    elision = re.match(r"(?:em|til|till|cause|bout|round|tis|n)\b|[\d\s]", after)
    return not (before.isalnum() or before in tuple(".!?") or elision)


def _quoted_length(window: str) -> int:
    # An apostrophe inside a word closes nothing.
    guard = r"(?!\w)" if window[0] in "'‘" else ""
    closer = re.search(f"[{_CLOSERS[window[0]]}]{guard}", window[1:])
    return closer.end() + 1 if closer else 0


def _split(text: str, *, streaming: bool) -> tuple[list[str], str]:
    found, start = [], 0
    quoted = quotations(text, streaming=streaming)
    opened = closed = 0
    for stop in re.finditer(_STOP, text):
        while closed <= stop.start():
            opened, closed = next(quoted, (len(text), len(text) + 1))
        if opened <= stop.start() and stop.end() < closed:
            continue
        if _ends_sentence(text, stop) and (sentence := text[start : stop.end()].rstrip()):
            found.append(sentence.lstrip())
            start += len(sentence)
    return found, text[start:]


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    mark, following = stop.group(), _next_character(text, stop.end())
    if mark == "\n":
        return True
    if not following:
        return False
    if mark[0] in _WIDE_STOPS:
        return mark[-1] in _WIDE_STOPS or not following.islower()
    if not text[stop.end()].isspace():
        return False
    if mark == ".":
        word = re.split(r"[^\w.'’]", text[max(0, stop.start() - 12) : stop.start()])[-1]
        initials = word != "I" and re.fullmatch(r"[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]", word)
        numbered = word == "No" and following.isdigit()
        return not (initials or numbered or word.lower() in listing("abbreviations"))
    trails_on = mark[-1] not in "!?"  # an ellipsis, or a quotation before its "she says"
    return not (trails_on and following.islower())


def _next_character(text: str, at: int) -> str:
    found = re.compile(r"\S").search(text, at)
    return found.group() if found else ""
