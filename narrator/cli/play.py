"""`wuxia play`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from narrator.cli import completing, options
from narrator.user.settings import Settings
from rules.errors import nearest

if TYPE_CHECKING:
    from narrator.cli.seat import Seat
    from narrator.play.launch import Wishes


@options.with_settings(options.TELLING, options.SCORING)
def play(
    settings: Settings,
    movie: Annotated[
        str | None,
        Argument(
            metavar="[MOVIE]",
            help="A name from `wuxia movie list`, or a file.",
            autocompletion=completing.movies,
        ),
    ] = None,
    heroes: Annotated[
        list[str] | None,
        Option(
            "--hero",
            metavar="HERO",
            help="A name or a file; repeat it for a party.",
            autocompletion=completing.heroes,
        ),
    ] = None,
    system: options.System = None,
    seed: options.Seed = None,
    save: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Where to save. One that exists is resumed.",
            autocompletion=completing.saves,
        ),
    ] = None,
    table: Annotated[bool, Option("--table", help="The GM's console: type in real dice.")] = False,
    rules: options.Rules = None,
    show_prompt: options.ShowPrompt = False,
    as_json: options.Json = False,
) -> None:
    """Play a movie: you describe, and the narrator tells.

    Example: wuxia play feather-phoenix --gore splatter
    """
    from narrator.cli.seat import take_seat
    from narrator.cli.session import Session
    from narrator.play.launch import Wishes
    from narrator.story import saves

    if show_prompt:
        settings = replace(settings, model="show-prompt", score_model=None)
    wishes = Wishes(movie, heroes or (), system, seed, options.chosen_rules(rules))
    seat = take_seat(as_json=as_json, plain=settings.plain, real_dice=table)
    try:
        path = _offered(seat, wishes, save) if seat.live else None
    except (EOFError, KeyboardInterrupt):
        return
    path = path or (saves.locate(save) if save else None)
    with wishes.open(path, settings, autosave=True) as game:
        if game.journal:
            saves.note_played(game.journal.path)
        Session(game, seat).run()


def _offered(seat: "Seat", wishes: "Wishes", save: str | None) -> Path | None:
    """The game that the player may mean to continue: the latest, or one whose name is mistyped."""
    from narrator.story import saves

    if not save:
        latest = wishes.unfinished()
    elif saves.exists(saves.locate(save)) or Path(save).stem != save:
        return None
    else:
        meant = nearest(save, (path.stem for path in saves.paths()), cutoff=0.8)
        latest = saves.listing(saves.locate(meant)) if meant else None
    missing = f"There is no save called '{save}' yet. " if save else ""
    return latest.path if latest and seat.agrees(f"{missing}Continue {latest.summary}?") else None
