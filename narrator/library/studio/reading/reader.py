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
    aim_in,
    aim_of_title,
    find_aim,
    find_scheme,
    given_aim,
    in_heros_terms,
)
from narrator.library.studio.reading.implied import with_implied
from narrator.library.studio.reading.parts import given_part, parts_in
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.reading.request import parted
from narrator.library.studio.reading.schemes import plot_in
from narrator.library.studio.reading.shapes import shape_of
from narrator.library.studio.reading.tagger import tag
from narrator.library.studio.reading.threads import find_threads
from narrator.library.studio.reading.tone import is_love_story, tone_of
from narrator.library.studio.reading.whereabouts import destination_in, region_in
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
_HINTED = 0.35  # a title has too few words to make its genre sure
# A round thousand counts something else, as does a number before a plural.
_YEAR = re.compile(r"(?:(?<=[Ii]n )|(?!\d{4} [a-z]+s\b))\b([12](?!000)\d{3})s?\b")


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
    if not titled:  # a pitch may give the place, but "a slasher" is nobody in the story
        told = story.lower()
        parts = {
            n: p for n, p in parts.items() if n == "place" or last_word(p.text).lower() in told
        }
    overruled = (villain and "boss" in parts) or (place and "place" in parts)
    tone, loves = tone_of(tagged, text, parts, titled=titled) if text else "", is_love_story(text)
    likeliest = "courtship" if loves else _likeliest(tagged.label("shape"))
    aim = "" if overruled else find_aim(tagged, parts, likeliest)
    threads = {} if titled or overruled or goal else find_threads(tagged, parts, aim)
    scheme = "" if villain or titled else find_scheme(tagged, parts)
    is_own = aim and not (goal or place or titled)
    bound_for = destination_in(tagged, aim_in(tagged, parts)) if is_own else None
    if goal:
        tagged, aim = tag(goal), given_aim(goal)
        parts.pop("stake", None)
        parts |= parts_in(tagged, titled=False) if aim else {"stake": given_part("stake", goal)}
    elif titled and not (aim or parts.keys() - {"stake", "place", "menace"}):
        aim = aim_of_title(text, likeliest, is_bare=not parts)
    given = {"boss": villain, "place": place}
    parts |= {name: given_part(name, typed) for name, typed in given.items() if typed}
    chances = tagged.label("shape")
    steals = is_a(aim.partition(" ")[0], "stealing") or "heist" in words(text)
    if plot_in(tagged, parts) and not steals:
        chances["heist"] = 0  # any theft is the villain's
    shape = shape_of(chances, parts, aim, tone, loves=loves)
    said = " ".join(filter(None, (text, villain, goal, place)))
    is_vague = titled and "place" not in parts and all(look_up(w).role != "?" for w in words(text))
    genre, era = setting_of(said, by_hints=is_vague) if said else ("wuxia", "period")
    genre, era = _as_labelled(said, story) or (genre, era)
    hero, boss, foes = parts.get("hero"), parts.get("boss"), parts.get("foes")
    partner = casting.other_lead(hero) if hero else None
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
        destination=casting.as_place(bound_for) if bound_for else None,
        year=year[0] if story and (year := _YEAR.search(text)) else "",
        words=forms_in(said),
        genre=genre,
        era=era,
        shape=shape,
        tone=tone,
        is_love_story=loves,
        villain=casting.as_villain(boss) if boss else None,
        gang=casting.as_gang(parts["gang"]) if "gang" in parts else "",
        foes=plural(foes.text.lower() if titled else foes.text) if foes else "",
        mindless=bool(foes and foes.trait == "beasts"),
        stake=casting.as_stake(parts["stake"], shape) if "stake" in parts else None,
        place=casting.as_place(parts["place"]) if "place" in parts else None,
        region="" if place else region_in(re.sub(" on ", " in ", text) if titled else text, parts),
        partner=casting.as_character(parts["partner"]) if "partner" in parts else partner,
    )


def setting_of(text: str, era: Era | None = None, *, by_hints: bool = False) -> tuple[str, Era]:
    """The genre of a text, or "plain" if it is in doubt; and its likeliest era, if none is given.

    With `by_hints`, less will settle the genre.
    """
    tagged, genres = tag(text[:_LONGEST]), stock("genres")
    era = era or _era_told(text)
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


def _as_labelled(text: str, story: str) -> tuple[str, Era] | None:
    """The genre and era, if all that was left out of the story is a genre's name: "Noir."."""
    pitch = {word for word in words(text) if grammar.is_content(word)} - {*words(story)}
    genre, *more = sorted(pitch - {"film", "movie", "story"}) or [""]
    era = stock("genres").get(genre, {}).get("era")
    is_alone = story and era and not more
    return (genre, era) if is_alone and _era_told(text) in (None, era) else None


def _era_told(text: str) -> Era | None:
    """By its year, or by its being on another world."""
    if year := _YEAR.search(text):
        return "period" if year[1] < "1900" else "modern" if year[1] < "2040" else "future"
    is_away = any(is_a(world, "airless") for world in re.findall(r" on ([A-Z]\w+)", text))
    return "future" if is_away else None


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
