"""What a title or a sentence or two asks for: a villain, a stake, a place, a shape and a genre."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from narrator.language.inflection import capitalised, plural
from narrator.language.retelling import grammar
from narrator.library.studio.phrases import Phrase, forms_in, is_a, is_title, phrases
from narrator.library.studio.roles import find_roles, is_someone, place_kind
from narrator.library.studio.stock import WORDS, Lots, first_list, stock
from narrator.user.text import label, one_line
from rules import limits
from rules.content import Character, Era, Pronoun
from rules.errors import Refused
from rules.text import words

_LONGEST = 1_000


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
    lead: str = ""  # the part in it that the player takes: "A retired sheriff"
    destination: str = ""  # of a journey: "the helicopter"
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
        who = self.villain
        return bool(
            who and who.pronouns == "it" and is_a((who.title or who.name).split()[-1], kind)
        )


def read_premise(
    text: str, lots: Lots, *, villain: str = "", goal: str = "", place: str = ""
) -> Premise:
    """The keywords settle their parts outright, whatever the text says."""
    text, goal = one_line(text), label("The goal", goal)
    villain, place = label("The villain", villain), label("The place", place)
    if len(text) > _LONGEST:
        raise Refused(f"A premise is a sentence or two: at most {_LONGEST:,} characters.")
    titled = 0 < len(text) <= limits.NAME_CHARACTERS and is_title(text)
    said = forms_in(f"{text} {villain} {goal} {place}")
    asked = first_list("shape", forms_in(goal)) or first_list("shape", said)
    roles = find_roles(text, titled, goal, asked)
    boss = _whole(villain) if villain else roles.boss
    where = _whole(place) if place else roles.place
    stake = _stake(roles.stake, text) if roles.stake else None
    on_the_road = where and place_kind(where) == "road" and asked == "siege"
    if stake and stake.kind != "place" and (roles.destination or on_the_road) and not goal:
        asked = "journey"
    cast_words = forms_in(" ".join(each.said() for each in (boss, roles.stake) if each))
    opposed = boss or roles.crowd or roles.group
    return Premise(
        title=text if titled else "",
        text="" if titled else text,
        lead=" ".join([roles.lead.opener, *roles.lead.words]).strip()
        if roles.lead and not titled and not grammar.is_plural(roles.lead.head)
        else "",
        destination=_destination(roles.destination, text) if roles.destination else "",
        goal=_goal(goal),
        deadline=_deadline(text),
        words=said,
        scenery=said if titled else said - cast_words,
        genre=genre_of(said, lots.pick(["wuxia", "cop"]) if titled or not text else "cop"),
        shape=_shape(asked, said, stake) or ("hunt" if opposed else ""),
        villain=_villain(boss, as_typed=villain) if boss else None,
        gang=roles.group.said() if roles.group else "",
        foes=plural(" ".join(roles.crowd.words[-3:]).casefold()) if roles.crowd else "",
        stake=stake,
        place=_place(where) if where else None,
        partner=_character(roles.partner) if roles.partner else None,
    )


def genre_of(said: frozenset[str], default: str, era: str | None = None) -> str:
    """The genre that these words vote for, within the era that is given or that they state."""
    year = next((int(word[:4]) for word in sorted(said) if re.fullmatch(r"[12]\d{3}s?", word)), 0)
    if year in range(1900, 1960) and not era:
        return "war" if said & WORDS.listing("genre war") else "noir"
    if year % 1000:  # a round thousand counts something else
        era = era or ("period" if year < 1900 else "modern" if year < 2040 else "future")
    era = era or first_list("era", said)
    genres = [key for key, each in stock("genres").items() if era in (None, "", each["era"])]

    def votes(key: str) -> float:
        sure, hints = (len(said & WORDS.listing(f"{kind} {key}")) for kind in ("genre", "hint"))
        suits = stock("genres")[key]["era"] == (
            first_list("named", said) or first_list("hints", said)
        )
        return 2 * sure + hints + (1.5 if suits else 0)

    best = max(genres, key=votes)
    return best if votes(best) or era else default


def pronouns_in(said: Sequence[str]) -> Pronoun | None:
    """By the first word that tells. In "a widow's son", that is the son."""
    told = (key for word in said for key in ("she", "he") if word.casefold() in WORDS.listing(key))
    return cast(Pronoun | None, next(told, None))


def _whole(typed: str) -> Phrase:
    """All of a flag's text as one phrase."""
    first, _, rest = typed.partition(" ")
    opener = first.casefold() if rest and grammar.among(first, "determiners") else ""
    text = rest if opener else typed
    return Phrase(text.split(), opener, name="" if text.islower() else text)


def _character(phrase: Phrase) -> Character:
    described = " ".join(word for word in phrase.words if word not in phrase.name.split())
    name = phrase.name or f"the {described}"
    if phrase.opener == "the" and not described:
        name = f"the {name}"
    figurative = "loan" in phrase.words or (phrase.name and not described)  # "Black Dragon"
    beast = is_a(phrase.head, "beasts", "machines") and not figurative
    pronouns = pronouns_in(phrase.words[::-1]) or ("it" if beast else "they")
    title = (
        f"the {described}"
        if phrase.name and described and is_someone(Phrase([phrase.head]))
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


def _stake(phrase: Phrase, text: str) -> Stake:
    kept = [word for word in phrase.words if not is_a(word, "kidnapped")] or phrase.words
    phrase = replace(phrase, words=kept)
    if place_kind(phrase) not in ("", "vessel") or is_a(phrase.head, "worlds"):
        return Stake(phrase.said(), "place")
    if not is_someone(phrase):
        return Stake(phrase.said(), "thing")
    person = _character(phrase)
    name = phrase.said("the") if phrase.owner and not phrase.name else person.name
    later = words(text.partition(phrase.words[-1])[2])[-1:]  # "before he finds her"
    told = pronouns_in(later) if person.pronouns == "they" else None
    return Stake(phrase.said(), "person", name, told or person.pronouns)


def _place(phrase: Phrase) -> Place:
    kind = place_kind(phrase) or ("region" if phrase.name or phrase.head.istitle() else "")
    kept = [word for word in phrase.words if word.casefold() not in ("ming", "qing", "dynasty")]
    bare = replace(phrase, words=kept or phrase.words)
    is_name = kind == "region" or (not kind and phrase.words[0].istitle())
    if is_name and not phrase.owner:
        *rest, last = bare.words
        return Place(
            " ".join(
                filter(None, ("the" if phrase.opener == "the" else "", *rest, capitalised(last)))
            ),
            "region",
        )
    if bare.owner and not bare.owner.name:  # a location is not filled in as prose is
        bare.owner = None
    return Place(bare.said("the").replace("{hero}'s", "the"), kind or "event")


def _shape(asked: str, said: frozenset[str], stake: Stake | None) -> str:
    """The shape that was asked for or hinted at, adjusted to what is at stake."""
    shape = asked or first_list("sign", said)
    if not stake:
        return shape if asked or shape != "rescue" else ""
    taken = said & {"get", "find", "take", "want", "has", "need"} or is_a(
        stake.text.split()[-1], "treasures"
    )
    if stake.kind == "thing" and not asked and not taken and shape in ("", "rescue"):
        return "siege" if "save" in said else "hunt"  # it is in danger, but not to be fetched
    if stake.kind == "place" and shape == "hunt" and "attack" in said:
        return "siege"
    if shape in ("", "rescue", "heist") or (shape, stake.kind) == ("journey", "place"):
        return {"person": "rescue", "thing": "heist", "place": "siege"}[stake.kind]
    return shape


def _goal(typed: str) -> str:
    """A sentence for "rescue my brother". A bare "the jade wok" is left to the shape's own."""
    goal = re.sub(r"(?i)\b(?:my|our)\b", "{their}", typed.removeprefix("to ")).rstrip(".")
    if grammar.form_of(goal.partition(" ")[0]) is grammar.Form.BASE:
        return f"{{hero}} must {goal[0].lower()}{goal[1:]}."
    return f"{capitalised(goal)}." if any(each.does for each in phrases(typed, False)) else ""


def _destination(phrase: Phrase, text: str) -> str:
    """With the words that place it: "the helicopter on the roof"."""
    where = re.search(rf"{re.escape(phrase.words[-1])}( (?:on|at) the \w+)(?=[.,;!?]|$)", text)
    return phrase.said("the") + (where[1] if where else "")


def _deadline(text: str) -> str:
    """As in "before the Emperor arrives", unless a pronoun in it would lose its meaning."""
    found = re.search(r"\bbefore [^.,;!?]{4,60}(?=[.,;!?]|$)", text)
    return found[0] if found and not any(is_a(w, "personal") for w in words(found[0])) else ""
