"""Parts a premise's story from its pitch: "I want a western where ...", "Like Jaws, but ..."."""

import re

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, form_of, is_number, opens_noun
from narrator.language.sentences import sentences
from narrator.library.studio.reading.parts import is_common
from narrator.library.studio.reading.words import is_a
from rules.text import words

_ASKING = re.compile(
    r"(?i)^(?:i(?: want|['’]?d like| would like)|(?:please |can you )?(?:make|give|write)(?: me)?) "
    r"(?=an? |something )"
)
_TITLE = r"(?:[A-Z\d][\w'’]*,? (?:of |the |and )*)+"
_LIKENING = re.compile(
    r"(?i:(?:it['’]?s |something )?(?:(?:basically|like|think) )+)"
    r"(?:[A-Z].*|[^,]* but .*|(?!h[ei][rs] |their |my |an? )[^,]{,25})"
    rf"|{_TITLE}(?:but\b|meets [A-Z]).*"
)
_HINGE = re.compile(
    r"(?i),? (where|in which|about|but with|but|following|featuring|starring) |(:| [-–—]|,) "
)
_INTRODUCING = ("about", "but with", "following", "featuring", "starring")
_LONGEST_LABEL = 9  # words


def parted(text: str) -> tuple[str, str]:
    """The premise without its "I want"; and the part of that which can be narrated."""
    text = _ASKING.sub("", text)
    each_one = sentences(text)
    told = [_story_in(each) for each in each_one if not (each_one[1:] and _is_a_tag(each))]
    return text, " ".join(filter(None, told))


def _story_in(sentence: str) -> str:
    """What is left of it when any pitch is taken off its front."""
    label, rest, *_ = (*re.split(r": | [-–—] (?=an? )", sentence, maxsplit=1), "")
    if _is_long_enough(rest) and (_is_pitch(label) or _is_label(label)):
        return _story_in(capitalised(rest))
    for hinge in _HINGE.finditer(sentence):
        pitch, rest, word = sentence[: hinge.start()], sentence[hinge.end() :], hinge[1] or hinge[2]
        if not (_is_pitch(pitch) and _is_long_enough(rest)):
            continue
        if word in _INTRODUCING and not rest.startswith(("how ", "what ")):
            return f"This is the story of {rest}"
        if word not in ("but", ",") or _opens_a_clause(rest):
            return capitalised(rest)
    return "" if _is_pitch(sentence) else sentence


def _is_long_enough(story: str) -> bool:
    return len(words(story)) > 3


def _is_pitch(phrase: str) -> bool:
    """Whether it names a kind of film, or likens this one to another."""
    head = re.findall(r"[\w'-]+", re.split(r" (?:set|in|on|at|with) |,", phrase)[0].lower())
    acts = any(form_of(word) in (Form.THIRD, Form.AUXILIARY) for word in head[1:-1])
    names_one = 0 < len(head) <= 6 and is_a(head[-1], "films") and not acts
    return names_one or bool(_LIKENING.fullmatch(phrase))


def _is_a_tag(sentence: str) -> bool:
    """As "Dystopian YA." and "War." are, but not "Cold War Berlin." or "Zombies attack."."""
    typed = re.findall(r"[\w'-]+", sentence)
    if not 0 < len(typed) < 3 or re.search(r"\d|WW", sentence):
        return False
    if len(typed) == 1 and is_common(typed[0]):
        return True
    return not (typed[-1].istitle() or form_of(typed[-1]) or _opens_a_clause(sentence))


def _is_label(phrase: str) -> bool:
    """As "Die Hard on a boat" is, before a colon. A date is part of the story."""
    is_date = re.search(r"\d|WW", phrase)
    return len(words(phrase)) <= _LONGEST_LABEL and not (is_date or _opens_a_clause(phrase))


def _opens_a_clause(phrase: str) -> bool:
    first = phrase.partition(" ")[0]
    return opens_noun(first) or is_number(first) or is_a(first, "first person")
