"""A line as it was typed, made into sentences of tokens in which the hero is always "I"."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile

from narrator.english.grammar import (
    GAP,
    Form,
    among,
    form_of,
    is_adverb,
    is_content,
    is_quote,
    is_stop,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from narrator.english.lexicon import pairs
from narrator.english.pronouns import Pronouns
from narrator.english.sentences import quotations
from narrator.english.speech import with_speech_quoted

_MARKUP = r"(?<!\S)[<{]\S{0,200}[>}]"  # stays text, whole
_WORD = r"(?:#|(?<!\S)\.(?=\d))?\w+(?:(?:[-'/]|[.,:](?=\d)|\.(?=\w\.))\w+)*(?:(?<=s)'|%)?"
_TOKEN = rf"\(\)|{_MARKUP}|'(?:em|til|cause)\b|{_WORD}|[.!?]+|[,;:—&=$]"
_ASIDE = rf'("[^"]*"|“[^“”]*”|{_MARKUP})|\(+[^()]*(?:\)+|$)|\[[^\[\]]*\]|https?://\S+'
_SECOND_PERSON = {"your": "my", "yours": "mine", "yourself": "myself"}


def tokenised(text: str) -> list[list[str]]:
    """Each sentence as words, marks and whole quotations. It ends with its stop, if it had one."""
    tokens: list[str] = []
    text, at = _unwrapped(text), 0
    text = re.sub(_ASIDE, lambda aside: aside[1] or f" {GAP} ", text)
    shouted = text.isupper()
    for start, end in [*quotations(text), (len(text), len(text))]:
        tokens += _tokens(text[at:start].lower() if shouted else text[at:start])
        if text[start:end].strip("\"'“”‘’ "):
            tokens.append(" ".join(text[start:end].split()))
        at = end
    return [_plain(sentence) for sentence in _sentences(with_speech_quoted(tokens))]


def in_first_person(
    sentences: list[list[str]], names: Iterable[str], pronouns: Pronouns
) -> list[list[str]]:
    """Whatever the player calls the hero (a name, "you", "she", "my character") becomes "I"."""
    titles = sorted((name.lower().split() for name in names if name.strip()), key=len, reverse=True)
    first_person = any(
        token == "I" or (token.lower() in ("me", "my") and word_at(tokens, at + 1) != "character")
        for tokens in sentences
        for at, token in enumerate(tokens)
    )
    titles += [["my", "character"], ["my", "hero"], ["our", "hero"]]
    sentences = [_renamed(tokens, titles) for tokens in sentences]
    if first_person:
        return sentences
    if any(word_at(tokens, 0) == "you" for tokens in sentences[:1]) or _acts(sentences, "you"):
        return [
            [_from_second_person(tokens, at) for at in range(len(tokens))] for tokens in sentences
        ]
    opening = next((word_at(t, 0) for t in sentences if t and not is_quote(t[0])), "")
    named = any("I" in tokens for tokens in sentences)
    if pronouns.subject == "it" or not (opening == pronouns.subject or named):
        return sentences
    return [_from_third_person(tokens, pronouns) for tokens in sentences]


def _unwrapped(text: str) -> str:
    """Some players put the whole action in quotation marks."""
    text = text.strip().removeprefix("/me ").removeprefix("> ")
    whole = next(quotations(text), None) == (0, len(text))
    spoken = re.search(r"(?i)\byou", text) or len(text.split()) < 7
    return (
        text[1:-1] if whole and not spoken and re.search(r"\b(?:my|his|her|the)\b", text) else text
    )


def _tokens(text: str) -> list[str]:
    text = re.sub(r"(?i)\b(mr|mrs|ms|dr|st|sgt|lt|capt|prof)\.", r"\1", text.replace("’", "'"))
    text = re.sub(r"(?<=\w )\*+(\w+)\*+(?= \w)|_", r" \1 ", text)  # emphasis, not an emote
    text = re.sub(r"\b(\w+)-- ?", lambda cut: "" if cut[1] in "Ii" else cut[1] + " — ", text)
    text = re.sub(r"--+| - |–", " — ", text)
    text = re.sub(r"(?i)\bgo ahead and ", "", text)
    text = re.sub(r"(?:\.\.+|…)(?= ?[a-z])", " , ", text)
    text = re.sub(r"[*\n…。]+", " . ", text)
    text = re.sub(r"(?i)\bw/|[:;]-?[)DP](?!\w)", lambda m: " with " * (m[0][-1] == "/"), text)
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
                len(sentence) == 1
                and tag
                and not is_quote(word_at(tokens, verb + 2))
                or after == "."
            )
    return True


def _plain(tokens: list[str]) -> list[str]:
    """Spell out contractions and drop padding."""
    plain: list[str] = []
    tokens = list(dropwhile(GAP.__eq__, tokens))
    for at, token in enumerate(tokens):
        word, following = token.lower(), word_at(tokens, at + 1)
        if word in ("ill", "id") and not opens_noun(word_at(tokens, at - 1)) and form_of(following):
            word = "i'll" if word == "ill" else "i'd"
        if word in pairs("contractions"):
            plain += pairs("contractions")[word].split()
            if plain[-1] == "is" and following in ("been", "got"):
                plain[-1] = "has"
        elif word == "and" and word_at(tokens, at - 1) == "try" and form_of(following) is Form.BASE:
            plain.append("to")
        elif is_adverb(word) and [token, ","] == plain[-2:]:
            plain.pop()  # "slowly, slowly"
        elif word == "just" and phrase_at(tokens, at + 1, "subordinators") + (following == "in"):
            plain.append(word)
        elif not among(word, "padding"):
            plain.append(token)
    if plain and not is_content(plain[0]) and not is_quote(plain[0]) and plain[0] != "I":
        plain[0] = plain[0].lower()
    return plain


def _renamed(tokens: list[str], titles: Sequence[list[str]]) -> list[str]:
    renamed, at = [], 0
    while at < len(tokens):
        length, token = 1, tokens[at]
        for title in titles:
            words = [word.lower() for word in tokens[at : at + len(title)]]
            # A hero called Blade or Will is not every blade, nor every "will".
            common = opens_noun(word_at(tokens, at - 1)) or (
                at and token.islower() and form_of(token)
            )
            if [*words[:-1], words[-1].removesuffix("'s")] == title and not common:
                length = len(title)
                token = "my" if words[-1] != title[-1] else _i_or_me(tokens, at, length)
                break
        renamed.append(token)
        at += length
    return renamed


def _i_or_me(tokens: Sequence[str], at: int, length: int = 1) -> str:
    before, after = word_at(tokens, at - 1), word_at(tokens, at + length)
    if among(before, "prepositions"):
        return "I" if among(before, "subordinators") and form_of(after) else "me"
    if not is_content(before) or is_adverb(before):
        return "I"
    verb_follows = form_of(after) not in (None, Form.ING)
    return "I" if verb_follows and not opens_object(after) else "me"


def _acts(sentences: list[list[str]], subject: str) -> bool:
    """Whether the subject does a stunt, unlike the "you" of "can you repeat that"."""
    return any(
        token == subject and among(word_at(tokens, at + 1), "action verbs")
        for tokens in sentences
        for at, token in enumerate(tokens)
        if form_of(word_at(tokens, at - 1)) is not Form.AUXILIARY
    )


def _from_second_person(tokens: list[str], at: int) -> str:
    word = tokens[at].lower()
    return _i_or_me(tokens, at) if word == "you" else _SECOND_PERSON.get(word, tokens[at])


def _from_third_person(tokens: list[str], pronouns: Pronouns) -> list[str]:
    """Only "she" is sure to be the hero; "he" and "they" may be foes once "him" or "them" is."""
    for at, token in enumerate(tokens):
        if token.lower() == pronouns.object and pronouns.subject != "she":
            break
        if token.lower() == pronouns.subject:
            if at and among(tokens[at - 1], "subordinators") and pronouns.subject != "she":
                continue
            tokens[at] = "I"
    return tokens
