"""Puts right a typing slip that would be read aloud, where only one word can have been meant.

A short word that no dictionary has is more often a real one ("taser", "tael") than a slip, so it is
mended only where a verb must stand.
"""

from functools import lru_cache

from narrator.language.retelling.grammar import among, form_of, is_content
from narrator.language.word_table import meant_by

_LONG = 6  # letters
_RARE = 0.7


@lru_cache(maxsize=4096)
def respelt(word: str, *, as_verb: bool = False) -> str:
    """The word that was meant by one in lower case; or else the word as it is."""
    short = len(word) < _LONG and not as_verb
    if short or not (word.isalpha() and word.islower() and is_content(word)) or form_of(word):
        return word
    rarities = meant_by(word)
    if as_verb:
        fitting = [each for each in rarities if among(each, "action verbs", "handling")]
    else:
        fitting = [each for each, rarity in rarities.items() if rarity < _RARE]
    return min(fitting, key=rarities.__getitem__, default=word)
