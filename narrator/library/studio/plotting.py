"""A movie for any title, by the recipe: a small fight, a bigger one, then the boss."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import Template
from typing import Any

from narrator.language.inflection import capitalised, plural, singular
from narrator.library.studio.premise import Premise, read_title
from narrator.library.studio.stock import Lots, matches, stock
from narrator.user.text import one_line
from rules import limits
from rules.content import Character, Movie, Scene
from rules.errors import Refused

Stock = Mapping[str, Any]

_ACTS = {"first": range(5, 9), "middle": range(9, 12), "last": range(14, 19)}  # and their Danger


def write_movie(title: str, seed: int) -> Movie:
    title = one_line(title)
    if not 0 < len(title) <= limits.NAME_CHARACTERS:
        raise Refused(f"A title has 1 to {limits.NAME_CHARACTERS} characters, like 'Cop in Paris'.")
    lots = Lots(seed, title)
    return _Screenplay(read_title(title, lots), lots).movie(title)


class _Screenplay:
    def __init__(self, premise: Premise, lots: Lots) -> None:
        self.premise, self.lots = premise, lots
        self.genre: Stock = stock("genres")[premise.genre]
        self.plot = self._plot()
        self.boss = self._boss()
        self.prize = premise.prize or lots.pick(self.genre["prizes"])
        self.names = {
            "boss": self.boss.name,
            "gang": self._gang(),
            "prize": re.sub("^an? ", "the ", self.prize),  # once the story has brought it in
        }
        paths = stock("paths")
        decks = {**paths[premise.era], "entrances": paths["entrances"]}
        self.decks: dict[str, Iterator[Any]] = {
            name: iter(lots.shuffled(cards)) for name, cards in decks.items()
        }

    def movie(self, title: str) -> Movie:
        sets = self._sets()
        crews = self.lots.shuffled(self.genre["crews"])[: len(sets)]
        if self.premise.foes:
            crews[0] = crews[-1] = self.premise.foes
        first, middle, last = map(self._scene, _ACTS, sets, crews)
        return Movie(
            title=title,
            tagline=self._line(self.plot["taglines"], prize=self.prize),
            era=self.premise.era,
            scenes=(
                self._leading(first, sets[1]),
                self._leading(middle, sets[2]),
                replace(last, boss=replace(self.boss, title=self._boss_title())),
            ),
            won=self._line(self.plot["won"]),
            lost=self._line(self.plot["lost"]),
        )

    def _plot(self) -> Stock:
        def fit(plot: Stock) -> int:
            return matches(self.premise.words, plot["words"])

        plots: dict[str, Stock] = dict(stock("plots"))
        if self.premise.style:
            return plots["rivalry"]
        if self.premise.prize:  # these two would never mention it
            del plots["rivalry"], plots["revenge"]
        elif self.premise.foes or self.premise.genre not in ("wuxia", "samurai"):
            del plots["rivalry"]
        return max(self.lots.shuffled(plots.values()), key=fit)

    def _boss(self) -> Character:
        stock_boss = self.lots.pick(self.genre["bosses"])
        boss = Character(**{**stock_boss, "lines": tuple(stock_boss["lines"])})
        if not (name := self.premise.boss):
            return boss
        female = matches([name.split()[0].casefold()], stock("title")["female"])
        return replace(boss, name=name, pronouns="she" if female else "he")

    def _boss_title(self) -> str:
        style = self.premise.style
        return f"Master of {style}" if style else f"Head of {self.names['gang']}"

    def _gang(self) -> str:
        if style := self.premise.style:
            return f"the {style.removesuffix(' School')} School"
        gang: str = self.lots.pick(self.genre["gangs"])
        if emblem := self.premise.emblem:
            outfits = stock("title")["outfits"]
            emblem = emblem if " " in emblem else f"{self.lots.pick(outfits['colours'])} {emblem}"
            return f"the {emblem} {self.lots.pick(outfits[self.premise.era])}"
        return f"the {gang}"

    def _sets(self) -> list[Stock]:
        """Those that the title calls for, then the genre's own, with a grand one last."""
        premise, genres = self.premise, stock("genres")

        def called(each: Stock) -> int:
            eras = {genres[key]["era"] for key in each["genres"].split()}
            return matches(premise.words, each["words"]) if premise.era in eras else 0

        def usual(each: Stock) -> bool:
            return premise.genre in each["genres"].split() and not each.get("landmark")

        usable = [each for each in stock("sets")["sets"] if called(each) or usual(each)]
        ranked = sorted(
            self.lots.shuffled(usable),
            key=lambda each: (-called(each), not each.get("landmark"), each.get("grand", False)),
        )
        finale = next(each for each in ranked if each.get("grand"))
        return [*[each for each in ranked if each is not finale][:2], finale]

    def _scene(self, act: str, where: Stock, foes: str) -> Scene:
        crew = self._crew(foes)
        arrival = (
            self._line(stock("paths")["showdowns"]) if act == "last" else self._next("entrances")
        )
        prize = self.prize if act == "first" else self.names["prize"]
        trouble = self._line(self.plot[act], foes=foes, prize=prize)
        return Scene(
            location=self._located(where),
            danger=self.lots.pick(_ACTS[act]),
            foes=foes,
            opening=f"{where['view']} {trouble} {arrival}",
            props=tuple(where["props"]),
            hazards=tuple(where["hazards"]),
            arms=tuple(crew["arms"]),
            faces=tuple(f"the {singular(foes)} {mark}" for mark in crew["marks"]),
        )

    def _crew(self, foes: str) -> Stock:
        """Foes that only the title knows borrow their kit from the genre."""
        crews: dict[str, Stock] = stock("crews")
        kind = plural(singular(foes.rpartition(" ")[2]))
        return crews.get(foes) or crews.get(kind) or crews[self.lots.pick(self.genre["crews"])]

    def _located(self, where: Stock) -> str:
        location: str = where["location"]
        place = self.premise.place
        if not place or where.get("landmark"):
            return location
        link = "on" if place in stock("title")["surfaces"] else "in"
        return f"{capitalised(_known_as(where))} {link} {place}"

    def _leading(self, scene: Scene, onward: Stock) -> Scene:
        place = _known_as(onward)
        chase, caught = self._next("chases")
        return replace(
            scene,
            easy=self._line([self._next("easy")], next=place),
            chase=chase,
            caught=self._line([caught], next=place),
            lost=self._next("lost"),
            fallback=self._line([self._next("fallback")], next=place),
        )

    def _next(self, deck: str) -> Any:
        return next(self.decks[deck])

    def _line(self, choices: list[str], **more: str) -> str:
        names = {**self.names, **more}
        names |= {key.title(): capitalised(value) for key, value in names.items()}
        return Template(self.lots.pick(choices)).substitute(names)


def _known_as(where: Stock) -> str:
    """What someone giving directions would call a set."""
    name: str = where.get("known_as", where["location"])
    return re.sub("^an? ", "the ", name[0].lower() + name[1:])
