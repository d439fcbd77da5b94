"""A name for the "him" or "them" that a player points at without saying who."""

from narrator.language.inflection import plural, singular
from narrator.language.retelling.clauses import Clause
from narrator.language.retelling.grammar import among, is_content, is_person, is_plural, word_at


def anchor(foes: str, clauses: list[Clause], taken: str) -> None:
    """Name the first foe that is mentioned, unless the player did or it could be someone else.

    `taken` is a possessive that may mean the hero.
    """
    things = False  # whether "them" could be chopsticks
    for clause in clauses:
        for words in (clause.subject, clause.rest):
            for at, word in enumerate(words):
                if word.lower() == taken:
                    continue
                length, name = _name(foes, words, at, things=things)
                if length:
                    words[at : at + length] = [name]
                    clause.plural &= words is clause.rest or word.lower() == "they"
                    return
                named = word[0].isupper() and is_content(word)
                if (
                    named
                    or word in ("him", "he", "his", "her")
                    or (word in ("one", "ones") and "the" in words[max(at - 3, 0) : at])
                    or (is_content(word) and is_person(word))
                ):
                    return
                things = things or (is_content(word) and is_plural(word))


def _name(foes: str, words: list[str], at: int, *, things: bool) -> tuple[int, str]:
    word, following = word_at(words, at), word_at(words, at + 1)
    one = singular(foes)
    many = foes.removeprefix("the ").removeprefix("The ")
    if plural(one) != many and one == many:  # a single foe: "Master Wu", "the ogre"
        whole = foes if foes[0].isupper() or foes != many else f"the {foes}"
        return (1, whole + "'s" * (word == "his")) if word in ("him", "he", "his") else (0, "")
    if word in ("him", "he"):
        return 1, f"the nearest {one}"
    if word == "his" and not any(among(part, "noun phrase links") for part in one.split()):
        return 1, f"the nearest {one}'s"
    if word == "the" and among(following, "vague foes") and not is_content(word_at(words, at + 2)):
        described = word_at(words, at + 2) in ("with", "in", "on", "by", "at", "behind", "near")
        return 2, f"the {one}" if described else f"the nearest {one}"
    if word == "their" and among(following.removesuffix("s"), "things") and following[-1] == "s":
        simple = plural(one).endswith("s") and plural(one).startswith(one[:-1])
        return (1, f"the {plural(one)}'") if simple else (0, "")
    if word in ("them", "they") and not things and following not in ("both", "all"):
        return 1, f"the {plural(one)}"
    return 0, ""
