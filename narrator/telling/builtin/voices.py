"""Places what the GM adds to the dice: speeches, which are quoted, and happenings."""

from collections.abc import Callable
from itertools import groupby

from narrator.story.brief import Speech
from narrator.telling.builtin.schema import game_tag
from narrator.telling.builtin.writer import Writer, quoted


def tell_speeches(writer: Writer, due: Callable[[Speech], bool] = bool) -> None:
    """Quote those that are `due` and have not been told yet: by default, all that are left."""
    speeches = list(filter(due, writer.unsaid))
    writer.unsaid = [speech for speech in writer.unsaid if speech not in speeches]
    for who, its in groupby(speeches, key=lambda speech: speech.who):
        run = list(its)
        if words := writer.taste.censor(" ".join(speech.words for speech in run)):
            if who.name in writer.page.text + writer.brief.movie.scenes[0].opening:
                writer.page.assume(who)  # the script has introduced them
            tags = game_tag("stance", run[0].stance), game_tag("occasion", run[0].occasion)
            writer.say("dialogue", *tags, foe=who, speech=quoted(words))


def tell_happenings(writer: Writer, *why: str) -> None:
    """Tell, as they were given, those of these kinds that are left: by default, of any kind."""
    due = [each for each in writer.untold if each.why in why or not why]
    writer.untold = [each for each in writer.untold if each not in due]
    for happening in due:
        writer.page.add(writer.taste.censor(happening.text), role="happening")
        writer.page.cut_away()  # there is no knowing whom it mentions
