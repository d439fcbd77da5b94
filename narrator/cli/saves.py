"""`wuxia saves`"""

from narrator.cli import console, options
from narrator.story.saves import listing, paths


def saves(as_json: options.Json = False) -> None:
    """List saved games, newest first.

    `wuxia play --save NAME` resumes one, and `wuxia recap NAME` retells it.

    Example: wuxia saves
    """
    listings = [listing(path) for path in paths()]
    for each in listings:
        if as_json:
            console.print_json(each.to_json())
        else:
            console.say(f"{each.path.stem}  ({each.played:%Y-%m-%d %H:%M})", "bold")
            console.say(f"  {each.summary}")
    if not listings and not as_json:
        console.say("There are no saves yet. Start a movie with `wuxia play`.")
