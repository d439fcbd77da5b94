"""A whole movie from a premise, with no model. Its words are in data/plots.toml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle
from typing import Any

from narrator.language.inflection import capitalised, singular
from narrator.language.retelling.grammar import is_plural
from narrator.language.sentences import sentences
from narrator.library.studio.blanks import filled_in, last_word
from narrator.library.studio.completing import crews_of
from narrator.library.studio.locations import Set, address_of, choose_sets, link_to
from narrator.library.studio.reading.premise import Premise
from narrator.library.studio.reading.words import in_first_person, is_a, pronouns_in
from narrator.library.studio.stock import Lots, stock
from narrator.library.tables import sorted_out
from rules.content import Character, Movie, Scene, Secret, Twist, Variant
from rules.errors import within
from rules.sheets import read_sheet
from rules.text import words

Stock = Mapping[str, Any]
MOST_SCENES = 9
_LONGEST_TALE = 200
WAY_ON = "where they went or are, where to go next, the way on; what you saw or know"
_CLUES = "clues, tracks, marks, evidence, papers, pockets; look around, search the place"


def danger_of(index: int, count: int, fight: bool, lots: Lots) -> int:
    """By the game's recipe: a small fight, bigger ones, then the boss. A task is small."""
    if index == count - 1:
        return lots.pick(range(14, 19) if fight else range(8, 10))
    return lots.pick(range(9, 12) if fight and index else range(5, 8))


def write_movie(asked: Premise, plan: Premise, lots: Lots) -> Movie:
    """The movie of a `completed` plan, which was made from what was `asked`."""
    return _Writer(asked, plan, lots).movie()


def prologue(asked: Premise) -> str:
    """The premise in its own words: narrated, or said by the hero if it says "I".

    A title has only its goal to tell.
    """
    text = _tidied(asked.text)
    if in_first_person(text):
        return '{hero} puts it this way: "' + text.replace('"', "'") + '"'
    return f"{text} {asked.casting}".strip() or (asked.goal if asked.title and asked.aim else "")


def _tidied(text: str) -> str:
    """With its capitals and its full stop."""
    text = re.sub(r"\bi\b", "I", re.sub(r"\b([Ii])(m|ve)\b", r"\1'\2", text))
    text = text if not text or text[-1] in '.!?"”' else f"{text}."
    return " ".join(map(capitalised, sentences(text)))


def _crew(foes: str, premise: Premise) -> Stock:
    """Their kit, unless it belongs to an era that the film is not surely set in."""
    era = None if premise.genre == "plain" else premise.era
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
        self.is_bare = not (asked.aim or asked.stake or asked.villain or asked.menace)
        self.whose = "our" if asked.partner and not asked.partner.name else "your"
        self.trades = words(f"{premise.lead} {self.partner.title}")
        self.opposed = self.plot["last"].get("fight", True)
        crowd = asked.gang or (asked.foes and f"the {asked.foes}")
        expected = asked.foes or asked.gang or (asked.villain and asked.villain.name)
        self.blanks = {
            **premise.threads,
            "love": self.partner.name if premise.is_love_story else "",
            "event": premise.place.text if premise.place and premise.place.kind == "event" else "",
            "boss": self.boss.name,
            "stranger": "" if expected else self.boss.name,
            "partner": self.partner.name,
            "stake": self.stake.text if self.stake else "",
            "victim": self.stake.text if self.stake and self.stake.kind != "thing" else "",
            "place": premise.place.text if premise.place else "",
            "in": link_to(premise.place) if premise.place else "",
            "menace": premise.menace,
            "scheme": premise.scheme,
            "enemy": crowd if crowd and not asked.villain else self.boss.name,
            "save": "secure" if self.stake and self.stake.kind == "thing" else "save",
        }
        own = filled_in(self.plot["aim"], self.blanks).replace("{hero}'s", "{their}")
        self.blanks["aim"] = premise.aim or own
        paths = stock("paths")
        ways = "any" if premise.place or premise.text else self.genre["ways"]
        decks = {**paths, **paths[ways], **stock("voices")}
        self.crews = crews_of(asked, premise)
        self.mindless = premise.has_beast or premise.mindless or is_a(self.crews[0], "mindless")
        called, voices = words(f"{self.boss.title} {self.boss.name}"), decks["villains"]
        suited = [v for v in voices if "suits" in v and any(is_a(w, v["suits"]) for w in called)]
        usual = [each for each in voices if "suits" not in each]
        is_gentle = premise.tone == "gentle" or premise.shape == "tournament"
        toned = {"gentle": decks["spoilsports"], "eerie": decks["horrors"]}
        decks["villains"] = suited or toned.get(premise.tone, usual)
        decks["partners"] = decks["lovers" if premise.is_love_story else "partners"]
        if is_gentle or not self.opposed:  # nobody has cause to be frightened of talking
            decks["witnesses"] = [
                w for w in decks["witnesses"] if w["stance"] in ("neutral", "ally")
            ]
        decks |= paths["gentle"] if is_gentle else {}
        decks |= paths["mindless"] if self.mindless else paths.get(premise.shape, {})
        self.mute = self.boss.pronouns == "it" and self.mindless and not suited
        self.decks: dict[str, Iterator[Any]] = {
            name: cycle(lots.shuffled(cards)) for name, cards in decks.items()
        }

    def movie(self) -> Movie:
        acts = self._acts(self.premise.scenes)
        sets = choose_sets(self.premise, len(acts), self.lots)
        crews = cycle(self.lots.shuffled(self.crews))
        scenes = [self._scene(act, sets, n, next(crews)) for n, act in enumerate(acts)]
        said = filled_in(self.plot["plan"], self.blanks)
        said = said.replace("{their}", self.whose).replace("{them}", "you")
        plan = Secret(about="the plan, what now, what next", says=said)
        partner = self._voiced(self.partner, "partners", partner=True, stance="ally", knows=(plan,))
        freed = (
            Variant(of="won", given=who.name, state="rescued", text=self._fill(self.plot["freed"]))
            for who in self._at_stake("held")
        )
        return Movie(
            title=self.premise.title,
            tagline=self._fill(self.plot["tagline"]),
            era=self.premise.era,
            goal=self.premise.goal or self._fill("{hero} must $aim."),
            people=(partner, *self._at_stake("near")),
            scenes=tuple(scenes),
            won=self._ending("won"),
            lost=self._ending("lost"),
            variants=tuple(freed),
        )

    def _ending(self, outcome: str) -> str:
        """If the premise gave nothing for the ending to speak of, its own words are recalled."""
        told = _tidied(self.premise.text).replace('"', "'")
        recalled = self.is_bare and 0 < len(told) < _LONGEST_TALE
        tale = f' {stock("plots")["retellings"][outcome]} "{told}"' if recalled else ""
        return self._reminding(self.plot[outcome], stock("plots")["reminders"][outcome]) + tale

    def _reminding(self, line: str, reminder: str) -> str:
        """The line, with whatever it leaves out of the premise brought back to mind."""
        told = self._fill(line)
        said = f"{told} {self.blanks.get('further', '')}"
        spent = {key for key in ("stake", "menace") if last_word(self.blanks[key]) in said}
        spent |= {"scheme"} if self.blanks["scheme"] in told else set()
        unsaid = {key: text for key, text in self.blanks.items() if key not in spent}
        return f"{told} {filled_in(reminder, unsaid)}".strip()

    def _acts(self, count: int | None) -> list[Stock]:
        *usual, _ = self.plot["acts"]
        spare = [key for key in ("first", "task", "middle") if key in self.plot.keys() - usual]
        acts = [{"fight": key != "task", **self.plot[key]} for key in (*usual, *spare)]
        count = within(
            "The number of scenes", len(usual) + 1 if count is None else count, 1, MOST_SCENES
        )
        detours = self.lots.shuffled(stock("plots")["detours"])
        return [*[*acts, *detours][: count - 1], self.plot["last"]]

    def _scene(self, act: Stock, sets: list[Set], index: int, foes: str) -> Scene:
        where, fight, last = sets[index], act.get("fight", True), index == len(sets) - 1
        self.blanks["foes"] = foes
        reminders = stock("plots")["reminders"]
        reminder = reminders["last"] if last else reminders["middle"][(index - 1) % 2]
        told = "" if index else prologue(self.premise)
        trouble = self._reminding(act["opening"], reminder if index else "")
        seen = "{hero}" in told + trouble or last or not fight
        # After the premise, the "it" of a view would be taken for something in the premise.
        arrival = (
            f"The camera finds {where.location[0].lower()}{where.location[1:]}." if told else ""
        )
        parts = (arrival, where.view, trouble, "" if seen else self._next("entrances"))
        twist = self._next("twists") if self.mindless else self._fill(act["twist"])
        scene = Scene(
            location=address_of(where, self.premise, dated=not index),
            danger=danger_of(index, len(sets), fight, self.lots),
            fight=fight,
            foes=foes,
            opening=" ".join(filter(None, parts)),
            props=where.props,
            hazards=where.hazards,
            twists=(Twist(text=twist),),
        )
        if fight:
            crew = _crew(foes, self.premise)
            faces = tuple(f"the {singular(foes)} {mark}" for mark in crew["marks"])
            scene = replace(scene, arms=tuple(crew["arms"]), faces=faces)
        if last:
            boss = self._villain() if self.opposed else None
            return replace(scene, boss=boss, people=self._at_stake("held"))
        people = [who for who in where.people if last_word(who) not in self.trades]
        witness = people[index % len(people)] if people else "the bystander"
        return self._leading(scene, act, witness, sets[index + 1])

    def _leading(self, scene: Scene, act: Stock, name: str, onward: Set) -> Scene:
        """The scene with its witness, its clue and its ways on."""
        voice = dict(next(self.decks["witnesses"]))
        self.blanks |= {"next": onward.known_as, "witness": name}
        lead, easy = self._fill("The next place to go is $next."), self._fill(voice.pop("easy"))
        about = f"{WAY_ON}; $boss" if self.opposed else WAY_ON
        told = replace(self._secret(about, voice.pop("tells")), fact=lead, lead=True)
        chase, caught = map(self._fill, next(self.decks["chases"]))
        pronouns = pronouns_in(name.split()[::-1]) or "they"
        clue = next(self.decks["finds"]) if self.mindless else act["find"]
        return replace(
            scene,
            people=(replace(_person({**voice, "name": name}), pronouns=pronouns, knows=(told,)),),
            finds=(self._secret(_CLUES, clue),),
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
        verb, head = self.premise.aim.partition(" ")[0], last_word(stake.name)
        if where == "near" and verb and not is_a(verb, "guarding", "bringing"):
            return ()
        mute = stake.pronouns == "it" or any(
            is_a(w, "speechless", "teams") for w in stake.name.split()
        )
        if mute or (head.islower() and is_plural(head)):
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
        return filled_in(line, self.blanks)


def _person(table: Stock) -> Character:
    keys = {key: value for key, value in table.items() if key != "suits"}
    return read_sheet(Character, sorted_out(Character, keys))
