"""Whether a premise is a love story, and whether it is gentle or eerie."""

import re
from collections.abc import Mapping

from narrator.library.studio.reading.parts import Part
from narrator.library.studio.reading.premise import Tone
from narrator.library.studio.reading.tagger import Tagged
from narrator.library.studio.reading.words import forms_in, is_a
from rules.reading import SURE

_EVERYDAY = 0.8  # the chance that it is in no genre
_POSSIBLE, _EERIE = 0.25, 0.4
FALLING = re.compile(r"(?i)\b(?:f[ae]ll\w* for|in love with|wins? the heart of) (?!it\b|each\b)")


def is_love_story(text: str) -> bool:
    return bool(FALLING.search(text)) or any(is_a(w, "love") for w in re.findall(r"[\w-]+", text))


def tone_of(tagged: Tagged, text: str, parts: Mapping[str, Part], *, titled: bool) -> Tone:
    """Gentle if nobody's life is at risk. A title says too little to be sure of that."""
    said, genres = forms_in(text), tagged.label("genre")
    if any(is_a(word, "cosy") for word in said):
        return "gentle"
    if genres["horror"] + genres["ghost"] >= _EERIE:
        return "eerie"
    beasts = any(parts[name].trait in ("it", "beasts") for name in parts.keys() & {"boss", "foes"})
    violent = any(is_a(word, "violence") for word in said)
    violent |= tagged.label("shape")["rescue"] >= SURE
    if is_love_story(text):
        everyday = genres["plain"] + genres["gaslight"] >= _POSSIBLE
    else:
        everyday = genres["plain"] >= _EVERYDAY and not titled
    return "gentle" if everyday and not (violent or beasts or "menace" in parts) else ""
