"""From a title or a sentence or two, and any options, to a `Premise`."""

import re
from dataclasses import replace

from narrator.language.inflection import article, capitalised, plural, singular
from narrator.language.retelling import grammar
from narrator.library.studio.reading.aims import (
    Aim,
    find_aim,
    find_threat,
    given_aim,
    in_heros_terms,
    secret_of,
)
from narrator.library.studio.reading.kinds import is_beast, is_crowd, is_someone, place_kind
from narrator.library.studio.reading.parsing import is_title, parse
from narrator.library.studio.reading.phrases import Phrase
from narrator.library.studio.reading.places import as_place
from narrator.library.studio.reading.premise import Premise, Stake
from narrator.library.studio.reading.roles import find_roles
from narrator.library.studio.reading.setting import setting_of
from narrator.library.studio.reading.shapes import is_at_stake, is_taken, shape_of
from narrator.library.studio.reading.words import forms_in, is_a, is_person, pronouns_in
from narrator.library.studio.stock import WORDS
from narrator.user.safe_text import label, one_line
from rules import limits
from rules.content import Character
from rules.errors import Refused
from rules.text import words

_LONGEST = 1_000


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
    who = _villain(roles.boss, as_typed=villain) if roles.boss else None
    if not (aim.text or titled or overruled or goal):
        threat = find_threat(parsed, roles, who.name if who else "")
        aim = threat if threat.text else aim
    shape = shape_of(aim, parsed, roles, stake)
    if terse and shape == "quest" and not goal:
        aim = secret_of(parsed, text)
    elif shape == "tournament":  # entering it is no ending
        aim = replace(aim, text=re.sub(r"^(?:enter|compete in|join)\b", "win", aim.text))
    elif shape == "heist" and stake and is_taken(roles.stake) and not (aim.text or goal):
        aim = Aim(f"get {stake.text} back".replace("{hero}'s", "{their}"))
    if roles.stake and not (terse or goal or is_at_stake(roles.stake, aim, shape)):
        stake = None
    genre, era = setting_of(said, by_hints=titled) if said else setting_of(forms_in("wuxia"))
    lead, casting = _lead(roles.lead, text, not (who or stake)) if roles.lead else ("", "")
    mine = "{hero}'s" if roles.is_first_person else "the"  # "his diary" may be anyone's
    return Premise(
        title=text if titled else "",
        text="" if titled else text,
        lead=lead,
        casting=casting,
        destination=_destination(roles.destination, text) if roles.destination else "",
        goal=_goal(aim, goal if parsed.verbs else ""),
        aim=aim.text,
        menace=roles.menace.said("the") if roles.menace and not titled else "",
        topics=tuple(
            each.said(mine) for each in roles.topics if not (stake and each is roles.stake)
        ),
        words=said,
        genre=genre,
        era=era,
        shape=shape,
        villain=who,
        gang=roles.group.said("the") if roles.group else "",
        foes=_foes(roles.crowd, titled) if roles.crowd else "",
        stake=stake,
        place=as_place(roles.place) if roles.place else None,
        partner=_character(roles.partner) if roles.partner else None,
    )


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


def _lead(phrase: Phrase, text: str, is_alone: bool) -> tuple[str, str]:
    """The player's part, and the sentence that says whose it is.

    If the lead `is_alone`, there is nobody else whom "him" could mean.
    """
    if phrase.is_name and phrase.opener in ("a", "an"):  # "a Texas Ranger"
        phrase = replace(phrase, name="")
    skipped = (*phrase.name.split(), "last", "only", "rival")
    described = " ".join(word for word in phrase.words if word not in skipped)
    if phrase.owner:
        described = f"{' '.join(phrase.owner.words)}'s {described}"
    if is_a(phrase.head, "groups", "teams"):
        return "", ""
    one = singular(described.casefold() if is_title(text) else described or "adventurer")
    own_words = ("he", "his", "himself", "she", "her", "herself", *["him"] * is_alone)
    later = (word for word in words(text) if word in own_words)
    own = pronouns_in([*one.split()[::-1], *phrase.name.split(), *later])
    part = f"{article(one)} {one}" + f" called {phrase.name}" * bool(phrase.name)
    is_told = phrase.name or WORDS.listing("first person").intersection(words(text))
    casting = f"{{hero}} is {'one of ' * is_crowd(phrase)}{phrase.said('the')}."
    return f"{part} ({own})" if own else part, "" if is_told else casting


def _foes(phrase: Phrase, titled: bool) -> str:
    kept = [word for word in phrase.words[-3:] if not is_a(word, "numbers")]
    text = " ".join(kept).casefold() if titled else " ".join(kept)
    return plural(text)


def _character(phrase: Phrase) -> Character:
    described = " ".join(word for word in phrase.words if word not in phrase.name.split())
    name = phrase.name or f"the {described}"
    if phrase.opener == "the" and not described:
        name = f"the {name}"
    human = phrase.name or is_person(phrase.head) or is_a(phrase.head, "agents", "beings", "kin")
    inhuman = (
        is_beast(phrase) or phrase.has("machines") or not (human or is_a(phrase.head, "villainous"))
    )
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
    # "The man who shot him" and "the killer" are left to be named.
    if is_a(phrase.head, "anybody") or (is_a(phrase.head, "wrongs") and not phrase.words[1:]):
        return replace(person, name="")
    owner = (
        f"{' '.join(phrase.owner.words)}'s".split() if phrase.owner and phrase.has("kin") else []
    )
    return replace(person, name=" ".join(["the", *map(capitalised, owner + phrase.words[-3:])]))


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


def _destination(phrase: Phrase, text: str) -> str:
    """With the words that place it: "the helicopter on the roof"."""
    where = re.search(rf"{re.escape(phrase.words[-1])}( (?:on|at) the \w+)(?=[.,;!?]|$)", text)
    return phrase.said("the") + (where[1] if where else "")
