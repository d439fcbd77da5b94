"""The notes that a deed leaves behind: what is burning, what is carried, who was spared."""

import re
from dataclasses import replace

from narrator.language.inflection import singular
from narrator.language.things import body_of, definite, mentions, place_name
from narrator.play.fiction.additions import Additions, stock, uses
from narrator.story import people
from narrator.story.brief import Blow, Fall, Headway
from narrator.story.notes import Note, noted
from rules.content import Character, Hero, Scene
from rules.text import affirmed, stems, without_dialogue, words
from rules.world import World

PROMISE = "the promise"
_PUTS_ON = r"(?i)\b(?:(?:put|pull|slip|tr[yi])\w* (?:\w+ )?on|(?:slip|chang|get)\w* into)\b(?! my)"
_STATES = {
    "dark": "dark",
    "fire": "burning",
    "flood": "flooded",
    "barrier": "barred",
    "vehicle": "broken",
    "wreck": "broken",
    "lock": "open",
}


def succeeded(added: Additions) -> bool:
    """Whether the roll got the hero anywhere."""
    return any(
        isinstance(fact, Headway)
        or (isinstance(fact, Fall) and fact.who.hostile)
        or (isinstance(fact, Blow) and fact.target.hostile and fact.result == "landed")
        for fact in added.facts
    )


def note_things(added: Additions) -> None:
    """What a roll that went well has done to the place."""
    reading, deed = added.reading, without_dialogue(added.line)
    thing = definite(reading.thing) if reading.trusts("thing") else ""
    meddles = reading.intent == "meddle" and reading.trusts("kind")
    state = _STATES.get(reading.kind, "") if meddles else _first_in(deed, "changes")
    if state and (thing or state in stock()["unnamed"]):
        place = place_name(added.world.scene.location or "the place")
        _note_thing(added, thing or stock()["unnamed"][state].format(place=place), state)
    elif reading.kind == "free" and thing:
        _note_thing(added, thing, "open")
    elif reading.kind == "disguise" and thing:
        _note_thing(added, thing, "worn")
    elif reading.intent == "attack":
        held = noted(added.notes, reading.means, loosely=True) if reading.trusts("means") else None
        if held and held.state == "carried" and reading.kind in ("thrown", "splash", "blast"):
            _note_thing(added, held.name, "spent")
        wrecks = reading.kind in ("heavy", "blast") or uses(added.line, "smash")
        used = (p for p in added.world.scene.props if mentions(f"{reading.means} {thing}", p))
        if wrecks and (prop := next(used, None)):
            _note_thing(added, definite(prop), "broken")


def note_belongings(added: Additions) -> None:
    """What a free beat has the hero pocket, buy, put on or give away."""
    reading = added.reading
    if not (reading.thing and is_handling(added)):
        return
    worn = "worn" if uses(added.line, "wear") or re.search(_PUTS_ON, added.line) else "carried"
    _note_thing(added, definite(reading.thing), "given" if uses(added.line, "give") else worn)


def is_handling(added: Additions) -> bool:
    """Whether a free beat only picks something up, or gets it ready."""
    verb = " ".join(words(added.line)[:2])
    return added.reading.free in ("take", "prepare") or uses(verb, "take")


def note_prisoner(added: Additions, person: Character) -> str:
    """What a free beat makes of a beaten foe, with a note of it: "captive", "spared" or ""."""
    if not people.is_hostile(person, added.world.scene) or added.reading.said:
        return ""
    if not people.is_beaten(person, added.world, added.notes):
        return ""
    if fate := fate_in(added.line):
        written = person in people.written(added.world)
        name = person.name if written else _extra(added.world.scene)
        added.note("person", name, stock()["notes"][fate], fate)
    return fate


def fate_in(line: str) -> str:
    """Whether a line ties somebody up or lets them go: "captive", "spared" or ""."""
    return _first_in(line, "fates")


def note_promise(added: Additions, to: Character | None) -> None:
    """A promise is a thread, and stays open until the epilogue."""
    if uses(added.line, "promise") and (added.reading.said or added.reading.free == "say"):
        whom = (to.short or to.name) if to else added.reading.addressed
        name = (
            f"{PROMISE} to {whom}"
            if whom
            else f"{PROMISE} made in {place_name(added.world.scene.location)}"
        )
        vow = (added.reading.said or added.line).rstrip(",.!")
        added.note("thread", name, f'{{Hero}} has promised: "{vow}."', "open")


def note_falls(added: Additions) -> None:
    """Everyone with a name who fell, and the first nameless foe of a scene to be spared."""
    reading, scene = added.reading, added.world.scene
    held = reading.mercy == "bind" or reading.kind == "hostage"
    bound = held and fate_in(added.line) != "spared"
    shown_mercy = bool(reading.mercy) or reading.kind in ("threat", "hostage", "authority", "plead")
    gentler = "outwitted" if reading.peaceful else "beaten"
    fate = "captive" if bound else "spared" if shown_mercy else gentler
    here = [note for note in added.notes if note.scene == added.world.number]
    one_spared = any(note.state in ("spared", "captive") for note in here)
    grateful = shown_mercy and body_of(scene.foes) == "human"
    for fall in (fact for fact in added.facts if isinstance(fact, Fall) and fact.who.hostile):
        if not fall.who.named and (one_spared or not grateful):
            continue
        one_spared = True
        state = fate if fall.by and fall.by.name == added.hero.name else "beaten"
        name = fall.who.name if fall.who.named else _extra(scene)
        added.note("person", name, stock()["notes"][state], state)


def rescued(added: Additions) -> Character | None:
    """Whoever the deed has got out of danger, with a note made of it."""
    reading, scene = added.reading, added.world.scene
    frees = (reading.intent == "aid" and reading.trusts("intent")) or (
        reading.intent == "meddle" and reading.kind in ("lock", "wreck")
    )
    if not frees:
        return None
    here = [each for each in (*scene.people, *scene.cast) if each.name not in added.world.fighters]
    target = reading.target if reading.trusts("target") else ""
    person = people.described(target, here) or people.named(added.line, here)
    if person is None and reading.intent == "aid" and target:
        others: tuple[Character | Hero, ...] = (
            *people.in_reach(added.world, added.notes),
            *added.world.heroes,
        )
        if not any(stems(target) & stems(each.name) for each in others):
            person = Character(name=definite(target), stance="scared")
    if person:
        added.note("person", person.name, stock()["notes"]["rescued"], "rescued")
    return person


def true_to_the_dice(
    notes: tuple[Note, ...], world: World, known: tuple[Note, ...]
) -> tuple[Note, ...]:
    """A narrator's notes, less any that fell the standing, raise the fallen or kill the spared."""

    def contradicts(note: Note) -> bool:
        if any(old.key == note.key and old.source == "player" for old in known):
            return True  # the player's word stands
        spared = any(old.key == note.key and old.state in people.UNHURT for old in known)
        if spared and note.state == "dead":
            return True
        for fighter in world.fighters.values():
            if note.about == "person" and fighter.named and note.key <= stems(fighter.name):
                out = note.state in (*people.OUT_OF_IT, "fled")
                return note.state == "dead" if fighter.role == "hero" else out == fighter.standing
        return False

    return tuple(replace(n, scene=world.number) for n in notes if not contradicts(n))


def _first_in(line: str, section: str) -> str:
    """The key of the first pattern in that section of stock.toml that the line has; else ""."""
    plain = " ".join(words(affirmed(line)))
    return next((key for key, way in stock()[section].items() if re.search(way, plain)), "")


def _extra(scene: Scene) -> str:
    """A telling may not use a nameless foe's description, so he is remembered by where he was."""
    return f"the {singular(scene.foes)} from {place_name(scene.location)}"


def _note_thing(added: Additions, name: str, state: str) -> None:
    added.note("thing", name, stock()["notes"][state], state)
