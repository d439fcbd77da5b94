"""`wuxia play`"""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from narrator.cli import options
from narrator.user.settings import Settings


@options.with_settings(options.TELLING, options.SCORING)
def play(
    settings: Settings,
    movie: Annotated[
        str | None, Argument(metavar="[MOVIE]", help="A name from `wuxia movie list`, or a file.")
    ] = None,
    heroes: Annotated[
        list[str] | None,
        Option("--hero", metavar="HERO", help="A name or a file; repeat it for a party."),
    ] = None,
    system: options.System = None,
    seed: options.Seed = None,
    save: Annotated[
        str | None, Option(metavar="FILE", help="Where to save. One that exists is resumed.")
    ] = None,
    table: Annotated[bool, Option("--table", help="The GM's console: type in real dice.")] = False,
    rules: options.Rules = None,
    show_prompt: options.ShowPrompt = False,
    as_json: options.Json = False,
) -> None:
    """Play a movie: you describe, and the narrator tells.

    Example: wuxia play feather-phoenix --gore splatter
    """
    from narrator.archive import saves
    from narrator.cli.seat import take_seat
    from narrator.cli.session import Session
    from narrator.play.launch import Wishes

    if show_prompt:
        settings = replace(settings, model="show-prompt", score_model=None)
    wishes = Wishes(movie, heroes or (), system, seed, options.chosen_rules(rules))
    seat = take_seat(as_json=as_json, plain=settings.plain, real_dice=table)
    path = saves.locate(save) if save else None
    if path is None and seat.live and (latest := wishes.unfinished()):
        try:
            path = latest.path if seat.agrees(f"Continue {latest.summary}?") else None
        except (EOFError, KeyboardInterrupt):
            return
    with wishes.open(path, settings, autosave=True) as game:
        if game.journal:
            saves.note_played(game.journal.path)
        Session(game, seat).run()
