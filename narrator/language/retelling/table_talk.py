"""Tells questions and talk about the game from what happens in the story."""

import re
from itertools import pairwise

from narrator.language.inflection import singular
from narrator.language.retelling.clauses import MARKS, Clause, parse, split
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    holds,
    is_content,
    is_name,
    is_number,
    lemma,
    opens_noun,
    phrase_at,
    word_at,
)

YOU = frozenset(("you", "your", "yours", "yourself", "you're", "you'll", "you've", "ur"))
_ASKED_OF = ("i", "you", "we", "he", "she", "they", "there")
_PROPOSAL = (
    r'(?i)(?:(?P<lead>[^?"]{1,80}), (?=[^?]*\?))?(?:\w+,? ){0,2}?'
    r"(?:(?:can|could|may) i|(?:how about|what if|is it \w+ if) i|i could"
    r"|(?:would i be|am i) (?:able|allowed) to|(?:is it|would it be) possible to) "
    r"(?!(?:\w+ )?(?:ask|be|get a|have|hear|know|roll (?!under|behind|over)|see|tell)\b)"
    r"(?P<deed>[^?]+)\?*"
)


def proposed(text: str) -> str:
    """The deed in "Can I swing off the banner?", as "I swing off the banner"; else ""."""
    found = re.fullmatch(_PROPOSAL, text.strip())
    if not found or any(map(is_deed, parse(split(found["lead"] or "")))):
        return ""
    return f"I {found['deed']}"


def without_question(words: list[str], stop: str) -> tuple[list[str], bool]:
    """What a sentence states before it turns to asking, and whether it asks."""
    for at in range(len(words)):
        opens = at == 0 or words[at - 1] in (*MARKS, "and", "but", "so", "or", "like")
        if opens and _asks(words, at, marked="?" in stop):
            return (words[: at - 1] if at > 2 else []), True
    if "?" in stop and word_at(words, len(words) - 2) == "," and among(words[-1], "tags"):
        return words[:-2], True
    return words, "?" in stop


def is_table_talk(words: list[str]) -> bool:
    """Whether the words speak of dice, rules or the evening."""
    scored = any(
        is_number(a) and (among(b, "meters") or (a.isdigit() and not is_content(b) and len(a) < 3))
        for a, b in pairwise([*words, ""])
    ) or (word_at(words, len(words) - 2) == "at" and is_number(words[-1]))
    rolled = any(a.lower() == "roll" and (is_name(b) or b.isdigit()) for a, b in pairwise(words))
    formula = any(re.search(r"=|^[+@!/]\w|^\d*d\d+|://", word) for word in words if word[0] != '"')
    spent = "spend" in map(lemma, words) and "point" in map(singular, words)
    return scored or rolled or spent or formula or holds(words, "table talk")


def is_deed(clause: Clause) -> bool:
    """Whether somebody does something here, rather than is, has or knows something."""
    verb = as_verb(clause.verb, guess=True) if clause.is_main else None
    if not verb or among(verb[0], "statives"):
        return False
    return verb[1] is not Form.AUXILIARY or verb[0] in ("do", "does")


def without_rules(clause: Clause) -> None:
    """Save the deed in "I kick him for a bonus die" and "I spend a chi to kick him"."""
    rest = clause.rest
    for at, word in enumerate(rest):
        deed = word == "to" and form_of(word_at(rest, at + 1)) is Form.BASE and rest[at + 2 :]
        if deed and clause.verb in ("roll", "spend", "use") and is_table_talk(rest[:at]):
            clause.verb, clause.rest = rest[at + 1], rest[at + 2 :]
            return
    for at in reversed(range(len(rest))):
        if rest[at] in ("for", "with", "using") and is_table_talk(rest[at:]):
            del rest[at:]
            return


def is_aside(clause: Clause) -> bool:
    """Whether the player is talking to the table here, and not telling the story."""
    words = [word.lower() for word in clause.words]
    if is_table_talk(clause.words) or not YOU.isdisjoint(words):
        return True
    if clause.doer in ("i", "we"):
        verb = word_at(clause.rest, 0) if clause.verb in ("don't", "do") else clause.verb
        given_up = clause.verb == "was" and clause.rest[:2] == ["going", "to"]
        supposed = among(clause.verb, "suppositions")
        muses = among(verb, "musings") and clause.is_main and clause.rest[:1] != ["about"]
        feels = verb == "feel" and clause.rest[:1] == ["like"]
        return given_up or supposed or muses or feels
    remark = word_at(words, 0) in ("that", "this") and form_of(word_at(words, 1))
    return word_at(words, 0) == "that's" or (remark is Form.AUXILIARY and "," in clause.link)


def _asks(words: list[str], at: int, *, marked: bool) -> bool:
    first, second = word_at(words, at), word_at(words, at + 1)
    if re.fullmatch("(?:what|where|how)'?s", first):
        return True
    if phrase_at(words, at, "wonderings"):
        return at == 0 or marked
    if first in ("when", "where"):
        return form_of(second) is Form.AUXILIARY
    if among(first, "question words"):
        relative = at > 0 and first in ("which", "who")
        inverted = any(form_of(word) is Form.AUXILIARY for word in words[at + 1 : at + 3])
        return not relative and ((at == 0 and marked) or (inverted and second != "i"))
    if form_of(first) is not Form.AUXILIARY:
        return False
    if second in _ASKED_OF:
        return True
    if first in ("do", "have", "don't"):  # "do a backflip"
        return marked and second not in ("a", "an", "my")
    thing = opens_noun(second) or among(second, "subject pronouns") or second.startswith("any")
    return marked or (thing and at == 0)
