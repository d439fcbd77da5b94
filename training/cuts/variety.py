"""More lines for the editor, made in ways that keep their marks true."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random

from narrator.language.retelling.clauses import split
from narrator.language.retelling.table_talk import is_table_talk
from narrator.language.retelling.tidy import plain_words
from rules.text import quotations, without_dialogue
from training import examples
from training.cuts.marks import CUT, SPEECH, STORY, Marked, Piece

_SENTENCE = r"[A-Z][^*_]*[.?!] ?"
_PLAIN = r"(?!.*\b(?:you|your|say|go,|because|\d+)\b)[*\w ,:;'’]{,160}(?:\.[* ]*)?"


def implied() -> list[Marked]:
    """Those of the reader's lines whose marks are plain to see.

    A tidy sentence in which nobody speaks is all story. Where somebody is quoted, the line comes
    again without the quotation marks, as speech.
    """
    found = []
    for each in examples.lines():
        text, quoted = each.text, list(quotations(each.text))
        told = without_dialogue(text)
        is_tidy = len(plain_words(told)) >= len(split(told)) and not is_table_talk(split(told))
        whole = Marked(each.label, [Piece(text, STORY)])
        may_speak = whole.talks or each.label in ("free/table", "free/surrender")
        if not (is_tidy and re.fullmatch(_PLAIN, told)) or (may_speak and not quoted):
            continue
        found.append(whole)
        if quoted:
            marks = [STORY] * len(text)
            for start, end in quoted:
                marks[start:end] = ["", *SPEECH * (end - start - 2), ""]
            found.append(_marked(each.label, [p for p in zip(text, marks, strict=True) if p[1]]))
    return found


def _marked(label: str, letters: list[tuple[str, str]]) -> Marked:
    runs = groupby(letters, key=lambda letter: letter[1])
    return Marked(label, [Piece("".join(each for each, _ in run), mark) for mark, run in runs])


class Variety:
    """Draws variations on lines, from what the other lines have."""

    def __init__(self, lines: Sequence[Marked], rng: Random) -> None:
        self._rng, self._lines = rng, lines
        whole = [p for each in lines for p in each.pieces if re.fullmatch(_SENTENCE, p.text)]
        self._sentences = {mark: [p for p in whole if p.mark == mark] for mark in (SPEECH, CUT)}

    def of(self, line: Marked) -> list[Piece]:
        """The line, changed in a few ways or in none."""
        pieces = line.pieces
        changes = (
            (0.3, self._other_sentences),
            (0.2, self._cleaner),
            (0.12, self._longer),
            (0.1, self._careless),
        )
        for chance, change in changes:
            if self._rng.random() < chance:
                pieces = change(pieces)
        return pieces if any(each.text.strip() for each in pieces) else line.pieces

    def _other_sentences(self, pieces: list[Piece]) -> list[Piece]:
        return [
            self._rng.choice(self._sentences[each.mark])
            if each.mark in self._sentences and re.fullmatch(_SENTENCE, each.text)
            else each
            for each in pieces
        ]

    def _cleaner(self, pieces: list[Piece]) -> list[Piece]:
        return [each for each in pieces if each.mark != CUT or self._rng.random() < 0.3]

    def _longer(self, pieces: list[Piece]) -> list[Piece]:
        if not (pieces and pieces[-1].text.endswith((".", "?", "!"))):
            return pieces
        return [*pieces, Piece(" ", STORY), *self._rng.choice(self._lines).pieces]

    def _careless(self, pieces: list[Piece]) -> list[Piece]:
        dropped = self._rng.choice((r"[',]", r"[*_]", r"'"))
        return [each._replace(text=re.sub(dropped, "", each.text).lower()) for each in pieces]
