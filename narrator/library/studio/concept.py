"""A hero from a one-line concept, or from the answers to a game's questions."""

import re
from collections.abc import Mapping
from typing import Any

from narrator.language import lexicon
from narrator.language.inflection import article, capitalised
from narrator.language.retelling.grammar import among
from narrator.library.building import build_hero
from narrator.library.cards.ratings import bare, pieces, rated, ratings_in
from narrator.library.draft import Draft, quoted
from narrator.library.studio.reading.reader import read_premise
from narrator.library.studio.reading.words import pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from narrator.user.safe_text import one_line
from rules import limits
from rules.content import Hero
from rules.errors import Ambiguous, Refused, Unreadable
from rules.system import RuleSystem, SheetPrompt
from rules.text import words

_LONGEST = 1_000
_NAME = r"[A-Z][\w'’.-]*+(?: [A-Z][\w'’.-]*+){0,3}"


def sketch_hero(concept: str, system: RuleSystem, seed: int) -> Hero:
    """Takes the name from "Mei Lin, a drunken poet" or "a poet called Mei Lin", else draws one."""
    concept = one_line(concept)
    if not 0 < len(concept) <= _LONGEST:
        raise Refused(f"A concept has 1 to {_LONGEST:,} characters, like 'a retired assassin'.")
    name, role = _part(re.sub(r" \((?:s?he|they)\)", "", concept))
    lots = Lots(seed, concept)
    pronouns = pronouns_in(words(concept)) or "they"
    setting, names = read_premise(role), stock("names")
    name = name or lots.pick(names.get(setting.genre, names[setting.era])[pronouns])
    calling, *more = re.split(r",? (?:who|whose|that|with|wielding)\b|[.;] ", role, maxsplit=1)
    title = capitalised(re.sub(r"(?i)^an? ", "", calling).rstrip("."))[: limits.NAME_CHARACTERS]
    one = "" if among(role.split(" ")[0], "determiners") else f"{article(role)} "
    backstory = f"{name} is {one}{role[:1].lower()}{role[1:].rstrip('.')}." if more else ""
    return Hero(
        name=name,
        pronouns=pronouns,
        title=title,
        gear=_armed_with(role, system),
        backstory=backstory,
        sheet=system.invent_sheet(role, seed),
    )


def _armed_with(role: str, system: RuleSystem) -> tuple[str, ...]:
    """As in "a masseur with a cane sword" or "an archer", but not "a nun with a past"."""
    if hasattr(system, "wielded") and (weapon := system.wielded(role)):
        return (weapon,)
    held = re.search(
        r"\b(?:with|carries) ((?:an?|two|twin) [^,.;]{1,60}?)(?= and | who |[,.;]|$)", role
    )
    if held and lexicon.kind_of("weapon", held[1].split()[-1]):
        return (held[1],)
    implied = WORDS.pairs("arms")
    return tuple(implied[word] for word in words(role) if word in implied)[:1]


def _part(concept: str) -> tuple[str, str]:
    if found := re.search(rf",? (?:named|called) ({_NAME})", concept):
        return found[1].rstrip("."), concept[: found.start()] + concept[found.end() :]
    found = re.fullmatch(
        rf"(?!An? )({_NAME}|[^\x00-\u2e7f]++)(?:[,:]| [–—-]| is(?= an? | the )) (.+)", concept
    )
    # One capital may only be the start of a sentence: "Old, tired swordsman".
    if found and (" " in found[1] or not re.match(r"(?!an? |the )[a-z]+ [a-z]+$", found[2])):
        return found[1], found[2]
    return "", concept


def read_answer(prompt: SheetPrompt, typed: str) -> Any:
    """A typed answer as its place in the sheet needs it."""
    text = one_line(typed)[: limits.ACTION_CHARACTERS]
    if prompt.answer == "number":
        if not (entry := rated(f"{prompt.key}: {text}")):
            raise Unreadable(f"{quoted(text)} is not a number. Type one like 3.")
        return entry.rating
    if text.casefold() in ("none", "-"):  # Enter takes the default, so this is how to say nothing
        text = ""
    if prompt.answer == "names":
        return [bare(piece) for piece in pieces(text)]
    if prompt.answer == "text":
        return text
    entries = ratings_in(text, listed=True)
    if len({entry.name.casefold() for entry in entries}) < len(entries):
        raise Ambiguous("The same name is rated twice. Keep one.")
    return {entry.name: entry.rating for entry in entries}


def as_answer(value: object) -> str:
    """A sheet's value as a player would type it."""
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {rating}" for name, rating in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def finished(hero: Hero, system: RuleSystem, rules: Mapping[str, int], **given: object) -> Hero:
    """The hero with any of its keys replaced, checked as a file of it would be."""
    data = {"name": hero.name, "pronouns": hero.pronouns, "title": hero.title, **hero.sheet}
    data |= {key: getattr(hero, key) for key in ("gear", "backstory") if getattr(hero, key)}
    data |= {key: value for key, value in given.items() if value is not None}
    if hero.backstory.startswith(hero.name) and "backstory" not in hero.sheet:
        data["backstory"] = hero.backstory.replace(hero.name, str(data["name"]), 1)
    return build_hero(Draft(data), system, rules)
