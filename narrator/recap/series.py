"""A sequel and the films before it, as one book."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from narrator.language.inflection import listed, number_word
from narrator.recap.film import Chapter, Film, Paragraph
from narrator.story import journal, saves
from narrator.story.records import Prequel
from narrator.story.story import Story
from narrator.user.safe_text import one_line
from rules.errors import WuxiaError


def story_of(prequel: Prequel) -> Story | None:
    """The earlier film's own save, where it was or among the saves; None if it is gone."""
    was = Path(prequel.save)
    for path in (was, saves.folder() / was.name) if prequel.save else ():
        with suppress(WuxiaError):
            story = journal.read(path).story
            if (story.header.seed, story.header.movie.title) == (prequel.seed, prequel.title):
                return story
    return None


def summed_up(prequel: Prequel) -> Film:
    """What a sequel remembers of an earlier film, as a film of one paragraph."""
    chapter = Chapter("In Brief", (Paragraph(one_line(prequel.summary)),))
    return Film(title=one_line(prequel.title), chapters=(chapter,))


def bound(films: Sequence[Film]) -> Film:
    """The films in order, each under its own title, with one cast and one list of credits."""
    chapters: list[Chapter] = []
    for number, film in enumerate(films, 1):
        part = f"Part {number_word(number).title()}: {film.title}"
        chapters += [replace(each, part=part) for each in film.chapters[:1]] + [*film.chapters[1:]]
    credits = [credit for film in films for credit in film.crew]
    crew = {
        job: listed(dict.fromkeys(who for its, who in credits if its == job)) for job, _ in credits
    }
    return Film(
        title=f"{films[0].title}: The Series",
        chapters=tuple(chapters),
        cast=tuple({part.name: part for film in films for part in film.cast}.values()),
        finished=films[-1].finished,
        crew=tuple(crew.items()),
    )
