from benchmarks.continuity import brief_of
from narrator.language.sentences import sentences
from narrator.telling.continuity.check import Continuity


def brief(**facts):
    usual = {"hero": "Mei", "pronouns": "she", "foes": "guards", "danger": 6, "chi": 3}
    return brief_of(usual | {"felled": 0, "hits": 0, "blocked": 0} | facts)


def first_reason(text, brief):
    return next(filter(None, map(Continuity(brief).check, sentences(text))), "")
