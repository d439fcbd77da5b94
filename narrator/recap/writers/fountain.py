"""A screenplay in Fountain (fountain.io)."""

import re
from collections.abc import Iterator

from narrator.recap.film import Chapter, Film
from narrator.recap.vocabulary import WORDS
from narrator.recap.writers import Warn
from narrator.recap.writers.dialogue import Speech, staged
from rules.text import words

_HAIR_SPACE = "\u200a"
_SCENE_HEADING = re.compile(r"(?:INT|EXT|EST|I/E)\b", re.IGNORECASE)


def write(film: Film, warn: Warn) -> str:
    """The film as a screenplay."""
    page = {"Title": film.title, "Credit": film.starring, "Notes": film.tagline}
    blocks = ["\n".join(f"{key}: {_text(value)}" for key, value in page.items() if value)]
    blocks.append("> FADE IN:")
    for number, chapter in enumerate(film.chapters, 1):
        if number > 1:
            blocks.append("DISSOLVE TO:" if chapter.heading == "Epilogue" else "CUT TO:")
        if chapter.part:
            blocks += ["===", f"> {_text(chapter.part)} <"]
        blocks += [f"# {chapter.heading}", f"{_slug(chapter)} #{number}#"]
        blocks += _body(film, chapter)
    blocks += ["> FADE TO BLACK.", "> THE END <" if film.finished else "> TO BE CONTINUED <"]
    if film.credits:
        blocks += ["===", "\n".join(f"> {_text(f'{a}: {b}')} <" for a, b in film.credits)]
    return "\n\n".join(blocks) + "\n"


def _slug(chapter: Chapter) -> str:
    """Indoors or out where the place says which; or else a forced heading, claiming neither."""
    place = re.sub(r"^(?:an?|the) ", "", chapter.place, flags=re.IGNORECASE).rstrip(". ")
    if not (named := words(place)):
        return f".{chapter.heading.upper()}"
    # The last noun of the first phrase decides: "a temple roof above the city" is outside.
    links = WORDS.listing("links")
    end = next((at for at, word in enumerate(named) if at and word in links), len(named))
    for word in (*reversed(named[:end]), *named[end:]):
        for side in ("INT", "EXT"):
            if {word, word.removesuffix("s")} & WORDS.listing(side):
                return f"{side}. {_text(place.upper())}"
    return "." + _text(place.upper() if place[0].isalnum() else f"At {place}".upper())


def _body(film: Film, chapter: Chapter) -> Iterator[str]:
    for paragraph in chapter.paragraphs:
        for piece in staged(paragraph.text, film.cast):
            yield _speech(piece) if isinstance(piece, Speech) else _action(piece)


def _action(text: str) -> str:
    """Forced with "!" wherever it could be read as anything else."""
    plain = text[0].isalnum() and not (text.isupper() or _SCENE_HEADING.match(text))
    return _text(text) if plain or text[0] in '"“' else f"!{_text(text)}"


def _speech(speech: Speech) -> str:
    name = speech.speaker.upper().replace("^", "")
    plain = name.isupper() and name[0].isalpha() and not _SCENE_HEADING.match(name)
    lines = [name if plain else f"@{name}"]
    if speech.manner:
        lines.append(f"({speech.manner})")
    said = speech.words if speech.words[0].isalnum() else f"“{speech.words}”"
    return "\n".join(map(_text, [*lines, said]))


def _text(text: str) -> str:
    # Readers do not agree on an escape for underlining or notes, but a hair space undoes both.
    if text.count("_") > 1:
        text = re.sub(r"_(?=\S)", f"_{_HAIR_SPACE}", text)
    return re.sub(r"\[(?=\[)", f"[{_HAIR_SPACE}", text).replace("*", r"\*")
