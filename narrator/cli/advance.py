"""`wuxia advance`: spend what a finished film earned."""

from typing import Annotated

from typer import Argument, Option

from narrator.cli import console, options
from narrator.library import advancing
from narrator.story import journal, saves
from rules.errors import Refused
from rules.matching import choose
from rules.system import Advancing, find_system


def advance(
    upgrades: Annotated[
        list[str] | None, Argument(metavar="UPGRADE", help="What to buy, each in turn.")
    ] = None,
    save: Annotated[
        str | None, Option(metavar="NAME", help="A finished game. [default: the latest]")
    ] = None,
    hero: Annotated[str | None, Option(metavar="NAME", help="Who buys, of several.")] = None,
    reset: Annotated[bool, Option("--reset", help="First take back all that was bought.")] = False,
    as_json: options.Json = False,
) -> None:
    """Spend a hero's points between films. With no UPGRADE, list what they can afford.

    `wuxia sequel` starts the next film with what was bought.

    Example: wuxia advance valor chi
    """
    story = journal.read(path := saves.find(save)).story
    system = find_system(story.header.system)
    if not isinstance(system, Advancing):
        raise Refused(f"{system.about.title} has no advancement: its heroes stay as they are.")
    if not story.world.ended:
        raise Refused("Points are spent between films, and this one has not ended yet.")
    bought = {} if reset else dict(advancing.purchases(path))
    if upgrades:
        buyer = _buyer(hero, [each.name for each in story.header.heroes])
        bought[buyer] = [*bought.get(buyer, ()), *upgrades]
    heroes = advancing.advanced(system, story, bought)  # nothing is kept unless all of it is legal
    if upgrades or reset:
        advancing.record(path, bought)
    for each in heroes:
        points = system.unspent(each)
        offers = {name: cost for name, cost in system.upgrades(each).items() if cost <= points}
        if as_json:
            console.print_json({"name": each.name, "points": points, "upgrades": offers})
            continue
        console.say(f"{each.name}, with {points} to spend", "bold")
        for line in system.describe(each):
            console.say(f"  {line}")
        for cost in sorted(set(offers.values())):
            console.say(f"For {cost}: {', '.join(n for n in offers if offers[n] == cost)}")


def _buyer(typed: str | None, names: list[str]) -> str:
    if typed is None and len(names) > 1:
        raise Refused(f"Say who buys it, with --hero: {' or '.join(names)}.")
    return choose("hero", typed or names[0], names)
