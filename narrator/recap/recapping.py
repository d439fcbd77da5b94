"""The way in: a save, a story or a table's log goes in, and a movie comes out."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mode
from typing import get_args

from narrator.model.backend import Backend
from narrator.model.switchboard import Switchboard
from narrator.recap.commission import Commission
from narrator.recap.film import Film
from narrator.recap.screenplay import screenplay
from narrator.recap.screenwriter import Progress, written
from narrator.recap.series import bound, story_of, summed_up
from narrator.recap.shots import Cut
from narrator.recap.vocabulary import pattern
from narrator.recap.writers import Warn, format_for, writer
from narrator.story import journal, saves
from narrator.story.story import Story
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.files import read_text, write_new
from narrator.user.safe_text import one_line
from narrator.user.settings import Settings
from rules import limits
from rules.errors import Refused, Unreadable, unknown

LOG_BYTES = 50_000_000  # a four-hour session, as the HTML that Discord's exporter writes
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
    spell: Sequence[str] = (),
    series: bool = False,
    restyle: Collection[str] | None = None,
    warn: Warn = _log.warning,
    progress: Progress = lambda done, total: None,
) -> str | bytes:
    """A game as a movie: bytes for a PDF, and otherwise text.

    `cut` is full, short or trailer, and `format` is md (the default), fountain, html or pdf.
    `source` is a story, or the path of a save or a table log; `gm` and `cast` ("Alice=Mei:she")
    say who is who in a log, and `spell` ("Ford=Fjord") corrects its names. `series` binds a
    sequel and the films before it into one book. With `output` the movie is also written there,
    in the format of its extension unless `format` names one. A save is never locked or changed.

    A model writes with the gore and style that the game was played with. `restyle` names which of
    "gore" and "style" to take from `settings` instead: by default, any that is not the default.
    """
    # Whatever can be refused is refused before a model is paid.
    if cut not in _CUTS:
        raise Refused(unknown("cut", cut, _CUTS))
    target = None if output is None else Path(output)
    write = writer(format_for(target, format) if target else format or "md")
    if target:
        _check_target(target, source, overwrite)
    settings = settings or Settings()
    backend = Switchboard().connect(settings, settings.model)
    studio = _Studio(settings, backend, _CUTS[cut], restyle, warn, progress)
    read = source if isinstance(source, Story) else _read(Path(source), warn)
    if series and not (isinstance(read, Story) and read.header.series):
        raise Refused("This is not a sequel, so there is no series to bind. Name the latest film.")
    if isinstance(read, Story):
        film = studio.from_series(read) if series else studio.from_save(read)
    else:
        film = studio.from_log(read, Path(str(source)).stem, gm, cast, spell)
    if title := one_line(title or "")[: limits.NAME_CHARACTERS]:
        film = replace(film, title=title)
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


@dataclass(frozen=True)
class _Studio:
    """Makes a film of each kind of source, with a model if there is one."""

    settings: Settings
    backend: Backend | None
    cut: Cut
    restyle: Collection[str] | None
    warn: Warn
    progress: Progress

    def from_save(self, story: Story) -> Film:
        film = screenplay(story, OfflineNarrator(self.settings), self.cut)
        if not self.backend:
            return film
        commission = Commission(self.backend, self._as_played(story), self.warn)
        return written(film, commission, self.progress)

    def from_series(self, story: Story) -> Film:
        films = []
        for prequel in story.header.series:
            if not (earlier := story_of(prequel)):
                self.warn(f"The save of '{one_line(prequel.title)}' is gone, so it is summed up.")
            films.append(self.from_save(earlier) if earlier else summed_up(prequel))
        return bound([*films, self.from_save(story)])

    def from_log(
        self, text: str, name: str, gm: str | None, cast: Sequence[str], spell: Sequence[str]
    ) -> Film:
        # These load the libraries of the logs' formats, which are slow to import.
        from narrator.recap.logs.adaptation import adapt
        from narrator.recap.logs.log import read_log
        from narrator.recap.logs.outline import outlined

        log = read_log(text, name, spell, self.warn)
        if self.backend:
            commission = Commission(self.backend, self.settings, self.warn)
            outline = outlined(log, commission, gm, cast)
            film = written(outline, commission, self.progress, log=True, cut=self.cut)
            if film.chapters:
                return film
            self.warn("The model wrote nothing, so the log is read without it.")
        return adapt(log, gm=gm, cast=cast, cut=self.cut, warn=self.warn)

    def _as_played(self, story: Story) -> Settings:
        """The settings, with the gore and the style of most of the game's tellings."""
        settings, tellings = self.settings, [m.telling for m in story.moments if m.telling]
        chosen = self.restyle
        if chosen is None:
            usual = Settings()
            chosen = [n for n in ("gore", "style") if getattr(settings, n) != getattr(usual, n)]
        gores = [each.gore for each in tellings if each.gore]
        styles = [each.style for each in tellings if each.style is not None]
        if gores and "gore" not in chosen and settings.gore != "none":  # nothing overrides that
            settings = replace(settings, gore=mode(gores))
        if styles and "style" not in chosen:
            settings = replace(settings, style=mode(styles) or None)
        return settings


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
    if _is_file(path) and journal.is_save(path):
        contents = journal.read(path)
        if contents.torn:
            warn("The end of this save is damaged, so the recap stops at the last whole turn.")
        return contents.story
    text = read_text(path, "log", LOG_BYTES)
    named_as_save = path.suffix.lower() == saves.SUFFIX and '"mes"' not in text  # SillyTavern's
    if named_as_save or pattern("save remains").search(text):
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
