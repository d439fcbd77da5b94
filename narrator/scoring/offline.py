"""The built-in scorer: no model, no network, no download."""

import re
from collections.abc import Sequence

from narrator.scoring.score import Beat, Score
from narrator.settings import Generosity


def score(
    text: str,
    *,
    props: Sequence[str] = (),
    recent: Sequence[str] = (),
    generosity: Generosity = "fair",
    cap: int = 6,
) -> Score:
    """Suggest bonus dice for a description: one for each clause with some detail in it."""
    clauses = dict.fromkeys(part.strip() for part in re.split(r"[.,;!?*]|\bthen\b", text))
    beats = [Beat(clause, "a stunt") for clause in clauses if len(clause.split()) > 4]
    return Score(tuple(beats[: min(cap, 5)]), hint="Use the scenery for another die.")
