"""A game so far: its records, folded. Loading never runs a rule, so no fix can change a save."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random
from zlib import crc32

from narrator.language.reader import read_line
from narrator.story import briefing, casting, scripts
from narrator.story.brief import Bridge, Brief, Earlier, Fact, Fall, Figure, Kind, Memory
from narrator.story.notes import Note, folded
from narrator.story.records import Header, Record, Step, Told, Undone
from narrator.story.telling import Telling
from rules.action import Action
from rules.reading import Reading
from rules.world import World

HEARD_MOMENTS = 60  # how far back the built-in narrator avoids repeating itself
FOES_IN_SHOT = 4
_KINDS: Mapping[str, Kind] = {
    "scene": "opening",
    "aside": "flourish",
    "beat": "beat",
    "gm": "beat",
    "interlude": "interlude",
    "end": "epilogue",
}


@dataclass(frozen=True)
class Moment:
    """A step, with the world on either side of it and its telling."""

    index: int
    turn: int  # how many turns have been played, this one included
    step: Step
    before: World
    after: World
    facts: tuple[Fact, ...]
    memory: Memory  # once the step is over
    telling: Telling | None = None
    takes: int = 0

    @property
    def untold(self) -> bool:
        """Whether it is still waiting for a narrator."""
        return self.telling is None and self.step.kind != "ruling"

    @property
    def notes(self) -> tuple[Note, ...]:
        """What the step and its present telling add to the story's memory."""
        return (*self.step.notes, *(self.telling.notes if self.telling else ()))

    @property
    def narration(self) -> str:
        """The text of its telling, or "" if it has none."""
        return self.telling.text if self.telling else ""


class Story:
    """The moments of a game, in order. `apply` is the only way in which it changes."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.moments: list[Moment] = []
        # Beside each moment: the notes that stood before it, and the moment in brief.
        self._notes: list[tuple[Note, ...]] = [header.series[-1].notes if header.series else ()]
        self._past: list[Earlier] = []
        self._start = World.before(header.movie, header.heroes, header.rules)

    @property
    def world(self) -> World:
        """How things stand after the last moment."""
        return self.moments[-1].after if self.moments else self._start

    @property
    def turn(self) -> int:
        """How many turns have been played."""
        return self.moments[-1].turn if self.moments else 0

    @property
    def memory(self) -> Memory:
        """The wounds, the fallen and the like, after the last moment."""
        if self.moments:
            return self.moments[-1].memory
        return Memory(scars=self.header.series[-1].scars if self.header.series else ())

    @property
    def notes(self) -> tuple[Note, ...]:
        """What is remembered now, with the newest last."""
        return self._notes[-1]

    @property
    def scene(self) -> list[Moment]:
        """The moments since the last scene opened, that opening included."""
        opened = (each.index for each in reversed(self.moments) if each.step.kind == "scene")
        return self.moments[next(opened, 0) :]

    @property
    def scene_facts(self) -> list[Fact]:
        """All that the dice have decided in this scene."""
        return [fact for moment in self.scene for fact in moment.facts]

    @property
    def interlude(self) -> list[Moment]:
        """The moments of the interlude that is under way; none if there is no interlude."""
        lull = list(takewhile(lambda each: not each.before.in_play, reversed(self.moments)))
        kinds = [each.step.kind for each in lull]
        return lull[::-1] if "interlude" in kinds and {"scene", "end"}.isdisjoint(kinds) else []

    @property
    def in_interlude(self) -> bool:
        """Whether the players are between scenes, and have not yet said to go on."""
        return bool(self.interlude)

    def apply(self, record: Record) -> None:
        """Fold one more record in."""
        match record:
            case Step():
                self.moments.append(self._moment(record))
                self._refold(len(self.moments) - 1)
            case Told(index, telling):
                moment = self.moments[index]
                self.moments[index] = replace(moment, telling=telling, takes=moment.takes + 1)
                self._refold(index)
            case Undone(keep):
                del self.moments[keep:]
                self._refold(keep)

    def lots(self) -> Random:
        """Chance for the next step's details. It is apart from the dice, and never moves them."""
        return Random(f"{self.header.seed}/details/{len(self.moments)}")

    def detailed(self, step: Step, after: World) -> Step:
        """A new step, with its lasting details chosen."""
        return replace(step, details=briefing.cast(after, step, self.memory, self.lots()))

    def records(self) -> Iterator[Record]:
        """The fewest records that fold to this story."""
        for moment in self.moments:
            yield moment.step
            if moment.telling:
                yield Told(moment.index, moment.telling)

    def brief(self, moment: Moment) -> Brief:
        """All that a narrator needs to tell a moment."""
        step, world, notes = moment.step, moment.after, self._notes[moment.index]
        hero = step.action.hero if step.action else world.heroes[0].name
        meters = list(world[hero].meters.values())
        on_stage = sum(foe.count for foe in world.standing("foe", "crowd"))
        left = world.setting.meter("danger") if "danger" in world.setting.meters else on_stage
        return Brief(
            kind=_KINDS.get(step.kind, "turn"),
            seed=crc32(f"{self.header.seed}/prose/{moment.index}".encode()),
            system=self.header.system,
            voice=self.header.voice,
            movie=world.movie,
            scene=world.scene,
            number=world.number,
            chase=world.chasing,
            stakes=world.stakes,
            hero=briefing.figure(world, hero),
            party=world.heroes,
            action=step.action.text if step.action else "",
            reading=_reading(step, world),
            move=step.action.move if step.action else "",
            beats=tuple(beat.quote for beat in step.score.beats) if step.score else (),
            spectacle=bool(step.score and step.score.spectacle),
            facts=moment.facts,
            speeches=step.speeches,
            happenings=step.happenings,
            notes=notes,
            past=[each for each in self._past[: moment.index] if each.narration],
            previously=tuple(f"{film.title}: {film.summary}" for film in self.header.series),
            left=left,
            on_stage=on_stage,
            foes=_foes(world, moment.memory),
            boss=world.scene.boss if world.standing("boss") else None,
            strength=meters[0].value / (meters[0].maximum or 1) if meters else 1.0,
            outcome=world.outcome,
            bridge=_bridge(moment, notes),
            script=_script(moment, notes),
            memory=self._memory_before(moment),
            take=moment.takes,
        )

    def present(self) -> Brief:
        """A brief of where things stand now, in which nothing happens."""
        now = Step(kind="aside", action=Action(hero=self.world.active, text=""))
        return self.brief(self._moment(now))

    def _refold(self, index: int) -> None:
        """Work out again whatever follows from the moment with this index."""
        del self._notes[index + 1 :], self._past[index:]
        for moment in self.moments[index:]:
            before = self._notes[-1]
            self._notes.append(folded((*before, *moment.notes)) if moment.notes else before)
            self._past.append(_earlier(moment))

    def _moment(self, step: Step) -> Moment:
        after = self.world.after(step.events)
        facts = briefing.facts(after, step)
        memory = briefing.remember(self.memory, step, facts)
        turn = self.turn + (step.kind == "turn")
        moment = Moment(len(self.moments), turn, step, self.world, after, facts, memory)
        if step.kind == "gm" and step.action:
            return replace(moment, telling=Telling(step.action.text, "player"), takes=1)
        return moment

    def _memory_before(self, moment: Moment) -> Memory:
        earlier = self.moments[max(moment.index - HEARD_MOMENTS, 0) : moment.index]
        memory = earlier[-1].memory if earlier else Memory()
        if moment.step.kind == "scene":
            memory = briefing.remember(memory, moment.step, ())
        # A retelling should not reuse the lines of the take that it replaces.
        heard = [each.telling for each in (*earlier, moment) if each.telling]
        last = next((each.narration for each in reversed(earlier) if each.telling), "")
        lines = tuple(line for telling in heard for line in telling.lines)
        return replace(memory, last_telling=last, lines=lines)


def _earlier(moment: Moment) -> Earlier:
    step, world = moment.step, moment.after
    action = None if step.kind == "gm" else step.action
    falls = (fact.who for fact in moment.facts if isinstance(fact, Fall))
    return Earlier(
        kind=_KINDS.get(step.kind, "turn"),
        scene=world.number,
        hero=action.hero if action else "",
        action=action.text if action else "",
        narration=moment.narration,
        outcome=world.outcome if moment.before.in_play and step.kind != "scene" else None,
        place=world.scene.location,
        notes=moment.notes,
        beaten=tuple(who.name for who in falls if who.named and who.hostile),
    )


def _reading(step: Step, world: World) -> Reading:
    if step.action is None:
        return Reading()
    # Format 1 kept only the words.
    action = step.action
    return action.reading or read_line(action.text, world.scene, world.hero(action.hero))


def _foes(world: World, memory: Memory) -> tuple[Figure, ...]:
    foes = [briefing.figure(world, foe.name) for foe in world.standing("foe")]
    for crowd in world.standing("crowd"):
        faces = casting.standing(world.scene, memory.fallen)[: min(crowd.count, FOES_IN_SHOT)]
        foes += [casting.extra(world.scene, face) for face in faces]
    return tuple(foes)


def _script(moment: Moment, notes: Sequence[Note]) -> str:
    world = moment.after
    match moment.step.kind:
        case "scene":
            return scripts.opening(world, notes)
        case "interlude":
            return scripts.with_lead(world.scene.interlude, world)
        case "end":
            return scripts.ending(world, notes)
    return ""


def _bridge(moment: Moment, notes: Sequence[Note]) -> Bridge | None:
    last, step = moment.before, moment.step
    if step.kind not in ("scene", "end") or not last.number:
        return None
    link = moment.after.link if step.kind == "scene" else None
    if step.kind == "scene" and step.automatic and link is None and last.outcome == "lost":
        return None  # an escape opens in the cell, with no way there to tell
    script = scripts.bridge(last, link, notes) if link in ("easy", "caught", "fallback") else ""
    return Bridge(last.scene, last.outcome or "cut", link, last.chasing, script, last.stakes)
