"""Parts a premise's story from what is said to the program: "I want a western where ..."."""

import re

from narrator.language.inflection import capitalised
from narrator.language.sentences import sentences
from narrator.library.studio.reading.words import is_a
from rules.text import words

_ASKING = r"(?:i(?: want|['’]?d like| would like)|(?:please )?(?:make|give|write)(?: me)?) "
_FRAME = re.compile(
    rf"(?i)(?P<asking>{_ASKING}|)(?:an? )?(?P<film>[\w' -]{{1,60}}?)"
    r"(?:,? where|,? in which|,? about|:| [-–—]) (?P<story>.+)"
)
_LONGEST_NOTE = 4  # words


def parted(text: str) -> tuple[str, str]:
    """The premise without its "I want"; and the part of that which can be narrated.

    Neither "A comedy about" nor a closing "Epic fantasy!" can be.
    """
    story, frame = text, _FRAME.fullmatch(text)
    if frame and _names_a_film(frame["film"]):
        text, story = text[frame.end("asking") :], capitalised(frame["story"])
    told = [each for each in sentences(story) if not _is_a_note(each)]
    return text, " ".join(told) or story


def _names_a_film(phrase: str) -> bool:
    """By its noun, which comes before any "set in Paris"."""
    head = words(re.split(" (?:set|in|on) ", phrase)[0])
    return bool(head) and is_a(head[-1], "films")


def _is_a_note(sentence: str) -> bool:
    return len(words(sentence)) <= _LONGEST_NOTE and _names_a_film(sentence)
