"""Settles which words of a line are story, which are speech and which are cut.

The trained editor gives the odds. Where it is in doubt the rest of the sentence goes too, since a
gap reads better than a broken sentence.
"""

import re
from bisect import bisect_left
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from narrator.language.retelling.grammar import among
from narrator.language.retelling.tidy import ASIDE
from rules.text import Token, quotations, words

if TYPE_CHECKING:
    from narrator.language.reader.vectors import Array

# What is known of a line: that the hero "talks" in it, or is in a duel of words and "argues".
Talk = Literal["", "talks", "argues"]
STORY, SPEECH, CUT = range(3)

HERO = ("i", "i'm", "i'll", "i'd", "im")
STOPS = frozenset(".!?")
JOINTS = frozenset(("and", "then", "but", "so", "because", "if", "which"))

_ARGUING = 4.0  # scales the odds of speech in a duel of words
_SPARING = (0.6, 0.1)  # scale the odds of a cut, since the grammar is checked again later
_SWITCH = 0.005  # scales the odds of a change of tag inside a phrase
_SURE = {STORY: 0.65, SPEECH: 0.75}  # the least mean chance of a phrase that is told
_SURE_TO_PART = 0.7  # and the least chance of each word, in one that is told only in part
_BROKEN_OFF = r"""(?:(?! and | but )[^.,!?"]){1,120}(?<=\w)--(?= |$)"""  # "I drop it into--"


def tagged(line: str, talk: Talk) -> list[tuple[Token, int]]:
    """Each token that is not in brackets, with STORY, SPEECH or CUT."""
    if not words(re.sub(ASIDE, "", line)):
        return []
    for lenient in (False, True):  # but only if nothing was left
        tokens, chances = _chances(line, talk, _SPARING[lenient])
        tags = _likeliest(tokens, chances)
        stops = [at + 1 for at, token in enumerate(tokens) if token.text in STOPS]
        for start, end in pairwise([0, *stops, len(tokens)]):
            tags[start:end] = _surely(
                tokens[start:end], chances[start:end], tags[start:end], lenient=lenient
            )
        if any(token.is_word and tag != CUT for token, tag in zip(tokens, tags, strict=True)):
            break
    return list(zip(tokens, tags, strict=True))


def _chances(line: str, talk: Talk, sparing: float) -> tuple[list[Token], "Array"]:
    """The editor's, with what is known of talk, quotations and false starts."""
    from narrator.language.retelling import editor  # numpy is slow to import

    tokens, chances = editor.chances(line, bool(talk))
    chances = chances * (1, _ARGUING if talk == "argues" else 1, sparing)
    chances /= chances.sum(axis=1, keepdims=True)
    starts = [token.start for token in tokens]

    def within(start: int, end: int) -> slice:
        return slice(bisect_left(starts, start), bisect_left(starts, end))

    for found in re.finditer(_BROKEN_OFF, line):
        chances[within(*found.span())] = (0, 0, 1)
    for quoted in (within(*span) for span in quotations(line)):
        chances[quoted] = (0, 0, 1) if chances[quoted, CUT].mean() > 0.9 else (1, 0, 0)
    aside = {at for found in re.finditer(ASIDE, line) for at in range(*found.span())}
    kept = [at for at, start in enumerate(starts) if start not in aside]
    return [tokens[at] for at in kept], chances[kept]


def _likeliest(tokens: list[Token], chances: "Array") -> list[int]:
    """A tag for each token, by Viterbi's method. Tags seldom change inside a phrase."""
    odds, sources = chances[0].tolist(), []
    for at, row in enumerate(chances[1:].tolist(), 1):
        best = odds.index(max(odds))
        switch = (1 if _opens_phrase(tokens, at) else _SWITCH, best)
        steps = [max((own / odds[best], tag), switch) for tag, own in enumerate(odds)]
        odds = [so_far * chance for (so_far, _), chance in zip(steps, row, strict=True)]
        sources.append([source for _, source in steps])
    tags = [odds.index(max(odds))]
    for before in reversed(sources):
        tags.append(before[tags[-1]])
    return tags[::-1]


def _opens_phrase(tokens: list[Token], at: int) -> bool:
    before, token = tokens[at - 1], tokens[at]
    if not (before.is_word and token.is_word):
        return True
    if among(before.text, "speech verbs", "cries"):
        return not among(token.text, "prepositions", "particles")  # "I yell up at him"
    return token.folded in JOINTS


def _surely(tokens: list[Token], chances: "Array", tags: list[int], *, lenient: bool) -> list[int]:
    """A sentence's tags, cut from the first phrase that is not surely whole and rightly tagged.

    The hero's opening deed has the benefit of the doubt, as without it nothing would be told.
    """
    joints = [at for at in range(1, len(tokens)) if _opens_phrase(tokens, at)]
    for first, last in pairwise([0, *joints, len(tokens)]):
        opens = not any(tokens[at].is_word and tags[at] != CUT for at in range(first))
        # Once a sentence is under way, its own words show whether this is speech or story.
        torn = opens and not lenient
        own = {
            at: chances[at, tags[at]] if torn or tags[at] == CUT else 1 - chances[at, CUT]
            for at in range(first, last)
            if tokens[at].is_word
        }
        margin = sum(chance - _SURE[tags[at]] for at, chance in own.items() if tags[at] != CUT)
        parted = len({tags[at] for at in own}) > 1
        if margin >= 0 and not (parted and min(own.values()) < _SURE_TO_PART):
            continue
        heros = (at for at in own if tags[at] == STORY and words(tokens[at].text)[0] in HERO)
        if opens and (deed := next(heros, None)) is not None:
            tags[first:last] = [CUT] * (deed - first) + [STORY] * (last - deed)
        else:
            kept = 0 if tags[0] == SPEECH == tags[first] else first
            return tags[:kept] + [CUT] * (len(tags) - kept)
    return tags
