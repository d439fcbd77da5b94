from benchmarks.continuity import brief_of
from narrator.language.sentences import sentences
from narrator.story.brief import Figure
from narrator.telling.continuity.check import Continuity

GUARD = Figure("the guard", "the guard", "he", "foe", named=False)


def brief(**facts):
    usual = {"hero": "Mei", "pronouns": "she", "foes": "guards", "danger": 6, "chi": 3}
    return brief_of(usual | {"felled": 0, "hits": 0, "blocked": 0} | facts)


def told(text, brief):
    """The check, once it has passed the whole text."""
    continuity = Continuity(brief)
    assert not [(each, why) for each in sentences(text) if (why := continuity.check(each))]
    return continuity


def first_reason(text, brief):
    return next(filter(None, map(Continuity(brief).check, sentences(text))), "")
