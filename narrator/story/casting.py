"""The details that must last: which foe it was, and where the wound is."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from narrator.language import lexicon
from narrator.language.inflection import article, singular
from narrator.language.reader import likeness
from narrator.language.things import body_of, trails
from narrator.story.brief import Figure, Memory
from rules.content import Pronoun, Scene

FACES = 12
_CARRIED = ("edge", "point", "blunt", "gun", "bow", "beam")


def with_faces(scene: Scene, rng: Random) -> Scene:
    """The scene with enough single foes described for a game to put each on stage."""
    spare = [face for face in _faces(scene) if face not in scene.faces]
    rng.shuffle(spare)
    wanted = max(FACES - len(scene.faces), 0)  # in a task too, as it may turn into a fight
    return replace(scene, faces=(*scene.faces, *spare[:wanted]))


def standing(scene: Scene, fallen: Iterable[str]) -> list[str]:
    """The foes of a crowd who could still be described. Those on stage come first."""
    gone = set(fallen)
    return [face for face in dict.fromkeys((*scene.faces, *_faces(scene))) if face not in gone]


def pick_foe(scene: Scene, candidates: Sequence[str], target: str) -> str:
    """The one whom the player singled out; else the next in line to fall.

    Falling in order means that whoever was last seen standing is the last to go.
    """
    if not candidates:
        return f"another {singular(scene.foes)}"
    return max(candidates[:FACES], key=lambda face: likeness(target, face))


def pick_wound(who: str, memory: Memory, taken: Sequence[str], rng: Random) -> str:
    """A place on the body that is not hurt yet."""
    hurt = {*taken, *(wound.where for wound in memory.wounds if wound.who == who)}
    nameless = who.startswith("the ")
    places = lexicon.entries("wounds", body_of(who) if nameless else "human")
    return rng.choice([place for place in places if place not in hurt] or places)


def aimed_wound(part: str) -> str:
    """Where the player's own blow lands, if they said; but nothing so vital that it would kill."""
    zone = lexicon.kind_of("part", part)
    return "".join(lexicon.entries("survivable", zone)) if lexicon.kind_of("vital", part) else part


def extra(scene: Scene, face: str) -> Figure:
    """A nameless foe, from their description."""
    short = f"the {singular(scene.foes)}"
    return Figure(face, short, _pronoun(scene, face), "foe", _weapon(scene, face), named=False)


def _faces(scene: Scene) -> list[str]:
    foe, body = singular(scene.foes), body_of(scene.foes)
    own = set(lexicon.words_of(foe))
    faces = [f"the {look} {foe}" for look in lexicon.entries("looks", body) if look not in own]
    if not trails(foe):  # a gold tooth would be confused with the movie's own gold teeth
        taken = {word for face in scene.faces for word in face.split()[3:]} - {"the"}
        marks = lexicon.entries("marks", body)
        faces += [f"the {foe} {mark}" for mark in marks if taken.isdisjoint(mark.split()[2:])]
    # Each scene has an order of its own, so that the tall one does not always fall first.
    return sorted(faces, key=lambda face: zlib.crc32(f"{face}{scene.location}".encode()))


def _pronoun(scene: Scene, face: str) -> Pronoun:
    if body_of(scene.foes) != "human":
        return "it"
    return (
        "she"
        if "woman" in (lexicon.kind_of("person", each) for each in (face, scene.foes))
        else "he"
    )


def _weapon(scene: Scene, face: str) -> str:
    """What their description says that they hold, or else one of the scene's unclaimed arms."""
    if held := _held(scene, face):
        return held
    claimed = {_held(scene, each) for each in scene.faces}
    arms = [arm for arm in scene.arms if arm not in claimed] or scene.arms
    return arms[zlib.crc32(face.encode()) % len(arms)] if arms else ""


def _held(scene: Scene, face: str) -> str:
    thing = face.partition(" with the ")[2]
    listed = next((arm for arm in scene.arms if thing and arm.endswith(f" {thing}")), "")
    carried = lexicon.kind_of("weapon", thing) in _CARRIED
    return listed or (f"{article(thing)} {thing}" if carried else "")
