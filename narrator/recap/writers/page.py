"""One HTML page that needs nothing else: no script, no web font, no request."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from narrator.recap.film import Film
from narrator.recap.writers import Warn, plot
from narrator.recap.writers.typography import curled


def write(film: Film, warn: Warn) -> str:
    """The film as a page of HTML."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"curled": curled, "points": _points}
    noted = any(each.notes for chapter in film.chapters for each in chapter.paragraphs)
    return environment.get_template("page.html").render(film=film, plot=plot, noted=noted)


def _points(line: list[plot.Point]) -> str:
    return " ".join(f"{x * 1000:.1f},{y * 100:.1f}" for x, y in line)
