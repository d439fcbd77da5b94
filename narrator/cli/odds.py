"""`wuxia odds`"""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

from typer import Option

from narrator.cli import console, options
from narrator.play.game import Game
from narrator.play.one_roll.odds import SAMPLES, sampled, skirmish
from narrator.user.settings import Settings
from rules.errors import Refused
from rules.system import DEFAULT
from rules.wuxia_de.odds import chart

BAR = 16
_BONUSES = (0, 3, 6)
_KEY = (
    "Mean: successes a roll. Success, a six: at least one. Hurt: Chi is lost. Cleared: the scene "
    "is won. Standing: won with Chi to spare."
)


@options.with_settings(["plain"])
def odds(
    settings: Settings,
    skill: Annotated[int, Option(metavar="N", help="The skill's rating.")] = 3,
    danger: Annotated[int, Option(metavar="N", help="The scene's Danger, plus any boss.")] = 10,
    chi: Annotated[int, Option(metavar="N", help="Chi dice left.")] = 3,
    chi_stat: Annotated[int, Option(metavar="N", help="The target of a Chi roll.")] = 3,
    bonus: Annotated[int | None, Option(metavar="N", help="Just this many bonus dice.")] = None,
    system: options.System = None,
    hero: Annotated[str | None, Option("--hero", metavar="HERO", help="A name or a file.")] = None,
    move: Annotated[str, Option(metavar="NAME", help="The move, in another game.")] = "",
    as_json: options.Json = False,
) -> None:
    """Show the chances of a roll and of a scene.

    They are exact for Wuxia De's numbers, and sampled for a sheet or another game.

    Example: wuxia odds --skill 4 --danger 20
    """
    if hero or system not in (None, DEFAULT):
        if (skill, chi, chi_stat) != (3, 3, 3):
            raise Refused("--skill, --chi and --chi-stat are for Wuxia De with no --hero.")
        game = skirmish(system or DEFAULT, hero, danger)
        _sampled(game, move, _BONUSES if bonus is None else [bonus], as_json=as_json)
        return
    rows = chart(skill, chi_stat, chi, danger, range(7) if bonus is None else [bonus])
    if as_json:
        asked = {"skill": skill, "danger": danger, "chi": chi, "chi_stat": chi_stat}
        console.print_json({**asked, "rows": [asdict(row) for row in rows]})
        return
    console.say(f"Skill {skill} and {chi} Chi at target {chi_stat}, against Danger {danger}\n")
    if settings.plain:
        for row in rows:
            console.say(
                f"{row.bonus} bonus dice: {row.mean_successes:.2f} successes a roll, at least one "
                f"{row.any_success:.2%}, a six {row.threat:.2%}, a hit {row.hit:.2%}. Scene "
                f"cleared {row.cleared:.2%}, and still standing {row.standing:.2%}."
            )
        return
    print(f"{'':12}{'One roll':<31}The scene")
    print("Bonus Dice  Mean  Success   A six    Hurt  Standing  Cleared")
    for row in rows:
        bar = ("█" if console.unicode_ok() else "#") * round(row.cleared * BAR)
        print(
            f"{row.bonus:>5}{row.dice:>5}{row.mean_successes:>6.2f}{row.any_success:>9.2%}"
            f"{row.threat:>8.2%}{row.hit:>8.2%}{row.standing:>10.2%}{row.cleared:>9.2%}  {bar}"
        )
    console.say(f"\n{_KEY}", "dim")
    if bonus is not None:
        exactly = (f"{n}: {chance:.2%}" for n, chance in enumerate(rows[0].successes))
        console.say(f"\nExactly so many successes: {', '.join(exactly)}")


def _sampled(game: Game, move: str, bonuses: Iterable[int], *, as_json: bool) -> None:
    header, danger = game.story.header, game.world.scene.danger
    hero, rows = header.heroes[0], sampled(game, move, bonuses)
    if as_json:
        asked = {"system": header.system, "hero": hero.name, "danger": danger, "samples": SAMPLES}
        console.print_json({**asked, "rows": [asdict(row) for row in rows]})
        return
    console.say(f"{header.game}: {hero.name}, against Danger {danger}", "bold")
    for row in rows:
        console.say(f"\nBonus {row.bonus}. {row.roll}")
        console.say(
            f"  Lands {row.any_success:.0%}, fells a foe {row.fells:.0%}, "
            f"is struck {row.hit:.0%}. Scene cleared {row.cleared:.0%}."
        )
    console.say("\nThese are sampled, so each may be out by several points.", "dim")
