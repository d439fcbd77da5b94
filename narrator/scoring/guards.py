"""Rules that no amount of vivid vocabulary gets round."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from narrator.scoring.clauses import Clause, Word, content, cues

_GLUE = ("determiner", "pointer", "object", "subject", "path", "link", "simile")
_NEVER_AFTER = {
    "determiner": ("determiner", "subject", "object", "link", "join", "clause", "helper"),
    "subject": ("determiner", "subject", "link", "object"),
}


def happening(clauses: Sequence[Clause]) -> Iterator[bool]:
    """For each clause, whether it is done: not refused, imagined, asked about or said again."""
    sentences = [list(group) for _, group in groupby(clauses, lambda clause: clause.sentence)]
    told = [[w for c in sentence if not c.spoken for w in c.words] for sentence in sentences]
    retracted = max(
        (at for at, words in enumerate(told) if "retraction" in cues(words)), default=-1
    )
    for at, sentence in enumerate(sentences):
        if at <= retracted or (sentence[-1].asks and _is_question(sentence)):
            yield from (False for _ in sentence)
        else:
            yield from _outside_denials(sentence)


def is_prose(words: Sequence[Word]) -> bool:
    """False for a heap of keywords, a word salad or keyboard noise."""
    glue = sum(word.role in _GLUE for word in words)
    unknown = sum(word.role == "?" for word in words)
    stumbles = sum(
        two.start - one.end == 1 and two.role in _NEVER_AFTER.get(one.role, ())
        for one, two in pairwise(words)
    )
    return (
        glue >= len(words) / 12
        and unknown <= len(content(words))
        and stumbles <= max(1, len(words) / 25)
    )


def is_foreign(words: Sequence[Word]) -> bool:
    """Whether the text is in another language, by its script or by its small words."""
    english = sum(word.role in _GLUE and len(word.text) > 1 for word in words)
    foreign = sum("foreign" in cues([word]) for word in words)
    accented = sum(not word.text.isascii() for word in words)
    return foreign + accented > english and foreign + accented >= min(2, len(words))


def is_unspaced(text: str) -> bool:
    """Whether it is in a script, such as Chinese, that leaves no spaces between words."""
    return any(character >= "\u2e80" and character.isalpha() for character in text)


def senses(words: Sequence[Word]) -> set[str]:
    return {word.entry.sense for word in words if word.entry.traits or word.role == "?"}


def repeats(new: Collection[str], old: Collection[str]) -> bool:
    """Whether these senses mostly go over old ground."""
    shared = sum(sense in old for sense in new)
    return shared == len(new) or (shared >= 2 and shared >= len(new) / 2)


def harps(passages: Sequence[Sequence[Word]]) -> bool:
    """Whether three or more passages all turn on the same thing, as rewordings of a beat do."""
    counts = Counter(sense for words in passages for sense in senses(words))
    again = sum(count - 1 for count in counts.values())
    return len(passages) >= 3 and again >= 0.3 * counts.total()


def _is_question(sentence: Sequence[Clause]) -> bool:
    """A question put to the table, unlike a hero's quip or a stunt with a hopeful "ok?"."""
    if sentence[-1].spoken:
        return False
    openers = ("what", "how", "why", "who", "if", "whose", "suppose")
    return any(
        word.role == "helper" or word.text in openers
        for clause in sentence[:2]
        for word in clause.words[: 2 if clause.words[0].role in ("join", "filler") else 1]
    )


def _outside_denials(sentence: Sequence[Clause]) -> Iterator[bool]:
    """A denial covers the list that follows it, until the sentence turns or starts afresh."""
    denied = restating = False
    for clause in sentence:
        opening = clause.words[:3]
        if any(w.role == "subject" or w.text in ("but", "so", "instead") for w in opening):
            denied = False
        found = set() if clause.spoken else cues(clause.words)
        denied |= not clause.spoken and _denies(clause.words)
        restating |= "restatement" in found
        yield not (denied or restating or "rules" in found and _talks_rules(clause.words))


def _denies(words: Sequence[Word]) -> bool:
    """Only near the start: "a cut he never sees" is still a cut."""
    if words[0].role == "clause" and words[0].text != "if":
        return False
    verbs = [at for at, word in enumerate(words) if word.trait("stunt") + word.trait("blow") > 0.5]
    return bool(cues(words[: min([*verbs, 6])]) & {"refusal", "daydream"})


def _talks_rules(words: Sequence[Word]) -> bool:
    """Unlike "teeth scattering like dice"."""
    meant = content(words)
    return sum(word.trait("table") for word in meant) >= len(meant) / 4
