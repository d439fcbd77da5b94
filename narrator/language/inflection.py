"""Inflection and other small carpentry on words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from narrator.language.wordlists import WordLists

NOUNS = WordLists(Path(__file__).parent / "data" / "nouns.txt")
entries, listing, pairs = NOUNS.entries, NOUNS.listing, NOUNS.pairs

_IRREGULAR_VERBS = {"be": "is", "am": "is", "are": "is", "have": "has", "were": "was"}
_MODALS = ("can", "cannot", "could", "may", "might", "must", "shall", "should", "will", "would")


def third_person(verb: str) -> str:
    """The form that follows "she". In a phrase such as "cut down", the first word changes."""
    head, space, rest = verb.partition(" ")
    word = head.lower()
    if not word or word in _MODALS:
        return verb
    if word in _IRREGULAR_VERBS:
        inflected = _IRREGULAR_VERBS[word]
    elif word.endswith(("go", "do", "echo", "veto")):
        inflected = word + "es"
    else:
        inflected = _with_s(word)
    return _cased_like(head, inflected) + space + rest


@lru_cache(maxsize=1024)
def plural(noun_phrase: str) -> str:
    """Many of them: "man in black" gives "men in black". A plural is left as it is."""
    before, head, after = _around_head(noun_phrase)
    word = head.lower()
    if not _inflects(word) or _one_of(word) != word:
        return noun_phrase
    if word in pairs("irregular plurals"):
        many = pairs("irregular plurals")[word]
    elif word.endswith("man") and word not in listing("not compounds of man"):
        many = word[:-3] + "men"
    else:
        many = _with_s(word)
    return before + _cased_like(head, many) + after


@lru_cache(maxsize=1024)
def singular(noun_phrase: str) -> str:
    """One of them, with no article or number: "the six men in black" gives "man in black"."""
    words = noun_phrase.split()
    first = re.split(r",| and | or ", " ".join(words))[0].split()
    if first and _one_of(first[-1].lower()) != first[-1].lower():
        words = first  # "bandits and their dogs"
    if "of" in words[1:-1] and words[words.index("of", 1) - 1].lower() in listing("groups"):
        words = words[words.index("of", 1) + 1 :]
    while len(words) > 1 and _counts(words[0], words[1]):
        del words[0]
    before, head, after = _around_head(" ".join(words))
    word = head.lower()
    if word in pairs("collectives"):
        return before + _cased_like(head, pairs("collectives")[word]) + after
    return before + _cased_like(head, _one_of(word)) + after


def article(phrase: str) -> str:
    """Just "a" or "an", by the sound that the phrase starts with."""
    found = re.search(r"[^\W_]+", unicodedata.normalize("NFKD", phrase.replace(",", "")))
    first = found.group() if found else ""
    word = first.lower()
    if digits := re.match(r"\d+", word):
        number = digits.group()
        vowel = number[0] == "8" or (number[:2] in ("11", "18") and len(number) % 3 == 2)
    elif _is_spelt_out(first):
        vowel = word[0] in "aefhilmnorsx"
    elif word.startswith((*listing("silent h"), *listing("vowel sounds"))):
        vowel = True
    else:
        vowel = word.startswith(tuple("aeiou")) and not (
            word == "one" or word.startswith(tuple(listing("consonant sounds")))
        )
    return "an" if vowel else "a"


def number_word(n: int) -> str:
    """In words from zero to one thousand, and in figures beyond."""
    if not 0 <= n <= 1000:
        return f"{n:,}"
    if n < 20:
        return entries("small numbers")[n]
    if n < 100:
        return entries("tens")[n // 10 - 2] + (f"-{number_word(n % 10)}" if n % 10 else "")
    if n < 1000:
        rest = f" and {number_word(n % 100)}" if n % 100 else ""
        return f"{number_word(n // 100)} hundred{rest}"
    return "one thousand"


@cache
def number_values() -> dict[str, int]:
    """The numbers that are written as one word."""
    return {number_word(n): n for n in range(100)}


def listed(items: Iterable[str], link: str = "and") -> str:
    """As in "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {link} {last}" if others else last


def capitalised(text: str) -> str:
    """With its first letter a capital, even behind a quotation mark, and the rest untouched."""
    for at, character in enumerate(text):
        if character.isalnum():
            return text[:at] + character.title() + text[at + 1 :]
    return text


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "sh", "ch")) and word not in listing("hard ch"):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def _inflects(word: str) -> bool:
    latin = unicodedata.name(word[-1:] or " ", "").startswith("LATIN")
    return latin and word not in listing("unchanging plurals") and word not in ("police", "undead")


@cache
def _irregular_singulars() -> dict[str, str]:
    return {form: one for one, many in pairs("irregular plurals").items() for form in (one, many)}


def _one_of(word: str) -> str:
    if word in _irregular_singulars():
        return _irregular_singulars()[word]
    if word.endswith("men") and word not in listing("not plurals in men"):
        return word[:-3] + "man"
    if word in listing("plurals in is or us") or word[:-1] in listing("singulars in ie or che"):
        return word[:-1]
    if word.endswith(("ss", "us", "is", "'s", "’s")) or word in listing("singulars in us or s"):
        return word
    if not _inflects(word):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes", "zzes", "tzes")) and not word.endswith("axes"):
        return word[:-2]
    return word.removesuffix("s")


def _around_head(phrase: str) -> tuple[str, str, str]:
    """Cut a noun phrase round the word that takes the plural."""
    words = list(re.finditer(r"[^\s,()-]+(?:-(?:by|on)\b)?", phrase))
    if not words:
        return phrase, "", ""
    head = words[0]
    for word in words[1:]:
        gap = phrase[head.end() : word.start()]
        # In "man-at-arms" the link ends the head; in "hole-in-the-wall bandit" it does not.
        inside_modifier = gap == "-" and " " in phrase[word.end() :]
        inside_modifier |= head.group().lower() in ("well", "heavily", "lightly", "smartly")
        if "(" in gap or (word.group() in listing("noun phrase links") and not inside_modifier):
            break
        head = word
    return phrase[: head.start()], head.group(), phrase[head.end() :]


def _counts(word: str, following: str) -> bool:
    if word.lower() in number_values():
        return word.islower() or following.islower()  # "Five Venoms assassins" is a name
    return word.isdigit() or word.lower() in listing("counting words")


def _is_spelt_out(word: str) -> bool:
    """Whether it is said letter by letter, as "FBI" is and "SWAT" is not."""
    if not (word.isascii() and word[:1].isalpha()):
        return False
    if len(word) == 1 or word[1].isdigit():
        return True
    return word.isupper() and (len(word) <= 3 or not set(word) & set("AEIOUY"))


def _cased_like(model: str, word: str) -> str:
    """`word`, keeping the capitals of the letters that it shares with `model`."""
    if model.isupper() and len(model) > 3:
        return word.upper()
    shared = 0
    while shared < min(len(model), len(word)) and model[shared].lower() == word[shared]:
        shared += 1
    cased = model[:shared] + word[shared:]
    return capitalised(cased) if model[:1].isupper() else cased
