"""`wuxia recap`: a save or a table's log, as a movie."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from narrator.cli import console
from narrator.cli.options import MODEL, with_settings
from narrator.user.settings import Settings
from rules.errors import Refused


@with_settings(MODEL, ("gore", "style", "language", "avoid", "check", "plain"))
def recap(
    context: Context,
    settings: Settings,
    file: Annotated[
        str | None,
        Argument(metavar="FILE", help="A save or a table log. [default: the latest save]"),
    ] = None,
    format: Annotated[
        str | None,
        Option(metavar="FORMAT", help="md (the default), fountain, html or pdf."),
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="OUT", help="Write a file; its ending sets the format."),
    ] = None,
    cut: Annotated[
        str,
        Option("--cut", metavar="CUT", help="full, short or trailer."),
    ] = "full",
    force: Annotated[bool, Option("--force", help="Replace OUT if it exists.")] = False,
    title: Annotated[str | None, Option(metavar="TEXT", help="Give the movie this title.")] = None,
    gm: Annotated[str | None, Option(metavar="NAME", help="In a log, who the GM is.")] = None,
    cast: Annotated[
        list[str] | None,
        Option(metavar="WHO", help="In a log, who plays whom: Alice=Mei:she."),
    ] = None,
    spell: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="In a log, a name's spelling: Fjord, or Ford=Fjord."),
    ] = None,
    series: Annotated[
        bool, Option("--series", help="Bind a sequel and the films before it into one book.")
    ] = False,
) -> None:
    """Retell a save or a table's log as a movie.

    Example: wuxia recap -o movie.html
    """
    from narrator.recap import recapping
    from narrator.story import saves

    if format == "pdf" and not output and sys.stdout.isatty():
        raise Refused("A PDF cannot be shown here. Name a file for it: -o movie.pdf.")
    with _progress(settings) as progress:
        movie = recapping.recap(
            saves.find(file),
            settings=settings,
            cut=cut,
            format=format,
            output=output,
            overwrite=force,
            title=title,
            gm=gm,
            cast=cast or (),
            spell=spell or (),
            series=series,
            restyle=[name for name in ("gore", "style") if context.params[name] is not None],
            warn=console.warn,
            progress=progress,
        )
    if output:
        console.warn(str(output), "Written")
    else:
        _show(movie)


def _show(movie: str | bytes) -> None:
    """Wrapped for a reader; for a pipe, the very bytes that a file would get."""
    if isinstance(movie, str) and sys.stdout.isatty():
        for line in movie.splitlines():
            console.say(line)
    else:
        sys.stdout.buffer.write(movie.encode() if isinstance(movie, str) else movie)
        sys.stdout.buffer.flush()


@contextmanager
def _progress(settings: Settings) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error while a model writes, or a line a passage where none can be drawn."""
    if settings.model == "offline" or settings.plain or not sys.stderr.isatty():
        yield _count
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Writing the scenes", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _count(done: int, total: int) -> None:
    if done < total:
        console.warn(f"passage {done + 1} of {total}", "Writing")
