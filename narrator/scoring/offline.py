"""The built-in scorer: no model, no network, no download."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from narrator.scoring import foreign, guards
from narrator.scoring.clauses import Clause, Word, content, quote, read_clauses, words_of
from narrator.scoring.passages import Passage, chances, extended, passages
from narrator.scoring.tally import Candidate, kind_of, prop_used, tally
from narrator.story.score import Score
from narrator.user.settings import Generosity

# The part of a beat that is rounded up to a whole one.
_BAR: dict[Generosity, float] = {"strict": 0.8, "fair": 0.5, "generous": 0.25}
_FAINT = 0.08  # a chance that is ignored, or a long enough errand would add up to a beat
# Any action with one of the scene's own props counts, except at a strict table.
_PROP_STRENGTH = 0.7
_EFFECT_BAR = 0.35


def score(
    text: str,
    *,
    props: Sequence[str] = (),
    recent: Sequence[str] = (),
    generosity: Generosity = "fair",
    cap: int = 6,
) -> Score:
    """Suggest bonus dice for a description.

    `props` are the scene's, as noun phrases; `recent` holds the last few descriptions; `cap` is
    the most dice in all, the spectacle's included.
    """
    clauses = read_clauses(text)
    words = words_of(clauses)
    if foreign.is_certain(words):
        found = foreign.candidates(text, clauses)
    else:
        found = _candidates(text, clauses, props, _BAR[generosity])
    earned = tally(found, text, props=props, recent=recent, cap=cap)
    return replace(earned, warnings=(foreign.ROUGH,)) if foreign.is_possible(words) else earned


def grandeur(text: str, words: Sequence[Word]) -> float:
    """The chance that these words of the text are an over-the-top special effect."""
    return sum(chances(text, words, "effect")) / len(words)


def _candidates(
    text: str, clauses: Sequence[Clause], props: Sequence[str], bar: float
) -> list[Candidate]:
    """The likeliest beats; just the first, if the whole is a bid for easy dice.

    Where a beat opens is often less sure than that it does, so the chances are added up first.
    """
    every = passages(clauses)
    strengths = [_strength(text, passage, props) for passage in every]
    likely = [at for at, strength in enumerate(strengths) if strength > _FAINT]
    count = int(sum(strengths[at] for at in likely) + 1 - bar)
    openings = sorted(sorted(likely, key=strengths.__getitem__, reverse=True)[:count])
    found = []
    for at, end in pairwise([*openings, len(every)]):
        words, spoken = extended(text, every[at], every[at + 1 : end]), every[at].spoken
        effect = not spoken and grandeur(text, words) > _EFFECT_BAR
        kind = kind_of(words, spoken)
        found.append(Candidate(quote(text, words), words, kind, strengths[at], effect))
    harps = guards.harps([each.words for each in found])
    cheap = harps or guards.is_gossip(clauses) or not guards.is_prose(clauses)
    return found[:1] if cheap else found


def _strength(text: str, passage: Passage, props: Sequence[str]) -> float:
    """The chance that a beat opens in this passage."""
    words = passage.words
    strength = min(sum(chances(text, words, "opens")), 1.0) if content(words) else 0.0
    if not passage.spoken and prop_used(words, props) and _is_action(words):
        inside = sum(chances(text, words, "beat")) / len(words)
        return strength if inside > _PROP_STRENGTH else max(strength, _PROP_STRENGTH)
    return strength


def _is_action(words: Sequence[Word]) -> bool:
    return any(guards.is_deed(word) or word.trait("attack") > 0.5 for word in words)
