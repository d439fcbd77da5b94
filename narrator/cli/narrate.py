"""`wuxia narrate`"""

import sys
from dataclasses import fields
from typing import Annotated

from typer import Argument, Option

from narrator.cli import options
from narrator.cli.view import JsonView, TerminalView
from narrator.play.crew import Crew
from narrator.play.one_roll.roll import OneRoll
from narrator.play.reports import report_takes
from narrator.user.files import as_text
from narrator.user.settings import Settings
from rules import limits
from rules.errors import Refused

Name = str | None
Count = int | None


@options.with_settings(options.TELLING, options.SCORING)
def narrate(
    settings: Settings,
    words: Annotated[
        list[str], Argument(metavar="TEXT", help="What the hero does; - is standard input.")
    ],
    hero: Annotated[
        Name, Option(metavar="NAME", help="Else taken from the text. With --system, a sheet.")
    ] = None,
    pronouns: Annotated[Name, Option(metavar="WORD", help="The hero's: she, he or they.")] = None,
    foes: Annotated[
        Name, Option(metavar="TEXT", help="Who they are: punks, or none. Else taken from the text.")
    ] = None,
    boss: Annotated[Name, Option(metavar="NAME", help="A boss, who takes 3 successes.")] = None,
    setting: Annotated[Name, Option(metavar="PLACE", help="Where it happens.")] = None,
    intent: Annotated[
        Name, Option(metavar="KIND", help="attack, talk, sneak, meddle, aid or move. Else read.")
    ] = None,
    carry_on: Annotated[
        bool, Option("--continue", "-c", help="Carry all but the dice over from the last roll.")
    ] = False,
    system: options.System = None,
    move: Annotated[Name, Option(metavar="NAME", help="The game's move. Else read.")] = None,
    skill: Annotated[Count, Option(metavar="N", help="The skill's rating: 3.")] = None,
    danger: Annotated[Count, Option(metavar="N", help="Danger before the roll: 10.")] = None,
    chi: Annotated[Count, Option(metavar="N", help="Chi dice left: 3.")] = None,
    chi_stat: Annotated[Count, Option(metavar="N", help="The target of a Chi roll: 3.")] = None,
    bonus: Annotated[Count, Option(metavar="N", help="Bonus dice; else they are scored.")] = None,
    dice: Annotated[Name, Option(metavar="FACES", help="Real dice: 1,2,3,4,5,6.")] = None,
    chi_dice: Annotated[Name, Option(metavar="FACES", help="Real Chi dice: 4.")] = None,
    then: Annotated[
        list[str] | None, Option(metavar="FACES", help="The hero's next throw; repeat it.")
    ] = None,
    successes: Annotated[Count, Option(metavar="N", help="A total, in place of --dice.")] = None,
    threats: Annotated[Count, Option(metavar="N", help="How many sixes.")] = None,
    hits: Annotated[Count, Option(metavar="N", help="How many Chi dice failed.")] = None,
    seed: options.Seed = None,
    rules: options.Rules = None,
    takes: Annotated[int, Option(metavar="N", help="Tell the same dice N ways.")] = 1,
    show_prompt: options.ShowPrompt = False,
    as_json: options.Json = False,
) -> None:
    """Resolve and narrate one roll of any game.

    Example: wuxia narrate "Arika whips her sickle at the punks" --dice 1,2,3,6
    """
    given = locals()  # each field of OneRoll has a parameter of the same name
    known = {each.name: given[each.name] for each in fields(OneRoll) if each.name != "text"}
    roll = OneRoll(text=_description(words), **known)
    if show_prompt:
        from narrator.telling.model.wording import prompt_for  # Jinja is slow to load

        print(prompt_for(roll.resolve(Crew())[1], settings))
        return
    view = JsonView() if as_json else TerminalView(plain=settings.plain, one_roll=True)
    view.reported(report_takes(roll.narrate(Crew(settings), view, takes)))


def _description(words: list[str]) -> str:
    """Quotation marks may be left off, but the rest of `--dice 1 2 3` must not join the text."""
    if words == ["-"]:
        return as_text(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "piped description")
    if len(words) > 1 and any(" " in word or word.strip(",").isdecimal() for word in words):
        raise Refused(
            f"'{words[-1][:40]}' is left over. Put the description and any value with spaces in "
            'quotation marks: --hero "Xiu Mei" --dice "1 2 3".'
        )
    return " ".join(words)
