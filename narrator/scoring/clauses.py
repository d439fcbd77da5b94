"""A description cut into words and clauses, with or without the help of punctuation."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from narrator.language.word_table import Entry, as_name, look_up, small_words
from narrator.language.wordlists import WordLists
from rules.text import Token, quotations, tokens

# The roles of the small words that hold a sentence together.
GLUE = ("determiner", "pointer", "object", "subject", "path", "link", "simile")

_FULL_STOPS = frozenset(".!?*\n。！？")
_PAUSES = frozenset(",;:—–()[]<>/|+&，")
_LEAD_IN = 7
_TITLES = ("mr", "mrs", "ms", "dr", "sgt", "lt", "capt", "col", "st")


class Word(NamedTuple):
    text: str  # in lower case, without apostrophes
    start: int
    end: int
    entry: Entry

    @property
    def role(self) -> str:
        return self.entry.role

    def trait(self, name: str) -> float:
        return self.entry.traits.get(name, 0.0)


class Clause(NamedTuple):
    words: tuple[Word, ...]
    # The punctuation before it: ".", ",", ":" or nothing.
    after: str
    sentence: int
    spoken: bool
    # Whether a question mark follows.
    asks: bool

    @property
    def said(self) -> tuple[Word, ...]:
        """The words said aloud, even without quotation marks: and i say time to check out."""
        if self.spoken:
            return self.words
        opening = takewhile(lambda word: word.role not in ("determiner", "pointer"), self.words[:3])
        verbs = (at for at, word in enumerate(opening, 1) if "speech" in cues([word]))
        line = self.words[next(verbs, len(self.words)) :]
        return line if len(line) >= 3 else ()


def read_words(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _unhyphenated(text):
        plain = found.folded
        if plain not in ("it's", "he's", "she's", "that's", "there's"):
            plain = plain.removesuffix("'s")
        plain = "is" if plain == "it's" else plain.replace("'", "")
        entry = look_up(plain)
        if words and _is_name(text, found, words[-1]) and plain not in small_words():
            entry = as_name(entry)
        words.append(Word(plain, found.start, found.end, entry))
    return words


def read_clauses(text: str) -> list[Clause]:
    """Cut wherever a new beat could begin. Most beats are several of these, joined again later."""
    words, speech = read_words(text), _speech(text)
    clauses, sentence, after, first = [], 0, ".", 0
    for at, word in enumerate(words, 1):
        ahead = words[at : at + 2]
        gap = text[word.end : ahead[0].start if ahead else None]
        mark = "" if word.text in _TITLES else _mark(gap, ahead)
        if ahead and speech.get(word.start) == speech.get(ahead[0].start):
            if word.start in speech or not (mark or (gap != "-" and _opens(word, *ahead))):
                continue
            if mark != "." and at - first <= _LEAD_IN and _leads_in(words[first:at], after):
                continue
        clauses.append(
            Clause(tuple(words[first:at]), after, sentence, word.start in speech, "?" in gap)
        )
        sentence, after, first = sentence + (mark == "."), mark, at
    return clauses


def words_of(clauses: Sequence[Clause]) -> list[Word]:
    return [word for clause in clauses for word in clause.words]


def quote(text: str, words: Sequence[Word]) -> str:
    """These words just as they were typed, less any opening "and then"."""
    first = next((word for word in words if word.role != "join"), words[0])
    return text[first.start : words[-1].end]


def cues(words: Sequence[Word]) -> set[str]:
    """The names of the lists in data/cues.txt that these words draw on."""
    found = {name for at in range(len(words)) for name in _cues_at(words, at)}
    return found | {"shot"} if _names_a_shot(words) else found


def content(words: Sequence[Word]) -> list[Word]:
    """The known words that carry meaning, rather than grammar."""
    return [word for word in words if word.entry.traits]


def _unhyphenated(text: str) -> list[Token]:
    return [token for token in tokens(text.replace("-", " ")) if token.is_word]


def _is_name(text: str, found: Token, previous: Word) -> bool:
    """A capital in the middle of a sentence. A grand name, such as Cone of Cold, is not a stunt."""
    follows_on = text[previous.end : found.start] == " "
    return follows_on and found.text[:2].istitle() and text[previous.start].islower()


def _names_a_shot(words: Sequence[Word]) -> bool:
    """As in "Keyhole shot:", and not "She shot him"."""
    return any(
        word.text == "shot"
        and len(content(words[:at])) == at
        and all(after.start - word.end > 1 for after in words[at + 1 : at + 2])
        for at, word in enumerate(words[1:3], 1)
    )


def _cues_at(words: Sequence[Word], at: int) -> Iterator[str]:
    for phrase, name in _cues_by_first_word().get(words[at].text, ()):
        if [word.text for word in words[at : at + len(phrase)]] == phrase:
            yield name


@cache
def _cues_by_first_word() -> dict[str, list[tuple[list[str], str]]]:
    index: dict[str, list[tuple[list[str], str]]] = {}
    lists = WordLists(Path(__file__).parent / "data" / "cues.txt")
    for name in lists.names():
        for phrase in map(str.split, lists.entries(name)):
            index.setdefault(phrase[0], []).append((phrase, name))
    return index


def _speech(text: str) -> dict[int, int]:
    """For each character in quotation marks, where its quotation starts."""
    return {
        at: start
        for start, end in quotations(text)
        if not _is_label(text, start, end)
        for at in range(start, end)
    }


def _is_label(text: str, start: int, end: int) -> bool:
    """One word in the middle of a sentence, as in: he inks "fool" on the door."""
    return text[start + 1 : end - 1].isalpha() and text[end : end + 2].strip().islower()


def _mark(gap: str, ahead: Sequence[Word]) -> str:
    trailings = len(re.findall(r"\.\.+|…", gap))
    if trailings == 1:
        return ","
    if trailings:  # "the blade... ...zips" picks up where it left off; "...and then" moves on
        return "." if ahead and ahead[0].role in ("join", "subject") else ""
    if not _FULL_STOPS.isdisjoint(gap):
        return "."
    if ":" in gap:
        return ":"
    return "," if "- " in gap or not _PAUSES.isdisjoint(gap) else ""


def _leads_in(words: Sequence[Word], after: str) -> bool:
    """Whether these belong to what follows, as "and then" and "With a flick of her wrist," do."""
    return (after, words[0].text) == (".", "with") or all(
        word.role in ("join", "filler") for word in words
    )


def _opens(previous: Word, word: Word, following: Word | None = None) -> bool:
    """Whether `word` may start a clause, though no punctuation says so."""
    if previous.role == "clause" or (previous.role, word.role) == ("join", "subject"):
        return False
    if word.role == "subject":
        return previous.trait("thought") < 0.5  # "I wish I could" is one clause
    if word.text == "once":  # "once they fall", but not "I stamp once and"
        return following is not None and following.role in ("subject", "determiner")
    if word.role in ("join", "clause"):
        return True
    # As in: slides under the table flips it over
    return (
        "v" in word.role
        and word.trait("stunt") + word.trait("blow") + word.trait("attack") > 0.6
        and not word.text.endswith("ing")
        and bool(previous.entry.traits)
        and previous.trait("prop") + previous.trait("place") + previous.trait("person") > 0.5
        and following is not None
        and following.role in ("determiner", "object")
    )
