"""Tells every fact of a brief, in order, merging those that are alike.

In a line about a blow, {hero} is whoever is on the heroes' side of it, and {foe} the other party.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from narrator.brief import Arrival, Blow, Brief, Fact, Fall, Feat, Figure, Headway
from narrator.english.words import listed, number_word, singular
from narrator.offline import lexicon
from narrator.offline.reading import Reading, read_weapon
from narrator.offline.vocabulary import game_tag
from narrator.offline.writer import Writer
from narrator.telling import Covered

_FALL_LINES = {"short": 1, "medium": 3, "long": 6}  # the most spent on one run of casualties


class FactTeller:
    def __init__(self, writer: Writer, reading: Reading) -> None:
        self._writer, self._brief, self._reading = writer, writer.brief, reading
        self._down: list[Figure] = []  # foes who have fallen so far in this telling
        self._moves = {blow.target: blow.move for blow in self._brief.blows if blow.move}

    def tell(self, covered: Covered) -> None:
        self._down = [fall.who for fall in self._brief.falls if _is_extra(fall)][: covered.felled]
        for _, alike in groupby(_untold(self._brief, covered), key=self._likeness):
            run = list(alike)
            match run[0]:
                case Fall():
                    self._falls([fact for fact in run if isinstance(fact, Fall)])
                case Blow():
                    self._blows([fact for fact in run if isinstance(fact, Blow)])
                case Feat() as feat:
                    self._feat(feat)
                case Arrival() as arrival:
                    self._arrival(arrival)
                case Headway(steps):
                    self._writer.say(
                        "headway", "one" if steps == 1 else "few" if steps < 4 else "many"
                    )

    def _likeness(self, fact: Fact) -> object:
        """Equal for facts that one sentence could tell."""
        if isinstance(fact, Fall) and _is_extra(fact) and not fact.who.named:
            return fact.by, fact.harm
        if isinstance(fact, Blow) and not fact.target.hostile and not self._parting(fact):
            return fact.target, fact.result == "landed", fact.harm, fact.by is None
        return id(fact)

    def _parting(self, blow: Blow) -> bool:
        facts = self._brief.facts
        earlier = facts[: next(at for at, fact in enumerate(facts) if fact is blow)]
        return any(isinstance(fact, Fall) and fact.who == blow.by for fact in earlier)

    def _falls(self, run: list[Fall]) -> None:
        first = run[0]
        by = first.by if first.by and not first.by.hostile else None
        if not first.who.hostile:
            with self._writer.starring(first.who, self._reading_of(first.who)):
                foe = first.by if first.by and first.by not in self._down else None
                self._writer.say("down", first.harm, foe=foe)
            return
        by = by or self._brief.hero
        unaided = (first.by != by and self._brief.kind != "turn") or (first.by and first.by.hostile)
        with self._writer.starring(by, self._reading_of(by)):
            if unaided:
                for fall in run:
                    self._writer.say("mishap", "last", fall.harm, foe=fall.who)
                    self._down.append(fall.who)
                return
            for group in self._groups([fall.who for fall in run]):
                self._fall(group, first.harm, aimed=by == self._brief.hero)

    def _groups(self, fallen: list[Figure]) -> Iterator[list[Figure]]:
        """Who shares a sentence. The first to fall, whom the player aimed at, has their own."""
        writer, lines = self._writer, _FALL_LINES[self._writer.taste.length]
        count = len(fallen)
        if lines == 1 or (count == 2 and not self._reading.part and writer.chance(0.4)):
            sizes = [count]
        elif count == 3 and lines == 3 and writer.chance(0.6):
            sizes = [1, 2]
        elif count <= lines:
            sizes = [1] * count
        else:
            sizes = [*[1] * (lines - 2), count - lines + 1, 1]
        for size in sizes:
            yield fallen[:size]
            fallen = fallen[size:]

    def _fall(self, group: list[Figure], harm: str, *, aimed: bool) -> None:
        writer, brief, who = self._writer, self._brief, group[0]
        tags = [harm, "next" if self._down else "first", game_tag("move", self._moves.get(who, ""))]
        if group[-1] == brief.falls[-1].who and not brief.left and not brief.boss:
            tags.append("last")
        if len(group) == 1:
            part = self._reading.part if aimed and not self._down else ""
            beats = ("boss-fall", "fall") if who.role == "boss" else ("fall",)
            fallen = self._down[-1] if self._down else None
            shun = _other_parts(part)
            any(writer.say(b, *tags, shun=shun, foe=who, part=part, fallen=fallen) for b in beats)
        elif len(group) > 2 or not writer.may("fall-two", *tags, foe=who, other=group[1]):
            count = number_word(len(group))
            many = f"{count} more {writer.foes}" if self._down else f"{count} {writer.foes}"
            writer.say("fall-many", *tags, count=count, many=many)
        self._down += group

    def _blows(self, run: list[Blow]) -> None:
        blow = run[0]
        if not blow.target.hostile and (not blow.by or blow.by.hostile):
            with self._writer.starring(blow.target, self._reading_of(blow.target)):
                self._incoming(run)
            return
        for blow in run:
            if blow.by and not blow.by.hostile:
                with self._writer.starring(blow.by, self._reading_of(blow.by)):
                    self._outgoing(blow)
            else:
                beat = "crossfire" if blow.by else "mishap"
                result = "landed" if blow.result == "landed" else "missed"
                self._writer.say(beat, result, *_tags(blow), foe=blow.target, other=blow.by)

    def _outgoing(self, blow: Blow) -> None:
        beat = {"landed": "strike", "blocked": "parry", "missed": "miss"}[blow.result]
        self._writer.say(beat, *_tags(blow), foe=blow.target, wound=blow.where)

    def _incoming(self, run: list[Blow]) -> None:
        writer, first = self._writer, run[0]
        beat = "hit" if first.result == "landed" else "block"
        singly = {"short": 1, "medium": 2 if beat == "hit" else 1, "long": 3}[writer.taste.length]
        if len(run) > singly and self._merged(beat, run):
            return
        fallen = self._down[-1] if self._down else None
        for at, blow in enumerate(run):
            source = "hazard-" if not blow.by else "dying-" if self._parting(blow) else ""
            tags = [*_tags(blow), "next" if at else "first"]
            roles = {"foe": blow.by, "wound": blow.where, "fallen": fallen}
            if not writer.say(source + beat, *tags, shun=(), **roles):
                writer.say(beat, *tags, shun=(), **roles)

    def _merged(self, beat: str, run: list[Blow]) -> bool:
        first, last, count = run[0], run[-1], number_word(len(run))
        tags = [*_tags(first), *["alone"] * (first.by == last.by)]
        if beat == "hit":
            wounds = listed(dict.fromkeys(f"the {blow.where}" for blow in run if blow.where))
            return self._writer.say("hit-many", *tags, count=count, wounds=wounds)
        if len(run) == 2 and first.by and last.by:
            other = last.by if last.by != first.by else None
            return self._writer.may("block-two", *tags, foe=first.by, other=other)
        return len(run) > 2 and self._writer.say("block-many", *tags, count=count)

    def _feat(self, feat: Feat) -> None:
        tags = (game_tag("feat", feat.feat), game_tag("name", feat.name))
        with self._writer.starring(feat.who, self._reading_of(feat.who)):
            if not self._writer.say("feat", *tags, foe=feat.target, name=feat.name):
                self._writer.page.add(feat.says, feat.who)

    def _arrival(self, arrival: Arrival) -> None:
        writer, who, count = self._writer, arrival.who, number_word(arrival.count)
        if not who and arrival.count == 1:
            one = singular(writer.foes)
            who = Figure(f"another {one}", "the newcomer", "he", "foe", named=False)
        if who:
            writer.say("arrival", "one" if who.hostile else "friend", foe=who)
        else:
            writer.say("arrival", "many", count=count, many=f"{count} more {writer.foes}")

    def _reading_of(self, who: Figure) -> Reading | None:
        """None for the hero, whose own words say how they fight."""
        return None if who == self._brief.hero else read_weapon(who.weapon)


def _is_extra(fall: Fall) -> bool:
    return fall.who.role in ("foe", "crowd")


def _untold(brief: Brief, covered: Covered) -> Iterator[Fact]:
    """The facts that are left to tell. A finishing blow is told by its fall."""
    told = {
        "felled": covered.felled,
        "hits": covered.hits,
        "blocked": covered.blocked,
        "boss": int(covered.boss_falls),
        "hero": int(covered.hero_falls),
        "other": len(brief.facts) if covered.standing else 0,
    }
    for fact, following in zip(brief.facts, (*brief.facts[1:], None), strict=False):
        if isinstance(fact, Blow) and isinstance(following, Fall):
            if following.who == fact.target and fact.target.hostile:
                continue
        told[kind := _tally(brief, fact)] -= 1
        if told[kind] < 0:
            yield fact


def _tally(brief: Brief, fact: Fact) -> str:
    if isinstance(fact, Fall):
        others = "boss" if fact.who.role == "boss" else "felled" if _is_extra(fact) else "other"
        return "hero" if fact.who == brief.hero else others
    if isinstance(fact, Blow) and fact.target == brief.hero:
        return "hits" if fact.result == "landed" else "blocked"
    return "other"


def _tags(blow: Blow) -> Sequence[str]:
    # A shove that is dodged looks like any other blow that is dodged.
    bodily = blow.result != "landed" and blow.harm not in ("standing", "wits")
    return [
        blow.harm,
        *["wound"] * bodily,
        *["missed"] * (blow.result == "missed"),
        *["heavy-blow"] * (blow.amount > 2),
        game_tag("move", blow.move),
    ]


def _other_parts(part: str) -> set[str]:
    """The words that would move a blow from where the player aimed it."""
    zones = [zone for zone in lexicon.kinds("part") if zone != lexicon.kind_of("part", part)]
    return {word for zone in zones for word in lexicon.entries("part", zone)} if part else set()
