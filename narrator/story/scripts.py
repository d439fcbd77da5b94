"""The movie's own words for a moment, kept true to what the players have done."""

from collections.abc import Sequence

from narrator.language.pronouns import PRONOUNS
from narrator.language.sentences import sentences
from narrator.story.notes import Note, noted
from narrator.user.safe_text import filled
from rules.content import Variant
from rules.text import stems, words
from rules.world import World

_CHANGED = ("rescued", "broken", "burning", "open", "barred", "flooded")
_LEANING = frozenset(("he", "she", "it", "they", "his", "her", "its", "their", "then"))
_ONWARD = "{hero} knows where to go next, and does not linger."


def lead_name(world: World) -> str:
    """The name of the note that holds this scene's lead, once it is known."""
    return f"lead {world.played}"


def opening(world: World, notes: Sequence[Note]) -> str:
    """What is read as the scene begins."""
    variant = _variant("chase" if world.chasing else "opening", _written(world), notes)
    return with_lead(world.scene.opening if variant is None else variant, world)


def has_variant(world: World, notes: Sequence[Note]) -> bool:
    """Whether the movie has an opening of its own for what the players have done."""
    return _variant("opening", world.scene.variants, notes) is not None


def bridge(world: World, link: str, notes: Sequence[Note]) -> str:
    """The way on from the scene that has ended. A lead that is known is not revealed again."""
    scene, variants = world.scene, _written(world)
    rescue = _true("lost", scene.lost, variants, world, notes) if link == "fallback" else ""
    if noted(notes, lead_name(world)).text:
        way = world.movie.scenes[world.played - 1].onward or _ONWARD
    else:
        way = _true(link, getattr(scene, link), variants, world, notes)
    return with_lead(f"{rescue} {way}".strip(), world)


def ending(world: World, notes: Sequence[Note]) -> str:
    """The epilogue, if the movie has ended where it was written to."""
    movie = world.movie
    if world.scene.location != movie.scenes[-1].location or world.outcome not in ("won", "lost"):
        return ""
    text = movie.won if world.outcome == "won" else movie.lost
    return with_lead(_true(world.outcome, text, movie.variants, world, notes), world)


def with_lead(script: str, world: World) -> str:
    """A script with the first hero in its {hero}, {them} and {their}."""
    lead = world.heroes[0]
    pronouns = PRONOUNS[lead.pronouns]
    slots = {"hero": lead.short or lead.name, "them": pronouns.object, "their": pronouns.possessive}
    return filled(script, slots)


def _written(world: World) -> Sequence[Variant]:
    """A chase is part of the written scene before it, and shares its variants."""
    return (world.movie.scenes[world.played - 1] if world.chasing else world.scene).variants


def _variant(key: str, variants: Sequence[Variant], notes: Sequence[Note]) -> str | None:
    for variant in variants:
        note = noted(notes, variant.given, loosely=True)
        played = note.text and note.state != "present"
        if variant.of == key and played and variant.state in ("", note.state):
            return variant.text
    return None


def _true(
    key: str, text: str, variants: Sequence[Variant], world: World, notes: Sequence[Note]
) -> str:
    variant = _variant(key, variants, notes)
    return uncontradicted(text, world, notes) if variant is None else variant


def uncontradicted(text: str, world: World, notes: Sequence[Note]) -> str:
    """A script, less what it says of whoever and whatever the players have changed in the scene."""
    here = (note for note in notes if note.scene == world.number and note.about != "thread")
    changed = [note.key for note in here if note.state in _CHANGED and note.source != "movie"]
    kept, dropping = [], False
    for sentence in sentences(text):
        leans = not _LEANING.isdisjoint(words(sentence)[:1])  # it makes no sense alone
        dropping = any(name <= stems(sentence) for name in changed) or (dropping and leans)
        if not dropping:
            kept.append(sentence)
    return " ".join(kept)
