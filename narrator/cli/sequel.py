"""`wuxia sequel`"""

from typing import Annotated

from typer import Argument

from narrator.cli import completing, options
from narrator.cli.play import Heroes, RealDice, Save, narrating, sit_down
from narrator.play.launch import Wishes
from narrator.play.sequels import latest_finished, open_sequel
from narrator.story import saves
from narrator.user.settings import Settings


@options.with_settings(options.PLAYING)
def sequel(
    settings: Settings,
    earlier: Annotated[
        str | None,
        Argument(
            metavar="[SAVE]",
            help="A finished game; else the latest. It is not changed.",
            autocompletion=completing.saves,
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
    """Make the next film from a finished one, and play it.

    Example: wuxia sequel
    """
    first = saves.find(earlier) if earlier else latest_finished()
    wishes = Wishes(None, heroes or (), system, seed, options.chosen_rules(rules))
    path = saves.locate(save) if save else None
    with open_sequel(first, wishes, path, narrating(settings, show_prompt=show_prompt)) as game:
        sit_down(game, real_dice=table, as_json=as_json)
