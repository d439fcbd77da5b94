"""What kind of word a token is, as far as the word alone can say."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

from narrator.language.inflection import NOUNS, number_values, singular, third_person
from narrator.language.wordlists import WordLists

WORDS = WordLists(*(Path(__file__).parent / "data").glob("*.txt"))
listing, pairs = WORDS.listing, WORDS.pairs


class Form(Enum):
    """How a verb is inflected: kick, kicks, kicked, kicking; or it is "is", "can" or the like."""

    BASE = auto()
    THIRD = auto()
    PAST = auto()
    ING = auto()
    AUXILIARY = auto()


def among(token: str, *lists: str) -> bool:
    """Whether the word, in any case, is in one of the named lists."""
    word = token.lower()
    for name in lists:  # noqa: SIM110 (the hottest loop here, and twice as quick as any())
        if word in listing(name):
            return True
    return False


def phrase_at(tokens: Sequence[str], at: int, name: str) -> int:
    """The length of the longest phrase of a list that starts at `at`, or 0."""
    for phrase in _phrases(name).get(word_at(tokens, at), ()):
        if [token.lower() for token in tokens[at : at + len(phrase)]] == phrase:
            return len(phrase)
    return 0


def holds(tokens: Sequence[str], name: str) -> bool:
    """Whether a word or phrase of the named list occurs in the tokens."""
    starts = _phrases(name)
    return any(phrase_at(tokens, at, name) for at, t in enumerate(tokens) if t.lower() in starts)


def word_at(tokens: Sequence[str], at: int) -> str:
    """The token there in lower case; "" if there is none."""
    return tokens[at].lower() if 0 <= at < len(tokens) else ""


def after_adverbs(tokens: Sequence[str], at: int) -> int:
    """Where a verb would stand, from `at` on."""
    while at < len(tokens) - 1 and (is_adverb(tokens[at]) or tokens[at] == "very"):
        at += 1
    return at


def is_quote(token: str) -> bool:
    """Whether it is a whole quotation, marks included."""
    return len(token) > 2 and token[0] in "\"“„«「『'‘" and not token[-1].isalnum()


def is_name(token: str) -> bool:
    """Whether it is a word with a capital, other than a small one such as "I" or "The"."""
    return token[:1].isupper() and is_content(token)


def is_number(token: str) -> bool:
    return token.isdigit() or token.lower() in number_values()


def is_adverb(token: str) -> bool:
    """Whether it can stand between a subject and its verb."""
    return among(token, "adverbs") or (token.endswith("ly") and not among(token, "not adverbs"))


def is_possessive(token: str) -> bool:
    contracted = among(token[:-2], "subject pronouns", "relatives", "question words")
    return token.endswith(("'s", "s'")) and not (is_quote(token) or contracted)


def opens_noun(token: str) -> bool:
    """Whether it is "the", "my", "Wu's" or the like."""
    return among(token, "determiners") or is_possessive(token)


@lru_cache(maxsize=4096)
def opens_object(token: str) -> bool:
    """Whether it starts what a verb is done to: "the", "him", "three"."""
    return opens_noun(token) or among(token, "object pronouns") or is_number(token)


@lru_cache(maxsize=4096)
def is_content(token: str) -> bool:
    """Whether it could be a noun, a verb or an adjective."""
    return token[:1].isalpha() and token.lower() not in _small_words() and not is_number(token)


def is_verb(word: str) -> bool:
    return among(word, "action verbs", "chiefly verbs", "sometimes verbs")


def is_chiefly_verb(word: str) -> bool:
    """Whether this dictionary form is more often a verb than a noun."""
    last = word.rpartition("-")[2]
    return among(last, "action verbs", "chiefly verbs") and not among(word, "things")


@lru_cache(maxsize=4096)
def is_person(token: str) -> bool:
    """Whether it is a noun for one or more people or beasts."""
    return among(token, "foes") or among(singular(token), "foes", "people")


@lru_cache(maxsize=4096)
def is_plural(token: str) -> bool:
    """Whether a verb after this noun or pronoun agrees as for many."""
    word = token.lower()
    if among(word, "plural words") or is_number(word):
        return word not in ("one", "1")
    return is_content(word) and word not in NOUNS.pairs("collectives") and singular(word) != word


@lru_cache(maxsize=4096)
def as_verb(token: str, *, guess: bool = False) -> tuple[str, Form] | None:
    """The dictionary form and inflection of a verb. With `guess`, an unknown word is one too."""
    word = token.lower()
    if word in pairs("auxiliaries") or among(word, "modals"):
        return word, Form.AUXILIARY
    if not is_content(word) or word.endswith(("'s", "s'")):
        return None
    front, hyphen, last = word.rpartition("-")
    if hyphen and not is_verb(word) and (verb := as_verb(last, guess=guess)):
        return front + hyphen + verb[0], verb[1]
    if word in pairs("irregular pasts") and not among(word, "doubtful pasts"):
        return pairs("irregular pasts")[word], Form.PAST
    stems, form = _stems(word)
    for names in (("action verbs", "chiefly verbs"), ("sometimes verbs",)):
        if stem := next((stem for stem in stems if among(stem, *names)), None):
            return stem, form
    if is_verb(word):
        return word, Form.BASE
    if guess and word.isascii() and not is_adverb(word):
        return (stems[0], form) if stems else (word, Form.BASE)
    return None


def form_of(token: str, *, guess: bool = False) -> Form | None:
    """How it is inflected, if it can be a verb."""
    verb = as_verb(token, guess=guess)
    return verb[1] if verb else None


def lemma(token: str) -> str:
    """The dictionary form of a verb; any other word as it is."""
    verb = as_verb(token)
    return verb[0] if verb else token


def present(verb: str, *, plural: bool) -> str:
    """The present tense of a dictionary form or an auxiliary."""
    if forms := pairs("auxiliaries").get("is" if verb == "be" else verb):
        return forms.split(",")[plural]
    return verb if plural or among(verb, "modals") else third_person(verb)


def _stems(word: str) -> tuple[list[str], Form]:
    """What a word could be an inflection of, likeliest first."""
    if word.endswith("s") and not word.endswith(("ss", "us")):
        stems = [word[:-1], word[:-2], word[:-3] + "y"]
        return [stem for stem in stems if third_person(stem) == word], Form.THIRD
    ending = next((end for end in ("ed", "ing") if word.endswith(end)), "")
    stem = word.removesuffix(ending)
    if not ending or len(stem) < 2 or among(word, "not participles"):
        return [], Form.BASE
    form = Form.PAST if ending == "ed" else Form.ING
    if stem[-1] == stem[-2]:
        return ([stem, stem[:-1]] if stem[-1] in "lsfz" else [stem[:-1], stem]), form
    if stem[-1] == "i" and ending == "ed":
        return [stem[:-1] + "y", stem + "e", stem], form
    if len(stem) == 2 and stem[-1] == "y":
        return [stem + "e" if ending == "ed" or stem == "ey" else stem[0] + "ie"], form
    # "Hoped" has lost an e, since "hop" would have doubled its p.
    short = stem[-1] not in "aeiouwxy" and stem[-2] in "aeiou" and stem[-3:-2] not in tuple("aeio")
    return ([stem + "e", stem] if short or stem.endswith("th") else [stem, stem + "e"]), form


@cache
def _phrases(name: str) -> dict[str, list[list[str]]]:
    by_first_word: dict[str, list[list[str]]] = {}
    for phrase in sorted(listing(name), key=len, reverse=True):
        by_first_word.setdefault(phrase.split()[0], []).append(phrase.split())
    return by_first_word


@cache
def _small_words() -> frozenset[str]:
    names = ("determiners", "object pronouns", "subject pronouns", "prepositions", "coordinators")
    lists = map(listing, (*names, "subordinators", "relatives", "modals", "question words"))
    return frozenset({"i", "not", "than", *pairs("auxiliaries")}.union(*lists))
