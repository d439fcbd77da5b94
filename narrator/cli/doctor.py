"""`wuxia doctor`: the settings in force, and whether the model answers."""

import typer

from narrator.cli import console
from narrator.cli.config import show
from narrator.cli.options import SCORING, TELLING, Json, with_settings
from narrator.user.settings import Settings


@with_settings(TELLING, SCORING)
def doctor(settings: Settings, as_json: Json = False) -> None:
    """Show the settings in force, try the model, and say what to fix.

    Exits 1 if something needs fixing. Example: wuxia doctor --provider ollama --model llama3.2
    """
    from narrator.play.checkup import examine, in_force

    show(in_force(settings), as_json=as_json)
    if not as_json:
        console.say()
    sound = True
    for finding in examine(settings):
        sound &= finding.sound
        if as_json:
            console.print_json({"ok": finding.sound, "text": finding.text})
        else:
            console.say(f"{'OK' if finding.sound else 'Fix'}: {finding.text}")
    if not sound:
        raise typer.Exit(1)
