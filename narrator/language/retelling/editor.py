"""Runs the trained editor, which says of each word whether it is story, speech or to be cut.

See training/cuts/. Unlike the reader, it is shown tenses, capitals, marks and clauses.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np

from narrator.language.reader.encoding import Encoded, described
from narrator.language.reader.lstm import Ensemble, softmax
from narrator.language.reader.vectors import Array
from narrator.language.retelling.clauses import parse
from narrator.language.retelling.grammar import Form, among, form_of
from narrator.language.retelling.shift import spelt_out
from narrator.language.retelling.table_talk import is_aside, is_deed
from narrator.language.word_table import look_up
from rules.text import Token, quotations, tokens

WEIGHTS = Path(__file__).parent / "data" / "editor.npz"
_LISTS = ("table talk", "statives", "speech verbs", "cries", "action verbs")


def encode(line: str, *, talks: bool = False) -> Encoded:
    """The line must not be blank. `talks` says that the hero is thought to speak in it."""
    found, rows = tokens(line), []
    quoted = {at for start, end in quotations(line) for at in range(start, end)}
    stars = depth = 0
    for at, (token, parsed) in enumerate(zip(found, _parsed(found), strict=True)):
        stars += token.text in "*_"
        depth = max(0, depth + (token.text in "([") - (token.text in ")]"))
        flags = (
            talks,
            *parsed,
            token.text[0].isupper(),
            token.text.isupper(),
            token.start in quoted,
            stars % 2,
            depth > 0,
            at == len(found) - 1,
            "\n" in line[found[at - 1].end : token.start],
            any(each.folded == token.folded for each in found[at + 1 : at + 8]),  # a false start?
        )
        rows.append(np.concatenate([_described(token.folded), flags], dtype=np.float32))
    terms = ["<number>" if each.text[0].isdigit() else each.folded for each in found]
    return Encoded(found, terms, np.array(rows, np.float32))


@lru_cache(maxsize=32)
def chances(line: str, talks: bool) -> tuple[list[Token], Array]:
    """The tokens of a line that is not blank, and for each its chances of story, speech and cut."""
    encoded, models = encode(line, talks=talks), _bundled()
    _, each = models.read(encoded.terms, encoded.features)
    return encoded.tokens, softmax(models.layer(each, "tags")).mean(axis=0)


def _parsed(found: list[Token]) -> Iterator[tuple[bool, ...]]:
    """For each token, what the clause parser makes of it and of its clause."""
    for is_stop, run in groupby(found, lambda token: token.text in '.!?*_"()[]'):
        spelt = [spelt_out([token.text]) for token in run]
        rows = []
        for clause in parse([word for each in spelt for word in each]):
            whole = (is_stop, clause.doer == "i", clause.is_main, is_deed(clause), is_aside(clause))
            parts = (clause.link, clause.subject, clause.adverbs, clause.verb.split(), clause.rest)
            for part in parts:
                rows += [(*whole, *(part is each for each in parts))] * len(part)
        yield from (rows[end - 1] for end in accumulate(map(len, spelt)))


@lru_cache(maxsize=16384)
def _described(word: str) -> Array:
    root = look_up(word.removesuffix("'s").replace("'", "").rpartition("-")[2] or "the").root
    forms = [form_of(word) is form for form in Form]
    listed = [among(word, name) or among(root, name) for name in _LISTS]
    return np.concatenate([described(root), forms, listed, [word.endswith("'s")]], dtype=np.float32)


@cache
def _bundled() -> Ensemble:
    return Ensemble.load(WEIGHTS)
