"""A line as it was typed, made into sentences of tokens."""

import re
import unicodedata
from itertools import dropwhile

from narrator.language.retelling.grammar import (
    GAP,
    Form,
    among,
    form_of,
    is_adverb,
    is_content,
    is_quote,
    is_stop,
    opens_noun,
    phrase_at,
    word_at,
)
from narrator.language.retelling.lexicon import pairs
from narrator.language.retelling.shorthand import mended
from narrator.language.retelling.speech import with_speech_quoted
from rules.text import quotations

_MARKUP = r"(?<!\S)[<{]\S{0,200}[>}]"  # stays text, whole
_WORD = r"(?:#|(?<!\S)\.(?=\d))?\w+(?:(?:[-'/]|[.,:](?=\d)|\.(?=\w\.))\w+)*(?:(?<=s)'|%)?"
_TOKEN = rf"\(\)|{_MARKUP}|'(?:em|til|cause)\b|{_WORD}|[.!?]+|[,;:—&=$]"
_ASIDE = rf'("[^"]*"|“[^“”]*”|{_MARKUP})|\(\(?[^()]*(?:\)+|$)|\[[^\[\]]*\]|https?://\S+'

_REWORDINGS = (  # in this order
    ("’", "'"),
    (r"(?i)\b(mr|mrs|ms|dr|st|sgt|lt|capt|prof)\.", r"\1"),
    (r"(?<=\w )\*+(\w+)\*+(?= \w)|_", r" \1 "),  # emphasis, not an emote
    (r"\b[Ii]-- ?", ""),
    (r"\s(?:-+>|=>|>+)\s|[→⇒➜]", " , "),
    (r"(?<=[a-z]) (?:\+|n|'n'?) (?=[a-z])", " and "),
    (r"--+| - |–", " — "),
    (r"(?i)\b(and|to|gonna|wanna|the|a|my|with),? like, ", r"\1 "),
    (r"(?i)\bI'?m (?:all )?like,", "I say,"),
    (r"(?i)\bround house(?= kick)", "roundhouse"),
    (r"(?i)\bsee if I can\b", "try to"),
    (r"(?i)\b(?:in )?slow?[- ]mo(?:tion)?:", "in slow motion,"),
    (r"(?i)\bgo ahead and |\b(?:what|all) I(?:'m|'d)? [a-z ]{0,16}do is,? ", ""),
    (r"(?:(?<!\.)\.\.++|…)(?= ?[a-z])", " , "),
    (r"[*\n…。]+", " . "),
    (r"(?i)\bw/", " with "),
    (r"(?i)[:;]-?[)DP](?!\w)", ""),
)


def tokenised(text: str) -> list[list[str]]:
    """Each sentence as words, marks and whole quotations. It ends with its stop, if it had one."""
    tokens: list[str] = []
    text, at = _unwrapped(unicodedata.normalize("NFC", text)), 0
    text = re.sub(_ASIDE, lambda aside: aside[1] or f" {GAP} ", text)
    shouted = text.isupper()
    for start, end in [*quotations(text), (len(text), len(text))]:
        tokens += _tokens(text[at:start].lower() if shouted else text[at:start])
        if text[start:end].strip("\"'“”‘’ "):
            tokens.append(" ".join(text[start:end].split()))
        at = end
    return [mended(_plain(sentence)) for sentence in _sentences(with_speech_quoted(tokens))]


def _unwrapped(text: str) -> str:
    """Some players put the whole action in quotation marks."""
    text = text.strip().removeprefix("/me ").removeprefix("> ")
    whole = next(quotations(text), None) == (0, len(text))
    spoken = re.search(r"(?i)\byou", text) or len(text.split()) < 7
    return (
        text[1:-1] if whole and not spoken and re.search(r"\b(?:my|his|her|the)\b", text) else text
    )


def _tokens(text: str) -> list[str]:
    for shape, plain in _REWORDINGS:
        text = re.sub(shape, plain, text)
    return re.findall(_TOKEN, text)


def _sentences(tokens: list[str]) -> list[list[str]]:
    sentences: list[list[str]] = [[]]
    for at, token in enumerate(tokens):
        sentences[-1].append(token)
        if is_stop(token) or (is_quote(token) and _ends_with_quote(sentences[-1], tokens, at)):
            sentences.append([])
    return [tokens for tokens in sentences if any(t[0].isalnum() or is_quote(t) for t in tokens)]


def _ends_with_quote(sentence: list[str], tokens: list[str], at: int) -> bool:
    following = "".join(tokens[at + 1 : at + 2])
    if sentence[-1][-2] == "," or not (
        following[:1].isupper() or following == "i" or is_quote(following)
    ):
        return False
    for verb in (at + 2, at + 3):  # a speech tag: "Stop!" I shout
        if among(word_at(tokens, verb), "speech verbs", "cries") and following != "Then":
            after = word_at(tokens, verb + 1)
            tag = after in ("", ".", ",", "!", "and", "as", "at", "while") or is_adverb(after)
            return not (
                (len(sentence) == 1 and tag and not is_quote(word_at(tokens, verb + 2)))
                or after == "."
            )
    return True


def _plain(tokens: list[str]) -> list[str]:
    """Spell out contractions, and drop padding and stammers."""
    plain: list[str] = []
    tokens = _unpadded(list(dropwhile(GAP.__eq__, tokens)))
    for at, token in enumerate(tokens):
        word, following = token.lower(), word_at(tokens, at + 1)
        if word in ("ill", "id") and not opens_noun(word_at(tokens, at - 1)) and form_of(following):
            word = "i'll" if word == "ill" else "i'd"
        if word in pairs("contractions"):
            plain += pairs("contractions")[word].split()
            if plain[-1] == "is" and following in ("been", "got"):
                plain[-1] = "has"
        elif word.endswith("'s") and _is_state(following, word_at(tokens, at + 2)):
            plain += [token[:-2], "is"]  # "my sword's stuck in the door"
        elif word == "and" and word_at(tokens, at - 1) == "try" and form_of(following) is Form.BASE:
            plain.append("to")
        elif is_adverb(word) and [token, ","] == plain[-2:]:
            plain.pop()  # "slowly, slowly"
        else:
            plain.append(token)
    if plain and not is_content(plain[0]) and not is_quote(plain[0]) and plain[0] != "I":
        plain[0] = plain[0].lower()
    return plain


def _is_state(word: str, following: str) -> bool:
    done = form_of(word) is Form.PAST or among(word, "participles")
    return done and not is_content(following) and not among(word, "particles", "things")


def _unpadded(tokens: list[str]) -> list[str]:
    kept: list[str] = []
    at = 0
    while at < len(tokens):
        length = phrase_at(tokens, at, "padding")
        following = word_at(tokens, at + length)
        meant = (following == "in" or among(following, "subordinators")) and tokens[at] == "just"
        noun = length == 2 and (opens_noun(word_at(tokens, at - 1)) or not form_of(following))
        if not length or meant or noun:  # "just in time", "a kind of kick"
            kept.append(tokens[at])
            at += 1
            continue
        at += length
        if following == "," and kept[-1:] in ([], [","]):
            at += 1
            if not is_content(word_at(kept, len(kept) - 2)) and kept[-2:-1] not in (
                ["him"],
                ["it"],
            ):
                del kept[-1:]  # "and, uh, kick"
    return kept
