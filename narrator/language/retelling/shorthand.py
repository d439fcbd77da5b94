"""Slips and shorthand in a sentence's tokens, made into the plain English that the parser reads."""

from string import ascii_lowercase

from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_chiefly_verb,
    is_content,
    is_person,
    is_plural,
    opens_noun,
    opens_object,
    word_at,
)

_BEFORE_A_VERB = ("", "i", "and", "then", ",", "to", "will")
_LONGEST_BLOW = 4  # words, as in "flying spinning back kick"


def mended(tokens: list[str]) -> list[str]:
    """Without stammers, slips of the finger, or the "like" of "I like grab him"."""
    kept: list[str] = []
    for at, token in enumerate(tokens):
        before, following = word_at(kept, len(kept) - 1), word_at(tokens, at + 1)
        if token == "like" and before in _BEFORE_A_VERB and _is_deed(tokens, at + 1):
            continue
        if token == "there" and is_plural(following) and among(following[:-1], "things"):
            token = "their"
        elif before in _BEFORE_A_VERB and token.islower() and token.isalpha():
            token = _respelt(token, before, following)
        kept.append(token)
        _unstammer(kept)
    if word_at(kept, 0) == "me" and word_at(kept, 1) == "and" and len(kept) > 3:
        end = 3 + opens_noun(kept[2])
        kept[:end] = [*kept[2:end], "and", "I"]
    return kept


def with_blow_struck(tokens: list[str]) -> list[str]:
    """A move that is only named, as "flying kick to the jaw" is, given someone to make it."""
    start = int(word_at(tokens, 0) in ("a", "an", "another"))
    for at in range(start, min(len(tokens), start + _LONGEST_BLOW)):
        word, following = word_at(tokens, at), word_at(tokens, at + 1)
        aimed = following == "to" and opens_noun(word_at(tokens, at + 2))
        if among(word, "blows") or (aimed and among(word, "striking parts")):
            if aimed or (at and following in ("", ",")):
                name = [tokens[0].lower(), *tokens[1:]]
                article = [] if start else ["an" if name[0][0] in "aeiou" else "a"]
                return ["I", "go", "in", "with", *article, *name]
        elif not is_content(word) or (form_of(word) is Form.BASE and _is_order(word)):
            break
    return tokens


def _is_order(word: str) -> bool:
    """Whether a word before a blow is a deed of its own, as in "dodge kick"."""
    return is_chiefly_verb(word) and not among(word, "first halves", "adjectives")


def _is_deed(tokens: list[str], at: int) -> bool:
    word, following = word_at(tokens, at), word_at(tokens, at + 1)
    directed = among(following, "prepositions", "particles") and is_chiefly_verb(word)
    return form_of(word) is Form.BASE and (opens_object(following) or directed)


def _respelt(word: str, before: str, following: str) -> str:
    """The common verb that a word was meant for, if it is no word and stands where a verb would."""
    fits = before == "i" or opens_object(following) or among(following, "particles")
    known = form_of(word) or is_person(word) or among(word, "adjectives", "adverbs", "things")
    if known or not fits or len(word) < 4 or not is_content(word) or word.endswith("ly"):
        return word
    cuts = [(word[:at], word[at:]) for at in range(1, len(word))]
    swapped = [a + b[1] + b[0] + b[2:] for a, b in cuts if b[1:]]
    # Only a verb can follow "I", so there a letter too few or too many is worth a guess.
    others = [a + letter + b for a, b in cuts for letter in ascii_lowercase]
    others += [a + b[1:] for a, b in cuts]
    guesses = swapped + others * (before == "i" or opens_object(following))
    return next((guess for guess in guesses if among(guess, "action verbs", "handling")), word)


def _unstammer(kept: list[str]) -> None:
    """Take back the false start of "at the, at the" or "the the"."""
    if not opens_noun(kept[-1]) or kept[-1] in ("her", "that"):
        return
    for length in (1, 2, 3):
        for gap in ([], [","]):
            if kept[-2 * length - len(gap) : -length] == [*kept[-length:], *gap]:
                del kept[-length - len(gap) :]
                return
