"""One writer a format. Each is imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from narrator.recap.film import Film
from rules.errors import Refused, unknown

Warn = Callable[[str], None]

_WRITERS = {"md": "markdown", "fountain": "fountain", "html": "page", "pdf": "pdf"}
_EXTENSIONS: dict[str, str] = {
    ".md": "md",
    ".markdown": "md",
    ".txt": "md",
    ".fountain": "fountain",
    ".spmd": "fountain",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
}


def writer(format: str) -> Callable[[Film, Warn], str | bytes]:
    """What writes a format. Raises `Refused` if there is none, or it is not installed."""
    if format not in _WRITERS:
        raise Refused(unknown("format", format, _WRITERS))
    try:
        module = import_module(f"{__name__}.{_WRITERS[format]}")
    except ImportError as error:
        if format != "pdf":
            raise
        raise Refused(
            "A PDF needs the 'pdf' extra: run pip install \".[pdf]\" in the wuxia-narrator folder. "
            "Or use --format html, and print the page from a browser."
        ) from error
    write: Callable[[Film, Warn], str | bytes] = module.write
    return write


def format_for(path: Path, asked: str | None) -> str:
    """The format asked for, or else the one that the file's extension names."""
    if found := asked or _EXTENSIONS.get(path.suffix.lower() or ".md"):
        return found
    raise Refused(
        f"No format goes with '{path.suffix}'. End the name in .md, .fountain, .html or .pdf, "
        "or pass --format."
    )
