"""Cuts a sentence into clauses, and finds in them the claims that it makes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from narrator.telling.continuity.patterns import matches
from narrator.telling.continuity.words import NOTHING, Mention, Side, Word, at

_LONGEST_CLAUSE = 40
_NO_ONE = ("=nobody", "=nothing", "=none", "ELEMENT")


@dataclass(frozen=True)
class Claim:
    """A place where a pattern fits."""

    who: Mention | None  # the first person whom the pattern names
    clause: list[Word]
    place: int  # which clause of the sentence
    end: Word  # the last word that it fits


def about(claims: Iterable[Claim], side: Side) -> list[Claim]:
    return [claim for claim in claims if claim.who and claim.who.side == side]


class Sentence:
    """What a sentence asserts: its similes and its suppositions are left out."""

    def __init__(self, words: list[Word]) -> None:
        self.tags = frozenset(
            tag for word in words for tag in word.tags | (word.who.tags if word.who else set())
        )
        self._words = words
        self._clauses = list(_with_subjects(_cut(words)))
        self._starts = list(_starts(self._clauses))
        self._claims: dict[str, list[Claim]] = {}
        self.people = list(dict.fromkeys(word.who for word in words if word.who))
        self.named = [word.who for word in words if word.who and word.is_("NEW")]
        self.foes = [who for who in self.named if who.side == "FOE"]

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def says(self, kind: str, side: Side | None = None) -> bool:
        """Whether it makes that kind of claim; if a side is given, about someone on it."""
        return bool(about(self.claims(kind), side) if side else self.claims(kind))

    def last_named(self, claim: Claim, *tags: str) -> Mention | None:
        """The last person with one of these tags, up to the end of the claim's clause."""
        words = (word for clause in self._clauses[: claim.place + 1] for word in clause)
        return next((word.who for word in reversed([*words]) if word.is_(*tags)), None)

    def is_heros(self, claim: Claim) -> bool:
        """Whether a claim that names nobody comes where only the hero has been named."""
        others = ("ENEMY", "ENEMY'S", "FRIEND", "FRIEND'S", "OTHER", "OTHER'S")
        return self.has("HERO", "HERO'S") and not self.last_named(claim, *others)

    def settles(self, claim: Claim) -> bool:
        """Whether the claim is the last word: "unhurt, until…" is only half of the story."""
        later = takewhile(lambda word: word is not claim.end, reversed(self._words))
        return not (self.has("SO_FAR") or any(word.is_("TURN") for word in later))

    def lasting(self, *kinds: str) -> list[Claim]:
        """The falls that nobody gets up from. In "he rises, and dies", the rising is too soon."""
        risen = max((claim.place for claim in self.claims("recovers")), default=-1)
        return [claim for claim in self.claims(*kinds) if claim.place > risen]

    def concludes(self, *kinds: str) -> list[Claim]:
        """The claims that nothing in the sentence takes back or limits to a moment."""
        return [] if self.has("FOR_NOW") else list(filter(self.settles, self.claims(*kinds)))

    def claims(self, *kinds: str) -> list[Claim]:
        for kind in kinds:
            if kind not in self._claims:
                self._claims[kind] = [
                    Claim(
                        next((w.who for w in fit if w.who), None),
                        self._clauses[place],
                        place,
                        fit[-1],
                    )
                    for place, start in self._starts
                    for fit in matches(self._clauses[place], start, kind)
                ]
        return [claim for kind in kinds for claim in self._claims[kind]]


def _starts(clauses: list[list[Word]]) -> Iterator[tuple[int, int]]:
    """Where a claim can start: not after "not" or "nearly", in a purpose, or in the long past."""
    for place, clause in enumerate(clauses):
        if any(word.is_("EARLIER") for word in clause):
            continue
        for start, word in enumerate(clause):
            if word.who or not at(clause, start - 1).is_("=to"):
                yield place, start
            if word.is_("NOT", "HEDGE"):
                break


def _cut(words: list[Word]) -> Iterator[list[Word]]:
    clause: list[Word] = []
    simile = supposing = aside = False
    for index, word in enumerate(words):
        if word.is_("BREAK") or len(clause) > _LONGEST_CLAUSE:
            yield clause
            if aside and word.is_("=,"):
                yield [NOTHING]  # what follows is not about the subject of "where she stood"
            aside = index > 0 and word.is_("ASIDE")
            clause = []
            simile = word.is_("=as") and at(words, index + 1).is_("=if", "=though")
            supposing = supposing and not word.is_("=but", "=then", "=.")
        elif word.is_("=like"):
            simile = True
        elif word.is_("SUPPOSE") and not simile:
            supposing = True
        elif not (
            simile or supposing or word.is_("FILLER") or _auxiliary(word, at(words, index + 1))
        ):
            clause.append(word)
    yield clause


def _auxiliary(word: Word, following: Word) -> bool:
    """A claim reads "has fallen" as it does "falls"."""
    return word.is_("=has", "=have") and following.is_("*ed", "PARTICIPLE")


def _with_subjects(clauses: Iterator[list[Word]]) -> Iterator[list[Word]]:
    """In "the guard reels and falls", the second clause gets its guard back."""
    subject: list[Word] = []
    before: list[Word] = []
    for clause in filter(None, clauses):
        first, second = clause[0], at(clause, 1)
        # "Steel rings" has a subject of its own, and "lies senseless" has not.
        verb = second.text.endswith("s") and not second.is_("SMALL", "OUT", "DEAD")
        own_noun = verb and not first.is_("SMALL", "FALL", "SLIP")
        if first is NOTHING:
            subject, clause = [], []
        elif first.is_("WHO"):
            subject = [first]
        elif first.is_("=who"):
            subject = [word for word in before if word.is_("WHO")][-1:]
            clause = subject + clause[1:]
        elif first.is_(
            "DEAD", "OUT", "=beaten", "=finished", "=out", "=never", "=stone"
        ) and not second.is_("BODY"):
            clause = _described(before) + clause
        elif first.is_("DET", "WHO'S", "=it", "=its"):
            subject = subject if _is_absolute(clause) else _thing(clause)
        elif own_noun or first.is_("=there", "=that", "=which", *_NO_ONE):
            subject = subject if _is_absolute(clause) else []
        elif not (first.text.endswith("ing") and first.is_("FALL")):
            clause = subject + clause
        before = clause
        if clause:
            yield clause


def _is_absolute(clause: list[Word]) -> bool:
    """In "he reels, blood streaming, and falls", the subject outlasts the middle clause."""
    noun, verb = (at(clause, index + clause[0].is_("WHO'S")) for index in (0, 1))
    return noun.is_("BODY", "WEAPON", "ELEMENT") and verb.text.endswith("ing")


def _thing(clause: list[Word]) -> list[Word]:
    """The subject of "a long knife flashes", if it is one that the patterns know."""
    for length, word in enumerate(clause[:3], 1):
        verb = length == 3 and word.text.endswith("s")  # "the mower kicks"
        if not verb and word.is_("WEAPON", "WEATHER", "=it", "=world", "=heart", "=breathing"):
            return clause[:length]
    return []


def _described(clause: list[Word]) -> list[Word]:
    """Who is meant by a ", dead" that follows: in "she drops him, dead", not she."""
    last = [word for word in clause if word.is_("WHO")][-1:]
    if last and last[0].is_("HERO"):
        falls = at(clause, 1).is_("FALL", "SLIP") and not at(clause, 2).is_("DET", "WHO'S")
        return last if falls and clause[0] is last[0] else []
    return last
