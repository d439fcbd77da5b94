"""The built-in scorer: no model, no network, no download."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.scoring import features, guards, passages
from narrator.scoring.clauses import Clause, Word, read_clauses
from narrator.scoring.score import Score
from narrator.scoring.tally import Candidate, kind_of, prop_used, tally
from narrator.scoring.weights import Weights, bundled, chance
from narrator.settings import Generosity

ROUGH = "The built-in scorer reads English, so this score is rough. Change it as you see fit."

# How sure the scorer must be that a passage is a beat.
_BAR: dict[Generosity, float] = {"strict": 0.8, "fair": 0.5, "generous": 0.25}
_PROP_CREDIT = 0.3
_EFFECT_BAR = 0.5
_ROUGH_WORDS = 4
_ROUGH_BEATS = 3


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
    if guards.is_foreign([word for clause in clauses for word in clause.words]):
        rough = tally(_by_shape(text, clauses), props=props, recent=recent, cap=cap)
        return replace(rough, warnings=(ROUGH,))
    found = candidates(text, clauses, bundled(), props=props, bar=_BAR[generosity])
    return tally(found, props=props, recent=recent, cap=cap)


def candidates(
    text: str,
    clauses: Sequence[Clause],
    weights: Weights,
    *,
    props: Sequence[str] = (),
    bar: float = _BAR["fair"],
) -> list[Candidate]:
    words = [word for clause in clauses for word in clause.words]
    setting = features.of_setting(words)
    found = []
    for passage, spoken in passages.join(clauses, weights["joint"]):
        strength = chance(weights["beat"], features.of_passage(passage, spoken, setting))
        if not spoken and prop_used(passage, props):
            strength += _PROP_CREDIT
        if strength >= bar:
            grand = chance(weights["effect"], features.of_effect(passage)) > _EFFECT_BAR
            kind = kind_of(passage, spoken)
            quote = _quote(text, passage)
            found.append(Candidate(quote, passage, kind, strength, grand and not spoken))
    if not guards.is_prose(words) or guards.harps([each.words for each in found]):
        return found[:1]
    return found


def _by_shape(text: str, clauses: Sequence[Clause]) -> list[Candidate]:
    """With no vocabulary to go on, every full clause after the first counts."""
    full = [
        Candidate(quote, clause.words, "line" if clause.spoken else "stunt")
        for clause in clauses
        if len(quote := _quote(text, clause.words)) >= 5
        and (len(clause.words) >= _ROUGH_WORDS or guards.is_unspaced(quote))
    ]
    return full[:_ROUGH_BEATS] if len(full) > 1 else []


def _quote(text: str, words: Sequence[Word]) -> str:
    first = next((word for word in words if word.role != "join"), words[0])
    return text[first.start : words[-1].end]
