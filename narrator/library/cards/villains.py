"""Who the heroes are up against, going by the words on a scene's card."""

import re
from typing import Any

from narrator.language.inflection import number_values, plural, singular
from narrator.language.sentences import sentences
from narrator.library.cards import WORDS
from narrator.library.cards.markup import label_key
from narrator.library.cards.ratings import rated
from narrator.library.draft import quoted
from rules.errors import Ambiguous


def read_boss(text: str) -> dict[str, Any]:
    """As in "Cao Ming who has Spider Foot Style: 3", or "Cao Ming (3)"."""
    name, *rest = re.split(
        r",? (?:who|with|has)\b(?: has| knows| is)?|, | [–—-] | \((?=\D)", text, maxsplit=1
    )
    style = "".join(rest).strip()
    entry = rated(style or name)
    if entry is None and re.search(r"\d", style):
        raise Ambiguous(f"The boss's rating is unclear in {quoted(text)}. Write 'Cao Ming: 3'.")
    if entry is None:
        return {"name": name.rstrip("."), "title": style.rstrip(").")}
    title = f"Master of {entry.name}" if style else ""
    return {"name": name if style else entry.name, "title": title, "rating": entry.rating}


def give_pronouns(boss: dict[str, Any], opening: str) -> None:
    """From a sentence that starts with the name: "Cao Ming counts money in his office"."""
    for sentence in sentences(opening):
        if sentence.startswith(boss["name"]) and (own := re.search(r"\b(his|her)\b", sentence)):
            boss.setdefault("pronouns", own[1])


def likely_foes(scene: dict[str, Any]) -> str | None:
    """The first crowd that the opening names, or else whoever is questioned or chased."""
    for key in ("opening", "easy", "chase"):
        for word in label_key(scene.get(key, "")).split():
            one = singular(word)
            if one in WORDS.listing("kinds of foe") and (key != "opening" or plural(one) == word):
                return plural(one)
    return None


def uncounted(foes: str) -> str:
    """Danger gives the number, so "Six punks" are just punks."""
    first, _, rest = foes.rstrip(".").partition(" ")
    counts = first.isdigit() or (first.casefold() in number_values() and rest[:1].islower())
    return rest if counts and rest else foes.rstrip(".")
