"""A small book, A5. A character that no font has is printed as its number, with a warning."""

import logging
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from narrator.recap.film import Chapter, Chart, Film, Stunt
from narrator.recap.writers import Warn, fonts, plot
from narrator.recap.writers.typography import curled

Colour = tuple[int, int, int]
INK, FAINT, RED, JADE = (34, 29, 26), (109, 98, 87), (173, 43, 30), (39, 112, 92)
NIGHT, BONE, GOLD = (19, 20, 28), (247, 241, 228), (230, 196, 124)

_A5 = (148, 210)
_MARGIN = 18
_NAMED = 8  # missing characters that the warning lists


def write(film: Film, warn: Warn) -> bytes:
    """The film as a PDF: the same bytes for the same film."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it lists the tables that it skips
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return _typeset(film, Path(scratch), warn)


def _typeset(film: Film, scratch: Path, warn: Warn) -> bytes:
    book = _Book(format=_A5)
    book.begin(film, scratch)
    book.title_card(film)
    book.add_page()
    for chapter in film.chapters:
        book.chapter(chapter)
    book.ln(8)
    book.centred(film.last_words, 13, RED, "I")
    book.add_page()
    if film.stunt:
        book.stunt(film.stunt)
    if film.chart:
        book.chart(film.chart)
    book.credits(film)
    if book.missing:
        codes = ", ".join(map(_code, sorted(book.missing)[:_NAMED]))
        warn(
            f"The PDF's fonts cannot draw {len(book.missing)} of this movie's characters "
            f"({codes}), so each is printed as its number. The HTML page shows them all."
        )
    return bytes(book.output())


def _code(character: str) -> str:
    return f"U+{ord(character):04X}"


class _Book(FPDF):
    def begin(self, film: Film, scratch: Path) -> None:
        self.missing: set[str] = set()
        self.set_title(film.title)
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same film, the same bytes
        self.set_margins(_MARGIN, _MARGIN)
        self.set_auto_page_break(True, _MARGIN + 4)
        self.add_font("garamond", "", fonts.ROMAN)
        self.add_font("garamond", "I", fonts.ITALIC)
        # Every string that the book will show, less the dice notes.
        chapters = [
            (each.part, each.place, [p.text for p in each.paragraphs]) for each in film.chapters
        ]
        text = unicodedata.normalize("NFC", repr((replace(film, chapters=()), chapters)))
        if foreign := self._lacking(text, "") | self._lacking(text, "I"):
            fonts.write_fallback(foreign, scratch / "fallback.ttf")
            self.add_font("fallback", "", scratch / "fallback.ttf")
            self.set_fallback_fonts(["fallback"], exact_match=False)

    def _lacking(self, text: str, style: str) -> set[str]:
        own = self.fonts[f"garamond{style}"].cmap  # type: ignore[union-attr]
        return {each for each in set(text) if ord(each) not in own}

    def drawable(self, text: str) -> str:
        text = unicodedata.normalize("NFC", curled(text))
        foreign = self._lacking(text, self.font_style)
        missing = {each for each in foreign if not self.get_fallback_font(each)}
        self.missing |= missing
        return text.translate({ord(each): f"[{_code(each)}]" for each in missing})

    def pen(self, size: float, colour: Colour, style: str = "") -> None:
        self.set_font("garamond", style, size)
        self.set_text_color(*colour)

    def centred(self, text: str, size: float, colour: Colour, style: str = "") -> None:
        self.pen(size, colour, style)
        text = self.drawable(text)
        # Lines of about the same length, so that no word is left on its own.
        lines = ceil((whole := self.get_string_width(text)) / (0.95 * self.epw))
        width = min(self.epw, whole / lines + size * 0.9) if lines > 1 else self.epw
        self.set_x((self.w - width) / 2)
        self.multi_cell(width, size * 0.43, text, align="C", new_x="LMARGIN")

    def room_for(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def label(self, text: str, height: float) -> None:
        self.room_for(height)
        self.centred(" ".join(text.upper()), 8, RED)
        self.ln(4)

    def footer(self) -> None:
        if self.page_no() > 1:
            self.set_y(-15)
            self.centred(str(self.page_no()), 9, FAINT)

    def title_card(self, film: Film) -> None:
        self.add_page()
        self.set_fill_color(*NIGHT)
        self.rect(0, 0, self.w, self.h, "F")
        self.set_fill_color(*RED)
        self.ellipse(self.w / 2 - 27, 34, 54, 54, "F")
        self.set_y(100)
        self.centred(film.title, 32 if len(film.title) < 50 else 16, BONE)
        for line, colour, style in ((film.tagline, BONE, "I"), (film.starring, GOLD, "")):
            self.ln(6)
            self.centred(line, 13 if len(line) < 150 else 8, colour, style)

    def chapter(self, chapter: Chapter) -> None:
        if chapter.part:
            self.room_for(self.eph - 20)  # a fresh page
            self.centred(chapter.part, 26, INK)
        self.ln(10)
        self.room_for(42)
        self.centred(chapter.heading, 20, RED)
        if chapter.place:
            self.centred(chapter.place, 11, FAINT, "I")
        self.ln(3)
        self.pen(11.5, INK)
        for paragraph in chapter.paragraphs:
            self.ln(2.4)
            self.room_for(11)
            self.multi_cell(0, 5.4, self.drawable(paragraph.text), align="L", new_x="LMARGIN")

    def stunt(self, stunt: Stunt) -> None:
        self.label("Best stunt", 40)
        self.centred(stunt.text, 12.5, INK, "I")
        self.ln(2)
        self.centred(stunt.scene, 10, FAINT)
        self.ln(10)

    def chart(self, chart: Chart) -> None:
        height = 12
        self.label("The shape of the fight", 30)
        for track in chart.tracks:
            colour = RED if track.hostile else JADE
            self.room_for(height + 12)
            self.pen(9, colour)
            self.cell(0, 5, self.drawable(f"{track.label}, 0 to {plot.peak(track)}"))
            self.ln(5.5)
            self.set_draw_color(*colour)
            self.set_fill_color(*(255 - (255 - each) // 6 for each in colour))
            for line in plot.outlines(track):
                self.polygon(self._placed(plot.filled(line), height), style="F")
                self.polyline(self._placed(line, height))
            self.set_draw_color(190)
            for cut in plot.cuts(chart):
                self.polyline(self._placed([(cut, 0), (cut, 1)], height))
            self.ln(height + 1.5)
        self.pen(8, FAINT)
        for number, steps in enumerate(chart.scenes, 1):
            width = self.epw * steps / sum(chart.scenes)
            self.cell(width, 3, f"Scene {number}" if width > 12 else "", align="C")
        self.ln(13)

    def _placed(self, line: list[plot.Point], height: float) -> list[plot.Point]:
        return [(self.l_margin + x * self.epw, self.y + y * height) for x, y in line]

    def credits(self, film: Film) -> None:
        self.label("Credits", min(12 + 11 * len(film.credits), 100))
        for name, role in film.credits:
            self.room_for(10)
            self.centred(name, 11, INK)
            self.centred(role, 9.5, FAINT, "I")
            self.ln(2)
