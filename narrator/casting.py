"""The details that must last: which foe it was, and where the wound is."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from narrator.brief import Figure, Memory
from narrator.english.words import singular
from rules.content import Scene
from rules.reading import best_fit, stems

FACES = 12
_LOOKS = ("tall", "scarred", "one-eyed", "grinning", "wiry", "hulking", "bald", "squat", "gaunt", "young", "grizzled", "sweating", "tattooed", "nervous", "lanky", "snarling", "barefoot", "stocky", "pale", "sneering", "bearded", "limping", "toothless", "burly")  # fmt: skip
_PLACES = ("shoulder", "forearm", "thigh", "ribs", "cheek", "hip", "back", "brow")


def with_faces(scene: Scene, rng: Random) -> Scene:
    """The scene with enough single foes described for a game to put each on stage."""
    spare = [face for face in _faces(scene) if face not in scene.faces]
    rng.shuffle(spare)
    wanted = max(FACES - len(scene.faces), 0) if scene.fight else 0
    return replace(scene, faces=(*scene.faces, *spare[:wanted]))


def standing(scene: Scene, fallen: Iterable[str]) -> list[str]:
    """The foes of a crowd who could still be described."""
    gone = set(fallen)
    return [face for face in dict.fromkeys((*scene.faces, *_faces(scene))) if face not in gone]


def pick_foe(scene: Scene, candidates: Sequence[str], action: str, rng: Random) -> str:
    """The one whom the player singled out, or else one by lot."""
    if not candidates:
        return f"another {singular(scene.foes)}"
    common = stems(scene.foes)
    aimed_at = best_fit(action, {face: " ".join(stems(face) - common) for face in candidates})
    return aimed_at or rng.choice(candidates[:3])


def pick_wound(who: str, memory: Memory, taken: Sequence[str], rng: Random) -> str:
    """A place on the body that is not hurt yet."""
    hurt = {*taken, *(wound.where for wound in memory.wounds if wound.who == who)}
    return rng.choice([place for place in _PLACES if place not in hurt] or _PLACES)


def extra(scene: Scene, face: str) -> Figure:
    """A nameless foe, from their description."""
    weapon = scene.arms[zlib.crc32(face.encode()) % len(scene.arms)] if scene.arms else ""
    return Figure(face, f"the {singular(scene.foes)}", "he", "foe", weapon, named=False)


def _faces(scene: Scene) -> list[str]:
    foe = singular(scene.foes)
    return [f"the {look} {foe}" for look in _LOOKS]
