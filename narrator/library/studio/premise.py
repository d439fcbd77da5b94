"""What a title or a sentence or two asks for: a villain, a stake, a place, a shape and a genre."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from narrator.language.inflection import article, capitalised, plural, singular
from narrator.language.retelling import grammar
from narrator.library.studio.aims import (
    Aim,
    find_aim,
    find_threat,
    given_aim,
    in_heros_terms,
    secret_of,
)
from narrator.library.studio.phrases import Parse, Phrase, forms, forms_in, is_a, is_title, parse
from narrator.library.studio.roles import (
    Roles,
    find_roles,
    is_beast,
    is_crowd,
    is_someone,
    place_kind,
)
from narrator.library.studio.stock import WORDS, first_list, stock
from narrator.user.text import label, one_line
from rules import limits
from rules.content import Character, Era, Pronoun
from rules.errors import Refused
from rules.text import words

_LONGEST = 1_000
_REACTIVE = ("hunt", "quest", "mystery")  # shapes in which stopping the enemy is the aim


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
    lead: str = ""  # the part in it that the player takes: "a retired sheriff called Ben"
    casting: str = ""  # a sentence that gives the hero that part
    destination: str = ""  # of a journey: "the helicopter"
    goal: str = ""
    aim: str = ""  # what follows "must" in the goal
    menace: str = ""  # "the storm"
    words: frozenset[str] = frozenset()  # every form of every word
    genre: str
    era: Era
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

    def enemy_is(self, kind: str) -> bool:
        """Whether the foes, or a villain who is not human, are in this list of words."""
        who = self.villain
        called = (who.title or who.name) if who and who.pronouns == "it" else ""
        return any(is_a(each.rpartition(" ")[2], kind) for each in (called, self.foes) if each)


def read_premise(text: str, *, villain: str = "", goal: str = "", place: str = "") -> Premise:
    """The keywords settle their parts outright, whatever the text says."""
    text, goal = one_line(text), label("The goal", goal)
    villain, place = label("The villain", villain), label("The place", place)
    if len(text) > _LONGEST:
        raise Refused(f"A premise is a sentence or two: at most {_LONGEST:,} characters.")
    titled = 0 < len(text) <= limits.NAME_CHARACTERS and is_title(text)
    said = forms_in(f"{text} {villain} {goal} {place}")
    # "Save Christmas from the Krampus" is a title, but reads as an order.
    terse = titled and not ("the" in words(text) and is_a(words(text)[0], "saving"))
    parsed = parse(text, terse)
    found = find_roles(parsed, terse)
    roles = replace(
        found,
        boss=_whole(villain) if villain else found.boss,
        place=_whole(place) if place else found.place,
    )
    overruled = (villain and found.boss) or (place and found.place)  # the aim may name them
    aim = Aim() if terse or overruled else find_aim(parsed, found)
    if goal:
        parsed = parse(goal.removeprefix("to "))
        wanted, aim = find_roles(parsed, False), given_aim(goal, parsed)
        whole = None if parsed.verbs else next(iter(parsed.phrases), None)
        boss = roles.boss if villain else wanted.boss or roles.boss
        roles = replace(roles, stake=wanted.stake or whole, boss=boss, destination=None)
    stake = _stake(roles.stake, roles.stake is roles.place) if roles.stake else None
    shape = _shape(aim, parsed, roles, stake)
    who = _villain(roles.boss, as_typed=villain) if roles.boss else None
    if terse and shape == "quest" and not goal:
        aim = secret_of(parsed, text)
    elif shape == "tournament":  # entering it is no ending
        aim = replace(aim, text=re.sub(r"^(?:enter|compete in|join)\b", "win", aim.text))
    elif shape == "heist" and stake and _is_taken(roles.stake) and not (aim.text or goal):
        aim = Aim(f"get {stake.text} back".replace("{hero}'s", "{their}"))
    elif not (aim.text or titled or overruled or goal) and shape in _REACTIVE:
        aim = find_threat(parsed, roles, who.name if who else "")
    is_object = roles.place and roles.place.after and not roles.place.link
    if (
        is_object
        and shape in ("rescue", "tournament")
        and roles.place
        and place_kind(roles.place) != "event"
    ):
        roles = replace(roles, place=None)  # the hero's own shop is neither prison nor arena
    if roles.stake and not (terse or goal or _is_at_stake(roles.stake, aim, shape)):
        stake = None
    genre, era = setting_of(said, by_hints=titled) if said else setting_of(forms_in("wuxia"))
    lead, casting = _lead(roles.lead, text) if roles.lead else ("", "")
    if titled and roles.lead and lead:
        casting = f"{{hero}} is {'one of ' * is_crowd(roles.lead)}{roles.lead.said()}."
    return Premise(
        title=text if titled else "",
        text="" if titled else text,
        lead=lead,
        casting=casting,
        destination=_destination(roles.destination, text) if roles.destination else "",
        goal=_goal(aim, goal if parsed.verbs else ""),
        aim=aim.text,
        menace=roles.menace.said("the") if roles.menace and not titled else "",
        words=said,
        genre=genre,
        era=era,
        shape=shape,
        villain=who,
        gang=roles.group.said("the") if roles.group else "",
        foes=_foes(roles.crowd, titled) if roles.crowd else "",
        stake=stake,
        place=_place(roles.place, text) if roles.place else None,
        partner=_character(roles.partner) if roles.partner else None,
    )


def setting_of(
    said: frozenset[str], era: Era | None = None, by_hints: bool = False
) -> tuple[str, Era]:
    """The genre and era that these words vote for. With no word of a genre's own, it is "plain"."""
    year = next((int(word[:4]) for word in sorted(said) if re.fullmatch(r"[12]\d{3}s?", word)), 0)
    if year in range(1900, 1960) and not era:  # no other modern genre's stock suits these years
        found = (key for key in ("war", "noir") if said & WORDS.listing(f"dated {key}"))
        return next(found, "plain"), "modern"
    if year % 1000:  # a round thousand counts something else
        era = era or ("period" if year < 1900 else "modern" if year < 2040 else "future")
    stated = era or first_list("era", said) or first_list("named", said)
    likely = first_list("hints", said)
    eras = {key: each["era"] for key, each in stock("genres").items() if "era" in each}

    def votes(key: str) -> float:
        sure, hints = (len(said & WORDS.listing(f"{kind} {key}")) for kind in ("genre", "hint"))
        needed = (1 if key == "wuxia" else 2) if by_hints else 3
        hinted = hints >= needed and likely in ("", eras[key])
        if not (sure or hinted) or stated not in ("", eras[key]):
            return 0
        return 3 * sure + hints + (1.5 if eras[key] == likely else 0)

    best = max(eras, key=votes)
    if votes(best):
        return best, eras[best]
    return "plain", cast(Era, stated or likely or "modern")


def pronouns_in(said: Sequence[str]) -> Pronoun | None:
    """By the first word that tells. In "a widow's son", that is the son."""
    plain = (re.sub(r"^\w{3,}?((?:wo)?man)$", r"\1", word.casefold()) for word in said)
    told = (key for word in plain for key in ("she", "he") if word in WORDS.listing(key))
    return cast(Pronoun | None, next(told, None))


def _whole(typed: str) -> Phrase:
    """All of a flag's text as one phrase."""
    first, _, rest = typed.partition(" ")
    opener = first.casefold() if rest and grammar.among(first, "determiners") else ""
    text = rest if opener else typed
    return Phrase(text.split(), opener, name="" if text.islower() else text)


def _goal(aim: Aim, typed: str) -> str:
    """As a sentence. With neither an aim nor a typed one, it is left to the shape."""
    if aim.text:
        return f"{{hero}} must {aim.text} {aim.rest}".strip() + "."
    return typed and f"{capitalised(in_heros_terms(typed))}."


def _lead(phrase: Phrase, text: str) -> tuple[str, str]:
    """The player's part, and the sentence that says whose it is."""
    skipped = (*phrase.name.split(), "last", "only", "rival")
    described = " ".join(word for word in phrase.words if word not in skipped)
    if not described and " " in phrase.name and grammar.is_person(phrase.words[0].casefold()):
        described = phrase.words[0].casefold()  # "Detective Ruiz"
    if is_a(phrase.head, "groups", "teams"):
        return "", ""
    one = singular(described.casefold() if is_title(text) else described or "adventurer")
    later = (word for word in words(text) if word in ("he", "him", "his", "she", "her"))
    own = pronouns_in([*one.split()[::-1], *phrase.name.split(), *later])
    part = f"{article(one)} {one}" + f" called {phrase.name}" * bool(phrase.name)
    if phrase.name or WORDS.listing("first person").intersection(words(text)):
        casting = ""
    else:
        casting = f"One of those {phrase.head}" if is_crowd(phrase) else f"That {phrase.head}"
    return f"{part} ({own})" if own else part, casting and f"{casting} is {{hero}}."


def _foes(phrase: Phrase, titled: bool) -> str:
    kept = [word for word in phrase.words[-3:] if not is_a(word, "numbers")]
    text = " ".join(kept).casefold() if titled else " ".join(kept)
    return plural(text)


def _character(phrase: Phrase) -> Character:
    described = " ".join(word for word in phrase.words if word not in phrase.name.split())
    name = phrase.name or f"the {described}"
    if phrase.opener == "the" and not described:
        name = f"the {name}"
    inhuman = is_beast(phrase) or is_a(phrase.head, "machines")
    pronouns = pronouns_in(phrase.words[::-1]) or ("it" if inhuman else "they")
    title = f"the {described}" if phrase.name and described else ""
    return Character(name=name, pronouns=pronouns, title=title)


def _villain(phrase: Phrase, as_typed: str) -> Character:
    if is_a(phrase.head, "styles"):  # "versus Crane Boxing"
        style = " ".join(map(capitalised, phrase.words))
        return Character(name="", title=f"Master of {style}")
    person = _character(phrase)
    if person.pronouns == "they":  # a crowd is "they", and the two would be muddled in a fight
        feminine = any(word.endswith("a") for word in phrase.name.split())
        person = replace(person, pronouns="she" if feminine else "he")
    if as_typed or phrase.name:
        return person
    if is_a(phrase.head, "anybody"):  # "the man who shot him" is left to be named
        return replace(person, name="")
    called = ["Thing"] if phrase.head == "something" else phrase.words[-3:]
    return replace(person, name=" ".join(["the", *map(capitalised, called)]))


def _stake(phrase: Phrase, is_setting: bool) -> Stake:
    kept = [word for word in phrase.words if not is_a(word, "kidnapped")] or phrase.words
    phrase = replace(phrase, words=kept)
    if is_setting or place_kind(phrase) not in ("", "ship", "craft") or is_a(phrase.head, "worlds"):
        return Stake(phrase.said(), "place")
    if not is_someone(phrase):
        return Stake(phrase.said(), "thing")
    person = _character(phrase)
    name = phrase.said("the") if phrase.owner and not phrase.name else person.name
    return Stake(phrase.said(), "person", name, person.pronouns)


def _is_at_stake(phrase: Phrase, aim: Aim, shape: str) -> bool:
    """Whether the shape's lines about it would be true."""
    if _is_dead(phrase):
        return shape in ("revenge", "mystery")
    verb, *rest = words(aim.text) or [""]
    if is_a(verb, "opposing") and phrase.head in rest[:4] and phrase.after in ("", verb):
        return False  # it is to be destroyed
    if shape == "heist" and phrase.after in ("save", "protect"):
        return False  # it is not the loot
    return bool(aim.text) or shape != "quest" or phrase.after != "find"


def _is_taken(phrase: Phrase | None) -> bool:
    return bool(phrase and any(is_a(verb, "taking") for verb in (phrase.after, *phrase.suffers)))


def _is_dead(phrase: Phrase | None) -> bool:
    if not phrase or not is_someone(phrase):
        return False
    done = (phrase.after, *phrase.suffers, *phrase.words)
    return any(is_a(word, "killing") or word == "avenge" for word in done)


def _place(phrase: Phrase, text: str) -> Place:
    kind = place_kind(phrase)
    kept = [word for word in phrase.words if word.casefold() not in ("ming", "qing", "dynasty")]
    bare = replace(phrase, words=kept[-3:] or phrase.words)
    if not kind:
        kind = "land" if phrase.words[-1].istitle() and not phrase.opener else "spot"
    is_name = not phrase.opener and phrase.words[1:] and all(map(str.istitle, phrase.words))
    is_name = is_name and kind in ("wild", "mountain", "forest", "town", "water")
    is_name = is_name or (kind in ("region", "land") and not is_a(phrase.head, "place land"))
    if is_name and not phrase.owner:
        *rest, last = bare.words
        the = "the" if phrase.opener == "the" else ""
        return Place(" ".join(filter(None, (the, *rest, capitalised(last)))), kind)
    if bare.owner and not bare.owner.name:  # a location is not filled in as prose is
        bare.owner = None
    whose = re.search(rf"\b{re.escape(phrase.words[-1])}( of [A-Z]\w+)\b(?! [A-Z]|')", text)
    return Place((phrase if phrase.name else bare).said("the") + (whose[1] if whose else ""), kind)


def _shape(aim: Aim, parsed: Parse, roles: Roles, stake: Stake | None) -> str:
    """By the aim's verbs or else by signs, so long as the shape's lines would be true."""
    said = forms_in(" ".join(parsed.words))
    kind, opposed = stake and stake.kind, roles.boss or roles.crowd or roles.group
    by_verb = next(filter(None, (first_list("shape", forms(verb)) for verb in aim.verbs)), "")
    by_sign = first_list("sign", said | {"breakout"} if parsed.words[:1] == ["Escape"] else said)
    by_sign = "tournament" if "enter" in aim.verbs and "race" in said else by_sign
    shape = by_sign if by_sign in ("revenge", "tournament") else by_verb or by_sign
    on_the_road = shape == "siege" and roles.place and place_kind(roles.place) == "road"
    if stake and kind != "place" and (roles.destination or on_the_road):
        return "journey"
    if (
        _is_dead(roles.stake)
        and shape in ("", "hunt", "mystery")
        and not roles.menace
        and "stop" not in aim.verbs
    ):
        return "revenge" if opposed and shape != "mystery" else "mystery"
    if _is_taken(roles.stake) and kind != "place" and shape in ("", "rescue", "heist"):
        return "rescue" if kind == "person" and by_verb != "heist" else "heist"
    untrue = {
        "rescue": kind in ("thing", "place") or not (opposed or by_sign),
        "heist": kind == "person"
        or (kind != "thing" and bool({"recover", "reclaim"} & {*aim.verbs})),
        "siege": not opposed or (kind != "place" and not roles.place),
        "escape": bool(aim.text) and by_verb != "escape",
        "mystery": bool(roles.boss or (roles.menace and not roles.menace.has("menaces"))),
        "journey": bool(roles.stake and not is_a(roles.stake.after, "carrying")),
        "hunt": bool(aim.text) and not (opposed and opposed.head in aim.text.casefold()),
    }
    if shape and not untrue.get(shape):
        return shape
    return "hunt" if opposed and not aim.text else "quest"


def _destination(phrase: Phrase, text: str) -> str:
    """With the words that place it: "the helicopter on the roof"."""
    where = re.search(rf"{re.escape(phrase.words[-1])}( (?:on|at) the \w+)(?=[.,;!?]|$)", text)
    return phrase.said("the") + (where[1] if where else "")
