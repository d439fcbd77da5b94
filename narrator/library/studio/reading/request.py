"""Parts a premise's story from its pitch: "I want a western where ...", "Like Jaws, but ..."."""

import re

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, form_of, is_number, opens_noun
from narrator.language.sentences import sentences
from narrator.library.studio.reading.words import is_a
from rules.text import words

_ASKING = re.compile(
    r"(?i)^(?:i(?: want|['’]?d like| would like)|(?:please |can you )?(?:make|give|write)(?: me)?) "
    r"(?=an? |something )"
)
_LIKENING = re.compile(
    r"(?i:^(?:it['’]?s |something )?(?:(?:basically|like|think) )+)\w.*|.*\w meets [A-Z].*"
    r"|(?:[A-Z][\w'’]*,? (?:of |the )*)+but\b.*"
)
_HINGE = re.compile(
    r"(?i),? (where|in which|about|but with|but|following|featuring|starring) |(:| [-–—]) "
)
_INTRODUCING = ("about", "but with", "following", "featuring", "starring")
_LONGEST_LABEL = 9  # words


def parted(text: str) -> tuple[str, str]:
    """The premise without its "I want"; and the part of that which can be narrated."""
    text = _ASKING.sub("", text)
    told = [_story_in(each) for each in sentences(text)]
    return text, " ".join(filter(None, told))


def _story_in(sentence: str) -> str:
    """What is left of it when any pitch is taken off its front."""
    for hinge in reversed([*_HINGE.finditer(sentence)]):
        pitch, rest = sentence[: hinge.start()], sentence[hinge.end() :]
        if not (_is_pitch(pitch) or (hinge[2] == ":" and _is_label(pitch))):
            continue
        if _HINGE.search(pitch) and hinge[2] != ":":
            continue  # it is a word of the story, which began at an earlier one
        if len(words(rest)) < 4:
            return ""
        if hinge[1] in _INTRODUCING and not rest.startswith(("how ", "what ")):
            return f"This is the story of {rest}"
        return "" if hinge[1] == "but" and not _opens_a_clause(rest) else capitalised(rest)
    if not _is_pitch(sentence):
        return sentence
    return capitalised("".join(re.findall(r"^[^,]*, (.{30,})", sentence)))


def _is_pitch(phrase: str) -> bool:
    """Whether it names a kind of film, or likens this one to another."""
    head = words(re.split(r" (?:set|in|on|at|with) |,", phrase)[0])
    acts = any(form_of(word) in (Form.THIRD, Form.AUXILIARY) for word in head[1:-1])
    names_one = 0 < len(head) <= 6 and is_a(head[-1], "films") and not acts
    return names_one or bool(_LIKENING.fullmatch(phrase))


def _is_label(phrase: str) -> bool:
    """As "Die Hard on a boat" is, before a colon. A date is part of the story."""
    is_date = re.search(r"\d|WW", phrase)
    return len(words(phrase)) <= _LONGEST_LABEL and not (is_date or _opens_a_clause(phrase))


def _opens_a_clause(phrase: str) -> bool:
    first = phrase.partition(" ")[0]
    return opens_noun(first) or is_number(first) or is_a(first, "first person")
