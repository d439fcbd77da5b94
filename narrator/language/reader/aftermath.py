"""What the player said would come of the blow: where a foe is sent, or what comes down on them."""

import re
from typing import NamedTuple

from narrator.language import lexicon
from narrator.language.lexicon import entries
from narrator.language.reader.means import noun_at

_REACH = 9  # words from "kick" to "out the window"
_FALLS = r"(?:falls?|drops?|crash\w*|collapses?|topples?|lands?|comes?)"
_BROUGHT_DOWN = re.compile(
    r"\b(?:so|and|until|till) (?:that )?(?:it|they|the(?: \w+){1,2}) (?:\w+ )?"
    rf"{_FALLS}(?: \w+){{0,2}} on(?:to)? "
    r"|\b(?:bring|send|pull|topple|tip|push)\w* (?:the|a)(?: \w+){1,3} (?:down|over) on(?:to)? "
    r"|\b(?:toppl|tip|push)\w* it (?:down |over )?on(?:to)? "
    r"|\b(?:rope|chain|cable)s? (?:holding|that holds?|supporting)(?: up)? (?:the|a)(?: \w+){1,3}"
)


class Way(NamedTuple):
    words: str  # "off the balcony into the pond"
    goal: str  # "the pond"
    kind: str  # plunge, splashdown, crash, or nothing in particular


def way_sent(words: list[str]) -> Way | None:
    """As in "I kick him in the chest out the window"."""
    for verb in lexicon.find("propel", words):
        clause = _clause(words[verb.end : verb.end + _REACH + 6])
        moved = next((at for at in range(min(len(clause), 4)) if _is_foe(clause, at, words)), None)
        if moved is None or any(word in entries("preposition") for word in clause[:moved]):
            continue
        legs = [leg for at in range(moved + 1, len(clause)) if (leg := _leg(clause, at))]
        if legs:
            link, goal = legs[-1]
            kind = lexicon.kind_of("goal", goal)
            if kind != "splashdown" and link in ("into", "against", "onto", "through"):
                kind = "plunge" if (link, kind) == ("through", "plunge") else "crash"
            return Way(" ".join(map(" ".join, legs[-2:])), goal, kind)
    return None


def brought_down(words: list[str]) -> str:
    """The awning, in "I roll under the awning and cut the rope so it drops on them"."""
    text = " ".join(words)
    if not (found := _BROUGHT_DOWN.search(text)):
        return ""
    before = re.sub(rf"\b{_FALLS}\b", ",", text[: found.end()]).split()
    nouns = [noun_at(before, at + 1) for at, word in enumerate(before) if word in ("a", "the")]
    things = [" ".join(noun) for noun in nouns if noun and not _is_person(noun[-1])]
    heavy = [name for name in things if not lexicon.kind_of("fastening", name)]
    return heavy[-1] if heavy else "wreckage"


def _clause(words: list[str]) -> list[str]:
    ends = [at for at, word in enumerate(words) if word in (*entries("break"), "with", "so", "as")]
    return words[: min(ends, default=len(words))]


def _is_foe(clause: list[str], at: int, words: list[str]) -> bool:
    word = clause[at]
    if word == "it":  # "grab his head and slam it into the wall"
        return at == 0 and any(each.kind == "head" for each in lexicon.find("part", words))
    head = clause[at - 1 : at] != ["my"] and word in ("head", "face", "heads")
    return word in ("him", "them") or head or _is_person(word) or clause[at:] == ["her"]


def _is_person(word: str) -> bool:
    return bool(lexicon.kind_of("person", word))


def _leg(clause: list[str], at: int) -> tuple[str, str] | None:
    """One stage of the journey: "out of" and "the window"."""
    link, start = clause[at], at + 1 + (clause[at + 1 : at + 2] == ["of"])
    if link not in entries("path") or clause[start : start + 1] not in (["the"], ["a"]):
        return None
    noun = noun_at(clause, start + 1)
    if not noun or any(any(lexicon.find(group, noun)) for group in ("part", "person", "abstract")):
        return None
    return "out of" if link == "out" else link, " ".join(["the", *noun])
