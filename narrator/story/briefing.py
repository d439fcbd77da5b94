"""Events become the facts of a brief."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from narrator.language.inflection import capitalised
from narrator.language.things import mentions
from narrator.story import casting, people
from narrator.story.brief import (
    Arrival,
    Blow,
    Fact,
    Fall,
    Feat,
    Figure,
    Headway,
    Memory,
    Wound,
)
from narrator.story.records import Details, Step
from narrator.user.safe_text import filled
from rules import events as ev
from rules.content import Hero, Scene
from rules.text import stems, without_dialogue
from rules.world import World

KEPT_WOUNDS = 6
KEPT_FALLEN = 200
KEPT_FACTS = 12
HAZARD_SHARE = 0.08  # of the blows in a fight, unless the player has stirred up the hazard

_NEAR = r"\b(?:sides? of|beside|around|next to|guarding) \w+(?: [A-Z]\w+)?"  # not the target
# Given a crowd's event, which of its members; given a blow, where it lands.
_Pick = Callable[[ev.Struck | ev.Fell], str]


def cast(world: World, step: Step, memory: Memory, rng: Random) -> Details:
    """Choose a step's lasting details. `world` is as the step leaves it."""
    scene, reading = world.scene, step.reading
    foes: list[str] = []
    wounds: list[str] = []
    fallen = [] if step.kind == "scene" else list(memory.fallen)
    up = casting.standing(scene, fallen)
    singled_out = iter(_named_foes(scene, step, fallen))
    # With neither a target nor a weapon, any telling word may be a foe's: "I go for the handgun".
    aimed_at = reading.target or (step.action.text if step.action and not reading.means else "")
    stirred = any(mentions(f"{reading.means} {reading.thing}", hazard) for hazard in scene.hazards)

    def foe(event: ev.Struck | ev.Fell) -> str:
        if isinstance(event, ev.Fell) and world[event.who].role == "crowd":
            face = next(singled_out, None) or casting.pick_foe(scene, up, aimed_at)
            fallen.append(face)
            up[:] = [each for each in up if each != face]
        elif isinstance(event, ev.Fell):
            face = foes[-1] if foes else ""  # whoever struck the last blow
        elif scene.hazards and rng.random() < (0.5 if stirred else HAZARD_SHARE):
            face = ""
        elif not (left := world[event.by].count) and fallen:
            face = fallen[-1]
        else:
            rested = [each for each in up[:left] if each not in foes] or up[:left]
            face = rng.choice(rested[:3]) if rested else casting.pick_foe(scene, (), "")
        foes.append(face)
        return face

    def wound(event: ev.Struck | ev.Fell) -> str:
        own = step.action and event.by == step.action.hero
        aimed = casting.aimed_wound(reading.part) if own else ""
        wounds.append(aimed or casting.pick_wound(event.who, memory, wounds, rng))
        return wounds[-1]

    list(_facts(world, step, foe, wound))
    return Details(tuple(foes), tuple(wounds))


def facts(world: World, step: Step) -> tuple[Fact, ...]:
    foes, wounds = iter(step.details.foes), iter(step.details.wounds)
    return tuple(_facts(world, step, lambda _: next(foes, ""), lambda _: next(wounds, "")))


def remember(memory: Memory, step: Step, happened: Sequence[Fact]) -> Memory:
    """What later tellings should know of a step, apart from its words."""
    if step.kind == "scene":
        memory = Memory(scars=(*memory.scars, *memory.wounds)[-KEPT_WOUNDS:], facts=memory.facts)
    blows = [fact for fact in happened if isinstance(fact, Blow)]
    wounds = [Wound(blow.target.name, blow.where) for blow in blows if blow.where]
    fallen = [fact.who.name for fact in happened if isinstance(fact, Fall) and fact.who.hostile]
    known = [event.fact for event in step.events if isinstance(event, ev.Established)]
    if step.kind == "turn":
        gained = fallen or any(isinstance(fact, Headway) for fact in happened)
        gained = gained or any(b.target.hostile and b.result == "landed" for b in blows)
        memory = replace(memory, turns=memory.turns + 1, blanks=0 if gained else memory.blanks + 1)
    return replace(
        memory,
        wounds=(*memory.wounds, *wounds)[-KEPT_WOUNDS:],
        fallen=tuple(dict.fromkeys((*memory.fallen, *fallen)))[-KEPT_FALLEN:],
        facts=(*memory.facts, *known)[-KEPT_FACTS:],
    )


def figure(world: World, who: str) -> Figure:
    fighter, person = world[who], world.person(who)
    if not fighter.named:
        return replace(casting.extra(world.scene, who), role=fighter.role)
    if person is None:
        return Figure(who, who, fighter.pronouns, fighter.role)
    weapon = next(iter(person.gear), "") if isinstance(person, Hero) else person.weapon
    return Figure(who, person.short or who, person.pronouns, fighter.role, weapon)


def _named_foes(scene: Scene, step: Step, fallen: Sequence[str]) -> list[str]:
    """One of the scene's people falls with the crowd if the hero goes for them."""
    foes = [each for each in scene.people if each.stance == "foe" and each.name not in fallen]
    text = without_dialogue(step.action.text) if step.action else ""
    target = step.reading.target if step.reading.trusts("target") else ""
    person = people.described(re.sub(_NEAR, "", target), foes, besides=scene.foes)
    if step.action and not step.reading.addressed and step.reading.intent in ("attack", "talk"):
        person = person or people.named(re.sub(_NEAR, "", text), foes)
    if not scene.boss and stems(target) & stems("boss leader"):
        person = person or next(iter(foes), None)
    return [person.name] if person else []


def _is_wanted_alive(who: Figure, world: World) -> bool:
    """Whoever knows something must live to tell it, unless they are the last villain."""
    person = next((each for each in people.in_scene(world.scene) if each.name == who.name), None)
    return bool(person and person.knows) and not (world.at_last_scene and who.role == "boss")


def _facts(world: World, step: Step, pick_foe: _Pick, pick_wound: _Pick) -> Iterator[Fact]:
    someone = partial(_someone, world, pick_foe)
    for event in step.events:
        match event:
            case ev.Struck(by, who, result, harm, amount, move):
                where = pick_wound(event) if (result, harm) == ("landed", "wound") else ""
                target = figure(world, who)
                yield Blow(someone(by, event), target, result, harm, where, amount, move)
            case ev.Fell(who, by, count, harm):
                for _ in range(count):
                    if fallen := someone(who, event):
                        spared = step.reading.spares and step.action and by == step.action.hero
                        alive = bool(spared) or _is_wanted_alive(fallen, world)
                        yield Fall(fallen, someone(by, event), harm, alive)
            case ev.Performed():
                yield _feat(world, event)
            case ev.Entered(who, role, count=count) if step.kind != "scene":
                yield Arrival(count, None if role == "crowd" else figure(world, who))
            case ev.Advanced(steps=steps):
                yield Headway(steps)


def _someone(world: World, pick_foe: _Pick, who: str, event: ev.Struck | ev.Fell) -> Figure | None:
    if who == ev.SCENE:
        return None
    if world[who].role != "crowd":
        return figure(world, who)
    face = pick_foe(event)
    if person := next((each for each in world.scene.people if each.name == face), None):
        return people.figure_of(person, world.scene)
    return casting.extra(world.scene, face) if face else None


def _feat(world: World, event: ev.Performed) -> Feat:
    who = figure(world, event.who)
    target = figure(world, event.target) if event.target else None
    slots = {"who": who.name, "name": event.name, "target": target.name if target else ""}
    says = capitalised(filled(event.says, slots))
    return Feat(who, event.feat, says, event.name, target, event.vain)
