"""Where sentences end, in finished text or in a stream."""

import re

from narrator.language.inflection import NOUNS
from rules.text import WIDE_STOPS, next_character, quotations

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
    mark, following = stop.group(), next_character(text, stop.end())
    if mark == "\n":
        return True
    if not following:
        return False
    if mark[0] in WIDE_STOPS:
        return mark[-1] in WIDE_STOPS or not following.islower()
    if not text[stop.end()].isspace():
        return False
    if mark == ".":
        word = re.split(r"[^\w.'’]", text[max(0, stop.start() - 12) : stop.start()])[-1]
        initials = word != "I" and re.fullmatch(r"[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]", word)
        numbered = word == "No" and following.isdigit()
        return not (initials or numbered or word.lower() in NOUNS.listing("abbreviations"))
    trails_on = mark[-1] not in "!?"  # an ellipsis, or a quotation before its "she says"
    return not (trails_on and following.islower())
