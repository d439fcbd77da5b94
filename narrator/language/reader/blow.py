"""Reads a player's line for what the telling must honour: weapon, movement, aim and scenery."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.language import lexicon
from narrator.language.inflection import singular
from narrator.language.lexicon import Found, entries
from narrator.language.reader.aftermath import Way, brought_down, way_sent
from narrator.language.reader.means import (
    PEACEFUL,
    Means,
    find_means,
    phrase_start,
)
from narrator.language.reader.set_pieces import SetPiece, set_piece
from narrator.language.things import Thing, definite, mentions, weapon_thing
from rules.content import Scene
from rules.text import without_dialogue

READ = 1500  # characters; a longer line is read by its end, where the blow usually is
_IN_HAND = ("edge", "point", "blunt", "chain", "improvised")
_KEEN = ("edge", "point", "thrown", "gun", "bow", "beam")  # these pierce, and knock nobody flying
# "Like a whip" is no whip.
_SIMILE = re.compile(r"\b(?<!'d )(?<!would )(?<!i )like (?:it's |it was )?an? (?:baseball )?[\w-]+")
# Nor is there a blow, a weapon or a target in any of these.
_IDIOM = re.compile(
    r"\bas an? (?:human )?shield\b|\b(?:hand over|hand to|in) hand\b|\bhead (?:him|her|them) off\b"
    r"|\bcuts? (?:through|across) (?:the|an?) (?:alley|market|crowd|kitchen|yard|park|street)"
)
_AMOUNT = re.compile(r"\ban? (?:fan|handful|fistful|volley) of\b")  # "a fan of knives" is no fan
_PUT_AWAY = re.compile(r"\b(?:puts? \w+ \w+ (?:away|down)|(?:sheathe|holster|lower)s? \w+ \w+)")
_LET_GO = re.compile(r"\b(?:drop|throw down|toss aside|throw away) my \w+(?=,| and)")
_SPOKEN_OF = {"tooth": "mouth", "rib": "ribs", "brain": "skull", "entrail": "belly"}
_SPOKEN_OF |= {"eyesocket": "eye", "eye socket": "eye", "achille": "ankle"}


@dataclass(frozen=True)
class Reading:
    kind: str = "stunt"  # a class of weapon, a peaceful way to win, or a stunt beyond knowing
    weapon: Thing | None = None
    stated: bool = False  # the player named the weapon, so the telling must
    part: str = ""  # where they aimed: "throat"
    scenery: str = ""
    details: frozenset[str] = frozenset()
    way: Way | None = None  # where they sent the foe
    source: str = ""  # what goes off: "the grenade"


def read_action(text: str, scene: Scene, *, gear: Sequence[str] = (), move: str = "") -> Reading:
    text = without_dialogue(text[-READ:])
    deed = text.casefold()
    for face in filter(None, scene.faces):  # "the punk with the briefcase" is not hit with one
        deed = deed.replace(face.casefold(), "him")
    for aside in (_SIMILE, _IDIOM, _AMOUNT, _PUT_AWAY, _LET_GO):
        deed = aside.sub("", deed)
    words = _affirmed(lexicon.words_of(deed))
    if scene.fight and not brought_down(words) and (piece := set_piece(words)):
        return _read_set_piece(piece)
    screens = list(lexicon.find("screen", words))
    for screen in reversed(screens):  # with its "throw a", for it is no missile
        words[max(screen.start - 2, 0) : screen.end] = ["hide"]
    reading = _read_blow(words, f"{text} {move}", scene, gear, move)
    if screens:
        kind = "trick" if reading.kind in (*PEACEFUL, "stunt") else reading.kind
        return replace(reading, kind=kind, details=reading.details | {"smoke"})
    if reading.kind == "blast" and reading.weapon and scene.fight:
        bomb = lexicon.kind_of("fires", reading.weapon.name) or reading.weapon.name
        return _read_set_piece(SetPiece("blast", "blast", bomb))
    return reading


def _read_set_piece(piece: SetPiece) -> Reading:
    element = {"fire": "fire", "current": "lightning"}.get(piece.weapon, "")
    weapon = Thing(definite(piece.weapon)) if piece.weapon else None
    stated = piece.kind in ("driven", "summon")
    source = piece.source and definite(piece.source)
    return Reading(piece.kind, weapon, stated, details=frozenset({element}), source=source)


def _read_blow(
    words: list[str], written: str, scene: Scene, gear: Sequence[str], move: str
) -> Reading:
    verbs = [found for found in lexicon.find("verb", words) if not _is_noun(words, found)]
    falling, way = brought_down(words), way_sent(words)
    means = Means("heavy", falling, True) if falling else find_means(words, verbs, gear, move)
    kind, name, stated = means
    groups = ["motion", "manner" if scene.fight else "work", *["special"] * (kind == "chi")]
    details = {found.kind for group in groups for found in lexicon.find(group, words)}
    details |= {lexicon.kind_of("special", name), "falling" if falling else ""}
    details |= {"sent", way.kind} if way else set()
    if kind in (*PEACEFUL, "stunt") and (way or details & {*lexicon.kinds("manner")}):
        kind = "grapple"
    launch = _launch(words, verbs, name) if stated and kind in (*_IN_HAND, "thing") else None
    if launch:
        details.add("hurled")
        kind = "thrown" if kind in _KEEN else kind
    kind = _as_used(kind, verbs)
    if kind == "chi" and not stated:  # "I breathe fire"
        name = min(details & {"fire", "lightning", "ice"}, default=name)
    weapon = weapon_thing(_as_written(name, written)) if name else None
    part = _aim(words)
    part = _SPOKEN_OF.get(part, part)
    if lexicon.kind_of("part", part) == "leg" and any(lexicon.find("hooking", words)):
        details.add("trip")
    return Reading(
        "stunt" if kind == "foil" and part else kind,
        weapon,
        stated,
        part,
        _scenery(words, scene.props, name),
        frozenset(details),
        way,
    )


def _as_written(name: str, text: str) -> str:
    """With the player's own hyphens and initials: "kusari-gama", "AK-47"."""
    found = re.search(r"\b" + "[ -]".join(map(re.escape, name.split())), text, re.IGNORECASE)
    if not found or name != name.casefold():
        return name
    initials = re.match(r"[A-Z]{2,3}\b", found[0]) and not text.isupper()
    return found[0] if initials else found[0].lower()


def _affirmed(words: list[str]) -> list[str]:
    """Without the clauses that say what the hero does not do."""
    kept, denied = [], False
    for word in words:
        denied = word in entries("denial") or (denied and word not in entries("break"))
        if not denied:
            kept.append(word)
    return kept


def _is_noun(words: list[str], found: Found) -> bool:
    """As in "I duck his punch", where the punch is not the hero's."""
    before = words[found.start - 1] if found.start else ""
    others = ("he", "they") if "i" in words else ()
    if found.start > 1 and words[found.start - 2] in ("let", "lets") and before in ("him", "them"):
        return True
    return before in ("the", "his", "their", "its", "that", *others) or before.endswith("'s")


def _as_used(kind: str, verbs: list[Found]) -> str:
    """A sword can stab, and a rifle can club."""
    done = {verb.kind for verb in verbs}
    if kind == "edge" and "point" in done and "edge" not in done:
        return "point"
    return "blunt" if kind in ("gun", "bow") and "blunt" in done and "gun" not in done else kind


def _launch(words: list[str], verbs: list[Found], name: str) -> Found | None:
    """The verb that sends the weapon through the air, if one does."""
    head = name.rpartition(" ")[2]
    for verb in verbs:
        following = words[verb.end : verb.end + 3]
        if verb.kind in ("thrown", "foot") and (head in following or following[:1] == ["it"]):
            return verb
    return None


def _aim(words: list[str]) -> str:
    """The last part of a body that is struck and is not the hero's."""
    not_the_heros = not {"i", "you", "she", "my"}.isdisjoint(words)
    for found in reversed(list(lexicon.find("part", words))):
        start = phrase_start(words, found.start)
        owner, lead = words[start], words[start - 1] if start else ""
        after = words[found.end : found.end + 5]
        if after[:1] == ["of"] and not any(lexicon.find("person", after)):
            continue  # "the foot of the stairs"
        struck = lead in entries("locative") and lead not in ("of", "on", "from", "behind")
        possessed = owner.endswith("'s") or (owner in ("his", "their", "its") and not_the_heros)
        if (struck and owner in ("the", "his", "her", "their", "its", "a", words[found.start])) or (
            possessed and lead != "with"
        ):
            return singular(" ".join(words[found.start : found.end]))
    implied = [found.kind for found in lexicon.find("lands-on", words)]
    return "".join(implied[-1:])


def _scenery(words: list[str], props: Sequence[str], weapon: str) -> str:
    """The prop that the player used, or else the fixture that they leapt from or ran along."""
    for prop in props:
        if mentions(" ".join(words), prop) and not mentions(weapon, prop):
            return definite(prop)
    for found in lexicon.find("fixture", words):
        if (name := " ".join(words[found.start : found.end])) != weapon:
            return f"the {name}"
    return ""
