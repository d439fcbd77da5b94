"""Making up whatever a premise leaves open: its title, its villain, its foes and its partner."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling.grammar import among
from narrator.library.studio.blanks import filled_in, last_word
from narrator.library.studio.locations import link_to
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.reading.words import is_a, pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from rules.content import Character, Pronoun
from rules.sheets import read_sheet
from rules.text import words

_TIMELESS = ("wuxia", "ghost", "samurai", "antique", "pirate", "western", "fantasy", "space")


def completed(premise: Premise, lots: Lots) -> Premise:
    """The premise with a title, a villain and a partner."""
    stake, place = premise.stake, premise.place
    if stake and place and stake.text == place.text and premise.shape != "siege":
        stake = None  # "Time is running out for the town", said in the town
    partner = _partner(premise, lots)
    title, boss = premise.title or _title(premise), _boss(premise, partner.name, lots)
    return replace(premise, title=title, stake=stake, villain=boss, partner=partner)


def names_for(premise: Premise, pronouns: str, taken: Collection[str] = ()) -> list[str]:
    """Those that suit its country, or else its genre, or else its era. There is always one."""
    names: dict[str, dict[str, list[str]]] = stock("names")
    suited = (_country(premise) or names.get(premise.genre, names[premise.era]))[pronouns]
    for listed in (suited, names[premise.era][pronouns]):
        unused = [each for each in listed if premise.words.isdisjoint(words(each))]
        if free := [each for each in unused if each not in taken]:
            return free
    return suited


def any_pronouns(premise: Premise, lots: Lots) -> Pronoun:
    """For someone of whom the premise does not tell."""
    league = re.findall(r"(\w+s)['’]\s|(\w*men)['’]s", premise.text)  # "a girls' team"
    entrants = pronouns_in([singular("".join(each).lower()) for each in league])
    if entrants and premise.shape == "tournament":
        return entrants
    usual: list[Pronoun] = stock("genres")[premise.genre].get("leads", ["she", "he"])
    return lots.pick(usual)


def _country(premise: Premise) -> dict[str, list[str]]:
    """The names of the hero's own country, or else of the place's; none if neither is known."""
    where = f"{premise.region} {premise.place.text if premise.place else ''}"
    where = "" if premise.genre in ("war", "spy") else where  # its hero is seldom at home
    said = words(f"{premise.lead} {premise.threads.get('home', '')} {where}")
    lands = stock("names")["countries"] if premise.genre not in _TIMELESS else []
    return next((land for word in said for land in lands if word in land["words"].split()), {})


def _partner(premise: Premise, lots: Lots) -> Character:
    """Whoever was asked for; else a sweetheart, or someone with a trade of their own."""
    asked = premise.partner
    if asked and asked.name:
        return asked
    if asked or premise.is_love_story:
        title = asked.title if asked else "the sweetheart"
        told = pronouns_in([*map(singular, words(premise.lead))]) if asked else None
        pronouns = told or any_pronouns(premise, lots)
        name = lots.pick(names_for(premise, pronouns))
        return Character(name=name, pronouns=pronouns, title=title)
    stock_ones = stock("genres")[premise.genre]["partners"]
    others = [each for each in stock_ones if last_word(each["title"]) not in premise.words]
    who, land = Character(**lots.pick(others or stock_ones)), _country(premise)
    is_local = who.pronouns in land
    return replace(who, name=lots.pick(names_for(premise, who.pronouns))) if is_local else who


def _title(asked: Premise) -> str:
    """The shape's first title whose blanks were all asked for, and are short."""
    deed = asked.aim.replace("{their}", "My").replace("{them}", "Me").split()
    deed = [*takewhile(lambda w: w == "of" or not among(w, "prepositions", "relatives"), deed)]
    deed = [] if deed and is_a(deed[0], "bringing") else deed  # "Get My Wife" needs its "out"
    place = asked.place.text if asked.place else ""
    parts = {
        "boss": asked.villain and asked.villain.name,
        "stake": asked.stake and asked.stake.text.replace("{hero}'s", "My"),
        "place": place,
        "in": asked.place and link_to(asked.place),
        "event": asked.place and asked.place.kind == "event" and place,
        "menace": asked.menace,
        "lead": "'s" not in asked.lead
        and re.sub(r"^.* called | \(.*", "", re.sub("^an? ", "the ", asked.lead)),
        "region": place[:1].isupper() and place not in asked.lead and place,
        "deed": len(deed) in (2, 3) and {"and", "a", "an"}.isdisjoint(deed) and " ".join(deed),
    }
    given = {key: text for key, text in parts.items() if text and len(text.split()) <= 4}
    title = filled_in(stock("plots")["shapes"][asked.shape]["title"], given)
    first, *rest = re.sub("^The (the|My) ", "The ", title).split()
    small = [word for word in rest[:-1] if among(word, "determiners", "prepositions")]
    return " ".join([capitalised(first), *(w if w in small else capitalised(w) for w in rest)])


def _boss(premise: Premise, partner: str, lots: Lots) -> Character:
    """Whoever was asked for, or a leader for the foes that were, or else one from stock."""
    asked = premise.villain
    if asked and asked.name:
        arms = WORDS.pairs("arms")
        implied = (arms[word] for word in words(f"{asked.title} {asked.name}") if word in arms)
        weapon = asked.weapon or next(implied, "")
        return replace(asked, weapon=weapon, title=capitalised(asked.title))
    if not asked and premise.gang:
        return Character(name=f"the Head of {premise.gang}", pronouns="he")
    if not asked and premise.mindless:
        kind = capitalised(singular(last_word(premise.foes)))
        return Character(name=f"the Biggest {kind}", pronouns="it")
    if not asked and premise.foes:
        crowd = " ".join(map(capitalised, premise.foes.split()[-3:]))
        pronouns = pronouns_in([singular(last_word(crowd))]) or any_pronouns(premise, lots)
        return Character(name=f"the Leader of the {crowd}", pronouns=pronouns)
    bosses = stock("genres")[premise.genre]["bosses"]
    stand_in = stock("plots")["shapes"][premise.shape].get("boss")
    if not asked and premise.shape == "mystery" and premise.tone != "eerie":
        name = lots.pick(names_for(premise, "he", [partner]))
        return Character(name=name, pronouns="he", title="The last person anyone suspected")
    if not asked and _is_haunted(premise):
        return Character(name="the Presence", pronouns="it")
    is_lawful = premise.shape in ("tournament", "feud", "heist")
    if stand_in and not asked and (premise.genre == "plain" or is_lawful):
        return Character(name=stand_in, pronouns=any_pronouns(premise, lots))
    suited = [each for each in bosses if asked and each["pronouns"] == asked.pronouns]
    boss = read_sheet(Character, lots.pick(suited if suited and premise.text else bosses))
    return replace(boss, title=asked.title if asked else "")


def _is_haunted(premise: Premise) -> bool:
    """Whether it is eerie, with no genre to supply its horrors."""
    return premise.tone == "eerie" and premise.genre == "plain"


def crews_of(asked: Premise, plan: Premise) -> list[str]:
    """The foes that were asked for, or that go with the shape or the villain; else stock."""
    who, followers = asked.villain, WORDS.pairs("followers")
    called = words(f"{asked.gang} {(who.title or who.name) if who else ''}")
    kinds = {singular(crew): crew for crew in stock("crews")} | followers
    kindred = [kinds[word] for word in called[::-1] if word in kinds]
    haunts = [followers[word] for word in sorted(asked.words & WORDS.listing("pervasive"))]
    shape = stock("plots")["shapes"][plan.shape]
    inhuman = plan.villain and plan.villain.pronouns == "it"
    ours = words(f"{asked.lead} {plan.stake.text if plan.stake else ''}")
    ours += words(asked.partner.name) if asked.partner else []
    choices = [
        asked.foes,
        shape.get("foes"),
        *(
            crew for crew in kindred if plan.has_beast or not is_a(crew, "monsters")
        ),  # "Mister Wolf"
        *(crew for crew in haunts if singular(crew) not in ours),
        f"smaller {plural(last_word((who.title or who.name).lower()))}"
        if who and asked.has_beast and asked.enemy_is("monsters")
        else "",
        "creatures" if plan.has_beast else "",
        "shadows" if plan.enemy_is("spirits") or _is_haunted(plan) else "",
        "flunkeys" if plan.shape == "feud" or (plan.tone == "gentle" and who) else "",
        shape.get("extras", "troublemakers") if plan.tone == "gentle" else "",
        "minions" if inhuman and who else "",
        ("henchmen" if who or asked.gang else shape.get("extras")) if plan.genre == "plain" else "",
        shape["extras"] if plan.shape in ("heist", "mystery") and asked.text and not who else "",
        stock("genres")[plan.genre].get("retinue") if who and asked.text else "",
    ]
    theirs = [crew for crew in stock("genres")[plan.genre]["crews"] if singular(crew) not in ours]
    return [*filter(None, choices)][:1] or theirs[:2] or ["attackers"]
