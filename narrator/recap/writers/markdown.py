"""Markdown, laid out like the transcript of the first Wuxia De movie."""

import re

from narrator.recap.film import Film
from narrator.recap.writers import Warn

_INLINE = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w{1,32};)")
_LIST_MARK = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])")


def write(film: Film, warn: Warn) -> str:
    """The film as Markdown, with its text escaped."""
    blocks = [f"# {_text(film.title)}"]
    if film.tagline:
        blocks.append(f"*{_text(film.tagline)}*")
    blocks.append(_text(film.starring))
    level = "###" if any(chapter.part for chapter in film.chapters) else "##"
    for chapter in film.chapters:
        if chapter.part:
            blocks.append(f"## {_text(chapter.part)}")
        blocks.append(f"{level} {_text(chapter.heading)}")
        blocks += [_text(paragraph.text) for paragraph in chapter.paragraphs]
    blocks.append(f"*{film.last_words}*")
    if film.credits:
        blocks.append("## Credits")
        blocks.append("\n".join(f"- **{_text(a)}**: {_text(b)}" for a, b in film.credits))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    escaped = _INLINE.sub(lambda mark: "&lt;" if mark[0] == "<" else f"\\{mark[0]}", text)
    return _LIST_MARK.sub(r"\1\\\2", escaped)
