"""`wuxia saves`"""

from narrator.cli import console, options
from narrator.language.inflection import listed
from narrator.story.saves import listing, paths


def saves(as_json: options.Json = False) -> None:
    """List saved games, newest first.

    `wuxia play --save NAME` resumes one, `wuxia recap NAME` retells it, and
    `wuxia sequel NAME` follows it with a new film.

    Example: wuxia saves
    """
    listings = [listing(path) for path in paths()]
    for each in listings:
        earlier = [film.title for film in each.story.header.series] if each.story else []
        if as_json:
            console.print_json({**each.to_json(), "series": earlier})
        else:
            console.say(f"{each.path.stem}  ({each.played:%Y-%m-%d %H:%M})", "bold")
            console.say(f"  {each.summary}")
            if earlier:
                console.say(f"  Part {len(earlier) + 1} of a series, after {listed(earlier)}")
    if not listings and not as_json:
        console.say("There are no saves yet. Start a movie with `wuxia play`.")
