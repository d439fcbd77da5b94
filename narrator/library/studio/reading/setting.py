"""The genre and the era of a premise."""

import re
from typing import cast

from narrator.library.studio.reading.likeness import flavours
from narrator.library.studio.stock import WORDS, first_list, stock
from rules.content import Era

_FAINT, _MARKED, _STRONG = 0.18, 0.35, 0.45  # of a flavour


def setting_of(
    said: frozenset[str], era: Era | None = None, by_hints: bool = False
) -> tuple[str, Era]:
    """The genre that both the lists and the vectors find in these words, or "plain"; and the era.

    `by_hints` is for a title, which has too few words to prove anything.
    """
    year = next((int(word[:4]) for word in sorted(said) if re.fullmatch(r"[12]\d{3}s?", word)), 0)
    if year in range(1900, 1960) and not era:  # no other modern genre's stock suits these years
        found = (key for key in ("war", "noir") if said & WORDS.listing(f"dated {key}"))
        return next(found, "plain"), "modern"
    if year % 1000:  # a round thousand counts something else
        era = era or ("period" if year < 1900 else "modern" if year < 2040 else "future")
    stated = era or first_list("era", said) or first_list("named", said)
    likely, flavour = first_list("hints", said), flavours(said)
    eras = {key: each["era"] for key, each in stock("genres").items() if "era" in each}

    def votes(key: str) -> float:
        sure, hints = (len(said & WORDS.listing(f"{kind} {key}")) for kind in ("genre", "hint"))
        timely = likely in ("", eras[key])
        named = sure and (by_hints or flavour[key] >= (_FAINT / 3 if timely else _FAINT))
        hinted = hints >= (1 if key == "wuxia" else 2) and by_hints and timely
        felt = hints and flavour[key] >= max(_MARKED if hints > 1 else _STRONG, *flavour.values())
        if not (named or hinted or felt) or stated not in ("", eras[key]):
            return 0
        return 3 * sure + hints + 4 * flavour[key] + (1.5 if eras[key] == likely else 0)

    best = max(eras, key=votes)
    if votes(best):
        return best, eras[best]
    return "plain", cast(Era, stated or likely or "modern")
