"""Keep a model's thinking aloud out of its reply."""

import re
from collections.abc import Iterable, Iterator

from narrator.model.backend import Mark

_TAG = re.compile(
    r"[<\[◁](/?)(?:think|thinking|thought|reasoning|reflection|analysis)[>\]▷]"
    r"|<\|channel\|>(?:analysis|(final))<\|message\|>"  # gpt-oss, where a server lets it through
    r"|<\|channel>thought|(<channel\|>)",  # Gemma
    re.IGNORECASE,
)
_UNFINISHED_TAG = re.compile(r"[<\[◁]/?[a-z]{0,10}\|?\Z|<\|[a-z<|>]{0,30}\Z", re.IGNORECASE)


def without_reasoning(pieces: Iterable[str]) -> Iterator[str | Mark]:
    """The text outside reasoning tags. A closing tag with no opener takes back all before it."""
    held, thinking = "", False
    for piece in pieces:
        held += piece
        start = 0
        for tag in _TAG.finditer(held):
            closes = any(tag.groups())
            if not thinking:
                yield Mark.TAKE_BACK if closes else held[start : tag.start()]
            thinking, start = not closes, tag.end()
        unfinished = _UNFINISHED_TAG.search(held, start)
        end = unfinished.start() if unfinished else len(held)
        yield "" if thinking else held[start:end]
        held = held[end:]
    if held and not thinking:
        yield held
