"""Small films and logs for the tests."""

from narrator.recap.film import Chapter, Film, Paragraph, Part
from narrator.recap.logs.adaptation import adapt
from narrator.recap.logs.log import read_log

MEI = Part("Ushi Xiu Mei", "Xiu Mei", "she", "an agent", star=True)
CAO = Part("Cao Ming", pronouns="he", billing="a villain")


def film(*paragraphs, title="Night Work", place="A warehouse", cast=(MEI, CAO), **more):
    chapter = Chapter("Scene One", tuple(map(Paragraph, paragraphs)), place)
    return Film(title=title, chapters=(chapter,), cast=cast, **more)


def adapted(log, gm=None, cast=(), cut="full", warn=lambda _: None):
    return adapt(read_log(log, "gate", (), warn), gm=gm, cast=cast, cut=cut, warn=warn)


def prose(made):
    return " ".join(each.text for chapter in made.chapters for each in chapter.paragraphs)
