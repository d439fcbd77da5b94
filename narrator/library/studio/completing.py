"""Making up whatever a premise leaves open: its title, its villain, its foes and its partner."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import cast

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling.grammar import among
from narrator.library.studio.blanks import filled_in, last_word
from narrator.library.studio.locations import link_to
from narrator.library.studio.reading.premise import Place, Premise
from narrator.library.studio.reading.words import is_a, pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from rules.content import Character, Pronoun
from rules.sheets import read_sheet
from rules.text import words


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
    deed = asked.aim.replace("{their}", "My").replace("{them}", "Me").split()
    deed = [*takewhile(lambda word: not among(word, "prepositions", "relatives"), deed)]
    parts = {
        "boss": asked.villain and asked.villain.name,
        "stake": asked.stake and asked.stake.text.replace("{hero}'s", "My"),
        "place": asked.place and asked.place.text,
        "in": asked.place and link_to(asked.place),
        "menace": asked.menace,
        "lead": "'s" not in asked.lead
        and re.sub(r"^.* called | \(.*", "", re.sub("^an? ", "the ", asked.lead)),
        "region": asked.place and asked.place.text[0].isupper() and asked.place.text,
        "deed": len(deed) in (2, 3) and "and" not in deed and " ".join(deed),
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
        return Character(name="the Chief", title=f"Head of {premise.gang}", pronouns="he")
    if not asked and premise.foes and premise.shape != "tournament":
        kind = capitalised(singular(last_word(premise.foes)))
        if premise.mindless:
            return Character(name=f"the Biggest {kind}", pronouns="it")
        pronouns = pronouns_in([kind]) or lots.pick(["she", "he"])
        kind = " ".join([*map(capitalised, premise.foes.split()[-2:-1]), kind])
        return Character(name=f"the {kind} Leader", pronouns=cast(Pronoun, pronouns))
    bosses = stock("genres")[premise.genre]["bosses"]
    stand_in = stock("plots")["shapes"][premise.shape].get("boss")
    if stand_in and not asked and (premise.genre == "plain" or premise.shape == "tournament"):
        return Character(name=stand_in, pronouns=lots.pick(["she", "he"]))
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
    shape = stock("plots")["shapes"][plan.shape]
    inhuman = plan.villain and plan.villain.pronouns == "it"
    choices = [
        asked.foes,
        shape.get("foes"),
        *(
            crew for crew in kindred if plan.has_beast or not is_a(crew, "monsters")
        ),  # "Mister Wolf"
        *(crew for crew in haunts if singular(crew) not in asked.lead),
        f"smaller {plural(called[-1])}" if asked.has_beast and asked.enemy_is("monsters") else "",
        "creatures" if plan.has_beast else "",
        "minions" if inhuman and who else "",
        ("henchmen" if who or asked.gang else shape.get("extras")) if plan.genre == "plain" else "",
    ]
    ours = words(f"{asked.lead} {plan.stake.text if plan.stake else ''}")
    theirs = [crew for crew in stock("genres")[plan.genre]["crews"] if singular(crew) not in ours]
    return [*filter(None, choices)][:1] or theirs[:2] or ["attackers"]
