"""Questions, fillers and talk about the game, told apart from the action."""

import re
from itertools import pairwise

from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    GAP,
    Form,
    among,
    form_of,
    holds,
    is_adverb,
    is_content,
    is_quote,
    opens_noun,
    phrase_at,
    word_at,
)
from narrator.language.retelling.segments import MARKS

_HEDGES = (["i", "think"], ["i", "guess"], ["i", "suppose"], ["i", "reckon"], ["i", "mean"])
_ASKED_OF = ("i", "you", "we", "he", "she", "they", "there")
_PROPOSAL = (
    r"(?i)(?:\w+,? ){0,2}?(?:(?:can|could|may) i|(?:how about|what if|is it \w+ if) i|i could) "
    r"(?!(?:\w+ )?(?:ask|be|get a|have|hear|know|roll|see|tell)\b)([^?]+)\?*"
)


def proposed(text: str) -> str:
    """The deed in "Can I swing off the banner?", for when the table has said yes."""
    found = re.fullmatch(_PROPOSAL, text.strip())
    return f"I {found[1]}" if found else ""


def without_fillers(tokens: list[str]) -> list[str]:
    """Drop "okay so", ", like," and "if I can", and a label such as "Close-up:"."""
    kept: list[str] = []
    at = _label(tokens)
    while at < len(tokens):
        length = phrase_at(tokens, at, "fillers")
        if length and _is_filler(tokens, at, length, kept):
            at += length
            if word_at(tokens, at) in MARKS:
                at += 1
                if kept[-2:] == ["I", ","]:
                    kept.pop()
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def without_question(tokens: list[str], stop: str) -> tuple[list[str], bool]:
    """What a sentence states before it turns to asking, and whether it asks."""
    for at in range(len(tokens)):
        opens = at == 0 or tokens[at - 1] in (*MARKS, "and", "but", "so", "or")
        if opens and _asks(tokens, at, marked="?" in stop):
            return (tokens[:at] if at > 2 else []), True
    return tokens, "?" in stop


def prune(clauses: list[Clause]) -> None:
    """Drop each clause that is about the game or that cannot be put into words."""
    for at, clause in enumerate(clauses):
        beside = clauses[max(at - 1, 0) : at + 2]
        quoted = any(is_quote("".join(other.words[-1:])) for other in beside)
        completed = (
            quoted
            or any(  # by a quotation, or by the end of "go to where he stands"
                later.role is Role.SUBORDINATE and "," not in later.link
                for later in clauses[at + 1 : at + 2]
            )
        )
        sound_effect = clause.verb == "go" and word_at(clause.rest, 0) == GAP
        _trim(clause)
        broken = clause.role is not Role.PHRASE and not clause.verb
        if sound_effect or broken or (_dangles(clause) and not completed) or _is_table_talk(clause):
            clause.dropped = True
    if clauses and holds(clauses[0].words, "camera talk"):
        for clause in clauses:  # the rest of a shot list is no deed of the hero's
            clause.dropped |= clause.implied
    if any(holds(clause.words, "table talk") for clause in clauses):
        for clause in clauses:  # "I rolled well, I drove here": beside rules talk, only deeds stay
            clause.dropped |= clause.role is Role.MAIN and not is_deed(clause)
            clause.dropped |= clause.form is Form.PAST


def is_deed(clause: Clause) -> bool:
    """Whether somebody does something here, rather than is, has or knows something."""
    stative = clause.form is Form.AUXILIARY and clause.verb not in ("do", "does")
    return clause.role is Role.MAIN and not (
        clause.gone or stative or among(clause.verb, "statives")
    )


def _label(tokens: list[str]) -> int:
    if ":" not in tokens[:4]:
        return 0
    colon = tokens.index(":")
    speaks = "I" in tokens[:colon] or is_quote(word_at(tokens, colon + 1))
    shot_list = holds(tokens[:colon], "camera talk") and form_of(word_at(tokens, colon + 1))
    return 0 if speaks or shot_list else colon + 1


def _is_filler(tokens: list[str], at: int, length: int, kept: list[str]) -> bool:
    words, following = (
        [word.lower() for word in tokens[at : at + length]],
        word_at(tokens, at + length),
    )
    set_off = following in ("", *MARKS)
    if not kept and following == "but":  # "not sure if this works but"
        return length > 1
    if words[0] == "if" or words[-1] in ("turn", "round", "action"):
        return set_off or following == "i"
    if words[0] in ("wait", "look", "listen") and (
        following == "then" or word_at(tokens, at + 2) in ("then", "and")
    ):
        return False  # "wait, then strike"
    if kept and kept[-1] not in MARKS:
        return words in _HEDGES[1:3] and set_off
    if kept:
        return (
            set_off
            and words[0] not in ("look", "listen", "wait", "cool")
            and "left" not in kept[-3:]
        ) or (not following or (words in _HEDGES and following == "i"))
    leads_in = following in ("i", "then", "now", "let", "does", "did", "can") or bool(
        phrase_at(tokens, at + length, "fillers") or phrase_at(tokens, at + length, "wonderings")
    )
    return (
        set_off or leads_in or words[0] in ("ok", "okay", "alright", "so", "oh", "yeah", "anyway")
    )


def _asks(tokens: list[str], at: int, *, marked: bool) -> bool:
    first, second = word_at(tokens, at), word_at(tokens, at + 1)
    if phrase_at(tokens, at, "wonderings"):
        return at == 0 or marked
    if among(first, "question words"):
        if first in ("which", "who") and at:
            return False
        inverted = any(form_of(word) is Form.AUXILIARY for word in tokens[at + 1 : at + 3])
        if first in ("when", "where"):
            return form_of(second) is Form.AUXILIARY
        return (at == 0 and marked) or (inverted and second != "i")
    if form_of(first) is not Form.AUXILIARY:
        return False
    if second in _ASKED_OF:
        return True
    imperative = first in ("do", "have", "does", "did", "don't") and second in (
        "a",
        "an",
        "my",
        "at",
    )
    thing = opens_noun(second) or among(second, "subject pronouns") or second.startswith("any")
    return not imperative and (marked or (thing and at == 0 and first not in ("do", "have")))


def _trim(clause: Clause) -> None:
    rest = [word for word in clause.rest if word != GAP]
    if "my" in rest and "skill" in rest[1:] and is_content(rest[rest.index("skill") - 1]):
        rest.remove("skill")  # "with my Drunken Fist skill"
    if clause.hero and rest[:1] == ["like"] and any(map(is_quote, rest[1:3])):
        clause.verb, clause.form, rest = "say", Form.BASE, rest[1:]
    if clause.hero and holds([clause.verb, *rest], "table talk"):
        rest = _without_rules(clause, rest)
    while rest and (rest[-1] in MARKS or among(rest[-1], "coordinators")):
        rest.pop()
    clause.rest = rest


def _without_rules(clause: Clause, rest: list[str]) -> list[str]:
    """Save the deed in "I roll three dice to kick him" and "I kick him for a bonus die"."""
    for at, word in enumerate(rest[:12]):
        deed = word == "to" and form_of(word_at(rest, at + 1)) is Form.BASE
        if deed and clause.verb in ("roll", "spend", "use") and len(rest) > at + 2:
            clause.verb = clause.typed = "try"
            return rest[at:]
    for at in range(len(rest) - 1, max(0, len(rest) - 8), -1):
        if rest[at] in ("for", "with", "using") and holds(rest[at:], "table talk"):
            return rest[:at]
    return rest


def _dangles(clause: Clause) -> bool:
    last = word_at(clause.words, len(clause.words) - 1)
    if clause.role is Role.MAIN and not clause.rest:
        return clause.form is Form.AUXILIARY or clause.verb in ("want", "use", "say", "take", "get")
    unfinished = last in ("", "the", "a", "an", "my", "their", "your")
    return unfinished or (clause.role is Role.MAIN and last in ("to", "of", "into", "at"))


def _is_table_talk(clause: Clause) -> bool:
    words = [word.lower() for word in clause.words]
    if holds(words, "table talk") or holds(words, "camera talk") or "=" in words:
        return True
    if any(word in ("you", "your", "yours", "yourself") for word in words):
        return True
    if any(a.isdigit() and among(b, "meters") for a, b in pairwise(words)):
        return True
    if clause.hero and clause.typed == "was" and clause.rest[:2] == ["going", "to"]:
        return True  # a plan given up
    if clause.verb == "roll" and clause.rest and _is_die_roll(clause):
        return True
    if clause.hero:
        musing = clause.verb in ("think", "guess", "love", "mean", "wonder", "forget", "suppose")
        return musing or (clause.verb in ("want", "know", "hope") and clause.role is Role.MAIN)
    remark = words[0] in ("that", "this", "which", "it") and len(clause.subject) == 1
    copula = clause.verb in ("is", "was", "isn't", "should", "would", "work", "count")
    return remark and copula and (clause.role is Role.MAIN or "," in clause.link)


def _is_die_roll(clause: Clause) -> bool:
    """As in "I roll 3" or "I roll Kung Fu", and not "I roll under the cart"."""
    first = clause.rest[0]
    named = is_content(first) and first[0].isupper() and not is_adverb(first)
    return named or clause.rest == ["it"] or any(word[0].isdigit() for word in clause.rest[:2])
