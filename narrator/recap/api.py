"""The way in: a save, a story or a table's log goes in, and a movie comes out."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from narrator.language.inflection import capitalised
from narrator.model.switchboard import Switchboard
from narrator.recap.screenplay import screenplay
from narrator.recap.shots import Cut
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn, format_for, writer
from narrator.story import journal, saves
from narrator.story.story import Story
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.files import read_text, write_new
from narrator.user.settings import Settings
from narrator.user.text import one_line
from rules import limits
from rules.errors import Refused, Unreadable, unknown

_CUTS: dict[str, Cut] = {cut: cut for cut in get_args(Cut)}
_log = logging.getLogger(__name__)


def recap(
    source: Story | Path | str,
    *,
    settings: Settings | None = None,
    cut: str = "full",
    format: str | None = None,
    output: Path | str | None = None,
    overwrite: bool = False,
    title: str | None = None,
    gm: str | None = None,
    cast: Sequence[str] = (),
    warn: Warn = _log.warning,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> str | bytes:
    """A game as a movie: bytes for a PDF, and otherwise text.

    `cut` is full, short or trailer, and `format` is md (the default), fountain, html or pdf.
    `source` is a story, or the path of a save or a table log; `gm` and `cast` ("Alice=Mei:she")
    say who is who in a log. With `output` the movie is also written there, in the format of its
    extension unless `format` names one. A save is never locked or changed.
    """
    # Whatever can be refused is refused before a model is paid.
    if cut not in _CUTS:
        raise Refused(unknown("cut", cut, _CUTS))
    target = None if output is None else Path(output)
    write = writer(format_for(target, format) if target else format or "md")
    if target:
        _check_target(target, source, overwrite)
    settings = settings or Settings()
    built_in, backend = OfflineNarrator(settings), Switchboard().connect(settings, settings.model)
    read = source if isinstance(source, Story) else _read(Path(source), warn)
    if isinstance(read, Story):
        film = screenplay(read, built_in, _CUTS[cut])
    else:
        from narrator.recap.logs.adaptation import adapt

        film = adapt(
            read, title=_title(Path(str(source))), gm=gm, cast=cast, cut=_CUTS[cut], warn=warn
        )
    if title := one_line(title or "")[: limits.NAME_CHARACTERS]:
        film = replace(film, title=title)
    if backend:
        from narrator.recap.rewriting import rewritten

        film = rewritten(film, backend, settings, warn, progress)
    movie = write(film, warn)
    if target:
        write_new(target, movie, overwrite=overwrite)
    return movie


def previously_on(story: Story, settings: Settings | None = None) -> str:
    """The trailer cut as plain paragraphs, or nothing before the first turn. No model is asked."""
    if not story.turn:
        return ""
    film = screenplay(story, OfflineNarrator(settings or Settings()), "trailer")
    return "\n\n".join(each.text for chapter in film.chapters for each in chapter.paragraphs)


def _check_target(target: Path, source: Story | Path | str, overwrite: bool) -> None:
    if not _is_file(target):
        return
    name = one_line(str(target))
    itself = not isinstance(source, Story) and _is_file(Path(source)) and target.samefile(source)
    if itself or journal.is_save(target):
        raise Refused(
            f"'{name}' holds a game, which a recap must not replace. Choose another name."
        )
    if not overwrite:
        raise Refused(f"'{name}' already exists. Choose another name, or use --force.")


def _read(path: Path, warn: Warn) -> Story | str:
    """A save's story, or a log's text."""
    # A pipe can be read only once, and only a log comes through one.
    if _is_file(path) and (journal.is_save(path) or path.suffix.lower() == saves.SUFFIX):
        contents = journal.read(path)
        if contents.torn:
            warn("The end of this save is damaged, so the recap stops at the last whole turn.")
        return contents.story
    text = read_text(path, "log")
    if pattern("save remains").search(text):
        raise Unreadable(
            f"'{one_line(str(path))}' looks like a save whose start is damaged, and was left "
            "untouched. Restore a copy."
        )
    return text


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long, say, which reading or writing will explain
        return False


def _title(path: Path) -> str:
    """From a log's file name, unless that only says what kind of file it is."""
    words = one_line(re.sub(r"[-_]", " ", path.stem))
    if not words or pattern("file names").fullmatch(words):
        return "A Night at the Table"
    first, *rest = words.split()
    small = WORDS.listing("small in titles")
    return " ".join([capitalised(first), *(w if w in small else capitalised(w) for w in rest)])
