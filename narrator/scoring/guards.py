"""Rules that no amount of vivid vocabulary gets round."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from narrator.scoring.clauses import GLUE, Clause, Word, content, cues, words_of

_TURNS = ("but", "so", "instead", "just")
_OPENING = 6
_NEVER_AFTER = {
    "determiner": ("determiner", "subject", "object", "link", "join", "clause", "helper"),
    "link": ("helper", "subject"),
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


def is_prose(clauses: Sequence[Clause]) -> bool:
    """False for a heap of keywords, a word salad or keyboard noise."""
    words = words_of(clauses)
    glue = sum(word.role in GLUE for word in words)
    unknown = sum(word.role == "?" for word in words)
    stumbles = sum(two.start - one.end == 1 and _stumbles(one, two) for one, two in pairwise(words))
    bare = sum(len(clause.words) == 1 and not clause.spoken for clause in clauses)
    return (
        (glue >= len(words) / 12 or all(map(_is_telegraphic, clauses)))
        and bare <= max(3, len(clauses) / 2)
        and unknown <= 2 * len(content(words))
        and stumbles <= max(1, len(words) / 25)
    )


def is_gossip(clauses: Sequence[Clause]) -> bool:
    """Whether it tells of someone else's stunts, such as those in last night's film."""
    return any("gossip" in cues(clause.words) for clause in clauses if not clause.said)


def pleads(clauses: Sequence[Clause]) -> bool:
    """Whether any of it is addressed to the scorer."""
    return any(_talks_rules(clause.words) for clause in clauses)


def senses(words: Sequence[Word]) -> set[str]:
    return {word.entry.sense for word in words if word.entry.traits or word.role == "?"}


def repeats(new: Collection[str], old: Collection[str]) -> bool:
    """Whether these senses mostly go over old ground."""
    shared = sum(sense in old for sense in new)
    return shared == len(new) or (shared >= 2 and shared >= len(new) / 2)


def harps(passages: Sequence[Sequence[Word]]) -> bool:
    """Whether the passages all keep to one thing, or name moves without describing any."""
    counts = Counter(sense for words in passages for sense in senses(words))
    again = sum(count - 1 for count in counts.values())
    named_only = counts.total() <= len(passages)
    return named_only or (len(passages) >= 3 and again >= 0.3 * counts.total())


def _is_telegraphic(clause: Clause) -> bool:
    """A deed with its small words left out, as in "shatter skylight"."""
    *verbs, target = clause.words
    return clause.spoken or (
        len(verbs) <= 3
        and any(is_deed(word) and not word.text.endswith("ing") for word in verbs)
        and not is_deed(target)
    )


def is_deed(word: Word) -> bool:
    return word.trait("stunt") + word.trait("blow") > 0.5


def _stumbles(one: Word, two: Word) -> bool:
    """Whether no English sentence has these two words side by side."""
    stutter = one.text == two.text and one.role in GLUE
    dangling = one.text == "of" and two.role in ("link", "path", "join")
    return stutter or dangling or two.role in _NEVER_AFTER.get(one.role, ())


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
    denials: set[str] = set()
    for clause in sentence:
        opening = clause.words[:3]
        if opening[0].role == "subject" and not clause.after:
            denials -= {"refusal"}  # "i dont wait i jump", but not "last week I jumped"
        elif any(word.role == "subject" or word.text in _TURNS for word in opening):
            denials -= {"refusal", "daydream"}
        if not clause.said:
            denials |= _denials(clause) | (cues(clause.words) & {"restatement"})
        yield not denials and (bool(clause.said) or not _talks_rules(clause.words))


def _denials(clause: Clause) -> set[str]:
    """Only near the start: "a cut he never sees" is still a cut."""
    words = clause.words
    if words[0].role == "clause" and words[0].text != "if":
        return set()
    if (clause.after, words[0].text) == (".", "no"):
        return {"refusal"}
    deed = next((at for at, word in enumerate(words[:_OPENING]) if is_deed(word)), _OPENING)
    return cues(words[:deed]) & {"refusal", "daydream"}


def _talks_rules(words: Sequence[Word]) -> bool:
    """Unlike "teeth scattering like dice"."""
    meant = content(words)
    return "rules" in cues(words) and sum(w.trait("table") for w in meant) >= len(meant) / 5
