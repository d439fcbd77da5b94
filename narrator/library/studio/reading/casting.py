"""A premise's parts as a movie has them: its lead, its people, its stake and its place."""

import re
from dataclasses import replace
from typing import cast

from narrator.language.inflection import article, capitalised, singular
from narrator.language.retelling import grammar
from narrator.language.word_table import look_up
from narrator.library.studio.blanks import last_word
from narrator.library.studio.reading.parts import Part, is_common
from narrator.library.studio.reading.premise import VEHICLES, Place, Stake
from narrator.library.studio.reading.words import is_a, pronouns_in, table_for
from rules.content import Character, Pronoun


def as_lead(hero: Part, titled: bool) -> str:
    """The player's part, as a movie's `starring` has it."""
    role = re.sub("^(?:last|only) ", "", hero.description.lower() if titled else hero.description)
    if _is_team(hero):
        one = "a partner in" if is_a(last_word(role), "couples") else "a member of"
        return "" if hero.name or not role else f"{one} the {role}"
    role = _one_of(role) if hero.trait == "many" else role
    part = f"{article(role)} {role}" if role else "a hero"
    part += f" called {hero.name}" if hero.name else ""
    return f"{part} ({hero.trait})" if hero.trait in ("she", "he") else part


def _one_of(several: str) -> str:
    """Without a word that may only be true of them together, as "mismatched" is."""
    *rest, noun = several.split() or [""]
    return " ".join([*(word for word in rest if not is_a(word, "mutual")), singular(noun)])


def other_lead(hero: Part) -> Character | None:
    """A second of several heroes, who has yet to be named."""
    noun = hero.description.rpartition(" ")[2].lower()
    if is_a(noun, "teams"):
        one = "the other half" if is_a(noun, "couples") else "one"
        return Character(name="", title=f"{one} of the {noun}")
    who = f"the other {singular(noun)}" if hero.is_pair else f"another {_one_of(hero.description)}"
    several = hero.trait == "many" and singular(noun) != noun
    return Character(name="", title=who) if several else None


def introduction(hero: Part) -> str:
    """The sentence that gives the player's hero a part that has no name."""
    if is_a(hero.text.split()[-1], "teams"):
        how = "one half of" if is_a(last_word(hero.text), "couples") else "with"
        return f"{{hero}} is {how} {hero.said()}."
    if hero.trait == "many":
        return f"{{hero}} is one of {hero.said()}."
    return "" if hero.name else f"{{hero}} is {hero.said()}."


def _is_team(hero: Part) -> bool:
    """Whether it is several people, with no word for one of them: "a crew", "the Avengers"."""
    noun = hero.text.split()[-1]
    unnamed = hero.trait == "many" and (
        hero.name or not (grammar.is_plural(noun) or grammar.is_person(noun))
    )
    return bool(unnamed) or is_a(noun, "teams")


def as_character(part: Part) -> Character:
    """Named as the story would call them, with any description as their title."""
    told = part.trait if part.trait in ("she", "he", "it") else pronouns_in(part.text.split()[::-1])
    title = f"the {part.description}" if part.name and part.description else ""
    return Character(name=part.said(), pronouns=cast(Pronoun, told or "they"), title=title)


def as_villain(part: Part) -> Character:
    """One with no name is called by what they are: "the Cattle Baron"."""
    person = as_character(part)
    if person.pronouns == "they":  # a crowd is "they", and the two would be muddled in a fight
        person = replace(person, pronouns="she" if part.name.endswith("a") else "he")
    if is_a(part.text.split()[-1], "styles") and not (part.name and part.description):
        return Character(name="", title=f"Master of {part.text}")  # "versus Crane Boxing"
    if part.name:
        return person
    noun = part.text.split()[-1].lower()
    is_outsize = part.text.lower().startswith("giant ") and not grammar.is_person(noun)
    is_inhuman = is_outsize or is_a(noun, "spirits", "monsters")
    if is_a(noun, "pets") or (is_inhuman and part.trait not in ("she", "he")):
        person = replace(person, pronouns="it")
    return replace(person, name=" ".join(["the", *map(capitalised, part.text.split()[-3:])]))


def as_gang(part: Part) -> str:
    """With "the", unless it was named without: "Kuroda Corp"."""
    is_bare = part.name == part.text and not part.opener and not grammar.is_plural(part.text)
    return part.text if is_bare and " " in part.text else f"the {part.text}"


def as_stake(part: Part, shape: str) -> Stake | None:
    """None for someone dead, unless the film is about that."""
    text = part.said("{hero}'s")
    if part.trait == "dead" or last_word(text) in ("murder", "death", "killing"):
        return Stake(text, "person") if shape in ("revenge", "mystery") else None
    someone = grammar.is_person(part.text.split()[-1]) or (part.name and not part.opener)
    if part.trait in ("thing", "place") or not (part.trait or someone):
        return Stake(text, "place" if part.trait == "place" else "thing")
    person = as_character(part)
    return Stake(text, "person", person.name, person.pronouns)


def as_place(part: Part) -> Place:
    """One of no sure kind is given those whose parts claim the least."""
    is_area = part.trait in ("town", "land") and part.opener != "the"  # "a flooded Shanghai"
    is_coined = look_up(part.text.lower()).traits.get("rare") == 1  # "Ravenhold"
    if (
        not (is_area or part.opener or part.trait == "moon")
        and is_common(part.text)
        and not is_coined
    ):
        part = replace(part, description=part.text.lower(), name="")  # "The Last Train"
    bare = part.name if is_area or not part.opener else ""
    text = bare or (part.text if part.text[0].isupper() and not part.opener else f"the {part.text}")
    text = f"no {part.text}" if part.opener == "no" else text  # "no man's land"
    if part.trait in VEHICLES and not grammar.is_number(part.text.split()[-1]):
        text = f"the {part.text}"
    kind = part.trait or next(filter(None, map(table_for, part.text.split())), "spot")
    kind = "building" if part.owner and kind == "town" and not part.name else kind
    kind = "land" if kind == "spot" and last_word(text).istitle() else kind  # "the Serengeti"
    return Place(text, "region" if kind == "town" and not text.startswith("the ") else kind)
