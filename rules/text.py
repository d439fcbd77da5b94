"""The one way to find words, stems, speech and negation in a text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

WIDE_STOPS = "。！？"
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|\S")
_SMALL_WORDS = frozenset({"a", "an", "and", "the", "of", "in", "on", "with", "my", "to", "s", "i"})
_NEGATION = re.compile(
    r"no|not|never|nor|neither|without|cannot|\w+n't"
    r"|(?:do|does|did|wo|ca|is|ai|was|would|could|should)nt"
)
_ENDS_NEGATION = frozenset((*".,;:!?—–", "but", "instead", "just", "then", "so", "and"))
# A verb of saying, and its hearer, up to where the report of what is said begins.
_REPORTING = re.compile(
    r"(?i)\b(?:ask|tell|say|shout|warn|convince|persuade|assure)s?\b(?: him| her| them"
    r"|[^.!?]{,80}?(?= (?:about|that|if|who|what|where|why|how|i|i'?m)\b))\b"
)
_CLOSERS = {'"': '"”', "“": '”"', "„": "“”", "«": "»", "「": "」", "『": "』", "'": "'’", "‘": "’'"}
_MARKS = f"[{''.join(_CLOSERS)}]"
_LONGEST_SPEECH = 600  # a quotation mark left open for longer was never going to close


class Token(NamedTuple):
    """A word as it was typed, with any apostrophe or hyphen inside it; or one other mark."""

    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()

    @property
    def folded(self) -> str:
        """In lower case, with a plain apostrophe."""
        return self.text.casefold().replace("’", "'")


def tokens(text: str) -> list[Token]:
    """Every word and mark of a text, in order."""
    return [Token(found[0], found.start()) for found in _TOKEN.finditer(text)]


def words(text: str, marks: str = "") -> list[str]:
    """The words, folded and parted at hyphens, and among them any of these `marks`."""
    return list(_words(text, marks))


@lru_cache(maxsize=256)  # a turn asks for its line's words hundreds of times
def _words(text: str, marks: str) -> tuple[str, ...]:
    kept = (token for token in tokens(text) if token.is_word or token.text in marks)
    return tuple(part for token in kept for part in token.folded.split("-") if part)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """A key that is the same for kick, kicks, kicked and kicking. It need not be a word.

    The oracle's die is seeded from stems, so a change here changes its answers.
    """
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            word = word.removesuffix(ending)
            break
    if len(word) > 3:
        word = word.removesuffix("e")
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


@lru_cache(maxsize=512)
def stems(text: str) -> frozenset[str]:
    """The stems of a text's words, less a few that say nothing."""
    parts = (part for word in words(text) for part in word.split("'"))
    return frozenset(stem(part) for part in parts if part not in _SMALL_WORDS)


def is_negation(word: str) -> bool:
    """Whether a folded word denies what follows it: "not", "never", "don't", "dont"."""
    return _NEGATION.fullmatch(word) is not None


def affirmed(text: str) -> str:
    """The text without what it denies: "I don't attack, I block" gives "I , I block"."""
    kept, at, denying = [], 0, False
    for token in tokens(text):
        denying = is_negation(token.folded) or (denying and token.folded not in _ENDS_NEGATION)
        if denying:
            kept.append(text[at : token.start])
            at = token.end
    return " ".join("".join([*kept, text[at:]]).split())


def dialogue(text: str) -> list[str]:
    """What each quotation says, without its marks."""
    return [text[start + 1 : end - 1] for start, end in quotations(text)]


def without_dialogue(text: str) -> str:
    """The text with its quotations taken out, but for a stop that ends the sentence."""
    kept, at = [], 0
    for start, end in quotations(text):
        kept.append(text[at:start])
        if text[end - 2] in ".!?…" + WIDE_STOPS and not next_character(text, end).islower():
            before = kept[-1].rstrip(" ,:")
            kept[-1] = before + "." if before[-1:].isalnum() else before
        at = end
    return " ".join(" ".join([*kept, text[at:]]).split())


def without_reports(text: str) -> str:
    """The text up to what it reports being said: "I tell them Wu has fled" gives "I tell them"."""
    reported = _REPORTING.search(text)
    return text[: reported.end()] if reported else text


def quotations(text: str, *, streaming: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each outermost quotation, marks included.

    In a stream, one that may yet close runs to just past the end of the text.
    """
    end = 0
    for mark in re.finditer(_MARKS, text):
        start = mark.start()
        if start < end or not _opens(text, start):
            continue
        window = text[start : start + _LONGEST_SPEECH].partition("\n")[0]
        if length := _quoted_length(window):
            end = start + length
            yield start, end
        elif streaming and start + len(window) == len(text):
            yield start, len(text) + 1
            return


def _opens(text: str, at: int) -> bool:
    if text[at] not in "\"'‘":
        return True
    before, after = text[at - 1 : at], text[at + 1 : at + 8]
    if text[at] == '"':
        return not before.isdigit() and not (after[:1].isspace() and before.strip())
    elision = re.match(r"(?:em|til|till|cause|bout|round|tis|n)\b|[\d\s]", after)
    return not (before.isalnum() or before in tuple(".!?") or elision)


def _quoted_length(window: str) -> int:
    # An apostrophe inside a word closes nothing.
    guard = r"(?!\w)" if window[0] in "'‘" else ""
    closer = re.search(f"[{_CLOSERS[window[0]]}]{guard}", window[1:])
    return closer.end() + 1 if closer else 0


def next_character(text: str, at: int) -> str:
    """The first character from `at` on that is not white space; "" if there is none."""
    found = re.compile(r"\S").search(text, at)
    return found.group() if found else ""
