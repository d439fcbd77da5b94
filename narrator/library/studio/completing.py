"""Making up whatever a premise leaves open: its title, its villain, its foes and its partner."""

import re
from dataclasses import replace
from typing import cast

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling.grammar import among, is_plural
from narrator.library.studio.blanks import filled_in, last_word
from narrator.library.studio.locations import link_to
from narrator.library.studio.reading.premise import Place, Premise
from narrator.library.studio.reading.words import is_a, is_person, pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from rules.content import Character, Pronoun
from rules.sheets import read_sheet
from rules.text import words

_DEED_ENDS = (
    r" (?:from|to|through|that|who|which|for|and|with|across|hidden|(?<!the )(?<!a )(?<!My )\w+ed) "
)


def completed(premise: Premise, lots: Lots) -> Premise:
    """The premise with a title, a villain, a partner, and a contest if it is a tournament."""
    genre = stock("genres")[premise.genre]
    stake, place = premise.stake, premise.place
    if premise.shape == "tournament" and not place and "contest" not in " ".join(premise.sets_used):
        place = Place("the contest", "event")
    if stake and place and stake.text == place.text and premise.shape != "siege":
        stake = None  # "Time is running out for the town", said in the town
    partner = premise.partner or Character(**lots.pick(genre["partners"]))
    title, boss = premise.title or _title(premise), _boss(premise, lots)
    return replace(premise, title=title, stake=stake, place=place, villain=boss, partner=partner)


def _title(asked: Premise) -> str:
    """The shape's first title whose blanks were all asked for, and are short."""
    deed = re.split(_DEED_ENDS, asked.aim.replace("{their}", "My").replace("{them}", "Me"))[0]
    parts = {
        "boss": asked.villain and asked.villain.name,
        "stake": asked.stake and asked.stake.text.replace("{hero}'s", "My"),
        "place": asked.place and asked.place.text,
        "in": asked.place and link_to(asked.place),
        "menace": asked.menace,
        "deed": " " in deed and deed,
    }
    given = {key: text for key, text in parts.items() if text and len(text.split()) <= 4}
    title = filled_in(stock("plots")["shapes"][asked.shape]["title"], given)
    first, *rest = re.sub("^The (the|My) ", "The ", title).split()
    small = [word for word in rest[:-1] if among(word, "determiners", "prepositions")]
    return " ".join([capitalised(first), *(w if w in small else capitalised(w) for w in rest)])


def _boss(premise: Premise, lots: Lots) -> Character:
    """Whoever was asked for, or a leader for the foes that were, or else one from stock."""
    asked = premise.villain
    if asked and asked.name:
        arms = WORDS.pairs("arms")
        implied = (arms[word] for word in words(f"{asked.title} {asked.name}") if word in arms)
        weapon = asked.weapon or next(implied, "")
        return replace(asked, weapon=weapon, title=capitalised(asked.title))
    if not asked and premise.gang:
        gang = singular(premise.gang) if is_plural(last_word(premise.gang)) else premise.gang
        called = " ".join(map(capitalised, gang.removeprefix("the ").split()[-3:]))
        return Character(name=f"the {called} Leader", pronouns="he")
    if not asked and premise.shape == "tournament" and premise.text:
        return Character(name="the Reigning Champion", pronouns=lots.pick(["she", "he"]))
    if not asked and (premise.foes or _brings_looters(premise)):
        kind = capitalised(singular(last_word(premise.foes or "looters")))
        if is_mindless(premise.foes):
            return Character(name=f"the Biggest {kind}", pronouns="it")
        rank = "Last" if is_a(kind, "honorifics") else "Chief"  # five generals are not a crowd
        pronouns = pronouns_in([kind]) or lots.pick(["she", "he"])
        if is_a(kind, "anybody", "honorifics"):  # "the Chief Lizard Person"
            kind = " ".join([*map(capitalised, premise.foes.split()[-2:-1]), kind])
        return Character(name=f"the {rank} {kind}", pronouns=cast(Pronoun, pronouns))
    genre = stock("genres")[premise.genre]
    bosses = genre["bosses"]
    suited = [each for each in bosses if asked and each["pronouns"] == asked.pronouns]
    boss = read_sheet(Character, lots.pick(suited if suited and premise.text else bosses))
    return replace(boss, title=asked.title if asked else "")


def crews_of(asked: Premise, plan: Premise) -> list[str]:
    """The foes that were asked for, or that go with the shape or the villain; else stock."""
    who, followers = asked.villain, WORDS.pairs("followers")
    called = words(f"{asked.gang} {(who.title or who.name) if who else ''}")
    kinds = {singular(crew): crew for crew in stock("crews")} | followers
    kindred = [kinds[word] for word in called[::-1] if word in kinds]
    haunts = [followers[word] for word in sorted(asked.words & WORDS.listing("pervasive"))]
    choices = [
        "" if is_a(last_word(asked.foes), "honorifics") else asked.foes,
        stock("plots")["shapes"][plan.shape].get("foes"),
        *(crew for crew in kindred if plan.has_beast or not is_a(crew, "beasts")),  # "Mister Wolf"
        *(crew for crew in haunts if singular(crew) not in asked.lead),
        f"young {plural(called[-1])}" if plan.has_beast and called else "",
        "looters" if _brings_looters(asked) and not who else "",
    ]
    ours = words(f"{asked.lead} {plan.stake.text if plan.stake else ''}")
    theirs = [crew for crew in stock("genres")[plan.genre]["crews"] if singular(crew) not in ours]
    return [*filter(None, choices)][:1] or theirs[:2] or ["thugs"]


def is_mindless(foes: str) -> bool:
    """Whether they cannot be trusted to plan, write or laugh: zombies, crabs, nanobots."""
    kind = last_word(foes)
    known = kind.istitle() or is_person(kind) or is_a(kind, "agents", "beings", "groups")
    known = known or any(last_word(crew) == kind for crew in stock("crews"))
    return bool(kind) and (is_a(kind, "mindless", "beasts", "animals") or not known)


def _brings_looters(premise: Premise) -> bool:
    return bool(premise.menace) and premise.genre in ("plain", "everyday")
