"""What a title promises: a genre, an era, a place, and whatever it names."""

import re
from dataclasses import dataclass

from narrator.language.inflection import capitalised, number_values, plural, singular
from narrator.library.studio.stock import Lots, matches, stock
from rules.content import Era
from rules.matching import slug
from rules.text import tokens

_LONGEST_NAME = 50


@dataclass(frozen=True)
class Premise:
    words: frozenset[str]  # in lower case, each in the singular too
    genre: str
    era: Era
    place: str  # "Paris"
    foes: str  # "killer penguins"
    boss: str  # "Doctor Midnight"
    style: str  # the enemy's: "Crane Boxing"
    prize: str  # "the Jade Teapot"
    emblem: str  # the title's oddest words, if nothing else has used them


@dataclass(frozen=True)
class _Phrase:
    """A run of words, and the small ones that lead up to it."""

    lead: tuple[str, ...]
    words: tuple[str, ...]
    opposed: bool  # it follows "versus" or "Attack of the"

    @property
    def text(self) -> str:
        return " ".join(map(capitalised, self.words))

    @property
    def last(self) -> str:
        return self.words[-1].casefold()


def read_title(title: str, lots: Lots) -> Premise:
    typed = slug(title).split("-")
    words = frozenset([*typed, *map(singular, typed)])
    phrases = _phrases(title.title() if title.isupper() else title)
    place, place_era = _place(typed, phrases)
    genre = _genre(words, _stated_era(words) or place_era, lots)
    boss = next((p.text for p in phrases if _names_a_boss(p)), "")
    rest = [p for p in phrases if p.text not in (place, boss)]
    foes = next(filter(None, map(_foes, rest)), "")
    style = next((p.text for p in rest if p.opposed and _is("styles", p.last)), "")
    prize = next((f"the {p.text}" for p in rest if _names_a_prize(p)), "")
    unused = [p for p in rest if not _foes(p) and p.text not in (style, prize[4:])]
    era = stock("genres")[genre]["era"]
    return Premise(words, genre, era, place, foes, boss, style, prize, _emblem(unused, place))


def _is(kind: str, word: str) -> bool:
    return word.casefold() in stock("title")[kind].split()


def _phrases(title: str) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    lead: list[str] = []
    run: list[str] = []
    for word in [*(each.text for each in tokens(title)), ":"]:
        if not _is("links", word) and word[0].isalpha():
            run.append(word)
            continue
        if run and len(" ".join(run)) <= _LONGEST_NAME:
            onslaught = "of" in lead and phrases and _is("onslaughts", phrases[-1].last)
            opposed = bool(onslaught) or any(_is("against", each) for each in lead)
            phrases.append(_Phrase(tuple(lead), tuple(run), opposed))
        lead, run = [*([] if run else lead), word.casefold()], []
    return phrases


def _place(typed: list[str], phrases: list[_Phrase]) -> tuple[str, str | None]:
    known = [(name, era) for era, names in stock("title")["places"].items() for name in names]
    for name, era in sorted(known, key=lambda each: -len(each[0])):
        if f" {name.casefold().replace(chr(39), ' ')} " in f" {' '.join(typed)} ":
            return name, None if era == "any" else era
    for phrase in phrases:
        if phrase.lead[-1:] in (("in",), ("from",)) and not _is_known(phrase.last):
            return phrase.text, None
    return "", None


def _is_known(word: str) -> bool:
    """Whether the word already has a job: it sets a mood, or calls for a genre or a set."""
    entries = [*stock("genres").values(), *stock("sets")["sets"]]
    forms = (word.casefold(), singular(word.casefold()))
    return _is("moods", word) or any(matches(forms, each["words"]) for each in entries)


def _stated_era(words: frozenset[str]) -> str | None:
    for year in sorted(int(word) for word in words if re.fullmatch("[1-9][0-9]{3}", word)):
        if year % 1000 or year > 2000:  # a round thousand counts something else
            return "period" if year < 1900 else "modern" if year < 2040 else "future"
    return next((era for era, each in stock("title")["eras"].items() if matches(words, each)), None)


def _genre(words: frozenset[str], era: str | None, lots: Lots) -> str:
    genres = {key: each for key, each in stock("genres").items() if era in (None, each["era"])}
    called = [
        each["genres"].split() for each in stock("sets")["sets"] if matches(words, each["words"])
    ]

    def votes(key: str) -> float:
        own = 2 * matches(words, genres[key]["words"]) + matches(words, genres[key]["hints"])
        return own + 1.25 if any(key in each for each in called) else own

    best = max(genres, key=votes)
    return best if votes(best) or era else lots.pick(["wuxia", "cop"])


def _names_a_boss(phrase: _Phrase) -> bool:
    return phrase.opposed and len(phrase.words) > 1 and _is("honorifics", phrase.words[0])


def _names_a_prize(phrase: _Phrase) -> bool:
    named = len(phrase.words) > 1 and "'" not in phrase.text
    return (named and _is("treasures", phrase.last)) or (phrase.lead[-2:] == ("for", "the"))


def _foes(phrase: _Phrase) -> str:
    """A crowd that the hero is up against. "Ninja Cop" is the hero; "Ninjas" are not."""
    words = [each.casefold() for each in phrase.words if each.casefold() not in number_values()]
    many = singular(phrase.last) != phrase.last
    crew = plural(singular(phrase.last)) in stock("crews")
    if _is("moods", phrase.last) or _is("styles", singular(phrase.last)):
        return ""
    if (many and (phrase.opposed or crew)) or (crew and phrase.opposed):
        return plural(" ".join(words[-3:]))
    return ""


def _emblem(phrases: list[_Phrase], place: str) -> str:
    """An enemy's name if there is one, else a phrase that nothing in stock answers to."""
    taken = set(place.casefold().split())
    for phrase in sorted(phrases, key=lambda each: not each.opposed):
        free = not taken & set(phrase.text.casefold().split()) and "'" not in phrase.text
        words = [word for word in phrase.text.split() if not _is("moods", word)]
        if free and words and (phrase.opposed or not all(map(_is_ordinary, words))):
            *others, last = words
            return " ".join([*others[-1:], last if last.endswith("as") else singular(last)])
    return ""


def _is_ordinary(word: str) -> bool:
    forms = (word.casefold(), singular(word.casefold()))
    genres = stock("genres").values()
    return (
        any(matches(forms, f"{each['words']} {each['hints']}") for each in genres)
        or any(_is(kind, word) for kind in ("moods", "styles", "honorifics"))
        or word.casefold() in number_values()
    )
