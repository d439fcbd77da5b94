"""Scene cards for Wushu, the game that Wuxia De grew from, put into Wuxia De's terms."""

import re
from collections.abc import Iterator
from dataclasses import replace

from narrator.library.cards.markup import Line

NOTE = "These cards are for Wushu: a Threat is read as Danger, and a Nemesis as the boss."
_THREAT = r"(?i)[ ,;(–—-]*+\bthreat(?: rating| level)?[ :=]*+(\d++)\)?"
_NEMESIS = r"(?i)nemesis ?[:=–—-] ?(.*?\d|.*)"


def is_wushu(lines: list[Line]) -> bool:
    """Whether the cards have a Threat where they would have a Danger."""
    text = "\n".join(line.text for line in lines)
    return bool(re.search(_THREAT, text)) and not re.search(r"(?i)\b(?:danger|DL)\D{0,9}\d", text)


def translated(lines: list[Line]) -> Iterator[Line]:
    """Each Threat on a line of its own, and each Nemesis with only their first trait."""
    if not any(re.match(r"(?i)scene|act\b|final", line.text) for line in lines):
        yield Line(lines[0].number, "Scene One")
    for line in lines:
        if nemesis := re.match(_NEMESIS, line.text):
            closer = ")" if nemesis[1].count("(") > nemesis[1].count(")") else ""
            yield replace(line, text=f"Boss: {nemesis[1]}{closer}")
        elif threat := re.search(_THREAT, line.text):
            if (rest := re.sub(_THREAT, "", line.text).strip(" ,;.")).casefold() not in (
                "",
                "mooks:",
            ):
                yield replace(line, text=rest)
            yield Line(line.number, f"Danger Level {threat[1]}")
        else:
            yield line
