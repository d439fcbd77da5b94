"""`wuxia play`"""

import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrator.cli import completing, console, options, pipe
from narrator.cli.view import JsonView, TerminalView
from narrator.play.game import Game
from narrator.play.launch import Wishes
from narrator.play.session.host import Waits
from narrator.play.session.session import Session
from narrator.story import saves
from narrator.user.settings import Settings
from rules.errors import nearest

Heroes = Annotated[
    list[str] | None,
    Option(
        "--hero",
        metavar="HERO",
        help="A name or a file; repeat it for a party.",
        autocompletion=completing.heroes,
    ),
]
Save = Annotated[
    str | None,
    Option(
        metavar="FILE",
        help="Where to save. One that exists is resumed.",
        autocompletion=completing.saves,
    ),
]
RealDice = Annotated[bool, Option("--table", help="The GM's console: type in real dice.")]


@options.with_settings(options.PLAYING)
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
    heroes: Heroes = None,
    system: options.System = None,
    seed: options.Seed = None,
    save: Save = None,
    table: RealDice = False,
    rules: options.Rules = None,
    show_prompt: options.ShowPrompt = False,
    as_json: options.Json = False,
) -> None:
    """Play a movie: you describe, and the narrator tells.

    Example: wuxia play feather-phoenix --gore splatter
    """
    wishes = Wishes(movie, heroes or (), system, seed, options.chosen_rules(rules))
    try:
        path = _offered(wishes, save) if console.interactive() and not as_json else None
    except (EOFError, KeyboardInterrupt):
        return
    path = path or (saves.locate(save) if save else None)
    with wishes.open(path, narrating(settings, show_prompt=show_prompt), autosave=True) as game:
        sit_down(game, real_dice=table, as_json=as_json)


def narrating(settings: Settings, *, show_prompt: bool) -> Settings:
    """The settings, with a stand-in for the model if its prompts are only to be shown."""
    return replace(settings, model="show-prompt", score_model=None) if show_prompt else settings


def sit_down(game: Game, *, real_dice: bool, as_json: bool) -> None:
    """Play a saved game from the keyboard or a pipe, until the credits or the last line."""
    assert game.journal
    saves.note_played(game.journal.path)
    for warning in game.warnings:
        console.warn(warning)
    plain, live = game.crew.settings.plain, console.interactive() and not as_json
    view = JsonView() if as_json else TerminalView(plain=plain, echo=not live)
    waits: Waits = "always" if live else "never"
    confirm = live and game.crew.settings.confirm
    session = Session(game, waits=waits, confirm=confirm, real_dice=real_dice, screen=view)
    with suppress(EOFError, KeyboardInterrupt):
        session.send("")
        if live:
            from narrator.cli.keyboard import Keyboard  # slow to load, and a pipe has no use for it

            Keyboard(session, plain=plain).play()
        else:
            pipe.play(session, view)
    session.finish()
    save = shlex.quote(saves.name(game.journal.path))
    if game.world.ended:
        view.tip(f"Saved. Read the movie: wuxia recap {save}\nPlay the next: wuxia sequel {save}")
    else:
        view.tip(f"Saved. Go on: wuxia play --save {save}")


def _offered(wishes: Wishes, save: str | None) -> Path | None:
    """The game that the player may mean to continue: the latest, or one whose name is mistyped."""
    if not save:
        latest = wishes.unfinished()
    elif saves.exists(saves.locate(save)) or Path(save).stem != save:
        return None
    else:
        meant = nearest(save, (path.stem for path in saves.paths()), cutoff=0.8)
        latest = saves.listing(saves.locate(meant)) if meant else None
    if not latest:
        return None
    missing = f"There is no save called '{save}' yet. " if save else ""
    console.say(f"{missing}Continue {latest.summary}?")
    declined = input("Yes or no (Enter for yes): ").strip().casefold().startswith("n")
    print()
    return None if declined else latest.path
