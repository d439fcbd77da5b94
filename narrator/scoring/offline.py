"""The built-in scorer: no model, no network, no download."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from narrator.language.reader import guess
from narrator.scoring import features, foreign, guards, passages
from narrator.scoring.clauses import Clause, Word, content, quote, read_clauses, words_of
from narrator.scoring.tally import Candidate, kind_of, prop_used, tally
from narrator.scoring.weights import Weights, bundled, chance
from narrator.story.score import Score
from narrator.user.settings import Generosity

# How sure the scorer must be that a passage is a beat.
_BAR: dict[Generosity, float] = {"strict": 0.75, "fair": 0.5, "generous": 0.25}
# Any action with one of the scene's own props counts, except at a strict table.
_PROP_STRENGTH = 0.7
_ACROBATIC = 0.25  # for "I swing from the pipes", whose plain nouns count against it
# The say of a passage's shape, against that of the network, which undervalues a one-liner.
_SAY_ON_A_DEED, _SAY_ON_SPEECH = 1 / 3, 0.55
_EFFECT_BAR = 0.25
_OPENING = 4  # words; "and then I leap" opens its beat on any of them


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
        found = candidates(text, clauses, bundled(), props=props, bar=_BAR[generosity])
    earned = tally(found, text, props=props, recent=recent, cap=cap)
    return replace(earned, warnings=(foreign.ROUGH,)) if foreign.is_possible(words) else earned


def candidates(
    text: str,
    clauses: Sequence[Clause],
    weights: Weights,
    *,
    props: Sequence[str] = (),
    bar: float = _BAR["fair"],
) -> list[Candidate]:
    """The passages that clear the bar; just the first, if the whole is a bid for easy dice."""
    found, deeds = [], []
    goes_on = (
        (chance(weights["joint"], joint) + 1 - _opens_a_beat(text, clause)) / 2
        for clause, joint in zip(clauses[1:], passages.joints(clauses), strict=True)
    )
    for words, spoken in passages.join(clauses, goes_on):
        by_shape = chance(weights["beat"], features.of_passage(words, spoken))
        say = _SAY_ON_SPEECH if spoken else _SAY_ON_A_DEED
        strength = say * by_shape + (1 - say) * _best_part(text, words)
        if not spoken and prop_used(words, props) and _is_action(words):
            strength = max(strength, _PROP_STRENGTH)
        if not spoken and _is_acrobatic(words):
            strength += _ACROBATIC
        if strength >= bar / 4 and content(words):  # a repeat is one, even if it is not paid
            deeds.append(words)
        if strength >= bar and content(words):
            effect = not spoken and grandeur(text, words, weights) > _EFFECT_BAR
            kind = kind_of(words, spoken)
            found.append(Candidate(quote(text, words), words, kind, strength, effect))
    harps = guards.harps(deeds)
    return (
        found[:1] if harps or guards.is_gossip(clauses) or not guards.is_prose(clauses) else found
    )


def grandeur(text: str, words: Sequence[Word], weights: Weights) -> float:
    """The chance that a beat is an over-the-top special effect."""
    by_shape = chance(weights["effect"], features.of_effect(words))
    return (by_shape + _tagged(text, words, "effect")) / 2


def _tagged(text: str, words: Sequence[Word], tag: str) -> float:
    """The mean chance that these words of the text have the tag."""
    chances = _chances(text, words, tag)
    return sum(chances) / len(chances) if chances else 0.0


def _best_part(text: str, words: Sequence[Word]) -> float:
    """The chance of a beat, which a plain ending should not wholly water down."""
    opening = _tagged(text, words[: _OPENING + 1], "beat")
    whole = _tagged(text, words, "beat")
    return max(whole, (opening + whole) / 2)


def _opens_a_beat(text: str, clause: Clause) -> float:
    return min(sum(_chances(text, clause.words[:_OPENING], "opens")), 1)


def _chances(text: str, words: Sequence[Word], tag: str) -> list[float]:
    """By the reader's network, for each of its tokens among these words."""
    guessed = guess(text, any_person=True)
    first = bisect_left(guessed.tokens, words[0].start, key=lambda token: token.start)
    last = bisect_left(guessed.tokens, words[-1].start, key=lambda token: token.start)
    return guessed.tags[tag][first : last + 1]


def _is_acrobatic(words: Sequence[Word]) -> bool:
    """Whether a verb of movement is followed by where it goes, as in "flip over the cart"."""
    return any(
        verb.trait("stunt") > 0.7 and (after.role == "path" or after.text == "from")
        for verb, after in pairwise(words)
    )


def _is_action(words: Sequence[Word]) -> bool:
    return any(guards.is_deed(word) or word.trait("attack") > 0.5 for word in words)
