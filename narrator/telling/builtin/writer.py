"""Says each beat of a telling with a line that fits and, if it can, has not been heard."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from random import Random

from narrator.language.inflection import capitalised, plural, singular
from narrator.language.things import Thing, definite, is_sturdy, mentions
from narrator.story.brief import Brief, Figure
from narrator.telling.builtin import segues
from narrator.telling.builtin.choose import on_target, weights
from narrator.telling.builtin.deed import Deed, armed_with
from narrator.telling.builtin.phrasebook import SLOT, Book, Line, line_id
from narrator.telling.builtin.realise import Cast, Page, awkward_roles, can_realise
from narrator.telling.builtin.schema import BODIES, DEED_BEATS, HARMS, MANNERS, MENTAL, MOTIONS
from narrator.telling.builtin.setting import body_tag, read_setting, threat_tag
from narrator.telling.builtin.taste import Taste
from rules.text import words

Role = Figure | Thing | str | None
_BARE = 4  # words; a shorter line leaves the blow to the narrator


def quoted(speech: str) -> str:
    """In quotation marks, with a stop at the end."""
    said = capitalised(speech.strip().strip('"“”').replace('"', "'").rstrip(","))
    return f'"{said}"' if said.rstrip("'’").endswith((*".!?…—。！？",)) else f'"{said}."'


# What a beat names if it can, even at the cost of a line that has been heard.
_NAMED = {"reel": ("part", "weapon"), "boss-sinks": ("part",), "boss-fall": ("weapon",)}


class Writer:
    """Writes one telling. `tags` and `cast` hold for every beat; a beat may add its own."""

    def __init__(self, book: Book, brief: Brief, taste: Taste) -> None:
        self.brief, self.taste, self.page = brief, taste, Page()
        self.used: list[str] = []
        self._book = book
        self._joked = False
        self._spent: set[str] = set()  # a hazard, a leap or a slide is told of only once
        self._random = Random(f"{brief.seed}/{brief.take}").random
        self._heard = {id: age for age, id in enumerate(brief.memory.lines)}
        setting, scene = read_setting(brief), brief.scene
        self.tags = {*setting.tags, *taste.tags, brief.stakes}
        self.deed = Deed()
        self.reeling = False  # the boss has had the last blow, and has yet to fall
        self.fallen: list[Figure] = []  # so far in this telling
        self.unsaid, self.untold = list(brief.speeches), list(brief.happenings)
        self.foes = plural(singular(scene.foes))
        several = scene.fight and not brief.chase and brief.on_stage > 1
        stirred = [hazard for hazard in scene.hazards if mentions(brief.action, hazard)]
        unheard = [each for each in scene.hazards if each not in brief.memory.last_telling]
        self.cast: dict[str, Role] = {
            "hero": brief.hero,
            "title": brief.movie.title,
            "ground": Thing(setting.ground),
            "foes": f"the {self.foes}" if several else None,
            "place": self._thing([setting.place]),
            "prop": self._thing(filter(is_sturdy, setting.props)),
            "hazard": self._thing(stirred or unheard, as_written=True),
        }

    @property
    def described(self) -> bool:
        """Whether the player has said how the blow is struck, so that no line may say otherwise."""
        return len(words(self.brief.action)) > _BARE and "ally" not in self.tags

    def chance(self, odds: float) -> bool:
        """True with these odds, by the telling's own dice."""
        return self._random() < odds

    def pick(self, count: int) -> int:
        """An index below `count`."""
        return int(self._random() * count)

    def is_fresh(self, id: str) -> bool:
        """Whether the line with this id has not been heard lately."""
        return id not in self._heard

    def note(self, id: str) -> None:
        """Count a line as heard."""
        self.used.append(id)
        self._heard[id] = len(self.brief.memory.lines) + len(self.used)

    def say(self, beat: str, *tags: str, segue: str = "", **roles: Role) -> bool:
        """Tell a fact, with a line already heard if need be. False if the book has none."""
        cast, lines = self._fitting(beat, tags, roles)
        for slot in _NAMED.get(beat, ()):
            lines = [line for line in lines if slot in line.slots] or lines
        lines = self._least_heard(self._tasteful(lines) or lines)
        staged = self.deed.way or self.deed.details & MANNERS  # its own lines know where it lands
        if "part" in roles and (self.deed.part or self.described) and not staged:
            lines = on_target(lines, self.deed.part) or lines
        line = self._choose(lines, cast)
        lead = None
        if line and segue and self.page.passages:
            _, leads = self._fitting(segue, tags, roles)
            leads = [each for each in leads if segues.fits(each, line)]
            lead = self._draw(self._least_heard(self._tasteful(leads)), cast)
        return self._write(line, cast, lead)

    def may(self, beat: str, *tags: str, **roles: Role) -> bool:
        """Add colour, but only with a line that has not been heard."""
        cast, lines = self._fitting(beat, tags, roles)
        fresh = [line for line in lines if self.is_fresh(line.id)]
        return self._write(self._choose(self._tasteful(fresh), cast), cast)

    def quote_boss(self, speeches: Iterable[str]) -> bool:
        """The first of the boss's own lines that has not been heard."""
        if self.taste.length == "short":
            return False
        for speech in speeches:
            if self.is_fresh(id := line_id(speech)) and self.taste.allows(speech):
                self.note(id)
                return self.say("boss-says", foe=self.brief.boss_figure, speech=quoted(speech))
        return False

    def stake(self, harm: str) -> None:
        """From here on, a beat that names no harm of its own is about this one."""
        self.tags = self.tags - HARMS | {harm}

    def arm(self, deed: Deed) -> None:
        """From here on, this is what {hero} does."""
        self.tags = self.tags - self.deed.tags | deed.tags
        self.cast = self.cast | dict.fromkeys(self.deed.things) | deed.things
        self.cast["weapon"], self.deed = deed.weapon, deed

    @contextmanager
    def starring(self, who: Figure, means: Deed | None = None) -> Iterator[None]:
        """For a while {hero} is someone else, or fights by other `means`."""
        tags, cast, deed = self.tags, self.cast, self.deed
        if who != self.brief.hero:
            self.arm(armed_with(who.weapon))
            self.tags = self.tags - {"desperate", "again", "retold", "spectacle"} | {"ally"}
            self.cast["hero"] = who
        elif means:
            self.arm(means)
        yield
        self.tags, self.cast, self.deed = tags, cast, deed

    def unnamed_weapon(self) -> bool:
        """Whether the player named a weapon that the telling has yet to."""
        weapon = self.cast.get("weapon")
        if not self.deed.stated or not isinstance(weapon, Thing):
            return False
        if weapon.own and "retold" in self.tags:  # "headbutts" has named the forehead
            return False
        return weapon.name.rpartition(" ")[2].casefold() not in self.page.text.casefold()

    def _tasteful(self, lines: list[Line]) -> list[Line]:
        if not self.taste.avoid:
            return lines
        return [line for line in lines if not self.taste.shuns(SLOT.sub("", line.text))]

    def _thing(self, names: Iterable[str], *, as_written: bool = False) -> Thing | None:
        allowed = [name for name in names if name.strip() and not self.taste.shuns(name)]
        if not allowed:
            return None
        name = allowed[self.pick(len(allowed))]
        return Thing(name if as_written else definite(name))

    def _fitting(
        self, beat: str, extra: Iterable[str], roles: dict[str, Role]
    ) -> tuple[Cast, list[Line]]:
        tags, foe = self.tags | {*extra}, roles.get("foe")
        tags -= self._spent
        if not HARMS.isdisjoint(extra):
            tags -= HARMS - {*extra}
        if beat in DEED_BEATS and "harmless" in tags and "intent=talk" not in tags:
            tags -= MENTAL  # those lines are about words
        if isinstance(foe, Figure):
            tags = (tags - BODIES) | {body_tag(foe), threat_tag(foe)}
            tags |= {"named"} if foe.named else set()
            tags |= {"boss"} if foe.role == "boss" else set()
            if foe.weapon and "disarm" not in tags and not self.taste.shuns(foe.weapon):
                # Not "the punk with the handgun raises his handgun".
                arm = "a weapon" if not foe.named and mentions(foe.name, foe.weapon) else foe.weapon
                roles = {"arm": Thing(re.sub("(?:length|pair) of ", "", definite(arm))), **roles}
        cast = {role: who for role, who in {**self.cast, **roles}.items() if who}
        held, roles_cast = frozenset(tags), frozenset(cast) - self._spent
        awkward = awkward_roles(cast, self.page)
        return cast, [
            line
            for condition, alike in self._book(beat).items()
            if condition.holds(held)
            for line in alike
            if line.slots <= roles_cast
            and (awkward.isdisjoint(line.slots) or can_realise(line.text, cast, awkward))
        ]

    def _least_heard(self, lines: list[Line]) -> list[Line]:
        """Those that have not been heard, or else the stalest third."""
        if fresh := [line for line in lines if self.is_fresh(line.id)]:
            return fresh
        return sorted(lines, key=lambda line: self._heard[line.id])[: (len(lines) + 2) // 3]

    def _choose(self, lines: list[Line], cast: Cast) -> Line | None:
        if self.unnamed_weapon():
            lines = [line for line in lines if "weapon" in line.slots] or lines
        if "ally" in self.tags:  # or it would be taken for the acting hero's doing
            lines = [line for line in lines if "hero" in line.slots] or lines
        lines = [line for line in lines if line.guest and self.is_fresh(line.id)] or lines
        return self._draw(lines, cast)

    def _draw(self, lines: list[Line], cast: Cast) -> Line | None:
        odds = weights(lines, cast, self.page, self.deed, joked=self._joked)
        totals = list(accumulate(odds))
        return lines[bisect_left(totals, self._random() * totals[-1])] if lines else None

    def _write(self, line: Line | None, cast: Cast, lead: Line | None = None) -> bool:
        if not line:
            return False
        text, hero, foe = line.text, cast["hero"], cast.get("foe")
        if not self.tags.isdisjoint(("rooftop", "ship")):
            text = text.replace(" in {place}", " on {place}")
        if isinstance(foe, Figure) and isinstance(hero, Figure):
            shown = (
                "foe" in lead.slots if lead else self.page.knows(foe) and line.beat != "boss-fall"
            )
            if isinstance(part := cast.get("part"), Thing):
                text = segues.with_part(text, part.name, shown=shown)
            if shown and line.beat == "fall":
                text = segues.owned(text)
        self.page.write(segues.joined(lead, text) if lead else text, cast, line.beat, line.id)
        self._joked |= line.wry
        self._spent |= line.slots & {"hazard"}
        for each in filter(None, (line, lead)):
            self.note(each.id)
            if any(need <= MOTIONS for need in each.condition.needs):
                self._spent |= MOTIONS
        return True
