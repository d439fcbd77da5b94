"""From a title or a sentence or two, and any options, to a `Premise`."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import cast

from narrator.language.inflection import capitalised, plural
from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form
from narrator.language.word_table import look_up
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading import casting
from narrator.library.studio.reading.aims import (
    aim_of_title,
    find_aim,
    find_scheme,
    given_aim,
    in_heros_terms,
)
from narrator.library.studio.reading.implied import region_in, with_implied
from narrator.library.studio.reading.parts import Part, given_part, parts_in
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.reading.request import parted
from narrator.library.studio.reading.tagger import tag
from narrator.library.studio.reading.threads import find_threads
from narrator.library.studio.reading.tone import is_love_story, tone_of
from narrator.library.studio.reading.words import forms_in, in_first_person, is_a
from narrator.library.studio.stock import stock
from narrator.user.safe_text import label, one_line
from rules import limits
from rules.content import Era
from rules.errors import Refused
from rules.reading import SURE
from rules.text import tokens, words

_LONGEST = 1_000
_LONGEST_TITLE, _LONGEST_SMALL_TITLE = 9, 6  # words
_LIKELY = 0.45  # enough for one of eleven shapes
_HINTED = 0.35  # a title has too few words to make its genre sure
_YEAR = re.compile(r"\b([12](?!000)\d{3})s?\b")  # a round thousand counts something else
_ENEMIES = ("boss", "foes", "gang")
_PEOPLE = ("she", "he", "they", "many")


def read_premise(text: str, *, villain: str = "", goal: str = "", place: str = "") -> Premise:
    """The keywords settle their parts outright, whatever the text says."""
    text, goal = one_line(text), label("The goal", goal)
    villain, place = label("The villain", villain), label("The place", place)
    if len(text) > _LONGEST:
        raise Refused(f"A premise is a sentence or two: at most {_LONGEST:,} characters.")
    titled = _is_title(text)
    text, story = (text, "") if titled else parted(text)
    tagged = tag(text or "-")
    parts = with_implied(parts_in(tagged, titled=titled), text, titled=titled)
    pitched = {
        name for name, part in parts.items() if last_word(part.text).lower() not in story.lower()
    }
    parts = (
        parts if titled else {n: part for n, part in parts.items() if n not in pitched - {"place"}}
    )
    overruled = (villain and "boss" in parts) or (place and "place" in parts)
    tone, loves = tone_of(tagged, text, parts, titled=titled) if text else "", is_love_story(text)
    likeliest = "courtship" if loves else _likeliest(tagged.label("shape"))
    aim = "" if overruled else find_aim(tagged, parts, likeliest)
    threads = {} if titled or overruled or goal else find_threads(tagged, parts, aim)
    scheme = find_scheme(tagged, parts["boss"]) if "boss" in parts and not villain else ""
    if goal:
        tagged, aim = tag(goal), given_aim(goal)
        parts.pop("stake", None)
        parts |= parts_in(tagged, titled=False) if aim else {"stake": given_part("stake", goal)}
    elif titled and not (aim or parts.keys() - {"stake", "place", "menace"}):
        aim = aim_of_title(text, likeliest)
    given = {"boss": villain, "place": place}
    parts |= {name: given_part(name, typed) for name, typed in given.items() if typed}
    shape = _shape(tagged.label("shape"), parts, aim)
    if tone == "gentle" or (loves and not (aim or parts.keys() & {*_ENEMIES, "menace", "stake"})):
        shape = _gentler(shape, parts, loves=loves)
    said = " ".join(filter(None, (text, villain, goal, place)))
    is_vague = titled and "place" not in parts and all(look_up(w).role != "?" for w in words(text))
    genre, era = setting_of(said, by_hints=is_vague) if said else ("wuxia", "period")
    hero, boss, foes = parts.get("hero"), parts.get("boss"), parts.get("foes")
    partner = hero and casting.other_lead(hero)
    return Premise(
        title=text if titled else "",
        text=story,
        lead=casting.as_lead(hero, titled) if hero else "",
        casting=casting.introduction(hero) if hero and not in_first_person(story) else "",
        goal=f"{{hero}} must {aim}." if aim else goal and f"{capitalised(in_heros_terms(goal))}.",
        aim=aim,
        scheme=scheme,
        threads=threads | {"charge": ""} if scheme else threads,
        menace=parts["menace"].said() if "menace" in parts and not titled else "",
        words=forms_in(said),
        genre=genre,
        era=era,
        shape=shape,
        tone=tone,
        is_love_story=loves,
        villain=casting.as_villain(boss) if boss else None,
        gang=f"the {parts['gang'].text}" if "gang" in parts else "",
        foes=plural(foes.text.lower() if titled else foes.text) if foes else "",
        mindless=bool(foes and foes.trait == "beasts"),
        stake=casting.as_stake(parts["stake"], shape) if "stake" in parts else None,
        place=casting.as_place(parts["place"]) if "place" in parts else None,
        region="" if titled or place else region_in(text, parts),
        partner=casting.as_character(parts["partner"]) if "partner" in parts else partner,
    )


def setting_of(text: str, era: Era | None = None, *, by_hints: bool = False) -> tuple[str, Era]:
    """The genre of a text, or "plain" if it is in doubt; and its likeliest era, if none is given.

    With `by_hints`, less will settle the genre.
    """
    tagged, genres = tag(text[:_LONGEST]), stock("genres")
    if year := _YEAR.search(text):
        era = era or ("period" if year[1] < "1900" else "modern" if year[1] < "2040" else "future")
    eras = {name: chance for name, chance in tagged.label("era").items() if name != "-"}
    likeliest = cast(Era, era or _likeliest(eras))
    chances = {
        name: chance
        for name, chance in tagged.label("genre").items()
        if genres[name].get("era") == likeliest
    }
    genre = _likeliest(chances)
    if chances[genre] >= (_HINTED if by_hints else SURE):
        return genre, likeliest
    return "plain", likeliest if era or eras[likeliest] >= SURE else "modern"


def _likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)


def _is_title(text: str) -> bool:
    """Whether it is "Snakes on a Train" or "iron monkey", rather than a sentence or two."""
    typed = [each.text for each in tokens(text) if each.is_word]
    if not 0 < len(text) <= limits.NAME_CHARACTERS:
        return False
    main = (word for word in typed if grammar.is_content(word) and not is_a(word, "against"))
    if all(word[0] == word[0].upper() for word in main):
        return len(typed) <= _LONGEST_TITLE or not text.isupper()
    acts = any(
        grammar.form_of(word) in (Form.PAST, Form.THIRD, Form.AUXILIARY) for word in typed[1:-1]
    )
    acts |= any(
        grammar.is_plural(a) and grammar.is_chiefly_verb(b) for a, b in pairwise(typed[:-1])
    )
    orders = grammar.is_chiefly_verb(typed[0].lower()) and grammar.opens_object("".join(typed[1:2]))
    return len(typed) <= _LONGEST_SMALL_TITLE and not (acts or orders or text.endswith("."))


def _shape(chances: Mapping[str, float], parts: Mapping[str, Part], aim: str) -> str:
    """The likeliest of the shapes whose lines would be true, or a quest if none is likely."""
    stake = parts["stake"].trait if "stake" in parts else None
    opposed = not parts.keys().isdisjoint(_ENEMIES)
    verb = aim.partition(" ")[0]
    true = {
        "rescue": stake in (*_PEOPLE, "") or not (stake or aim),
        "heist": stake not in (*_PEOPLE, "dead") and is_a(verb or "rob", "stealing"),
        "siege": opposed and ("place" in parts or stake == "place") and not is_a(verb, "attacking"),
        "mystery": "boss" not in parts,
        "tournament": verb != "stop" and stake not in (*_PEOPLE, "dead"),
        "ordeal": not opposed and chances["ordeal"] >= SURE and bool(aim or "menace" in parts),
    }
    shape = _likeliest({name: each for name, each in chances.items() if true.get(name, True)})
    if chances[shape] >= (_HINTED if shape == "escape" else _LIKELY) and shape != "quest":
        return shape
    aimed_at_boss = "boss" in parts and parts["boss"].text in aim
    is_unsure = chances[shape] < _LIKELY or stake is None
    return "hunt" if aimed_at_boss or (is_unsure and opposed and not aim) else "quest"


def _gentler(shape: str, parts: Mapping[str, Part], *, loves: bool) -> str:
    """The shape that it takes when nobody's life is at risk."""
    is_contest = shape == "tournament" and "partner" not in parts
    if loves and parts.keys().isdisjoint(_ENEMIES) and not is_contest:
        return "courtship"
    if loves and not is_contest and shape == "tournament":
        return "feud"
    saves_nobody = shape == "rescue" and not ("stake" in parts and parts["stake"].trait in _PEOPLE)
    return "feud" if saves_nobody or shape in ("quest", "hunt", "siege", "revenge") else shape
