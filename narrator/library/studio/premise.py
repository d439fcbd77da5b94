"""What a title or a sentence or two asks for: a villain, a stake, a place, a shape and a genre."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, cast

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling import grammar
from narrator.library.studio.phrases import Phrase, forms, is_a, is_title, phrases
from narrator.library.studio.stock import WORDS, Lots, stock
from narrator.user.text import label, one_line
from rules import limits
from rules.content import Character, Era, Pronoun
from rules.errors import Refused
from rules.text import words

_LONGEST = 1_000
_LONGEST_NAME = 60
_PERSONAL = {
    "i",
    "me",
    "my",
    "we",
    "us",
    "our",
    "you",
    "he",
    "him",
    "she",
    "her",
    "they",
    "them",
    "it",
}
_SURE = 2  # the least evidence on which a phrase is given a part


@dataclass(frozen=True)
class Stake:
    """Whoever or whatever the film is fought over."""

    text: str  # for narration: "{hero}'s daughter"
    kind: Literal["person", "thing", "place"]
    name: str = ""  # as one of the cast: "the daughter"
    pronouns: Pronoun = "they"


@dataclass(frozen=True)
class Place:
    """Where it happens. `kind` is one of those in places.toml, or "region" for a proper name."""

    text: str
    kind: str


@dataclass(frozen=True, kw_only=True)
class Premise:
    """What was asked for. Whatever is empty is left to be made up."""

    title: str = ""
    text: str = ""  # the sentences as typed, if it was more than a title
    goal: str = ""
    deadline: str = ""  # "before the Emperor arrives"
    words: frozenset[str] = frozenset()  # every form of every word
    scenery: frozenset[str] = frozenset()  # those that may call for a set
    genre: str
    shape: str = ""
    villain: Character | None = None
    gang: str = ""  # "the Yakuza"
    foes: str = ""  # "killer penguins"
    stake: Stake | None = None
    place: Place | None = None
    partner: Character | None = None
    scenes: int | None = None  # how many; by default, as many as the shape likes
    past: str = ""  # a hero's backstory, or the last film in brief: it opens the movie
    sets_used: tuple[str, ...] = ()  # by earlier films

    @property
    def era(self) -> Era:
        return cast(Era, stock("genres")[self.genre]["era"])

    def is_beast(self, kind: str = "beasts") -> bool:
        """Whether the villain is a beast, or one of some other list in words.txt."""
        called = (self.villain.title or self.villain.name) if self.villain else ""
        return is_a(called.rpartition(" ")[2], kind) and "loan shark" not in called.casefold()


def read_premise(
    text: str, lots: Lots, *, villain: str = "", goal: str = "", place: str = ""
) -> Premise:
    """The keywords settle their parts outright, whatever the text says."""
    text, goal = one_line(text), label("The goal", goal)
    villain, place = label("The villain", villain), label("The place", place)
    if len(text) > _LONGEST:
        raise Refused(f"A premise is a sentence or two: at most {_LONGEST:,} characters.")
    titled = 0 < len(text) <= limits.NAME_CHARACTERS and is_title(text)
    aims = phrases(goal, False)
    found = _with_governors(phrases(text, titled), titled)
    said = frozenset(
        form for word in words(f"{text} {villain} {goal} {place}") for form in forms(word)
    )
    said |= {word.casefold() for each in found for word in each.words}  # hyphens and all
    lead = _protagonist(found)
    others = [each for each in found if each is not lead and len(each.said()) <= _LONGEST_NAME]
    enemies = sorted(filter(_is_enemy, others), key=_enmity, reverse=True)
    rest = [each for each in others if each not in enemies]
    stake = _best(aims, lambda each: _SURE + _dearness(each)) or _best(rest, _dearness)
    friend = next((each for each in rest if each is not stake and _is_companion(each)), None)
    # Someone who was worth naming, and has no other part, is most likely the villain.
    named = [each for each in rest if each not in (stake, friend) and _is_stranger(each)]
    boss = _whole(villain) if villain else next(filter(_is_single, (*enemies, *named)), None)
    ruined = [each for each in others if each is stake and _kind("shape", said) == "revenge"]
    standing = [each for each in others if each not in (*ruined, boss)]
    where = _whole(place) if place else _best(standing, lambda each: _placeness(each, titled))
    crowd = next((each for each in enemies if _is_crowd(each)), None)
    group = next((each for each in enemies if is_a(each.head, "groups")), None)
    cast_words = {form for each in (boss, stake) if each for w in each.words for form in forms(w)}
    deadline = re.search(r"\bbefore [^.,;!?]{4,60}(?=[.,;!?]|$)", text)
    premise = Premise(
        title=text if titled else "",
        text="" if titled else text,
        goal=goal and capitalised(re.sub(r"(?i)\b(?:my|our)\b", "{their}", goal).rstrip(".")) + ".",
        deadline=deadline[0] if deadline and not {*words(deadline[0])} & _PERSONAL else "",
        words=said,
        scenery=said if titled else said - cast_words,
        genre=genre_of(said, lots.pick(["wuxia", "cop"]) if titled or not text else "cop"),
        villain=_villain(boss, as_typed=villain) if boss else None,
        gang=group.said() if group else "",
        foes=plural(" ".join(crowd.words[-3:]).casefold()) if crowd else "",
        stake=_stake(stake) if stake else None,
        place=_place(where) if where else None,
        partner=_character(friend) if friend else None,
    )
    aimed = frozenset(form for word in words(goal) for form in forms(word))
    return replace(premise, shape=_shape(aimed if _kind("shape", aimed) else said, premise))


def genre_of(said: frozenset[str], default: str, era: str | None = None) -> str:
    """The genre that these words vote for, within the era that is given or that they state."""
    year = next((int(word[:4]) for word in sorted(said) if re.fullmatch(r"[12]\d{3}s?", word)), 0)
    if year in range(1900, 1960) and not era:
        return "noir"
    if year % 1000:  # a round thousand counts something else
        era = era or ("period" if year < 1900 else "modern" if year < 2040 else "future")
    era = era or _kind("era", said)
    genres = [key for key, each in stock("genres").items() if era in (None, "", each["era"])]

    def votes(key: str) -> float:
        sure, hints = (len(said & WORDS.listing(f"{kind} {key}")) for kind in ("genre", "hint"))
        suits = stock("genres")[key]["era"] == (_kind("named", said) or _kind("hints", said))
        return 2 * sure + hints + (1.5 if suits else 0)

    best = max(genres, key=votes)
    return best if votes(best) or era else default


def pronouns_in(said: Sequence[str]) -> Pronoun | None:
    """By the first word that tells. In "a widow's son", that is the son."""
    told = (key for word in said for key in ("she", "he") if word.casefold() in WORDS.listing(key))
    return cast(Pronoun | None, next(told, None))


def _kind(group: str, said: frozenset[str] | set[str]) -> str:
    """The first of a group's lists that has one of these words."""
    return next((key for key in WORDS.kinds(group) if said & WORDS.listing(f"{group} {key}")), "")


def _best(found: Sequence[Phrase], score: Callable[[Phrase], int]) -> Phrase | None:
    best = max(found, key=score, default=None)
    return best if best and score(best) >= _SURE else None


def _whole(typed: str) -> Phrase:
    """All of a flag's text as one phrase."""
    first, _, rest = typed.partition(" ")
    opener = first.casefold() if rest and grammar.among(first, "determiners") else ""
    text = rest if opener else typed
    return Phrase(text.split(), opener, name="" if text.islower() else text)


def _with_governors(found: list[Phrase], titled: bool) -> list[Phrase]:
    """The phrases, each with what the one before says of it, and any that lie within them."""
    for last, each in pairwise(found):
        if each.link == "of" and is_a(last.head, "wrongs"):  # "the murder of X"
            each.suffers.append("murder")
        elif each.link == "of" and _place_kind(each) == "region":
            each.link = "in"
        elif (each.link == "of" and titled and is_a(last.head, "onslaughts")) or (
            each.link == "on" and is_a(last.head, "shape revenge")
        ):
            each.link = "against"
        elif each.after in ("is", "was") and not each.link and each.has("villainous"):
            each.words, each.name = [each.head, *last.words], last.name  # "the mayor is a vampire"
            last.link, each.link = "as", "against"
    return [part for each in found for part in (*_within(each), each)]


def _within(phrase: Phrase) -> list[Phrase]:
    """The owner in "X's killer" or "X's lair", or the city in "a Paris cop"."""
    owner = phrase.owner
    if not owner:
        has_city = not _place_kind(phrase) and phrase.has("named modern", "named any")
        names = [word for word in phrase.words if word[0].isupper()]
        return [Phrase(names)] if has_city and names and not phrase.name else []
    if is_a(phrase.head, "wrongs") and not owner.has("villainous"):
        return [replace(owner, after="avenge", link="")]
    notable = _is_someone(owner) and (owner.name or owner.has("villainous"))
    if notable and (_is_crowd(phrase) or is_a(phrase.after, "opposing")):
        return [replace(owner, link="against")]
    owns_lair = (notable and _place_kind(phrase)) or phrase.link in ("from", "against")
    return [owner] if owns_lair and not owner.is_heros else []


def _protagonist(found: Sequence[Phrase]) -> Phrase | None:
    """The part that the player's hero takes: "A retired assassin must ..."."""
    for each in found:
        if each.link not in ("", ",") or each.after or each.is_heros or not _is_someone(each):
            continue
        wrongs = any(is_a(verb, "wronging", "scheming") for verb in each.does)
        robs = {"rob", "steal"} & {*each.does} and (
            each.does[0] == "plan" or any(o.link == "from" and o.name for o in found)
        )
        innocent = each is found[0] and not (wrongs or each.suffers or each.has("villainous"))
        if robs or (innocent and each.does) or (each.does and is_a(each.does[0], "striving")):
            return each
    return None


def _is_someone(phrase: Phrase) -> bool:
    if is_a(phrase.head, "wrongs") and phrase.owner:
        return False
    named = phrase.name and not _kind("named", forms(phrase.head)) and not _place_kind(phrase)
    titled = phrase.name and is_a(phrase.words[0], "honorifics")
    common = grammar.is_person(phrase.head) and not _place_kind(phrase)
    common = common and not is_a(phrase.head, "abstract", "treasures")
    living = is_a(phrase.head, "agents", "beasts", "kin", "groups")
    return bool(titled or common or living or (named and not phrase.opener))


def _is_crowd(phrase: Phrase) -> bool:
    many = singular(phrase.head) != phrase.head or phrase.head in ("ninja", "undead", "dead")
    return many and not is_a(phrase.head, "groups") and not is_a(phrase.words[0], "honorifics")


def _is_single(phrase: Phrase) -> bool:
    return not _is_crowd(phrase) and not is_a(phrase.head, "groups")


def _enmity(phrase: Phrase) -> int:
    """The evidence that this is who the hero is up against."""
    direct = phrase.link in ("", "on")
    signs = [
        (4, phrase.link in WORDS.listing("against")),
        (3, direct and is_a(phrase.after, "opposing") and not is_a(phrase.after, "wronging")),
        (1, direct and is_a(phrase.after, "opposing") and is_a(phrase.after, "wronging")),
        (3, phrase.link in ("from", "by")),
        (3, any(is_a(verb, "wronging", "scheming") for verb in phrase.does)),
        (2, phrase.has("villainous")),
        (1, bool(phrase.name)),
        (1, is_a(phrase.head, "agents", "groups")),
        (
            2,
            _is_crowd(phrase) and (phrase.head in stock("crews") or phrase.has("agents", "beasts")),
        ),
        (-3, direct and is_a(phrase.after, "saving")),
        (-2, phrase.is_heros and not phrase.does and phrase.link not in ("by", "from")),
        (-3, bool(phrase.suffers) and not phrase.has("villainous")),
        (-2, phrase.link == "with"),
    ]
    return sum(weight for weight, seen in signs if seen)


def _is_enemy(phrase: Phrase) -> bool:
    opposed = phrase.link in WORDS.listing("against") and not is_a(phrase.head, "abstract")
    return _enmity(phrase) >= _SURE and (_is_someone(phrase) or opposed)


def _dearness(phrase: Phrase) -> int:
    """The evidence that this is what the film is fought over."""
    direct, is_someones = phrase.link in ("", "for"), phrase.is_heros or bool(phrase.owner)
    signs = [
        (4, direct and is_a(phrase.after, "saving")),
        (3, direct and is_a(phrase.after, "wronging") and not is_a(phrase.after, "saving")),
        (4, any(is_a(verb, "wronging") for verb in phrase.suffers)),
        (3, any(is_a(verb, "in peril") for verb in (*phrase.does, *phrase.suffers))),
        (2, phrase.has("kidnapped")),
        (5, phrase.has("remedies")),
        (2, direct and phrase.after in ("has", "want", "need") and phrase.opener in ("the", "its")),
        (2, is_someones and is_a(phrase.head, "kin") and phrase.link != "with"),
        (2, is_a(phrase.head, "treasures") and (len(phrase.words) > 1 or bool(phrase.link))),
        (1, phrase.is_heros),
        (-1, bool(_place_kind(phrase))),
        (-9, is_a(phrase.head, "abstract", "wrongs", "in peril", "place event", "styles")),
    ]
    return sum(weight for weight, seen in signs if seen)


def _place_kind(phrase: Phrase) -> str:
    if phrase.name and is_a(phrase.words[0], "honorifics"):
        return ""
    last = phrase.words[-1].casefold()
    named = _kind("named", {last})
    return "region" if named else _kind("place", {phrase.head, singular(phrase.head)})


def _placeness(phrase: Phrase, titled: bool) -> int:
    kind, within = _place_kind(phrase), phrase.link in WORDS.listing("locative")
    unknown_name = phrase.name or (titled and not grammar.as_verb(phrase.head))
    if not kind:
        is_free = not phrase.opener and not phrase.has("honorifics", "abstract", "agents")
        return _SURE if unknown_name and is_free and phrase.link == "in" else 0
    if titled and not within and kind != "region" and phrase.link != "of":
        return 0  # "Mall Cop" calls for a set, but does not confine the film to it
    signs = [
        (2, within),
        (1, kind not in ("region", "event")),
        (-2, is_a(phrase.head, "vague places")),
    ]
    return _SURE + sum(weight for weight, seen in signs if seen)


def _is_stranger(phrase: Phrase) -> bool:
    """Whether it is surely a person's name: "Sweet Lou" is, but "the Old West" is not."""
    if not phrase.name or len(phrase.words) < 2 or phrase.is_heros or not _is_someone(phrase):
        return False
    described = phrase.head not in phrase.name.casefold().split()
    return (
        described
        or phrase.has("honorifics")
        or phrase.link not in (*WORDS.listing("locative"), "to", "of")
    )


def _is_companion(phrase: Phrase) -> bool:
    return phrase.link == "with" and _is_someone(phrase) and _is_single(phrase)


def _character(phrase: Phrase) -> Character:
    described = " ".join(word for word in phrase.words if word not in phrase.name.split())
    name = phrase.name or f"the {described}"
    if phrase.opener == "the" and not described:
        name = f"the {name}"
    beast = (is_a(phrase.head, "beasts") and "loan" not in phrase.words) or phrase.head in (
        "ai",
        "computer",
        "supercomputer",
    )
    pronouns = pronouns_in(phrase.words[::-1]) or ("it" if beast else "they")
    title = (
        f"the {described}"
        if phrase.name and described and _is_someone(Phrase([phrase.head]))
        else ""
    )
    return Character(name=name, pronouns=pronouns, title=title)


def _villain(phrase: Phrase, as_typed: str) -> Character:
    if is_a(phrase.head, "styles"):  # "versus Crane Boxing"
        style = " ".join(map(capitalised, phrase.words))
        return Character(name="", title=f"Master of {style}")
    person = _character(phrase)
    if person.pronouns == "they":  # a crowd is "they", and the two would be muddled in a fight
        person = replace(
            person,
            pronouns="she"
            if phrase.name and any(word.endswith("a") for word in phrase.name.split())
            else "he",
        )
    if as_typed or phrase.name:
        return person
    return replace(person, name=" ".join(["the", *map(capitalised, phrase.words[-3:])]))


def _stake(phrase: Phrase) -> Stake:
    kept = [word for word in phrase.words if not is_a(word, "kidnapped")] or phrase.words
    phrase = replace(phrase, words=kept)
    if _place_kind(phrase) not in ("", "vessel") or phrase.head in (
        "world",
        "earth",
        "galaxy",
        "universe",
    ):
        return Stake(phrase.said(), "place")
    if not _is_someone(phrase):
        return Stake(phrase.said(), "thing")
    person = _character(phrase)
    return Stake(phrase.said(), "person", person.name, person.pronouns)


def _place(phrase: Phrase) -> Place:
    kind = _place_kind(phrase) or ("region" if phrase.name or phrase.head.istitle() else "")
    kept = [word for word in phrase.words if word.casefold() not in ("ming", "qing", "dynasty")]
    bare = replace(phrase, words=kept or phrase.words)
    is_name = kind == "region" or (not kind and phrase.words[0].istitle())
    if is_name and not phrase.owner:
        return Place(" ".join(filter(None, (phrase.opener, *bare.words))), "region")
    if bare.owner and not bare.owner.name:  # a location is not filled in as prose is
        bare.owner = None
    return Place(bare.said("the"), kind or "event")


def _shape(said: frozenset[str], premise: Premise) -> str:
    """The first shape that the words ask for, adjusted to what is at stake."""
    shape = _kind("shape", said) or _kind("sign", said)
    kind = premise.stake.kind if premise.stake else ""
    if shape == "rescue" and not kind and not _kind("shape", said):
        shape = ""
    if shape == "journey" and kind == "place":
        return "siege"
    if shape in ("rescue", "heist") or (kind and not shape):
        return {"person": "rescue", "thing": "heist", "place": "siege"}.get(kind, shape)
    return shape or ("hunt" if premise.villain or premise.foes or premise.gang else "")
