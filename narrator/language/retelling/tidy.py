"""Takes the marks of the medium off a line: asterisks, asides, shorthand, ums and intentions."""

import re
from collections.abc import Callable
from itertools import groupby

from narrator.language.inflection import capitalised
from narrator.language.retelling.clauses import LONGEST_SENTENCE, MARKS, split
from narrator.language.retelling.grammar import (
    WORDS,
    Form,
    after_adverbs,
    among,
    form_of,
    is_adverb,
    lemma,
    opens_noun,
    phrase_at,
    word_at,
)
from narrator.language.retelling.shift import spelt_out
from narrator.user.safe_text import without_markdown
from rules.text import quotations

# Whatever is in brackets or between "OOC" and "IC:", and emoticons.
ASIDE = (
    r"\(\(.{,300}?\)\)|\([^()]*\)|\[[^\[\]]*\]|\|\|.*?\|\||(?i:\booc\b.{,300}?\bic:)|"
    r"(?<!\S)>?[:;=]['-]?[3DPpOo()|/](?!\S)|(?<!\S)(?:<3|\^_?\^|>_<)(?!\S)"
)
_BEFORE_A_VERB = ("i", "to", "and", "then", "am", "will", "would")
_MARKUP: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (ASIDE, " "),
    (r"(?i)(?:\booc\b|\bout of character:|(?<!\S)//).*", ""),
    (r"(?i)\bedit:[^.!?]*[.!?]?", ""),
    (r"(?<=\w) >(?=\w)", "\n"),
    (r"[*~\U0001f300-\U0001faff\u2600-\u27bf\ufe0f]|^/me\b", ""),
    (r"\s{2,}", lambda gap: "\n" if "\n" in gap[0] else " "),  # or the rest would be quadratic
    (r"\s*(?:(?<!-)-+>|→|=>)\s*", ", "),
    (r"\s+--?\s+", " – "),
    (r"\.{3,}", "…"),
    (r"\b(an?|the|to|of|with)… ", r"\1 "),
    (r"(?i)\bwhat I(?:['’]m going| want|['’]d like) to do is\b", "I"),
    (r"[^\S\n]+", " "),
    (r"\b(and|the), (?=\1 )", ""),
    (r"^ill\b", "I'll"),
    (r"\b(into|at|in|off|of|on) there (?=[a-z]{3,}s\b)", r"\1 their "),
    (r"\bw/o\b", "without"),
    (r"\bw/\s*", "with "),
    (r"[^\S\n]+([.,!?])(?!\w)", r"\1"),
)


def without_markup(line: str) -> str:
    """Without emphasis, emoji and bracketed asides. Quotations keep every word."""
    line = re.sub(r"\*\s+\*(?=[a-z])", ", ", line)  # *leaps* *spins*
    line = re.sub(r"^(\*[^*]+\*) [a-z]+\W*$", r"\1", line)  # *kicks the crate* oops
    line = re.sub(r'(?<=[.!?]["”]) \*(?=[a-z])(?!as |and |s?he |they )', "\n*", line)
    line = without_markdown(re.sub(r"(?<=\w)\*(?=\s+\**[\"“A-Z])", ".*", line))
    quoted = [line[start:end] for start, end in quotations(line)]
    for number, each in enumerate(quoted):
        line = line.replace(each, f'"\0{number}"', 1)
    if line.isupper() and len(line.split()) > 2 and not line.endswith("!"):
        line = line.lower()
    for pattern, replacement in _MARKUP:
        line = re.sub(pattern, replacement, line)
    # `sentences` would not end one before a small letter.
    line = re.sub(r"(?<=\w\w\. )[a-z]", lambda letter: capitalised(letter[0]), line)
    for number, each in enumerate(quoted):
        line = line.replace(f'"\0{number}"', each.replace("*", ""), 1)
    return line.strip()


def plain_words(sentence: str) -> list[str]:
    """The words of a sentence, spelt out, with no fillers and no "I am going to".

    One that is too long to retell has none.
    """
    if len(typed := split(sentence)) > LONGEST_SENTENCE:
        return []
    words = spelt_out(_replaced(typed, "shorthand"))
    words = _replaced(_without_stammers(_without_fillers(words)), "roundabout")
    if (word_at(words, 0), word_at(words, 1)) == ("let", "me"):
        words[:2] = ["I"]
    return _without_intentions(words)


def _replaced(words: list[str], name: str) -> list[str]:
    told, at = [], 0
    while at < len(words):
        for length in (3, 2, 1):
            phrase = " ".join(words[at : at + length])
            if phrase.lower() in WORDS.pairs(name) and phrase not in ("U", "N", "W"):
                told += WORDS.pairs(name)[phrase.lower()].split()
                break
        else:
            told.append(words[at])
        at += length
    return told


def _without_stammers(words: list[str]) -> list[str]:
    """ "Punch punch punch" and "from from" say it once. "Had had" and "her her" are English."""
    runs = (list(run) for _, run in groupby(words, str.lower))
    return [word for run in runs for word in (run if among(run[0], "said twice") else run[:1])]


def _without_fillers(words: list[str]) -> list[str]:
    kept: list[str] = []
    at = 0
    while at < len(words):
        if length := _filler(words, at, kept):
            at += length
            if word_at(words, at) in MARKS and (not kept or kept[-1] in MARKS):
                at += 1
                goes_on = among(word_at(words, at), "prepositions")
                afresh = word_at(words, at) == "i" or phrase_at(words, at, "fillers")
                if (
                    kept
                    and not afresh
                    and (goes_on or _is_unfinished(word_at(kept, len(kept) - 2)))
                ):
                    kept.pop()  # "I, like, duck", "I land, I guess, on the roof"
        else:
            kept.append(words[at])
            at += 1
    while kept and (kept[-1] in MARKS or kept[-1] in ("and", "but", "or", "then", "-")):
        kept.pop()
    return kept


def _filler(words: list[str], at: int, kept: list[str]) -> int:
    """How many words from `at` on say nothing."""
    before = word_at(kept, len(kept) - 1)
    if among(words[at], "padding"):
        return 1
    if (length := phrase_at(words, at, "hedges")) and before in (*_BEFORE_A_VERB, "", ","):
        hedged = word_at(words, at + length)
        return length if before in ("i", "would") or form_of(hedged) or hedged == "i" else 0
    if not kept and word_at(words, at) in (*MARKS, *WORDS.entries("openers")):
        return 1
    if word_at(words, at) == "like" and before in ("i", "and"):
        return int(form_of(word_at(words, at + 1)) is Form.BASE)
    length = phrase_at(words, at, "fillers")
    following = word_at(words, at + length)
    if not length or (kept and before not in MARKS):
        return 0
    if kept:
        listed = length == 1 and among(words[at], "particles", "adjectives", "chiefly verbs")
        return length if following in ("", *MARKS) and (words[at] == "like" or not listed) else 0
    if among(words[at], "chiefly verbs") and length == 1 and len(words) == 1:
        return 0  # "wait"
    leads_in = following in ("", "i", "so", "but", *MARKS)
    return length if leads_in or phrase_at(words, at + length, "fillers") else 0


def _is_unfinished(word: str) -> bool:
    needs_more = among(word, "modals", "subordinators", "adjectives", "prepositions")
    return word in _BEFORE_A_VERB or opens_noun(word) or (needs_more and not is_adverb(word))


def _without_intentions(words: list[str]) -> list[str]:
    """ "I am going to leap" and "I am leaping" both give "I leap"."""
    kept: list[str] = []
    at, progressive = 0, False
    while at < len(words):
        before = next((word.lower() for word in reversed(kept) if not is_adverb(word)), "")
        own = before in ("i", "we") or (before in ("", "and", ",") and words[at].lower() == "going")
        opens = len(kept) < 2 or kept[-2] in MARKS or among(kept[-2], "coordinators")
        reported = not opens and any(among(word, "speech verbs", "cries", "vows") for word in kept)
        length = phrase_at(words, at, "intentions") if own and not reported else 0
        verb = word_at(words, after_adverbs(words, at + length))
        if (
            length
            and word_at(words, at + length) not in ("not", "never")
            and form_of(verb, guess=True) in (Form.BASE, Form.AUXILIARY)
            and verb not in ("not", "be")
        ):
            at += length
            continue
        word, verb = words[at], word_at(words, after_adverbs(words, at + 1))
        if (
            own
            and opens
            and word in ("am", "are")
            and form_of(verb) is Form.ING
            and words[at + 1] != "not"
        ):
            progressive = True
        elif progressive and form_of(word) is Form.ING and before in ("i", "we", "and"):
            kept.append(lemma(word))
        else:
            progressive &= not (form_of(word) is Form.ING and before == ",")
            kept.append(word)
        at += 1
    return kept
