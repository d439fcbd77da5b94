"""Makes a sentence of a terse order: "bonk flute guy with ladle", "knee to the groin"."""

from narrator.language.inflection import article
from narrator.language.retelling.clauses import MARKS
from narrator.language.retelling.grammar import (
    Form,
    after_adverbs,
    among,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
    is_name,
    is_person,
    is_plural,
    lemma,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from narrator.language.retelling.spelling import respelt


def with_subject(words: list[str], *, typed_small: bool) -> list[str]:
    """The words with "I" before them, if they start with a verb that has no subject.

    In a line that was not `typed_small`, a first word such as "Light" or "Flint" must be surer.
    """
    if blow := _blow(words):
        return [
            "I",
            "go",
            "in",
            "with",
            *([] if opens_noun(blow[0]) else [article(blow[0])]),
            *blow,
        ]
    at = after_adverbs(words, 0)
    if not _is_order(words, at, typed_small=typed_small):
        return words
    order = [word.lower() for word in words[: at + 1]] + words[at + 1 :]
    if form_of(order[at]) is Form.ING:
        return ["I", *order[:at], lemma(order[at]), *order[at + 1 :]]
    telegraphic = not any(opens_noun(word) and word != "my" for word in order)
    if telegraphic and form_of(order[at]) is not Form.THIRD:
        order = _with_articles(order, at)
    return ["I", *order]


def mended(words: list[str]) -> list[str]:
    """With a misspelt verb put right, and any comma or hyphen that a quick typist left out."""
    told: list[str] = []
    for at, word in enumerate(words):
        before, following = word_at(words, at - 1), word_at(words, at + 1)
        if before in ("i", "and") and (opens_object(following) or among(following, "particles")):
            word = respelt(word, as_verb=True)
        if word_at(words, at - 2) == "and" and _is_a_named_move(words[at - 1 : at + 2]):
            word = f"{told.pop()}-{word}".lower()
        if before == "and" and word.isupper() and is_chiefly_verb(word.lower()):
            word = word.lower()  # "and RUN" names nobody
        if before in ("go", "come") and _takes_an_object(words, at) and _is_second_verb(word):
            told.append("to")  # "I go help him"
        if _runs_on(words, at):
            told.append(",")
        follows = word_at(words, at - 2) in ("and", ",", "then") and opens_object(following)
        if (follows or word_at(words, at - 2) == "i") and _is_one_verb(words, at - 1):
            word = f"{told.pop()}-{word}"  # so that the second half takes the ending
        told.append(word)
    return told


def _blow(words: list[str]) -> list[str]:
    """The words, if they only name a blow and where it lands."""
    if len(words) == 2 and among(words[1], "blows") and not is_chiefly_verb(words[0].lower()):
        return [words[0].lower(), words[1]] if _is_nounlike(words[0]) else []  # "hurricane kick"
    to = words.index("to") if "to" in words[1:5] else 0
    named = to and among(words[to - 1], "blows", "striking parts")
    if not named or not opens_noun(word_at(words, to + 1)) or {"I", *MARKS} & {*words[:to]}:
        return []
    if any(map(opens_object, words[1:to])) or any(form_of(w) is Form.THIRD for w in words[to:]):
        return []
    return [words[0].lower(), *words[1:]]


def _is_order(words: list[str], at: int, *, typed_small: bool) -> bool:
    word, following = word_at(words, at), word_at(words, at + 1)
    if word in ("do", "have"):
        return opens_noun(following)
    if not is_content(word) or following in ("of", "as") or among(word, "participles"):
        return False
    match form_of(word, guess=typed_small and opens_object(following)):
        case Form.THIRD:  # *leaps the rail*
            sure = opens_object(following) or among(following, "particles")
            return typed_small and following != "like" and (sure or is_chiefly_verb(lemma(word)))
        case Form.ING:  # "swinging my sword"
            return following == "my" and {"I", "and", *MARKS}.isdisjoint(words)
        case Form.BASE:
            return _is_bare_order(words[at:], typed_small=typed_small)
    return typed_small and _is_one_verb(words, at)


def _is_bare_order(words: list[str], *, typed_small: bool) -> bool:
    word, following = word_at(words, 0), word_at(words, 1)
    if typed_small and any(map(is_name, words[1:2])) and not among(word, "adjectives"):
        return True  # "radio Tang"
    if opens_object(following) and (typed_small or not is_name(words[1])):
        return bool(form_of(word)) or not among(word, "adjectives", "particles")
    heap_of_words = len(words) > 4 and all(map(_is_nounlike, words[:5]))
    if heap_of_words or form_of(following) is Form.AUXILIARY:
        return False
    if not typed_small:
        has_subject = "I" in words or form_of(following) in (Form.PAST, Form.THIRD)
        return among(word, "action verbs", "handling") and not has_subject
    if following == "to" and form_of(word_at(words, 2)) is Form.BASE and not is_chiefly_verb(word):
        return False  # "time to go"
    if is_chiefly_verb(word) or phrase_at(words, 0, "verbs despite") or _is_one_verb(words, 0):
        return True
    if following in ("to", "at", "in", "on") and among(word, "things"):
        return among(word, "striking parts")  # not "gun to his head"
    directed = among(following, "prepositions", "particles") or is_plural(following)
    return (directed or is_person(following)) and not among(word, "adjectives")


def _is_one_verb(words: list[str], at: int) -> bool:
    """As "body slam" and "zip tie" are."""
    first, second = word_at(words, at), word_at(words, at + 1)
    if any(map(is_name, words[at + 1 : at + 2])):
        return False
    if among(first, "first halves") and among(second, "second halves"):
        return True
    if not _is_nounlike(first) or is_name(words[at]) or is_plural(first) or "'" in first:
        return False
    if among(first, "action verbs", "handling", "causatives", "only verbs", "adjectives"):
        return False
    has_object = opens_object(word_at(words, at + 2))
    if among(second, "action verbs") and not among(second, "things", "blows"):
        return has_object or not is_chiefly_verb(first)
    acts = form_of(second) is Form.BASE and not among(second, "particles", "adjectives")
    return acts and has_object and not is_chiefly_verb(first)


def _with_articles(words: list[str], verb: int) -> list[str]:
    """With "the" before each bare noun that follows the verb or a preposition."""
    told = []
    for at, word in enumerate(words):
        before = word_at(words, at - 1)
        governed = at == verb + 1 and not among(before, "commands", "speech verbs")
        governed = governed or (among(before, "prepositions") and before not in ("to", "of", "for"))
        end = at
        while governed and _is_nounlike(word_at(words, end)) and not is_name(words[end]):
            end += 1
        compound = at == verb + 1 and _is_one_verb(words, verb)
        subject = form_of(word_at(words, end)) is Form.AUXILIARY
        if end > at and not (compound or subject or is_plural(words[end - 1])):
            told += [] if among(words[end - 1], "adjectives", "bare nouns") else ["the"]
        told.append(word)
    return told


def _is_nounlike(word: str) -> bool:
    other = among(word, "particles") or is_adverb(word) or form_of(word) is Form.ING
    return is_content(word) and not other


def _is_a_named_move(words: list[str]) -> bool:
    """As in "Thorn Whip him"."""
    return all(map(is_name, words[:2])) and word_at(words, 2) in ("him", "them", "it")


def _takes_an_object(words: list[str], at: int) -> bool:
    return any(opens_object(word.lower()) or is_name(word) for word in words[at + 1 : at + 2])


def _is_second_verb(word: str) -> bool:
    return is_chiefly_verb(word) and not among(word, "particles", "prepositions", "adjectives")


def _runs_on(words: list[str], at: int) -> bool:
    """As before "grab" in "I jump off the balcony grab the banner"."""
    word, before = words[at], word_at(words, at - 1)
    if at < 3 or words[0] != "I" or not among(word, "action verbs", "handling"):
        return False
    after_noun = is_content(before) and opens_noun(words[at - 2]) and not is_plural(before)
    embedded = any(among(each, "causatives", "subordinators", "commands") for each in words[:at])
    described = among(before, "adjectives") or form_of(before) is Form.ING or among(word, "blows")
    return after_noun and opens_object(word_at(words, at + 1)) and not (embedded or described)
