"""Users' and models' text, made safe to store and to print."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from rules import limits
from rules.errors import Refused

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")
# Control characters, direction overrides, byte-order marks and unpaired surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# How the bytes of an argument or a file name arrive when the locale cannot decode them.
_UNDECODED = re.compile("[\udc80-\udcff]+")
_MARKDOWN = re.compile(r"[*_`~\[<&\\]|^\s*[-+>#]", re.MULTILINE)


def printable(text: str) -> str:
    """Drop whatever a terminal would obey rather than show."""
    text = _UNDECODED.sub(_as_utf8, text)
    return _UNPRINTABLE.sub("", _ESCAPES.sub("", text))


def _as_utf8(undecoded: re.Match[str]) -> str:
    return undecoded[0].encode(errors="surrogateescape").decode(errors="ignore")


def one_line(text: str) -> str:
    """Printable, with single spaces and no line breaks."""
    return " ".join(printable(" ".join(text.split())).split())


def without_markdown(text: str) -> str:
    """The words, less emphasis, code marks, links' addresses, headings, bullets and quote marks.

    Line breaks and the numbers of a list stay, as does a mark with no partner: "2 * 3".
    """
    if not _MARKDOWN.search(text):
        return text.strip()  # most text has none, and the parser is slow to import
    kept, line = [], 0
    for block in _markdown().parse(text):
        start, end = block.map or (line, line)
        if block.type in ("inline", "list_item_open") and start > line:
            kept.append("\n" * (start - line))
            line = start
        if block.type == "list_item_open" and block.info:
            kept.append(f"{block.info}{block.markup} ")
        elif block.children:
            kept += [
                "\n" if each.type.endswith("break") else each.content for each in block.children
            ]
            line = end - 1
    return "".join(kept).strip()


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # These rules would swallow prose: an indented line, "[Mei]: Hello", all after an open fence.
    greedy = ["code", "fence", "reference", "lheading"]
    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable(greedy)


def description(text: str) -> str:
    """What a player typed, checked and on one line."""
    if not isinstance(text, str):
        raise Refused(f"An action is text, not {type(text).__name__}.")
    if len(text) > limits.ACTION_CHARACTERS:
        raise Refused(
            f"That is {len(text):,} characters long; the limit is {limits.ACTION_CHARACTERS:,}. "
            "Split it over two turns."
        )
    if not (line := one_line(text)):
        raise Refused("The action is empty. Describe what the hero does: 'I kick the table over'.")
    return line


def label(what: str, text: str | None) -> str:
    """A name or a place, checked and on one line."""
    if not isinstance(text, str | None):
        raise Refused(f"{what} is text, not {type(text).__name__}.")
    if len(text or "") > limits.NAME_CHARACTERS:
        raise Refused(f"{what} can be at most {limits.NAME_CHARACTERS} characters long.")
    return one_line(text or "")


def filled(text: str, slots: Mapping[str, str]) -> str:
    """Put words in the {slots} that are named. Any other braces, and the words, stay as typed."""
    return re.sub(r"\{(\w+)\}", lambda slot: slots.get(slot[1], slot[0]), text)
