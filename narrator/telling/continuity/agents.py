"""Who does something to a pronoun, and so cannot be meant by it."""

from itertools import pairwise, takewhile

from narrator.telling.continuity.words import NOTHING, Mention, Word, at

_LONGEST_REACH = 24


def agent_of(words: list[Word], index: int, read: list[Word]) -> Mention | None:
    """Bram, in "Bram ducks and kicks him" and in "Bram's sabre slashes his chest"."""
    before = read[: -_LONGEST_REACH - 1 : -1]  # nearest first
    if not _acted_on(words, index, before):
        return None
    firsts = (word for word, ahead in pairwise([*before, NOTHING]) if ahead.is_("$", "BREAK"))
    subject = next((word for word in firsts if word.who or word.is_("DET", "=it", "NOT")), NOTHING)
    # A foe is often the victim in their own clause: "he takes a kick that drops him".
    clause = takewhile(lambda word: not word.is_("BREAK"), before)
    indirect = any(word.is_("DET", "=that", "=which", "=own") for word in clause)
    mishap = before[0].text.endswith("ing") or at(words, index + 1).is_("neck", "head", "skull")
    return None if subject.is_("ENEMY", "ENEMY'S") and (indirect or mishap) else subject.who


def _acted_on(words: list[Word], index: int, before: list[Word]) -> bool:
    if not owns(words, index):
        governed = not at(before, 0).is_("$", "SMALL", "BREAK")
        return governed and words[index].is_("=him", "=her", "=them")
    verb = at(before, 0).is_("INTO")
    noun = any(word.is_("=a", "=an") for word in before[verb + 1 : verb + 4])  # "a deep cut in"
    struck = at(before, verb).is_("CUT", "STRIKE", "open", "find", "end") and not noun
    clause = takewhile(lambda word: not word.is_("BREAK"), before)
    armed = any(w.is_("WEAPON") and owner.is_("HERO'S") for w, owner in pairwise(clause))
    if armed and not at(words, index + 1).is_("GRIP"):
        struck = True  # "Bram's fist lands on the point of his jaw"
    return struck and any(word.is_("BODY", "life") for word in words[index + 1 : index + 3])


def owns(words: list[Word], index: int) -> bool:
    """Whether a pronoun is a possessive, which "her" may or may not be."""
    word, following = words[index], at(words, index + 1)
    if following.text == "back" and at(words, index - 1).is_("INTO", "=on"):
        return word.text in ("her", "his", "their", "your")
    if word.text == "her":
        return not following.is_("$", "BREAK", "SMALL", "DET", "OUT", "UNHURT", "=cold", "FILLER")
    return word.text in ("his", "their", "your")
