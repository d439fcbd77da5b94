"""A whole movie from a premise, with no model. Its words are in data/plots.toml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle
from string import Template
from typing import Any

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling.grammar import is_content, is_plural
from narrator.language.sentences import sentences
from narrator.library.studio.locations import Set, choose_sets
from narrator.library.studio.phrases import is_a
from narrator.library.studio.premise import Place, Premise, Stake, pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from narrator.library.tables import sorted_out
from rules.content import Character, Movie, Scene, Secret, Twist, Variant
from rules.errors import within
from rules.sheets import read_sheet
from rules.text import words

Stock = Mapping[str, Any]

MOST_SCENES = 9
WAY_ON = "where they went or are, where to go next, the way on; what you saw or know"
_CLUES = "clues, tracks, marks, evidence, papers, pockets; look around, search the place"


def completed(premise: Premise, lots: Lots) -> Premise:
    """The premise with a title, a shape, a villain, a partner, and a stake if it needs one."""
    genre = stock("genres")[premise.genre]
    shapes = [key for key in stock("plots")["shapes"] if key != "rematch"]
    shape = premise.shape or lots.pick(shapes)
    plot = stock("plots")["shapes"][shape]
    stake, place = premise.stake, premise.place
    if plot.get("stays") and not place:
        used = " ".join(premise.sets_used)
        venues = (Place(*each) for each in lots.shuffled(genre["venues"].items()))
        place = next(
            (each for each in venues if each.text not in used and each.kind != "wild"), None
        )
    if shape == "siege" and not stake:
        stake = Stake(place.text if place else "the last safe place", "place")
    needs_stake = "$stake" in re.sub(r"\[.*?\]", "", plot["goal"])
    if stake and premise.place and stake.text == premise.place.text and not needs_stake:
        stake = None  # "The town will be next", said in the town
    if not stake and needs_stake:
        text = re.sub("^an? ", "the ", lots.pick(plot.get("stakes", genre["prizes"])))
        stake = Stake(text, "thing")
        if shape == "rescue":
            stake = Stake(text, "person", text.replace("{hero}'s", "the"))
    partner = premise.partner or Character(**lots.pick(genre["partners"]))
    title, boss = premise.title or _title(premise, shape), _boss(premise, lots)
    return replace(
        premise, title=title, shape=shape, stake=stake, place=place, villain=boss, partner=partner
    )


def danger_of(index: int, count: int, fight: bool, lots: Lots) -> int:
    """By the game's recipe: a small fight, bigger ones, then the boss. A task is small."""
    if index == count - 1:
        return lots.pick(range(14, 19))
    return lots.pick(range(9, 12) if fight and index else range(5, 8))


def write_movie(premise: Premise, lots: Lots) -> Movie:
    """The movie of a `completed` premise."""
    return _Writer(premise, lots).movie()


def _title(asked: Premise, shape: str) -> str:
    """The shape's first title whose blanks were all asked for, and are short."""
    parts = {
        "boss": asked.villain and asked.villain.name,
        "stake": asked.stake and "'" not in asked.stake.text and asked.stake.text,
        "place": asked.place and asked.place.text,
    }
    given = {key: text for key, text in parts.items() if text and len(text.split()) <= 4}
    titles = map(Template, stock("plots")["shapes"][shape]["titles"])
    title = next((t for t in titles if given.keys() >= {*t.get_identifiers()}), Template("Again"))
    first, *rest = title.substitute(given).replace("The the ", "The ").split()
    return " ".join([capitalised(first), *(capitalised(w) if is_content(w) else w for w in rest)])


def _boss(premise: Premise, lots: Lots) -> Character:
    """Whoever was asked for, or a leader for the foes that were, or else one from stock."""
    genre, asked = stock("genres")[premise.genre], premise.villain
    boss = read_sheet(Character, lots.pick(genre["bosses"]))
    if asked and asked.name:
        arms = WORDS.pairs("arms")
        implied = (arms[word] for word in words(f"{asked.title} {asked.name}") if word in arms)
        weapon = asked.weapon or next(implied, "")
        return replace(asked, weapon=weapon, title=capitalised(asked.title))
    has_ranks = premise.foes and (
        _crew(premise.foes)["marks"] or is_a(premise.foes.split()[-1], "agents", "beasts")
    )
    if has_ranks and not asked and not premise.gang:
        rank = lots.pick(genre["ranks"])
        name = f"the {capitalised(singular(premise.foes.split()[-1]))} {rank}"
        return Character(name=name, pronouns=pronouns_in([rank]) or "he")
    return replace(boss, title=asked.title if asked else premise.gang and f"Head of {premise.gang}")


def _crew(foes: str) -> Stock:
    crews: dict[str, Stock] = stock("crews")
    return crews.get(foes) or crews.get(plural(singular(foes.split()[-1]))) or crews["others"]


class _Writer:
    def __init__(self, premise: Premise, lots: Lots) -> None:
        assert premise.villain and premise.partner, "the premise must be completed"
        self.premise, self.lots = premise, lots
        self.boss, self.partner, self.stake = premise.villain, premise.partner, premise.stake
        self.genre: Stock = stock("genres")[premise.genre]
        self.plot: Stock = stock("plots")["shapes"][premise.shape]
        stake = self.stake.text if self.stake else ""
        self.blanks = {
            "boss": self.boss.name,
            "partner": self.partner.name,
            "stake": stake,
            "is": "are" if is_plural(stake.partition(" of ")[0].rpartition(" ")[2]) else "is",
            "yours": stake.replace("{hero}'s", "your"),
        }
        paths = stock("paths")
        stays = premise.place is not None and premise.place.kind not in ("region", "town")
        decks = {**paths, **paths["any" if stays else self.genre["ways"]], **stock("voices")}
        self.crews = self._crews()
        self.mindless = is_a(self.crews[0].rpartition(" ")[2], "mindless", "beasts")
        called = words(f"{self.boss.title} {self.boss.name}")
        suited = [
            v
            for v in decks["villains"]
            if "suits" in v and any(is_a(w, v["suits"]) for w in called)
        ]
        decks["villains"] = suited or [each for each in decks["villains"] if "suits" not in each]
        decks |= paths["mindless"] if self.mindless else {}
        self.decks: dict[str, Iterator[Any]] = {
            name: cycle(lots.shuffled(cards))
            for name, cards in {**decks, "bystanders": self.genre["bystanders"]}.items()
        }

    def movie(self) -> Movie:
        acts = self._acts(self.premise.scenes)
        sets = choose_sets(self.premise, len(acts), self.lots)
        crews = cycle(self.lots.shuffled(self.crews))
        scenes = [self._scene(act, sets, n, next(crews)) for n, act in enumerate(acts)]
        plan = self._secret("the plan, what now, what next, why we are here", self.plot["plan"])
        partner = self._voiced(self.partner, "partners", partner=True, stance="ally", knows=(plan,))
        goal = self._fill(self.plot["goal"])
        if self.premise.deadline and "before" not in goal:
            goal = f"{goal[:-1]}, {self.premise.deadline}."
        freed = self._at_stake("held")
        return Movie(
            title=self.premise.title,
            tagline=self._fill(self.plot["tagline"]),
            era=self.premise.era,
            goal=self.premise.goal or goal,
            people=(partner, *self._at_stake("near")),
            scenes=tuple(scenes),
            won=self._fill(self.plot["won"]),
            lost=self._fill(self.plot["lost"]),
            variants=tuple(
                Variant(
                    of="won", given=who.name, state="rescued", text=self._fill(self.plot["freed"])
                )
                for who in freed
            ),
        )

    def _prologue(self) -> str:
        """The premise in its own words: narrated, or said by the hero if it says "I"."""
        text, lead = self.premise.text, self.premise.lead
        if not text:
            return ""
        text = text if text[-1] in '.!?"”' else f"{text}."
        text = " ".join(map(capitalised, sentences(text)))
        if WORDS.listing("first person").intersection(words(text)):
            said = re.sub(r"\bi\b", "I", re.sub(r"\b([Ii])(m|ve)\b", r"\1'\2", text))
            return '{hero} puts it this way: "' + said.replace('"', "'") + '"'
        if not lead:
            return text
        named = "{hero}" if lead[0].isupper() else f"{{hero}}, {lead},"
        return re.sub(re.escape(lead), lambda _: named, text, count=1, flags=re.I)

    def _acts(self, count: int | None) -> list[Stock]:
        *usual, _ = self.plot["acts"]
        spare = [key for key in ("first", "task", "middle") if key not in usual]
        acts = [{"fight": key != "task", **self.plot[key]} for key in (*usual, *spare)]
        count = within(
            "The number of scenes", len(usual) + 1 if count is None else count, 1, MOST_SCENES
        )
        return [
            *[*acts, *self.lots.shuffled(stock("plots")["detours"])][: count - 1],
            self.plot["last"],
        ]

    def _crews(self) -> list[str]:
        """The foes that were asked for, or that go with the villain or the shape; else stock."""
        premise, followers = self.premise, WORDS.pairs("followers")
        called = words(f"{self.boss.title} {self.boss.name}")
        kindred = [followers.get(word) or plural(word) for word in called]
        known = [
            crew
            for crew in (*kindred, *words(premise.gang))
            if crew in (*stock("crews"), *followers.values())
        ]
        looters = "looters" if premise.is_beast() and premise.era == "modern" else ""
        chosen = premise.foes or next(iter(known), "") or self.plot.get("foes") or looters
        theirs = [crew for crew in self.genre["crews"] if singular(crew) not in words(premise.lead)]
        return [chosen] if chosen else theirs[:2]

    def _scene(self, act: Stock, sets: list[Set], index: int, foes: str) -> Scene:
        where, fight, last = sets[index], act.get("fight", True), index == len(sets) - 1
        self.blanks["foes"] = foes
        prologue, trouble = "" if index else self._prologue(), self._fill(act["opening"])
        arrival = (
            ""
            if "{hero}" in prologue or "{hero} " in trouble or last or not fight
            else self._next("entrances")
        )
        scene = Scene(
            location=where.location,
            danger=danger_of(index, len(sets), fight, self.lots),
            fight=fight,
            foes=foes,
            opening=" ".join(filter(None, (where.view, prologue, trouble, arrival))),
            props=where.props,
            hazards=where.hazards,
            twists=(
                Twist(
                    text=self._next("twists")
                    if self.mindless and fight
                    else self._fill(act["twist"])
                ),
            ),
        )
        if fight:
            faces = tuple(f"the {singular(foes)} {mark}" for mark in _crew(foes)["marks"])
            scene = replace(
                scene,
                arms=tuple(_crew(foes).get(self.premise.era, _crew(foes)["arms"])),
                faces=faces,
            )
        if last:
            return replace(scene, boss=self._villain(), people=self._at_stake("held"))
        return self._leading(scene, act, sets[index + 1])

    def _leading(self, scene: Scene, act: Stock, onward: Set) -> Scene:
        """The scene with its witness, its clue and its ways on."""
        name, voice = next(self.decks["bystanders"]), dict(next(self.decks["witnesses"]))
        self.blanks |= {"next": onward.known_as, "witness": name}
        lead, easy = self._fill("The next place to go is $next."), self._fill(voice.pop("easy"))
        told = replace(self._secret(f"{WAY_ON}; $boss", voice.pop("tells")), fact=lead, lead=True)
        chase, caught = map(self._fill, next(self.decks["chases"]))
        return replace(
            scene,
            people=(replace(_person({**voice, "name": name}), knows=(told,)),),
            finds=(
                self._secret(_CLUES, next(self.decks["finds"]) if self.mindless else act["find"]),
            ),
            interlude=self._next("interludes"),
            lead=lead,
            onward=self._next("onward"),
            easy=easy,
            chase=chase,
            caught=caught,
            lost=self._next("lost") if scene.fight else self._fill(stock("paths")["botched"][0]),
            fallback=self._next("fallback"),
        )

    def _villain(self) -> Character:
        if self.premise.is_beast() or self.boss.says:
            return self.boss
        why = self._secret("why, the reason, what you want, why you did it", self.plot["motive"])
        voiced = self._voiced(self.boss, "villains", knows=(why,))
        title = self.boss.title or f"Leader of the {self.blanks['foes']}"
        return replace(voiced, title=title, lines=self.boss.lines or voiced.lines)

    def _at_stake(self, where: str) -> tuple[Character, ...]:
        """The person at stake as one of the cast, if this shape has them there."""
        stake = self.stake
        if not stake or stake.kind != "person" or self.plot.get("stake_is") != where:
            return ()
        head = stake.name.rpartition(" ")[2]
        if (
            stake.pronouns == "it"
            or is_a(head, "speechless")
            or (head.islower() and is_plural(head))
        ):
            return ()  # the cast answer when they are spoken to
        return (self._voiced(Character(name=stake.name, pronouns=stake.pronouns), "stakes"),)

    def _voiced(self, who: Character, deck: str, **more: Any) -> Character:
        """Someone who has lines of their own, from an earlier film, keeps them."""
        own = {"name": who.name, "pronouns": who.pronouns, "title": who.title, "weapon": who.weapon}
        return replace(who if who.says else _person({**next(self.decks[deck]), **own}), **more)

    def _secret(self, about: str, says: str) -> Secret:
        return Secret(about=self._fill(about), says=self._fill(says))

    def _next(self, deck: str) -> str:
        return self._fill(next(self.decks[deck]))

    def _fill(self, line: str) -> str:
        line = re.sub(r"\[(.*?)\]", r"\1" if self.stake else "", line)
        blanks = self.blanks | {key.title(): capitalised(text) for key, text in self.blanks.items()}
        filled = Template(line).substitute(blanks).replace("{Hero}", "{hero}")
        # "{hero} finds {hero}'s daughter"
        again = r"(\{hero\}.*)\{hero\}'s"
        return " ".join(re.sub(again, r"\1{their}", each) for each in sentences(filled))


def _person(table: Stock) -> Character:
    keys = {key: value for key, value in table.items() if key != "suits"}
    return read_sheet(Character, sorted_out(Character, keys))
