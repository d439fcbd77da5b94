"""The hero and the foes, where a description names them."""

import re
from itertools import pairwise, takewhile
from pathlib import Path

from narrator.language import lexicon
from narrator.language.inflection import plural, singular
from narrator.language.lexicon import entries
from narrator.language.retelling.grammar import is_content, is_number, is_person
from narrator.language.wordlists import WordLists
from narrator.library.studio.reading import words as studio
from rules.content import Pronoun
from rules.reading import Reading
from rules.text import tokens, without_dialogue, words

_LISTS = WordLists(Path(__file__).with_name("names.txt"))
_AN_ATTACK = Reading()
_OPENING_CLAUSES = 3
_LONGEST_NAME = 4  # words
_A_VERB_OR_ADVERB = re.compile(r"[a-z-]+(?:s|ed|ly)")
_OWNS = re.compile(r"['’]s$")
_A_MANNER = re.compile(r"\w{4,}ing|\w{5,}ly")  # "Spinning", "Suddenly"


def hero_in(text: str) -> str | None:
    """The name that opens a third-person sentence: "Arika leaps", "Iron Fist Weng spins"."""
    if _in_first_person(text):
        return None
    told = tokens(without_dialogue(text))
    starts = [0, *(at for at, token in enumerate(told, 1) if token.text in ".!?,")]
    for start in starts[:_OPENING_CLAUSES]:
        clause = takewhile(lambda word: word not in ".!?,", (each.text for each in told[start:]))
        opening = [word for word in clause if word[0].isalpha()][: _LONGEST_NAME + 1]
        name = list(takewhile(lambda word: not word[0].islower(), opening))
        if not (0 < len(name) < len(opening) and _is_name(name[0])):
            continue
        whole, following = " ".join(name), opening[len(name)]
        if _acts(following) and not _OWNS.search(whole):
            return whole
        if not start and _OWNS.search(whole) and lexicon.kind_of("weapon", following):
            return _OWNS.sub("", whole)  # "Zhao's spear punches through him"
    return None


def pronouns_in(text: str, reading: Reading) -> Pronoun | None:
    """The hero's, if the text shows them. A pronoun is as often the foe's, so few count."""
    if _in_first_person(text):
        return None
    told = [".", *words(without_dialogue(text), marks=".,;!?"), "."]
    means = words(reading.means)[:1]
    for (before, word), after in zip(pairwise(told), told[2:], strict=False):
        wields = before in _LISTS.listing("wields") or after in means
        owns = after.isalpha() and after not in _LISTS.listing("after an object")
        acts = before == "." or not reading.target
        if word == "herself" or (word == "she" and acts) or (word == "her" and owns):
            return "she"
        if word == "himself" or (word == "he" and acts) or (word == "his" and wields):
            return "he"
    return None


def pronouns_by_title(name: str) -> Pronoun | None:
    """Those of "Sister Ping" or "Lord Zhao". A name alone says nothing, so "He Lin" has none."""
    title, _, rest = name.partition(" ")
    return studio.pronouns_in([title]) if rest and studio.is_a(title, "honorifics") else None


def foes_in(text: str, reading: Reading = _AN_ATTACK) -> str | None:
    """The kind of foe that the text names, in the plural; None if it names none.

    One punk who is attacked stands for many. One guard who is bandaged or bribed does not.
    """
    told = ["", *words(without_dialogue(text)), ""]
    if told[1] == "the" and told[3:] and _acts(told[3]) and not _in_first_person(text):
        del told[1:3]  # "The monk breathes fire" is about the hero
    # Whoever owns "a bandit's ankle" is a foe, but "The monk's fist" opens on the hero.
    told[3:] = (_OWNS.sub("", word) for word in told[3:])
    props = {*words(f"{reading.means} {reading.thing} {reading.scenery}")}
    for (before, word), after in zip(pairwise(told), told[2:], strict=False):
        noun = singular(word)
        # "My ninja rope" is gear, "the tiger cage" is a prop, and one archer is not an army.
        is_else = before in _LISTS.listing("owners") or after in _LISTS.listing("named after foes")
        is_alone = noun == word and (reading.peaceful or word in entries("person", "role"))
        if noun in _LISTS.listing("foes") and not (is_else or is_alone or word in props):
            return plural(noun)
    return _kin_of_the_target(reading) or (None if reading.peaceful else _crowd(told, props))


def _crowd(told: list[str], props: set[str]) -> str | None:
    """The first people who are spoken of as "the debt collectors" or "three accountants"."""
    for at, word in enumerate(told):
        if at < 2 or word in props or singular(word) == word or not is_person(word):
            continue
        start = at - 1 if is_content(told[at - 1]) else at
        vague = start == at and singular(word) in entries("person", "any")
        if (told[start - 1] == "the" or is_number(told[start - 1])) and not vague:
            return " ".join(told[start : at + 1])
    return None


def _kin_of_the_target(reading: Reading) -> str | None:
    """ "Ogres" for an attack on "the ogre", but nothing for "the big guy" or "the leader"."""
    if reading.peaceful or not reading.trusts("target") or not reading.target.islower():
        return None
    noun = lexicon.head_of(reading.target).split()[-1]
    return None if lexicon.kind_of("person", noun) else plural(noun)


def foes_pronouns(name: str, text: str, heros: Pronoun) -> Pronoun:
    """Those of the foe's title, or else whichever the description uses that is not the hero's."""
    if titled := pronouns_by_title(name):
        return titled
    used = set(words(text))
    if used & {"he", "him", "his"} and (heros != "he" or "i" in used):
        return "he"
    return "she" if used & {"she", "her"} and (heros != "she" or "i" in used) else "they"


def _in_first_person(text: str) -> bool:
    told = [*words(without_dialogue(text)), ""]
    own = (word for word, after in pairwise(told) if after != "character")
    return any(word.partition("'")[0] in ("i", "my") for word in own)


def _is_name(word: str) -> bool:
    folded = word.casefold()
    return folded not in _LISTS.listing("not names") and not _A_MANNER.fullmatch(folded)


def _acts(word: str) -> bool:
    return word in _LISTS.listing("past") or _A_VERB_OR_ADVERB.fullmatch(word) is not None
