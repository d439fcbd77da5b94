"""The parts of a noun phrase such as "two more of the guards by the door"."""

from narrator.language.inflection import plural, singular
from narrator.telling.continuity.words import Word, at

VERBS = ("VERB", "FALL", "DEAD", "MENACE", "HUMAN", "FILLER")


def opens(word: Word, before: Word, *, first: bool) -> bool:
    """Whether it belongs to the counting that opens a noun phrase: "two more of the"."""
    if word.is_("=of", "=them"):
        return not first and before.is_("=of") == word.is_("=them")
    if word.is_("=no"):
        return False
    if word.is_("DET"):
        return first or before.is_("=of", "=all", "=both", "ONLY", "=not", "=half")
    return word.number is not None or word.is_("COUNTS", "ORDINAL", "ONLY")


def count_of(lead: list[Word], noun: Word | None) -> int:
    """How many it means, or 0 for an unknown several."""
    for word in lead:
        if word.is_("SOME"):
            return 0
        if word.number or word.is_("=both", "=pair"):
            return word.number or 2
    if any(word.is_("=another", "ORDINAL") for word in lead) or not noun:
        return int(not any(word.is_("=others", "=rest", "=more", "=all") for word in lead))
    many = singular(noun.text) != noun.text or noun.is_("GROUP")
    return int(not many and (plural(noun.text) != noun.text or any(w.is_("DET") for w in lead)))


def tail_of(words: list[Word], start: int, *, subject: bool) -> list[Word]:
    """As in "with the handgun". After an object, "in the throat" says where a blow lands."""
    link, first = at(words, start), at(words, start + 1)
    if subject and link.is_("=behind", "=beside") and first.is_("=him", "=her", "=them"):
        return [] if at(words, start + 2).is_("=back") else [link, first]
    article = first.is_("=the", "=a", "=an")
    if (
        not link.is_("PLACED")
        or first.is_("SMALL", "BREAK", "$", *VERBS)
        or not (article or subject)
    ):
        return []
    end = start + 2 + article
    noun, verb = at(words, end), at(words, end + 1)
    if not noun.is_("$", "BREAK", "SMALL", "DET", *VERBS) and (
        not noun.text.endswith(("s", "ed")) or verb.is_(*VERBS)
    ):
        end += 1
    tail = words[start:end]
    landing = not subject and any(word.is_("BODY", "FLOOR") for word in tail)
    return [] if landing or any(word.is_("BREAK") for word in tail) else tail


def is_counted(word: Word, count: int) -> bool:
    """Whether it agrees with the count as a noun does: "two shots", but not "a third steps"."""
    if count == 1:
        return word.is_("WEAPON", "UNIT") and not word.text.endswith(("s", "ed"))
    many = (word.text.endswith("s") and not word.text.endswith("ss")) or word.is_(
        "=shuriken", "=kunai", "=feet", "=teeth"
    )
    return many and not word.is_("SMALL", "BREAK")
