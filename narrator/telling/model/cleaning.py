"""The reply cleaner, called with a brief."""

from collections.abc import Callable, Iterable, Iterator

from narrator.model import cleaning
from narrator.model.backend import Mark
from narrator.model.cleaning import TakenBack as TakenBack
from narrator.story.brief import Brief


def clean(
    pieces: Iterable[str | Mark], brief: Brief, most: int, draft: Callable[[], str]
) -> Iterator[str]:
    """As `narrator.model.cleaning.clean`."""
    speakers = (brief.hero.name, brief.hero.short)
    return cleaning.clean(pieces, cleaning.Wanted(most, speakers, draft=draft))
