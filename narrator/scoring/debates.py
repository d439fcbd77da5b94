"""Scoring in a duel of words, where players speak without quotation marks and nobody leaps."""

from collections.abc import Callable
from dataclasses import replace

from narrator.language.retelling.editing import edited
from narrator.scoring.tally import IDEAS
from narrator.story.score import Score

_HINTS = {
    IDEAS["stunt"]: "Show how it is delivered, with a gesture or a prop, for another die.",
    IDEAS["blow"]: "Show how the room takes it, for another die.",
    IDEAS["line"]: "Say the very words, for another die.",
}


def score_argument(text: str, score: Callable[[str], Score]) -> Score:
    """Score the line with its speech in quotation marks, and give hints that suit a debate."""
    earned = score(edited(text, "argues") or text)
    return replace(earned, hint=_HINTS.get(earned.hint, earned.hint))
