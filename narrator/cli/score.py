"""`wuxia score`, and how a score is shown wherever it appears."""

import sys
from pathlib import Path
from typing import Annotated

from rich.text import Text
from typer import Argument, Option

from narrator.cli import console
from narrator.cli.options import SCORING, Json, with_settings
from narrator.play.crew import Crew
from narrator.story.score import Score
from narrator.user import files
from narrator.user.safe_text import description, one_line
from narrator.user.settings import Settings
from rules import limits
from rules.errors import Refused

_BEAT_STYLE = "bold yellow"


@with_settings(SCORING)
def score(
    settings: Settings,
    words: Annotated[
        list[str] | None, Argument(metavar="[TEXT]", help="What the hero does.")
    ] = None,
    file: Annotated[
        Path | None,
        Option("--file", metavar="FILE", help="One description a line; - is standard input."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Suggest bonus dice for a description.

    Example: wuxia score "I vault the bar and kick a stool into his knees"
    """
    if bool(words) == bool(file):
        raise Refused('Give either a description or a file: wuxia score "TEXT", or --file FILE.')
    texts = _descriptions_in(file) if file else [description(" ".join(words or ()))]
    crew = Crew(settings)
    warned: set[str] = set()
    for number, text in enumerate(texts):
        earned = crew.score(text)
        for warning in earned.warnings:
            if warning not in warned:
                console.warn(warning)
        warned.update(earned.warnings)
        if as_json:
            console.print_json(earned.to_json())
            continue
        if number:
            console.say()
        show_score(text, earned, plain=settings.plain)


def show_score(text: str, earned: Score, *, plain: bool = False) -> None:
    """The player's words with each beat bracketed and numbered, then the reasons and the hint."""
    if earned.beats and not plain:
        console.say(_highlighted(text, earned))
    elif not earned.beats:
        console.say(text, plain=plain)
    for number, beat in enumerate(earned.beats, 1):
        line = f"Beat {number}, {beat.reason}: {beat.quote}."
        console.say(line if plain else f"  [{number}] {beat.reason}", plain=plain)
    if earned.spectacle:
        line = "One more for the spectacle." if plain else "  [+] one more for the spectacle"
        console.say(line, plain=plain)
    dice = f"{earned.bonus or 'No'} bonus {'die' if earned.bonus == 1 else 'dice'}"
    total = Text.assemble((f"{dice}{'' if earned.bonus else ' yet'}.", "bold"), " ")
    console.say(total + one_line(earned.hint), plain=plain)


def _highlighted(text: str, earned: Score) -> Text:
    shown, rest = Text(), one_line(text)
    for number, beat in enumerate(earned.beats, 1):
        before, quote, after = rest.partition(one_line(beat.quote))
        if quote:
            shown.append(before).append(f"[{number}: {quote}]", _BEAT_STYLE)
            rest = after
    return shown.append(rest)


def _descriptions_in(file: Path) -> list[str]:
    """Every line is checked before any is scored, so a bad one wastes no model's time."""
    if str(file) == "-":
        content = files.as_text(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "input")
    else:
        content = files.read_text(file, "file of descriptions")
    texts = []
    for number, line in enumerate(content.split("\n"), 1):
        try:
            texts += [description(line)] if one_line(line) else []
        except Refused as error:
            raise Refused(f"Line {number}: {error}") from None
    if not texts:
        raise Refused("There is nothing to score. Put one description on each line of the file.")
    return texts
