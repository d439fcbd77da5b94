"""A GM's directions ("If all else fails, headquarters will call") as lines of the film."""

import re
from collections.abc import Iterator
from typing import Any

from narrator.language.inflection import capitalised
from narrator.language.retelling.shift import in_present
from narrator.language.sentences import sentences
from narrator.library.cards.markup import Line

_PATHS = ("easy", "chase", "fallback")
_LAST_RESORT = r"(?i)(?:if all else fails|failing that|otherwise|as a last resort),? "


def path_of(line: Line) -> str | None:
    """Which way on to the next scene a listed line is. Its words count for more than its number."""
    if re.match(_LAST_RESORT, line.text):
        return "fallback"
    if not line.listed:
        return None
    if re.search(r"(?i)\bchase", line.text):
        return "chase"
    if re.search(r"(?i)\b(?:question|interrogat)", line.text):
        return "easy"
    return _PATHS[line.item - 1] if line.item in (1, 2, 3) else None


def is_ending(text: str) -> bool:
    """Whether a line gives the epilogue."""
    return bool(re.match(r"(?i)the (?:movie|film|story) ends\b", text))


def as_film(scene: dict[str, Any], onward: str) -> Iterator[tuple[str, str]]:
    """Rewrite a scene's paths. Yields the sentences that only a GM can use."""
    place = re.sub(r"^(?:An?|The) ", lambda article: article[0].lower(), onward)
    for key in [key for key in _PATHS if scene.get(key)]:
        first, *rest = sentences(_present(scene[key], place)) or [""]
        first = re.sub(r"(?i)^if ([^,]++), (?:then )?", r"\1, and ", first)
        caught = [each for each in rest if re.match(r"(?i)(?:when|once|if) caught", each)]
        unsure = [each for each in rest if re.match(r"(?i)if ", each) and each not in caught]
        if caught and key == "chase":
            scene.setdefault("caught", re.sub(r"(?i)^if", "Once", " ".join(caught)))
            rest = [each for each in rest if each not in caught]
        scene[key] = " ".join([capitalised(first), *(each for each in rest if each not in unsure)])
        if unsure:
            yield key, " ".join(unsure)


def as_endings(movie: dict[str, Any]) -> str:
    """Part "The movie ends with A, or if the players fail, B" in two. Returns what is left."""
    first, *rest = sentences(movie.get("won", "")) or [""]
    halves = re.split(r"(?i)[,;]? or,? if (?:the \w++|they) (?:fails?|loses?), ", first, maxsplit=1)
    if len(halves) == 1 or "lost" in movie:
        return ""
    lead = re.match(r"(?i)the \w++ ends (?:with|when) ", first)
    movie["won"] = f"{halves[0]}."
    movie["lost"] = capitalised((lead[0] if lead else "") + halves[1])
    return " ".join(rest)


def _present(text: str, place: str) -> str:
    text = re.sub(f"(?i)^{_LAST_RESORT[4:]}", "", text)
    if place:
        text = re.sub(r"(?i)\b(?:the next scene|scene (?!of)\w++)", lambda _: place, text, count=1)
    return in_present(text)
