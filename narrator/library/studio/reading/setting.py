"""The genre and the era of a premise."""

import re
from typing import cast

from narrator.library.studio.stock import WORDS, first_list, stock
from rules.content import Era


def setting_of(
    said: frozenset[str], era: Era | None = None, by_hints: bool = False
) -> tuple[str, Era]:
    """The genre and era that these words vote for. With no word of a genre's own, it is "plain"."""
    year = next((int(word[:4]) for word in sorted(said) if re.fullmatch(r"[12]\d{3}s?", word)), 0)
    if year in range(1900, 1960) and not era:  # no other modern genre's stock suits these years
        found = (key for key in ("war", "noir") if said & WORDS.listing(f"dated {key}"))
        return next(found, "plain"), "modern"
    if year % 1000:  # a round thousand counts something else
        era = era or ("period" if year < 1900 else "modern" if year < 2040 else "future")
    stated = era or first_list("era", said) or first_list("named", said)
    likely = first_list("hints", said)
    eras = {key: each["era"] for key, each in stock("genres").items() if "era" in each}

    def votes(key: str) -> float:
        sure, hints = (len(said & WORDS.listing(f"{kind} {key}")) for kind in ("genre", "hint"))
        needed = (1 if key == "wuxia" else 2) if by_hints else 3
        hinted = hints >= needed and likely in ("", eras[key])
        if not (sure or hinted) or stated not in ("", eras[key]):
            return 0
        return 3 * sure + hints + (1.5 if eras[key] == likely else 0)

    best = max(eras, key=votes)
    if votes(best):
        return best, eras[best]
    return "plain", cast(Era, stated or likely or "modern")
