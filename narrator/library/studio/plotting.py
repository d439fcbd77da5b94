"""A whole movie from a premise, with no model. Its words are in data/plots.toml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle
from string import Template
from typing import Any, cast

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.retelling.grammar import among, is_plural
from narrator.language.sentences import sentences
from narrator.library.studio.locations import Set, choose_sets, link_to
from narrator.library.studio.phrases import is_a, is_person
from narrator.library.studio.premise import Place, Premise, pronouns_in
from narrator.library.studio.stock import WORDS, Lots, stock
from narrator.library.tables import sorted_out
from rules.content import Character, Movie, Pronoun, Scene, Secret, Twist, Variant
from rules.errors import within
from rules.sheets import read_sheet
from rules.text import words

Stock = Mapping[str, Any]

MOST_SCENES = 9
_LONGEST_TALE = 200
WAY_ON = "where they went or are, where to go next, the way on; what you saw or know"
_DEED_ENDS = (
    r" (?:from|to|through|that|who|which|for|and|with|across|hidden|(?<!the )(?<!a )(?<!My )\w+ed) "
)
_CLUES = "clues, tracks, marks, evidence, papers, pockets; look around, search the place"


def completed(premise: Premise, lots: Lots) -> Premise:
    """The premise with a title, a villain, a partner, and a place if its shape needs one."""
    genre, plot = stock("genres")[premise.genre], stock("plots")["shapes"][premise.shape]
    stake, place = premise.stake, premise.place
    if premise.shape == "tournament" and not place and "contest" not in " ".join(premise.sets_used):
        place = Place("the contest", "event")
    if plot.get("stays") and not place and "suits" not in genre:
        used = " ".join(premise.sets_used)
        venues = (Place(*each) for each in genre["venues"].items())
        place = next((each for each in venues if each.text not in used), None)
    if stake and place and stake.text == place.text and premise.shape != "siege":
        stake = None  # "Time is running out for the town", said in the town
    partner = premise.partner or Character(**lots.pick(genre["partners"]))
    title, boss = premise.title or _title(premise), _boss(premise, lots)
    return replace(premise, title=title, stake=stake, place=place, villain=boss, partner=partner)


def danger_of(index: int, count: int, fight: bool, lots: Lots) -> int:
    """By the game's recipe: a small fight, bigger ones, then the boss. A task is small."""
    if index == count - 1:
        return lots.pick(range(14, 19))
    return lots.pick(range(9, 12) if fight and index else range(5, 8))


def write_movie(asked: Premise, plan: Premise, lots: Lots) -> Movie:
    """The movie of a `completed` plan, which was made from what was `asked`."""
    return _Writer(asked, plan, lots).movie()


def _filled(line: str, blanks: Mapping[str, str]) -> str:
    """Of each [one|another], the first whose blanks can all be filled is kept."""
    known = {key: text for key, text in blanks.items() if text}
    known |= {key.title(): capitalised(text) for key, text in known.items()}

    def choice(options: re.Match[str]) -> str:
        each = options[1].split("|")
        return next((o for o in each if known.keys() >= {*Template(o).get_identifiers()}), "")

    text = Template(" ".join(re.sub(r"\[(.*?)\]", choice, line).split())).substitute(known)
    # "{hero} finds {hero}'s daughter"
    return re.sub(
        r"(?<=\{hero\})[^.!?]*", lambda rest: rest[0].replace("{hero}'s", "{their}"), text
    )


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
    title = _filled(stock("plots")["shapes"][asked.shape]["title"], given)
    first, *rest = re.sub("^The (the|My) ", "The ", title).split()
    return " ".join(
        [
            capitalised(first),
            *(
                w if among(w, "determiners", "prepositions") and w != rest[-1] else capitalised(w)
                for w in rest
            ),
        ]
    )


def _boss(premise: Premise, lots: Lots) -> Character:
    """Whoever was asked for, or a leader for the foes that were, or else one from stock."""
    asked = premise.villain
    if asked and asked.name:
        arms = WORDS.pairs("arms")
        implied = (arms[word] for word in words(f"{asked.title} {asked.name}") if word in arms)
        weapon = asked.weapon or next(implied, "")
        return replace(asked, weapon=weapon, title=capitalised(asked.title))
    if not asked and premise.gang:
        gang = singular(premise.gang) if is_plural(_head(premise.gang)) else premise.gang
        called = " ".join(map(capitalised, gang.removeprefix("the ").split()[-3:]))
        return Character(name=f"the {called} Leader", pronouns="he")
    if not asked and premise.shape == "tournament" and premise.text:
        return Character(name="the Reigning Champion", pronouns=lots.pick(["she", "he"]))
    if not asked and (premise.foes or _brings_looters(premise)):
        kind = capitalised(singular(_head(premise.foes or "looters")))
        if _is_mindless(premise.foes):
            return Character(name=f"the Biggest {kind}", pronouns="it")
        rank = "Last" if is_a(kind, "honorifics") else "Chief"  # five generals are not a crowd
        pronouns = pronouns_in([kind]) or lots.pick(["she", "he"])
        return Character(name=f"the {rank} {kind}", pronouns=cast(Pronoun, pronouns))
    genre = stock("genres")[premise.genre]
    bosses = genre["bosses"]
    suited = [each for each in bosses if asked and each["pronouns"] == asked.pronouns]
    boss = read_sheet(Character, lots.pick(suited if suited and premise.text else bosses))
    return replace(boss, title=asked.title if asked else "")


def _is_mindless(foes: str) -> bool:
    """Whether they cannot be trusted to plan, write or laugh: zombies, crabs, nanobots."""
    kind = _head(foes).casefold()
    known = is_person(kind) or kind in stock("crews") or is_a(kind, "agents", "beings", "groups")
    return bool(kind) and (is_a(kind, "mindless", "beasts", "animals") or not known)


def _brings_looters(premise: Premise) -> bool:
    return is_a(_head(premise.menace), "menaces") and premise.genre in ("plain", "everyday")


def _tidied(text: str) -> str:
    """With its capitals and its full stop."""
    text = re.sub(r"\bi\b", "I", re.sub(r"\b([Ii])(m|ve)\b", r"\1'\2", text))
    text = text if not text or text[-1] in '.!?"”' else f"{text}."
    return " ".join(map(capitalised, sentences(text)))


def _head(text: str) -> str:
    return text.rpartition(" ")[2]


def _crew(foes: str, era: str) -> Stock:
    crews: dict[str, Stock] = stock("crews")
    crew = crews.get(foes) or crews.get(foes.split()[-1].casefold())
    return crew if crew and crew.get("era", era) == era else crews["others"]


class _Writer:
    def __init__(self, asked: Premise, premise: Premise, lots: Lots) -> None:
        assert premise.villain and premise.partner, "the premise must be completed"
        self.premise, self.lots = premise, lots
        self.boss, self.partner, self.stake = premise.villain, premise.partner, premise.stake
        self.genre: Stock = stock("genres")[premise.genre]
        self.plot: Stock = stock("plots")["shapes"][premise.shape]
        stake = self.stake.text if self.stake else ""
        crowd = asked.gang or (asked.foes and f"the {asked.foes}")
        self.blanks = {
            "boss": self.boss.name,
            "stranger": ""
            if asked.foes or asked.gang or self.boss.name == getattr(asked.villain, "name", "")
            else self.boss.name,
            "partner": self.partner.name,
            "stake": stake,
            "is": "are" if is_plural(_head(stake.partition(" of ")[0])) else "is",
            "place": premise.place.text if premise.place else "",
            "in": link_to(premise.place) if premise.place else "",
            "menace": premise.menace,
            "enemy": crowd if crowd and not asked.villain else self.boss.name,
            "save": "secure" if self.stake and self.stake.kind == "thing" else "save",
        }
        own = _filled(self.plot["aim"], self.blanks).replace("{hero}'s", "{their}")
        self.blanks["aim"] = premise.aim or own
        paths = stock("paths")
        ways = "any" if premise.place or premise.text else self.genre["ways"]
        decks = {**paths, **paths[ways], **stock("voices")}
        self.beast = self.boss.pronouns == "it" and any(
            map(premise.enemy_is, ("beasts", "animals"))
        )
        self.crews = self._crews()
        self.mindless = self.beast or _is_mindless(
            self.crews[0]
            if self.crews[0] == premise.foes
            or is_a(_head(self.crews[0]), "mindless", "beasts", "animals")
            else ""
        )
        called = words(f"{self.boss.title} {self.boss.name}")
        suited = [
            v
            for v in decks["villains"]
            if "suits" in v and any(is_a(w, v["suits"]) for w in called)
        ]
        decks["villains"] = suited or [each for each in decks["villains"] if "suits" not in each]
        decks |= paths["mindless"] if self.mindless else {}
        self.mute = self.beast or (self.boss.pronouns == "it" and self.mindless and not suited)
        self.decks: dict[str, Iterator[Any]] = {
            name: cycle(lots.shuffled(cards)) for name, cards in decks.items()
        }

    def movie(self) -> Movie:
        acts = self._acts(self.premise.scenes)
        sets = choose_sets(self.premise, len(acts), self.lots)
        crews = cycle(self.lots.shuffled(self.crews))
        scenes = [self._scene(act, sets, n, next(crews)) for n, act in enumerate(acts)]
        said = _filled(self.plot["plan"], self.blanks)
        said = said.replace("{their}", "your").replace("{them}", "you")
        plan = Secret(about="the plan, what now, what next, why we are here", says=said)
        partner = self._voiced(self.partner, "partners", partner=True, stance="ally", knows=(plan,))
        freed = self._at_stake("held")
        return Movie(
            title=self.premise.title,
            tagline=self._fill(self.plot["tagline"]),
            era=self.premise.era,
            goal=self.premise.goal or self._fill("{hero} must $aim."),
            people=(partner, *self._at_stake("near")),
            scenes=tuple(scenes),
            won=self._ending("won"),
            lost=self._ending("lost"),
            variants=tuple(
                Variant(
                    of="won", given=who.name, state="rescued", text=self._fill(self.plot["freed"])
                )
                for who in freed
            ),
        )

    def _ending(self, outcome: str) -> str:
        """If the premise gave no aim for the ending to speak of, its own words are recalled."""
        told = _tidied(self.premise.text).replace('"', "'")
        recalled = not self.premise.aim and 0 < len(told) < _LONGEST_TALE
        tale = f' {stock("plots")["retellings"][outcome]} "{told}"' if recalled else ""
        return self._reminding(self.plot[outcome], stock("plots")["reminders"][outcome]) + tale

    def _reminding(self, line: str, reminder: str) -> str:
        """The line, with the stake or the menace brought back to mind if it leaves them out."""
        told = self._fill(line)
        unsaid = {key: text for key, text in self.blanks.items() if _head(text) not in told}
        return f"{told} {_filled(reminder, unsaid)}".strip()

    def _prologue(self) -> str:
        """The premise in its own words: narrated, or said by the hero if it says "I"."""
        text = _tidied(self.premise.text)
        if WORDS.listing("first person").intersection(words(text)):
            return '{hero} puts it this way: "' + text.replace('"', "'") + '"'
        return f"{text} {self.premise.casting}".strip()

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
        called = words(f"{premise.gang} {self.boss.title or self.boss.name}")
        own = not self.blanks["stranger"] or premise.gang
        kinds = {singular(crew): crew for crew in stock("crews")} | followers
        kindred = next((kinds[w] for w in called[::-1] if w in kinds and own), "")
        kindred = "" if is_a(kindred, "beasts") and not self.beast else kindred  # "Mister Wolf"
        haunts = (followers.get(w, "") for w in sorted(premise.words) if is_a(w, "pervasive"))
        kindred = kindred or next(
            (crew for crew in haunts if singular(crew or "x") not in premise.lead), ""
        )
        brood = f"young {plural(called[-1])}" if self.beast else ""
        looters = "looters" if _brings_looters(premise) and not own else ""
        named = "" if is_a(_head(premise.foes), "honorifics") else premise.foes
        chosen = named or self.plot.get("foes") or kindred or brood or looters
        ours = f"{premise.lead} {self.blanks['stake']}"
        theirs = [crew for crew in self.genre["crews"] if singular(crew) not in words(ours)]
        return [chosen] if chosen else theirs[:2] or ["thugs"]

    def _scene(self, act: Stock, sets: list[Set], index: int, foes: str) -> Scene:
        where, fight, last = sets[index], act.get("fight", True), index == len(sets) - 1
        self.blanks["foes"] = foes
        reminders = stock("plots")["reminders"]
        reminder = reminders["last"] if last else reminders["middle"][(index - 1) % 2]
        prologue = "" if index else self._prologue()
        trouble = self._reminding(act["opening"], reminder if index else "")
        seen = "{hero}" in prologue + trouble or last or not fight
        parts = (prologue, where.view, trouble, "" if seen else self._next("entrances"))
        scene = Scene(
            location=where.location,
            danger=danger_of(index, len(sets), fight, self.lots),
            fight=fight,
            foes=foes,
            opening=" ".join(filter(None, parts)),
            props=where.props,
            hazards=where.hazards,
            twists=(
                Twist(text=self._next("twists") if self.mindless else self._fill(act["twist"])),
            ),
        )
        if fight:
            crew = _crew(foes, self.premise.era)
            faces = tuple(f"the {singular(foes)} {mark}" for mark in crew["marks"])
            scene = replace(
                scene, arms=tuple(crew.get(self.premise.era, crew["arms"])), faces=faces
            )
        if last:
            return replace(scene, boss=self._villain(), people=self._at_stake("held"))
        return self._leading(scene, act, where.people[index % len(where.people)], sets[index + 1])

    def _leading(self, scene: Scene, act: Stock, name: str, onward: Set) -> Scene:
        """The scene with its witness, its clue and its ways on."""
        voice = dict(next(self.decks["witnesses"]))
        self.blanks |= {"next": onward.known_as, "witness": name}
        lead, easy = self._fill("The next place to go is $next."), self._fill(voice.pop("easy"))
        told = replace(self._secret(f"{WAY_ON}; $boss", voice.pop("tells")), fact=lead, lead=True)
        chase, caught = map(self._fill, next(self.decks["chases"]))
        return replace(
            scene,
            people=(
                replace(
                    _person(
                        {
                            **voice,
                            "name": name,
                            "pronouns": pronouns_in(name.split()[::-1]) or "they",
                        }
                    ),
                    knows=(told,),
                ),
            ),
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
        if self.mute or self.boss.says:
            return self.boss
        why = self._secret("why, the reason, what you want, why you did it", self.plot["motive"])
        voiced = self._voiced(self.boss, "villains", knows=(why,))
        return replace(voiced, lines=self.boss.lines or voiced.lines)

    def _at_stake(self, where: str) -> tuple[Character, ...]:
        """The person at stake as one of the cast, if this shape has them there."""
        stake = self.stake
        if not stake or stake.kind != "person" or self.plot.get("stake_is") != where:
            return ()
        head = _head(stake.name)
        if (
            stake.pronouns == "it"
            or any(is_a(word, "speechless") for word in stake.name.split())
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
        return _filled(line, self.blanks)


def _person(table: Stock) -> Character:
    keys = {key: value for key, value in table.items() if key != "suits"}
    return read_sheet(Character, sorted_out(Character, keys))
