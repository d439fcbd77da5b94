"""Whatever a player calls the hero, turned into "I", so that the parser knows one voice only."""

from collections.abc import Iterable, Sequence

from narrator.language.pronouns import Pronouns
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_adverb,
    is_content,
    is_quote,
    opens_noun,
    opens_object,
    word_at,
)

_SECOND_PERSON = {"your": "my", "yours": "mine", "yourself": "myself"}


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


def _renamed(tokens: list[str], titles: Sequence[list[str]]) -> list[str]:
    renamed, at = [], 0
    while at < len(tokens):
        length, token = 1, tokens[at]
        for title in (each for each in titles if token.lower().startswith(each[0])):
            words = [word.lower() for word in tokens[at : at + len(title)]]
            # A hero called Blade or Will is not every blade, nor every "will".
            common = opens_noun(word_at(tokens, at - 1)) or (
                at and token.islower() and form_of(token)
            )
            if [*words[:-1], words[-1].removesuffix("'s")] == title and not common:
                length = len(title)
                token = "my" if words[-1] != title[-1] else _i_or_me(tokens, at, length)
                break
        if token == "my" != tokens[at].lower() and _is_progressive(tokens, at + length):
            renamed.append("I")
            token = "am"  # "Mei's going to"
        renamed.append(token)
        at += length
    return renamed


def _is_progressive(tokens: list[str], at: int) -> bool:
    word, following = word_at(tokens, at), word_at(tokens, at + 1)
    aimed = opens_object(following) or among(following, "prepositions", "particles")
    return form_of(word) is Form.ING and aimed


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
