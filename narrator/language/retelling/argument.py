"""In a duel of words, players type what the hero says as often as what the hero does."""

from collections.abc import Iterable
from itertools import groupby

from narrator.language.retelling.speech import YOU, is_speech
from narrator.language.retelling.table_talk import is_table_talk
from narrator.language.sentences import sentences
from rules.text import words

_ME = frozenset(("i", "i'm", "me", "my", "mine", "myself", "we", "us", "our"))
_METERS = frozenset(("yin", "yang", "chi", "resilience"))
_AN_ASIDE = 8  # words; "Can I use the bowl?" is for the GM, but a longer question is rhetoric


def with_quotation_marks(line: str, names: Iterable[str]) -> str:
    """The line with its speech marked, and not a word changed. `names` are the hero's."""
    heroes = list(names)
    runs = groupby(sentences(line), lambda each: is_speech(each, heroes, expected=True))
    return " ".join(f'"{" ".join(run)}"' if spoken else " ".join(run) for spoken, run in runs)


def is_put_to_a_foe(question: str) -> bool:
    """Whether a question in the middle of an argument is part of it, and not one for the GM."""
    asked = words(question)
    if is_table_talk(asked) or not _METERS.isdisjoint(asked):
        return False
    return not YOU.isdisjoint(asked) or _ME.isdisjoint(asked) or len(asked) > _AN_ASIDE
