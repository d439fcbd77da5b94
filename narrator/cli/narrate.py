"""`wuxia narrate`"""

import sys
from typing import Annotated, Literal

from typer import Argument, Option

from narrator.cli import options
from narrator.cli.view import JsonView, TerminalView
from narrator.play.crew import Crew
from narrator.play.one_roll.roll import OneRoll
from narrator.play.reports import report_takes
from narrator.play.throws import read_faces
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
    hero: Annotated[Name, Option(metavar="NAME", help="Else taken from the text.")] = None,
    pronouns: Annotated[Literal["she", "he", "they"] | None, Option(help="The hero's.")] = None,
    foes: Annotated[
        Name, Option(metavar="TEXT", help="Who they are: punks. Else taken from the text.")
    ] = None,
    boss: Annotated[Name, Option(metavar="NAME", help="A boss, who takes 3 successes.")] = None,
    setting: Annotated[Name, Option(metavar="PLACE", help="Where it happens.")] = None,
    skill: Annotated[int, Option(metavar="N", help="The skill's rating.")] = 3,
    danger: Annotated[int, Option(metavar="N", help="Danger before the roll.")] = 10,
    chi: Annotated[int, Option(metavar="N", help="Chi dice left.")] = 3,
    chi_stat: Annotated[int, Option(metavar="N", help="The target of a Chi roll.")] = 3,
    bonus: Annotated[Count, Option(metavar="N", help="Bonus dice; else they are scored.")] = None,
    dice: Annotated[Name, Option(metavar="FACES", help="Real dice: 1,2,3,4,5,6.")] = None,
    chi_dice: Annotated[Name, Option(metavar="FACES", help="Real Chi dice: 4.")] = None,
    successes: Annotated[Count, Option(metavar="N", help="A total, in place of --dice.")] = None,
    threats: Annotated[Count, Option(metavar="N", help="How many sixes.")] = None,
    hits: Annotated[Count, Option(metavar="N", help="How many Chi dice failed.")] = None,
    seed: options.Seed = None,
    rules: options.Rules = None,
    takes: Annotated[int, Option(metavar="N", help="Tell the same dice N ways.")] = 1,
    show_prompt: options.ShowPrompt = False,
    as_json: options.Json = False,
) -> None:
    """Resolve and narrate one Wuxia De roll, with no save.

    Example: wuxia narrate "Arika whips her sickle at the punks" --dice 1,2,3,6
    """
    roll = OneRoll(
        text=_description(words),
        hero=hero,
        pronouns=pronouns,
        foes=foes,
        boss=boss,
        setting=setting,
        skill=skill,
        danger=danger,
        chi=chi,
        chi_stat=chi_stat,
        bonus=bonus,
        seed=seed,
        dice=None if dice is None else read_faces(dice),
        chi_dice=read_faces(chi_dice) if chi_dice else None,
        successes=successes,
        threats=threats,
        hits=hits,
        rules=options.chosen_rules(rules),
    )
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
